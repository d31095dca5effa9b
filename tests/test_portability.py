"""What would work here and fail on Windows or macOS, found by reading the source."""

import ast
import re
from functools import cache

import pytest

from tests.samples import PROJECT

PROGRAM = "app", "campaign", "core", "editor"
# How many arguments come before a call's `encoding`.
TEXT_CALLS = {"read_text": 0, "write_text": 1}


@cache
def source(folder, mentioning):
    """Every node of the files that have these words, with its place and its parent."""
    found = []
    for path in (PROJECT / folder).rglob("*.py"):
        if re.search(mentioning, text := path.read_text(encoding="utf-8")):
            for parent in ast.walk(ast.parse(text)):
                found += [(path.relative_to(PROJECT).as_posix(), node, parent) for node in ast.iter_child_nodes(parent)]
    return found


def where(is_fault, folders, mentioning):
    nodes = (each for folder in folders for each in source(folder, mentioning))
    return [f"{path}:{node.lineno}" for path, node, parent in nodes if is_fault(node, parent)]


def name_of(call):
    return getattr(call.func, "attr", getattr(call.func, "id", "")) if isinstance(call, ast.Call) else ""


def text_of(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def uses_the_systems_encoding(call, _=None):
    if not isinstance(call, ast.Call) or "encoding" in (named := {each.arg: each.value for each in call.keywords}):
        return False
    if isinstance(call.func, ast.Attribute) and name_of(call) in TEXT_CALLS:
        return len(call.args) <= TEXT_CALLS[name_of(call)]
    if name_of(call) == "open":
        return any(re.fullmatch(r"[rwax]t?\+?", text_of(each)) for each in call.args) or "newline" in named
    return name_of(call) in ("run", "Popen", "check_output") and "text" in named


@pytest.mark.slow
def test_text_is_never_read_or_written_in_the_systems_own_encoding():
    faults = "p.read_text()", "p.write_text(s)", "p.open('w')", "subprocess.run(c, text=True)"
    assert all(uses_the_systems_encoding(ast.parse(each).body[0].value) for each in faults)
    words = r"(read|write)_text\(|open\(.*([\"'][rwax]|newline)|text=True"
    assert where(uses_the_systems_encoding, (*PROGRAM, "tests"), words) == []


def test_dates_use_only_the_codes_that_windows_has():
    code = r"%[-_][a-zA-Z]|%[klPs]\b"

    def is_fault(node, parent):
        is_a_format = isinstance(parent, ast.FormattedValue) or name_of(parent) in ("strftime", "strptime")
        return is_a_format and any(re.search(code, text_of(part)) for part in ast.walk(node))

    assert where(is_fault, PROGRAM, code) == []


def test_words_that_name_a_key_name_it_as_the_system_does():
    def is_fault(node, parent):
        is_prose = " " in text_of(node) and not isinstance(parent, ast.Expr)
        return is_prose and re.search(r"\b(Ctrl\b|Alt\+)", text_of(node)) and name_of(parent) != "naming_keys"

    assert where(is_fault, ("app", "editor"), r"Ctrl|Alt\+") == []
