"""Holds docs/mission-logic.md to the vocabulary, and plays its examples."""

import json
import re
from pathlib import Path

import pytest

from core.mission.checks import check
from core.mission.file import MISSION_FORMAT, parse_mission
from core.mission.kinds import OBJECTIVE_KINDS
from core.mission.model import Objective
from core.rules.human_interface.words import VOCABULARY
from tests.core.play.checker import check_game

PAGE = (Path(__file__).parents[4] / "docs" / "mission-logic.md").read_text(encoding="utf-8")
BASE, *EXAMPLES = (json.loads(block) for block in re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL))
GROUPS = {"*whom*": ["who", "team", "area"], "*range*": ["at_least", "at_most"]}


def section(heading):
    return re.split(r"\n#+ ", PAGE.partition(f"# {heading}\n")[2])[0]


def rows(heading):
    """The second cell of each row that is about one word."""
    return dict(re.findall(r"^\| `([\w-]+)` \|([^|]*)\|", re.sub(r".*\n\|---.*", "", section(heading)), re.MULTILINE))


def quoted(text):
    return set(re.findall(r"`([\w-]+)`", text))


@pytest.mark.parametrize("example", [{}, *EXAMPLES])
def test_an_example_has_no_problems_and_plays(example, ruleset):
    mission = parse_mission(MISSION_FORMAT.contents(BASE | example, "example"), "example")
    assert check(mission, ruleset, ruleset.cards) == []
    assert check_game(ruleset.prepare(mission), seed=1, bot="scripted", thorough_every=1000).over


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("Moments", {name: VOCABULARY.moments[name] for name in VOCABULARY.mission_moments}),
        ("Conditions", VOCABULARY.conditions),
        ("Verbs", VOCABULARY.verbs),
    ],
)
def test_each_word_is_listed_with_the_slots_that_it_takes_and_needs(heading, words):
    listed = {
        name: (
            quoted(cell) | {slot for group, slots in GROUPS.items() if group in cell for slot in slots},
            set(re.findall(r"\*\*`(\w+)`\*\*", cell)),
        )
        for name, cell in rows(heading).items()
    }
    assert listed == {name: (word.takes, word.needs) for name, word in words.items()}


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("Objectives", [*OBJECTIVE_KINDS, *Objective.model_fields.keys() - {"id"}]),
        ("Whom, and which team", VOCABULARY.whos),
        ("Standing rules", [*VOCABULARY.facts, *VOCABULARY.modifiers]),
        ("Quantities and traits", [what for word in VOCABULARY.modifiers.values() for what in word.whats]),
        ("On cards", [*VOCABULARY.moments.keys() - VOCABULARY.mission_moments, *VOCABULARY.targets, *VOCABULARY.costs]),
    ],
)
def test_every_other_word_is_listed(heading, words):
    assert set(words) - quoted(section(heading)) == set()
