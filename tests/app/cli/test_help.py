"""The manual and `--help` agree."""

import re

from tests.releases.promises import command_line
from tests.samples import PROJECT

_FLAG = r"(?<![\w-])--?[a-z][a-z-]*"


def flags_of(prefix):
    return {flag for name, command in command_line().items() if name.startswith(prefix) for flag in command["takes"]}


def test_the_table_of_commands_has_each_command_and_no_flag_that_it_lacks():
    page = (PROJECT / "docs" / "commands.md").read_text(encoding="utf-8").partition("\n## ")[0]
    listed = set()
    for usage in re.findall(r"`(.+?)`", " ".join(re.findall(r"^\| (`.+?) \| ", page, re.MULTILINE))):
        listed.add(name := re.match(r"[a-z]*", usage)[0] or "open")
        assert set(re.findall(_FLAG, usage)) <= flags_of(f"breachplan {name}"), usage
    assert listed == {name.split()[1] for name in command_line() if " " in name}


def test_every_flag_is_in_the_manual():
    manual = " ".join(page.read_text(encoding="utf-8") for page in (PROJECT / "docs").glob("*.md"))
    flags = {flag for flag in flags_of("breachplan") if flag.startswith("-")}
    only_the_default = {flag.replace("--no-", "--") for flag in flags if flag.startswith("--no-")}
    assert flags - only_the_default - set(re.findall(_FLAG, manual)) == set()
