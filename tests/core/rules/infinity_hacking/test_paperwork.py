from core.mission.model import Member
from tests.core.rules.infinity_hacking.fights import RULESET, fight

PAPER = RULESET.paperwork(RULESET.cards)


def test_only_what_the_teams_can_use_is_printed():
    mission = fight("Aa", A="defensive-hacker", a="walker", spares=False).scenario.mission
    assert [chit.name for chit in PAPER.chits(mission)] == ["Order", "Unconscious", "Controlled Jump", "Fairy Dust"]
    assert len(PAPER.handouts(mission)) == 9
    assert PAPER.tracks(mission.teams[1].members[0])[0][:3] == ("Structure", range(3, -1, -1), 3)


def test_a_hackers_dashboard_lists_its_programs():
    lines = {fact.label: fact.value for fact in PAPER.reminders(Member(card="assault-hacker"))}
    assert lines["Carbonite"] == "Hackable: Attack +3, Damage 13, Burst 2, DT. The target is Immobilized-1, for 1 turn."
    assert PAPER.reminders(Member(card="rifleman")) == []


def test_the_reference_follows_the_options():
    mission = fight("Aa", options={"terminal-repeaters": False, "hacker-points": 2}).scenario.mission
    (changed,) = (point for topic in PAPER.reference(mission) for point in topic.points if point.changed)
    assert changed.text.endswith("It is not a Repeater.")
    assert "2 points for each enemy Hacker" in PAPER.victory(mission)
