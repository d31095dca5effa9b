"""Devices, Hacking Areas, Repeaters, Firewalls and terminals."""

import pytest

from core.rules.infinity_hacking.profiles import profile_of
from tests.core.rules.infinity_hacking.fights import FAIL, MISS, RULESET, SAVE, carrying, edited, fight, rule

CLAW_1, CLAW_2 = {"blackout", "gotcha", "overlord", "spotlight"}, {"expel", "oblivion"}
CLAW_3 = CLAW_1 | CLAW_2 | {"basilisk", "carbonite", "total-control"}
SHIELD_1, GADGET_1 = {"exorcism", "hack-transport-aircraft", "u-turn"}, {"controlled-jump", "fairy-dust", "lockpicker"}
PLAIN = CLAW_1 | SHIELD_1 | GADGET_1 | {"brain-blast", "assisted-fire", "enhanced-reaction"}
PLUS = PLAIN | CLAW_2 | {"breakwater", "cybermask", "sucker-punch", "white-noise"}
DEFENSIVE = SHIELD_1 | GADGET_1 | {"breakwater", "counterstrike", "zero-pain"}


@rule("INF-39", "INF-40")
@pytest.mark.parametrize(
    ("device", "programs"),
    [
        pytest.param("hacking-device", PLAIN, marks=rule("INF-105")),
        pytest.param("hacking-device-plus", PLUS, marks=rule("INF-106")),
        pytest.param("assault-hacking-device", CLAW_3, marks=rule("INF-107")),
        pytest.param("defensive-hacking-device", DEFENSIVE, marks=rule("INF-108")),
        pytest.param("ei-hacking-device", PLAIN | {"sucker-punch"}, marks=rule("INF-109")),
        pytest.param("ei-assault-hacking-device", CLAW_3 | {"stop"}, marks=rule("INF-110")),
    ],
)
def test_what_each_device_runs(device, programs):
    assert {program.id for program in profile_of(RULESET.cards, "rifleman", [device]).programs} == programs


@rule("INF-38", "INF-47")
def test_any_trooper_with_a_device_is_a_hacker_and_needs_no_sight():
    assert not fight("A|a", A=carrying("hacker", "rifle"), a="walker").order("A").programs
    assert fight("A|a", A=carrying("rifleman", "assault-hacking-device"), a="walker").order("A").programs == (
        CLAW_3 - {"blackout"}
    )


@rule("INF-41")
def test_a_category_is_a_label_that_changes_nothing():
    assert RULESET.cards["total-control"].face().subtitle == "CLAW-3 · ITAG"
    game = fight("A|a", A="hacker", a="drone", cards=edited(oblivion={"category": "Supportware"}))
    assert game.uses("A", "hack", "a", "oblivion", rolling=[14]).states("a") == {"Isolated"}
    assert not game.world.support


@rule("INF-48", "INF-50")
def test_a_hacker_is_offered_exactly_the_legal_targets():
    enemies = {"a": "armoured-trooper", "b": "drone", "c": "walker", "d": "hacker", "e": "rifleman", "f": "hacker"}
    game = fight("A|abcdef", A="hacker", **enemies).put("f", "Impersonation-2").order("A")
    assert {program: "".join(sorted(game.offered("hack", program))) for program in CLAW_1 | {"brain-blast"}} == {
        "gotcha": "abcd",
        "blackout": "bd",
        "overlord": "c",
        "spotlight": "abcde",
        "brain-blast": "d",
    }


RELAY = "A...........B|.......ab"


@rule("INF-42", "INF-43")
def test_a_friendly_repeater_adds_its_zone_of_control_at_no_cost():
    game = fight(RELAY, A="hacker", B="drone", a="walker", b="armoured-trooper").order("A")
    assert game.offered("hack", "oblivion") == {"a"}
    game.do("hack", "a", "oblivion").ends(1, SAVE)
    assert (game.values(), game.protection()) == ([14], 6)


@rule("INF-45", "INF-68", "INF-69")
@pytest.mark.parametrize("state", ["Isolated", "Disabled"])
@pytest.mark.parametrize("who", ["A", "B"])
def test_devices_and_repeaters_stop_with_their_carriers(who, state):
    game = fight(RELAY, A="hacker", B="drone", a="walker").put(who, state).set("A", own_order=True)
    assert "hack" not in game.order("A").verbs


@rule("INF-45")
def test_a_repeater_works_while_immobilized_but_not_unconscious():
    game = fight(RELAY, A="hacker", B="drone", a="walker").put("B", "Immobilized-1")
    assert "hack" in game.order("A").verbs
    assert "hack" not in game.do("pass").set("B", standing=False, lost=1).order("A").verbs


TAPPED = "A.......|b..........ac"


@rule("INF-43", "INF-44", "INF-51")
def test_an_enemy_repeater_reaches_every_enemy_hacker_through_a_firewall():
    game = fight(TAPPED, A="hacker", a="hacker", b="drone", c="walker").order("A")
    assert game.offered("hack", "oblivion") == {"a", "b"}
    game.do("hack", "a", "oblivion").do("ignore")
    assert (game.asked, game.offered("hack", "oblivion")) == (("aro", "a"), {"A"})
    game.ends(1, SAVE)
    assert (game.values(), game.protection()) == ([11], 6)


@rule("INF-43")
def test_a_friendly_repeater_is_used_sooner_than_an_enemys():
    game = fight("A.......|b..........aB", A="hacker", a="hacker", b="drone", B="drone")
    assert game.uses("A", "hack", "a", "oblivion", rolling=[MISS]).values() == [14]


@rule("INF-43")
def test_an_enemy_repeater_is_no_use_from_outside_its_zone_of_control():
    assert "hack" not in fight("A........|b..........a", A="hacker", a="hacker", b="drone").order("A").verbs


@rule("INF-51", "INF-52", "INF-108")
@pytest.mark.parametrize("picture", ["A|a", TAPPED])
def test_a_defensive_device_is_a_firewall_and_two_count_as_one(picture):
    game = fight(picture, A="hacker", a="defensive-hacker", b="drone")
    game.uses("A", "hack", "a", "oblivion", rolling=[1, SAVE])
    assert (game.values(), game.protection()) == ([11], 6)


def with_a_repeater_down():
    game = fight("A..........B.|.......a", A="hacker", a="hacker").order("B").do("deploy", using="deployable-repeater")
    assert game.offered("place") == {"K1", "M1"}
    return game.do("place", "M1", "deployable-repeater").ends()


@rule("INF-46")
def test_a_deployable_repeater_is_set_down_once():
    game = with_a_repeater_down()
    assert game.at("deployed-repeater#1") == "M1"
    assert "deploy" not in game.order("B").verbs
    assert game.do("pass").order("A").offered("hack", "oblivion") == {"a"}


@rule("INF-46")
def test_a_deployable_repeater_needs_a_free_square_and_blocks_no_sight():
    assert "deploy" not in fight("AB.").order("A").verbs
    game = fight("A...a").uses("A", "deploy", using="deployable-repeater")
    assert (game.at("deployed-repeater#1"), game.order("A").offered("shoot")) == ("B1", {"a"})


@rule("INF-46", "INF-122", "INF-37")
@pytest.mark.parametrize("skill", [("deploy", "", "deployable-repeater"), ("claim", "terminal-1"), ("repair", "B")])
def test_setting_down_claiming_and_repairing_are_short_skills(skill):
    game = fight("BA./#$#", A=carrying("engineer", "deployable-repeater"), B="drone").put("B", "Disabled").order("A")
    game.do(*skill)
    if skill[0] == "deploy":
        game.do("place", "C1", "deployable-repeater")
    assert game.verbs == {"move", "pass"}


@rule("INF-35", "INF-46")
def test_a_deployed_repeater_cannot_reset_and_can_be_disabled():
    game = with_a_repeater_down().next_turn().order("a").do("hack", "deployed-repeater#1", "blackout")
    assert game.do("ignore").asked == ("second-skill", "a")
    assert game.ends(1, 15).protection() == 0
    assert "hack" not in game.next_turn().order("A").verbs


@rule("INF-46")
def test_one_failed_save_removes_a_deployed_repeater_and_it_is_no_casualty():
    game = fight("A.....a").order("A").do("deploy", using="deployable-repeater").ends().next_turn()
    game.uses("a", "shoot", "deployed-repeater#1", "rifle", rolling=[1, MISS, MISS, FAIL])
    assert (game["deployed-repeater#1"].place, game.protection()) == ("gone", 0)
    assert game.world.progress["blue"].eliminated == 0


@rule("INF-122")
@pytest.mark.parametrize(("card", "value"), [("hacker", 17), ("engineer", 13)])
def test_a_hacker_or_an_engineer_claims_an_adjacent_terminal(card, value):
    game = fight("A$", A=card).uses("A", "claim", "terminal-1", rolling=[value + 1])
    assert not game.world.control
    assert game.uses("A", "claim", "terminal-1", rolling=[value]).world.control == {"terminal-1": "red"}
    assert [attempt["won"] for attempt in game.facts("hack")] == [False, True]
    assert "claim" not in fight("A$").order("A").verbs | fight("A.$", A=card).order("A").verbs


@rule("INF-122", "INF-69")
def test_a_hacker_whose_device_is_off_claims_with_no_bonus():
    assert fight("A$", A="hacker").put("A", "Disabled").uses("A", "claim", "terminal-1", rolling=[1]).values() == [14]


@rule("INF-122")
@pytest.mark.parametrize("relays", [True, False])
def test_a_claimed_terminal_is_a_repeater(relays):
    game = fight("A.........B$|.......a", A="hacker", B="engineer", options={"terminal-repeaters": relays})
    assert "hack" not in game.order("A").verbs
    assert ("hack" in game.do("pass").uses("B", "claim", "terminal-1", rolling=[1]).order("A").verbs) is relays


@rule("INF-42")
def test_a_hacking_area_is_shown_round_each_hacker_and_each_repeater_that_one_can_use():
    def shown(game):
        zones = game.presenter.scene().zones
        return [(zone.team, zone.source.name, sorted(square.column for square in zone.squares)) for zone in zones]

    game = fight(RELAY, A="hacker", B="drone", a="drone")
    assert shown(game) == [(0, "A1", list(range(9))), (0, "M1", list(range(4, 21)))]
    assert shown(game.put("A", "Disabled")) == []


@rule("INF-121", "INF-122")
def test_a_held_terminal_is_claimed_again_only_to_undo_a_lock():
    game = fight("$AL.", A="engineer").uses("A", "claim", "terminal-1", rolling=[1])
    assert "claim" not in game.order("A").verbs
    game.do("pass").arrange(lambda world: setattr(world, "locked_doors", game.setup.grid.all_doors))
    assert not game.uses("A", "claim", "terminal-1", rolling=[1]).world.locked_doors


def test_a_deployed_repeater_is_given_no_standing_orders():
    commanders = {each.piece.id: each.commander for each in with_a_repeater_down().presenter.status().dashboards}
    assert commanders.pop("deployed-repeater#1") is None
    assert set(commanders.values()) == {"red", "blue"}
