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
    for file in sorted([*ROOT.glob("web/src/**/*.ts*"), *ROOT.glob("web/src/**/*.json")])
    if not re.search(r"\.(gen|test)", file.name)
]
TRANSLATED = [lang for lang in LANGUAGES if lang != "en"]
# The starts of the client's templates whose gaps take a word that the server sends.
FILLED_BY_THE_SERVER = (
    "category-",
    "drill-",
    "felt-note-",
    "friends-react-",
    "log-",
    "rail-tag-",
    "size-",
    "unit-",
)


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


@cache
def imports(file):
    """The client's files that this one imports, now or later."""
    paths = re.findall(r'(?:from |import\()"(\.[^"]+)"', file.read_text("utf-8"))
    endings = ("", ".ts", ".tsx", "/index.ts", "/index.tsx")
    named = {Path(f"{file.parent / path}{end}").resolve() for path in paths for end in endings}
    return named & set(CLIENT)


def imported_by(file, seen):
    seen.add(file)
    for other in imports(file) - seen:
        imported_by(other, seen)
    return seen


@cache
def code_of(file):
    """Without class names and test ids, which often look like a message's id."""
    names = r'\b(?:class|data-testid)=(?:"[^"]*"|\{`[^`]*`\})'
    return re.sub(names, "", file.read_text("utf-8"))


@cache
def quoted(file):
    return {word.replace("_", "-") for word in re.findall(r"""["']([\w-]+)["']""", code_of(file))}


def quoted_in(files):
    return set().union(*map(quoted, files))


def neighbours(file):
    if file in PYTHON:
        return [other for other in PYTHON if other.parent == file.parent]
    below = imports(file).union(*map(imports, imports(file)))
    return [file, *below, *(other for other in CLIENT if file in imports(other))]


@cache
def templates():
    """Each id with gaps, such as f"rank-{form}", as a pattern for the ids that it can make.

    A gap takes only a key of an object in that file, or a word that stands in quotes nearby: in the
    same Python package, or in the client up to two imports below the file or one above.
    """
    patterns = []
    for file in (*PYTHON, *CLIENT):
        found = re.findall(r'(?:f"|`)([a-z][a-z\d-]*-\$?\{(?:.*?\})[\w${}-]*)["`]', code_of(file))
        found += [start + "{}" for start in re.findall(r'"([a-z][a-z-]*-)" \+', code_of(file))]
        keys = set(re.findall(r"[{,] (\w+):", code_of(file))) if file in CLIENT else set()
        for template in set(found) - {"error-{}"}:
            sources = PYTHON if template.startswith(FILLED_BY_THE_SERVER) else []
            words = quoted_in([*neighbours(file), *sources]) | keys | {"true", "false"}
            gap = f"(?:{'|'.join(words)})"
            patterns.append(re.compile(gap.join(re.split(r"\$?\{.*?\}", template))))
    return patterns


def unused(ids):
    used = quoted_in(CLIENT) | quoted_in(PYTHON) | set(map(error_id, quoted_in(PYTHON)))
    for command in (file for file in PYTHON if file.parent.name == "commands"):
        used |= {f"help-{name}" for name in (command.stem, *quoted(command))}
    used |= {other for lang in LANGUAGES for m in messages(lang).values() for other in m.references}
    return [id for id in ids if id not in used and not any(t.fullmatch(id) for t in templates())]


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
    assert unused(messages("en")) == []


def test_sharing_the_start_of_a_template_is_not_being_used():
    strays = [
        "friends-ledger-csv",
        "rail-fold",
        "log-street-sixth",
        "lesson-gone-ask",
        "story-pair",
    ]
    assert unused(strays) == strays


def test_arabic_has_one_term_for_the_blinds_and_says_forced_bet_only_to_explain_it():
    forced = {message.id for message in messages("ar").values() if "إجباري" in message.text}
    assert forced == {"house-blinds-text", "lesson-flop"}


def test_arabic_parts_nothing_with_a_dot_which_reads_as_its_zero():
    files = (LOCALES / "ar").glob("*.ftl")
    assert [file.name for file in files if "·" in file.read_text("utf-8")] == []
