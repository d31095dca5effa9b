"""Holds the table of the dice games' words in docs/mission-logic.md to what each game has."""

import re

import pytest

from core.rules.registry import RULESETS
from tests.dice_games import DICE_GAMES
from tests.samples import PROJECT

PAGE = (PROJECT / "docs" / "mission-logic.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("game", DICE_GAMES)
def test_it_lists_each_games_words_and_no_others(game):
    rules, table = RULESETS[game], PAGE[PAGE.index("| Words | All") :].partition("\n\n")[0]
    heads, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in table.splitlines())
    columns = [1, *(number for number, head in enumerate(heads) if rules.title in head)]
    words = rules.vocabulary
    assert {row[0]: {word for n in columns for word in re.findall("`(.+?)`", row[n])} for row in rows} == {
        "Objectives": set(rules.objective_kinds),
        "Moments": set(words.mission_moments),
        "Conditions": set(words.conditions),
        "Verbs": set(words.verbs),
        "Whom": set(words.whos),
    }
