"""The manual's commands and examples run, and its links lead somewhere."""

import re
import shlex
from collections import Counter

import pytest

from app.cli.main import run
from core.mission.file import read_mission
from core.mission.problems import ERROR_CODES
from core.rules.registry import RULESETS
from tests.samples import PROJECT

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (PROJECT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_readmes_commands_and_then_the_python_example(tmp_path, monkeypatch, qapp):
    monkeypatch.chdir(tmp_path)
    commands = [shlex.split(line)[2:] for line in blocks("README.md", "sh")[1].splitlines()]
    assert [run(command) for command in commands] == [0] * 5
    exec(blocks("docs/api.md", "python")[0], {})
    assert read_mission(tmp_path / "missions" / "10-turns.mission.json").turn_limit == 10


def test_the_smallest_mission_opens(tmp_path):
    (tmp_path / "least.mission.json").write_text(blocks("docs/mission-file.md", "json")[0], encoding="utf-8")
    assert read_mission(tmp_path / "least.mission.json").title == "The least that opens"


def test_every_check_is_listed():
    source = "".join(path.read_text(encoding="utf-8") for path in (PROJECT / "core").rglob("*checks.py"))
    codes = set(re.findall(r'Problem\(\s*"([a-z-]+)"', source))
    page = (PROJECT / "docs" / "mission-file.md").read_text(encoding="utf-8")
    assert codes > ERROR_CODES
    assert [code for code in sorted(codes) if f"`{code}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_id_on_the_rules_page_has_a_test():
    pages = "".join(path.read_text(encoding="utf-8") for path in (PROJECT / "docs" / "rules").glob("*.md"))
    listed = re.findall(r"^\| ([A-Z][A-Z-]*-\d+) \|", pages, re.MULTILINE)
    source = "".join(path.read_text(encoding="utf-8") for path in (PROJECT / "tests").rglob("test_*.py"))
    proved = set(re.findall(r'"([A-Z-]+\d+)"', "".join(re.findall(r"\brule\(([^)]*)\)", source))))
    assert Counter(name.partition("-")[0] for name in set(listed)) >= Counter(HI=281, R=105, X=30)
    assert [name for name in listed if name not in proved] == []
    assert proved <= set(listed)


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_every_option_is_on_the_rules_page(ruleset):
    page = (PROJECT / "docs" / "rules" / f"{ruleset.id}.md").read_text(encoding="utf-8")
    assert [name for name in ruleset.options.meanings() if f"| `{name}` |" not in page] == []


def test_the_example_rulesets_code_is_what_the_tests_play():
    source = "".join(path.read_text(encoding="utf-8") for path in (PROJECT / "tests" / "snowballs").glob("*.py"))
    quoted = blocks("docs/adding-a-ruleset.md", "python")
    assert quoted
    assert [block for block in quoted if block not in source] == []
