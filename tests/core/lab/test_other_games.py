"""The Lab offers a game only what that game has."""

from typing import Literal

import pytest
from pydantic import Field

from core.files.errors import BreachplanError
from core.lab.batch import Bench
from core.lab.knobs import knob_called, knobs_of
from core.lab.simulation import Simulation
from core.lab.study import Subject
from core.lab.tuning import usual_families
from core.lab.workers import InProcess
from core.mission.features import Feature
from core.mission.file import read_mission, shipped_missions
from core.mission.options import Options
from core.mission.rules import TeamRule
from core.mission.squads import staffed
from core.rules.registry import RULESETS
from tests.core.play.tabletop.boards import drawn


@pytest.fixture
def yard(snowballs):
    members = {"A": "little-kid", "B": "big-kid", "a": "big-kid"}
    return drawn(snowballs, "A . . a\nB $ . *", members, objectives=[{"id": "o", "kind": "eliminate"}])


def test_its_knobs_are_its_own(snowballs, yard):
    knobs = {knob.id: knob for knob in knobs_of(yard, snowballs)}
    assert list(knobs) == ["turn-limit", "budget", "option.deep-snow"]
    assert knobs["turn-limit"].change(7) == "Round limit: 6 → 7"
    assert knobs["budget"].step == 2
    assert usual_families(Subject(yard, snowballs)) == ["turn-limit", "budget"]


def test_an_option_may_be_a_choice_or_a_number_with_a_floor_but_not_free_text(snowballs, yard, monkeypatch):
    class Weather(Options):
        sky: Literal["clear", "sleet", "hail"] = "sleet"
        gusts: int = Field(3, ge=2, le=4)
        motto: str = ""

    monkeypatch.setattr(snowballs, "options", Weather)
    sky, gusts = (knob for knob in knobs_of(yard, snowballs) if knob.family == "house-rules")
    assert [sky.words(value) for value in sky.around(1)] == ["clear", "sleet", "hail"]
    assert sky.turned(yard, 2).options == {"sky": "hail"}
    assert gusts.around(3) == [2, 3, 4]


def test_a_poorer_team_keeps_whoever_it_must_have(snowballs, yard, monkeypatch):
    def rules(models, team=None):
        return [TeamRule("A big kid", "", "It needs a big kid." * all(model.id != "big-kid" for model in models))]

    monkeypatch.setattr(snowballs, "team_rules", rules)
    poorer = knob_called("budget", knobs_of(yard, snowballs)).turned(yard, 0)
    assert [member.card for member in poorer.first_team.members] == ["big-kid"]


def test_its_answer_has_rounds_and_no_alarms(snowballs, yard):
    study = Simulation(Subject(yard, snowballs), 5)
    list(study.run(Bench(InProcess())))
    assert not study.tally.faults
    words = str([study.tables(), study.as_json()]).lower()
    assert "the round in which objectives fall" in words
    assert ("alarm" in words, "turn" in words) == (False, False)


def test_it_has_no_search_bot(snowballs, yard):
    with pytest.raises(BreachplanError, match=r"no “search” bot for Snowballs\. Choose random or scripted"):
        Simulation(Subject(yard, snowballs, "search"), 5)


@pytest.mark.parametrize("game", [name for name, rules in RULESETS.items() if Feature.DICE in rules.features])
def test_every_knob_of_a_shipped_mission_leaves_its_teams_legal(game):
    rules = RULESETS[game]
    for mission in map(read_mission, shipped_missions(game)):
        for knob in knobs_of(mission, rules):
            for value in (knob.around(4)[0], knob.around(4)[-1]):
                assert (
                    list(rules.bars_to_play(staffed(knob.turned(mission, value), rules, rules.cards), rules.cards))
                    == []
                )


def test_a_poorer_team_keeps_what_costs_nothing():
    rules, mission = RULESETS["dice-tiers"], read_mission(next(iter(shipped_missions("dice-tiers"))))
    budget = knob_called("budget", knobs_of(mission, rules))
    before, after = (each.first_team.members[-1] for each in (mission, budget.turned(mission, budget.value - 1)))
    free = {item for item in before.equipment if rules.cards[item].cost == 0}
    assert set() < free <= set(after.equipment) < set(before.equipment)
