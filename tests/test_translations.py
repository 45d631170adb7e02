"""Every message exists in every language, is used, and is asked for with what it needs."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, Visitor
from fluent.syntax import ast as ftl

from omaha.i18n import LANGUAGES, LOCALES

ROOT = Path(__file__).parent.parent
PYTHON = sorted(ROOT.glob("src/**/*.py"))
CLIENT = [
    file
    for file in sorted(ROOT.glob("web/src/**/*.ts*"))
    if not re.search(r"\.(gen|test)", file.name)
]
TRANSLATED = [lang for lang in LANGUAGES if lang != "en"]


class Message(Visitor):
    def __init__(self, area, entry):
        self.area, self.id = area, entry.id.name
        self.own_variables, self.references, self.text = set(), set(), ""
        self.visit(entry)

    def visit_VariableReference(self, node):  # noqa: N802
        self.own_variables.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name)

    def visit_TextElement(self, node):  # noqa: N802
        self.text += node.value


@cache
def entries(lang):
    parser = FluentParser(with_spans=False)
    return [
        (file.stem, entry)
        for file in sorted((LOCALES / lang).glob("*.ftl"))
        for entry in parser.parse(file.read_text("utf-8")).body
    ]


@cache
def messages(lang):
    found = [Message(*pair) for pair in entries(lang) if isinstance(pair[1], ftl.Message)]
    return {message.id: message for message in found}


def variables(lang, message_id):
    message = messages(lang)[message_id]
    return message.own_variables.union(*(variables(lang, other) for other in message.references))


def error_id(code):
    return "error-" + code.replace("_", "-")


def python_requests():
    """Each message that Python asks for by name, with its arguments where they are spelt out."""
    for file in PYTHON:
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            name = ast.unparse(call.func).split(".")[-1] if isinstance(call, ast.Call) else None
            at = {"Refused": 0, "phrase": 0, "say": 1}.get(name)
            if at is None or len(call.args) <= at:
                continue
            named = call.args[at]
            for choice in (named.body, named.orelse) if isinstance(named, ast.IfExp) else (named,):
                if isinstance(choice, ast.Constant):
                    message_id = error_id(choice.value) if name == "Refused" else choice.value
                    yield file, message_id, {keyword.arg for keyword in call.keywords}


def client_requests(file):
    return re.findall(r'\b(?:t|rich)\(\s*"([^"]+)"', file.read_text("utf-8"))


def imported_by(file, seen):
    """The file, and all of ours that it imports, now or later."""
    seen.add(file)
    for path in re.findall(r'(?:from |import\()"(\.[^"]+)"', file.read_text("utf-8")):
        for ending in (".ts", ".tsx", "/index.ts", "/index.tsx"):
            other = Path(f"{file.parent / path}{ending}").resolve()
            if other in CLIENT and other not in seen:
                imported_by(other, seen)
    return seen


@pytest.mark.parametrize("lang", LANGUAGES)
def test_files_parse_and_ids_are_unique(lang):
    assert [entry.content for _, entry in entries(lang) if isinstance(entry, ftl.Junk)] == []
    ids = Counter(entry.id.name for _, entry in entries(lang) if isinstance(entry, ftl.Message))
    assert [message_id for message_id, count in ids.items() if count > 1] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_references_stay_within_their_file(lang):
    known = {(message.area, message.id) for message in messages(lang).values()}
    wanted = {(m.area, other) for m in messages(lang).values() for other in m.references}
    assert wanted - known == set()


@pytest.mark.parametrize("lang", TRANSLATED)
def test_every_language_has_every_message_with_the_same_variables(lang):
    def outline(lang):
        return {(m.area, m.id, *sorted(variables(lang, m.id))) for m in messages(lang).values()}

    assert outline(lang) ^ outline("en") == set()


@pytest.mark.parametrize("lang", TRANSLATED)
def test_no_sentence_is_left_in_english(lang):
    english = {m.text for m in messages("en").values() if len(re.findall("[a-z]{3,}", m.text)) > 3}
    assert [m.id for m in messages(lang).values() if m.text in english] == []


def test_python_asks_only_for_messages_that_exist_and_gives_their_variables():
    requests = list(python_requests())
    assert len(requests) > 50
    assert [(f.name, asked) for f, asked, _ in requests if asked not in messages("en")] == []
    spelt_out = [request for request in requests if None not in request[2]]
    assert [
        (f.name, asked) for f, asked, given in spelt_out if variables("en", asked) - given
    ] == []


def test_the_client_asks_only_for_messages_that_exist():
    requests = [(file.name, asked) for file in CLIENT for asked in client_requests(file)]
    assert len(requests) > 20
    assert [request for request in requests if request[1] not in messages("en")] == []


@pytest.mark.parametrize(
    "page", sorted(ROOT.glob("web/src/pages/*/index.tsx")), ids=lambda page: page.parent.name
)
def test_a_page_loads_the_areas_that_it_speaks_from(page):
    files = imported_by(page.resolve(), set())
    code = "".join(file.read_text("utf-8") for file in files)
    lists = re.findall(r"(?:[tT]ranslations|TRANSLATIONS)\b[^\[\n]*\[([^\]]*)\]", code)
    loaded = set(re.findall(r'"([\w-]+)"', "".join(lists)))
    asked = {message_id for file in files for message_id in client_requests(file)}
    needed = {message.area for message in messages("en").values() if message.id in asked}
    assert needed - loaded - {"common"} == set()


def test_every_message_is_used():
    """An id is used where it stands in quotes, or fits a pattern such as f"rank-{form}"."""
    code = "\n".join(file.read_text("utf-8") for file in (*PYTHON, *CLIENT))
    quoted = set(re.findall(r"""["']([a-z][\w-]*)["']""", code))
    used = quoted | set(map(error_id, quoted))
    used |= {other for lang in LANGUAGES for m in messages(lang).values() for other in m.references}
    starts = set(re.findall(r"""(?:f["']|`)([a-z][a-z\d-]*-)\$?\{""", code)) - {"error-"}
    starts |= set(re.findall(r'"([a-z][a-z-]*-)" \+', code)) - {"error-"}
    starts |= set(map(error_id, re.findall(r"""Refused\(\s*f"([a-z_]+)\{""", code)))
    unused = [id for id in messages("en") if id not in used and not id.startswith(tuple(starts))]
    assert unused == []
