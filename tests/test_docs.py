import re
from pathlib import Path

import pytest

import omaha

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
PYTHON_PAGE = (ROOT / "docs" / "python.md").read_text("utf-8")


@pytest.mark.parametrize(
    "example", re.findall(r"```python\n(.*?)```", PYTHON_PAGE, re.DOTALL), ids=len
)
def test_the_python_examples_run(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(example, {})


@pytest.mark.parametrize("name", omaha.__all__)
def test_every_public_name_exists_and_is_documented(name):
    assert getattr(omaha, name)
    assert re.search(rf"\b{name}\b", PYTHON_PAGE)


def test_links_lead_somewhere():
    broken = [
        f"{page.name}: {target}"
        for page in PAGES
        for target in re.findall(r"(?:\]\(|src=\")(?!http)([^)#\"]+)", page.read_text("utf-8"))
        if not (page.parent / target).exists()
    ]
    assert broken == []


def test_links_to_a_section_find_its_heading():
    def sections(page):
        headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    broken = [
        f"{page.name}: {target}#{section}"
        for page in PAGES
        for target, section in re.findall(r"\]\((?!http)([^)#]*)#(.+?)\)", page.read_text("utf-8"))
        if section not in sections(page.parent / target if target else page)
    ]
    assert broken == []
