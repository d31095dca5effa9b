import pytest

from tests.core.rules.human_interface.positions import RULESET, rule

CARDS = RULESET.cards


def loadout_faults(model, *items, **changes):
    return RULESET.loadout_faults(CARDS[model], [CARDS[item].but(**changes) for item in items])


def team_faults(*classes, faction="Borg Squad"):
    models = [CARDS["morgan"].but(classes=[name], faction="Borg Squad") for name in classes]
    return RULESET.team_faults([*models[:-1], models[-1].but(faction=faction)])


@rule("HI-EQUIP-1")
@pytest.mark.parametrize(("model", "limit"), [("morgan", 4), ("black-site-agent", 2)])
def test_the_equipment_limit(model, limit):
    assert loadout_faults(model, *["kruger-r7"] * limit) == []
    assert f"can carry {limit}" in loadout_faults(model, *["kruger-r7"] * (limit + 1))[0]


@rule("HI-CHAR-7")
def test_some_equipment_is_only_for_a_class():
    assert loadout_faults("len-ka", "kruger-r7", "baseball-bat", classes=["Hacker"]) == []
    assert "only for a Hacker" in loadout_faults("morgan", "kruger-r7", classes=["Hacker"])[0]


def test_a_loadout_may_not_start_at_cyberpsychosis():
    assert loadout_faults("morgan", "amm-combat-helmet", cybershock=9) == []
    assert "cyberpsychosis" in loadout_faults("morgan", "amm-combat-helmet", cybershock=10)[0]


@rule("HI-TEAM-1", "HI-TEAM-2", "HI-TEAM-3", "HI-TEAM-4")
def test_team_limits():
    assert team_faults("Team Leader", "Hacker", "Hacker", "Ronin", "Ronin") == []
    assert team_faults("Ronin") == ["A team needs a Team Leader.", "A team needs a Hacker."]
    for extra in (["Team Leader"], ["Hacker"] * 2, ["Ronin"] * 3, ["Skimmer"] * 3, ["Uberboy"] * 3):
        assert f"the {extra[0]} class" in team_faults("Team Leader", "Hacker", *extra)[0]
    assert "one faction" in team_faults("Team Leader", "Hacker", faction="Black Site")[0]
