"""Team building, and what is checked of missions and cards."""

import pytest

from core.board.board import Board
from core.mission.checks import check
from core.mission.model import Member, Team
from core.mission.squads import squad_cost
from tests.core.rules.infinity_hacking.fights import RULESET, carrying, edited, fight, rule

CARDS = RULESET.cards


def faults(*members):
    team = Team(id="team", members=[Member(card=each) if isinstance(each, str) else each for each in members])
    return RULESET.team_faults([CARDS[member.card] for member in team.members], team)


@rule("INF-49")
def test_rems_need_a_hacker():
    assert faults("drone", "rifleman") == faults("drone", carrying("hacker")) == ["A team with a REM needs a Hacker."]
    assert faults("drone", "hacker") == faults("drone", carrying("rifleman", "hacking-device")) == []


def test_the_limits_on_a_team():
    assert faults(*["rifleman"] * 10) == []
    assert faults(*["rifleman"] * 11) == ["A team has at most 10 troopers."]
    assert faults("walker", "remote-walker") == ["A team has at most one TAG."]
    assert faults("pilot") == ["Pilot cannot be hired: it comes into play by itself."]
    assert [len(RULESET.stock_faults([CARDS["hacking-device"]] * copies)) for copies in (3, 4)] == [0, 1]


@pytest.mark.parametrize(
    ("items", "fault"),
    [
        (["rifle", "pistol", "heavy-gun"], "at most 2 weapons"),
        (["hacking-device", "ei-hacking-device"], "only one Hacking Device"),
        (["repeater", "repeater"], "only one Repeater"),
    ],
)
def test_the_limits_on_a_loadout(items, fault):
    equipment = [CARDS[item] for item in items]
    assert RULESET.loadout_faults(CARDS["rifleman"], equipment) == [f"Rifleman can carry {fault}."]
    assert RULESET.loadout_faults(CARDS["rifleman"], equipment[1:]) == []


def test_the_standard_team_is_legal_and_affordable_and_training_adds_to_its_worth():
    assert faults(*RULESET.standard_team) == []
    assert squad_cost(RULESET.standard_team, CARDS) <= RULESET.starting_budget
    assert squad_cost([Member(card="rifleman", condition={"training": 2})], CARDS) == 19
    assert all(CARDS[card].cost for card in RULESET.shopping_list)


def test_a_team_that_must_claim_a_terminal_needs_a_specialist():
    goal = {"id": "one", "kind": "hack", "target": "terminal-1"}
    mission = fight("A$a", a="engineer", spares=False, mission={"objectives": [goal]}).scenario.mission
    problems = check(mission, RULESET, CARDS, Board(mission.board))
    assert [problem.about for problem in problems if problem.code == "no-specialist"] == [("teams", 0)]


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"rifle": {"range_2": 10}}, "each band must end beyond"),
        ({"overlord": {"target": "Hackable"}}, "should be one of TAG, Manned TAG"),
        ({"fairy_dust": {"target": "Hacker"}}, "should be one of All own HI"),
        ({"u_turn": {"skill": "Short Skill"}}, "only in ARO"),
        ({"cybermask": {"skill": "ARO"}}, "cannot be used in ARO"),
        ({"rifleman": {"pilot": "pilot"}}, "only a TAG has one"),
    ],
)
def test_cards_that_could_not_be_played_are_faulted(changes, words):
    assert list(RULESET.card_faults(CARDS)) == []
    (fault,) = RULESET.card_faults(edited(**changes))
    assert words in fault


def test_a_face_is_made_from_the_cards_values():
    face = edited(carbonite={"effect": "Isolated", "turns": 3, "attack_mod": -2})["carbonite"].face()
    assert (face.stats[0].value, face.notes[2].value) == ("−2", "The target is Isolated, for 3 turns.")
