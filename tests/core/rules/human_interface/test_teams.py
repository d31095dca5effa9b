import pytest

from core.rules.human_interface.cards import Neurochip
from tests.core.rules.human_interface.plain_cards import CARDS, gear
from tests.core.rules.human_interface.positions import RULESET, Sketch, figure, rule

HERO, PISTOL = (next(card for card in CARDS if card.id == name) for name in ("hero", "pistol"))
CORE = ("Team Leader", "Hacker")


def chip(name):
    return Neurochip(id=name, name=name, kind="neurochip")


def team_faults(*members):
    """Each is a class, or several joined by +, and after a colon any faction but the plain one."""
    parts = (member.partition(":") for member in members)
    return RULESET.team_faults([HERO.but(classes=c.split("+"), faction=f or "Plain") for c, _, f in parts])


def bars(sketch):
    return list(RULESET.bars_to_play(sketch.mission, sketch.catalogue))


def skirmish(*, budget=None, equipment=None, cards=()):
    leader = figure(classes=["Team Leader"], cost=50)
    figures = {"A": figure(classes=["Team Leader"], cost=50, equipment=equipment), "H": figure(cost=40), "W": leader}
    sketch = Sketch(["A H W Z"], figures, cards=cards)
    crew, rivals = sketch.mission.teams
    sketch.mission = sketch.mission.but(teams=[crew.but(budget=budget), rivals])
    return sketch


@rule("HI-EQUIP-1")
@pytest.mark.parametrize(("opposition", "limit"), [(False, 4), (True, 2)])
def test_the_equipment_limit(opposition, limit):
    assert RULESET.loadout_faults(HERO, [PISTOL] * limit, opposition=opposition) == []
    assert RULESET.loadout_faults(HERO, [PISTOL] * (limit + 1), opposition=opposition) == [
        f"Hero can carry {limit} equipment cards, not {limit + 1}."
    ]


@rule("R-45", "HI-EQUIP-6")
def test_gear_and_explosives_fill_the_limit_and_neurochips_have_two_slots_of_their_own():
    full = [PISTOL, gear("vest"), PISTOL.but(id="frag", grenades=2), PISTOL.but(id="mine", mine=True)]
    assert RULESET.loadout_faults(HERO, [*full, chip("a"), chip("b")]) == []
    assert RULESET.loadout_faults(HERO, [*full, PISTOL]) == ["Hero can carry 4 equipment cards, not 5."]
    assert RULESET.loadout_faults(HERO, [chip(name) for name in "abc"]) == ["Hero has slots for 2 neurochips, not 3."]


@rule("HI-CHAR-7", "HI-EQUIP-3", "HI-EQUIP-4", "HI-EQUIP-5")
@pytest.mark.parametrize("item", [PISTOL.but(id="gun"), gear("deck"), chip("chip")])
def test_some_equipment_is_only_for_a_class(item):
    item = item.but(classes=["Hacker"])
    assert RULESET.loadout_faults(HERO.but(classes=["Ronin", "Hacker"]), [item]) == []
    assert "only for a Hacker" in RULESET.loadout_faults(HERO.but(classes=["Ronin"]), [item])[0]


@rule("R-56")
def test_a_loadout_may_not_start_at_cyberpsychosis():
    assert RULESET.loadout_faults(HERO, [gear("spine", cybershock=9)]) == []
    assert "cyberpsychosis" in RULESET.loadout_faults(HERO, [gear("spine", cybershock=10)])[0]


@rule("HI-CHAR-6")
def test_there_are_seven_classes_and_no_other():
    assert team_faults(*CORE, "Ronin", "Skimmer", "Uberboy", "Drone", "Heavy Assault Drone") == []
    with pytest.raises(ValueError, match="classes"):
        team_faults("Wizard")


@rule("HI-TEAM-1")
def test_a_team_shares_one_faction():
    assert team_faults(*CORE, "Ronin") == []
    assert team_faults(*CORE, "Ronin:Other") == ["A team shares one faction, but this one mixes Plain and Other."]


@rule("HI-TEAM-2", "HI-TEAM-3")
def test_a_team_needs_a_leader_and_a_hacker():
    assert team_faults("Hacker") == ["A team needs a Team Leader."]
    assert team_faults("Team Leader") == ["A team needs a Hacker."]


@rule("HI-TEAM-2", "HI-TEAM-3", "HI-TEAM-4")
@pytest.mark.parametrize(
    ("name", "most"), [("Team Leader", 1), ("Hacker", 2), ("Ronin", 2), ("Skimmer", 2), ("Uberboy", 2)]
)
def test_each_class_has_its_limit(name, most):
    full = [*(other for other in CORE if other != name), *[name] * most]
    assert team_faults(*full) == []
    assert team_faults(*full, name) == [f"A team has at most {most} of the {name} class, not {most + 1}."]


@rule("HI-CHAR-7", "R-101")
def test_a_model_of_two_classes_counts_for_both():
    assert team_faults("Team Leader+Hacker") == []
    assert "Ronin class, not 3" in team_faults("Team Leader", "Hacker+Ronin", "Ronin", "Ronin")[0]


@rule("HI-TEAM-5", "R-101")
def test_a_team_has_two_drones_of_which_one_may_be_foreign():
    assert team_faults(*CORE, "Drone", "Drone") == team_faults(*CORE, "Drone", "Heavy Assault Drone:Other") == []
    assert team_faults(*CORE, "Drone", "Heavy Assault Drone", "Drone:Other") == ["A team has at most 2 drones, not 3."]
    assert team_faults(*CORE, "Drone:Other", "Drone:Other") == ["A team has at most 1 drone of another faction."]


@rule("HI-TEAM-6", "R-101")
def test_there_is_one_mercenary_for_every_two_of_the_faction():
    hired = ["Ronin:Mercenary"] * 2
    assert team_faults(*CORE, hired[0]) == team_faults(*CORE, "Skimmer", "Skimmer", *hired) == []
    assert "one Mercenary for every two" in team_faults(*CORE, "Skimmer", *hired)[0]
    assert "Team Leader class, not 2" in team_faults(*CORE, "Team Leader:Mercenary")[0]


@rule("HI-TEAM-7")
def test_the_limits_stop_a_skirmish_but_not_a_campaign_mission():
    assert bars(Sketch(["A H a"], {})) == bars(skirmish()) == []
    assert bars(Sketch(["A H W Z"], {"W": figure(classes=["Team Leader"])})) == ["crew: A team needs a Team Leader."]


@rule("HI-EQUIP-8", "R-101")
def test_extra_gear_is_paid_for_from_the_missions_budget():
    extra = {"equipment": ["pistol", "vest"], "cards": [gear("vest", cost=15)]}
    assert bars(skirmish(budget=90)) == bars(skirmish(budget=105, **extra)) == []
    assert bars(skirmish(budget=104, **extra)) == ["crew: It costs more than its budget: 105 against 104."]


@rule("HI-EQUIP-3")
def test_availability_limits_how_many_a_team_has():
    cards = [PISTOL.but(id="rare", name="Rare", availability=1)]
    assert bars(skirmish(equipment=["rare"], cards=cards)) == []
    assert bars(skirmish(equipment=["rare"] * 2, cards=cards)) == ["crew: A team may have 1 of Rare, not 2."]
