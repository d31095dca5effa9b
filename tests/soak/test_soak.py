"""A slice of the soak. `python -m tests.soak` plays all of it."""

import pytest

from core.mission.checks import check
from core.mission.kinds import OBJECTIVE_KINDS
from core.rules.human_interface.cards import Equipment
from core.rules.human_interface.options import HouseRules
from core.rules.human_interface.scenario import HumanInterfaceScenario
from tests.soak import forces
from tests.soak.games import soak
from tests.soak.missions import mission


@pytest.mark.slow
def test_a_slice_of_the_soak_finds_nothing_wrong():
    assert soak(range(100)).failures == {}


def test_a_broken_invariant_is_reported_by_its_seed(monkeypatch):
    monkeypatch.setattr(HumanInterfaceScenario, "faults", lambda self, state: ["a card is lost"] * (state.turn > 0))
    failures = soak([11]).failures
    assert list(failures) == [11]
    assert "a card is lost" in failures[11]


def test_what_was_never_met_is_reported():
    unmet = soak([11]).never_met()
    assert {"bid", "act"} & set(unmet["decisions"]) == {"bid"}
    assert {"ride", "end"} & set(unmet["answers"]) == {"ride"}
    assert {"initiative", "move"} & set(unmet["events"]) == {"initiative"}


def test_the_missions_are_sound_and_between_them_use_everything():
    missions = [mission(seed) for seed in range(120)]
    assert missions[7] == mission(7)
    assert [p for each in missions for p in check(each, forces.RULESET, forces.CARDS) if p.is_error] == []
    members = [member for each in missions for team in each.teams for member in team.members]
    assert {member.card for member in members} == {card.id for card in forces.FOR_HIRE}
    assert {item for m in members for item in m.equipment or ()} == {card.id for card in forces.CARDS.of(Equipment)}
    assert {group.card for each in missions for group in each.opposition} == {card.id for card in forces.OPFOR}
    assert {goal.kind for each in missions for goal in each.objectives} == set(OBJECTIVE_KINDS)
    assert {option for each in missions for option in each.options} == set(HouseRules.meanings())
