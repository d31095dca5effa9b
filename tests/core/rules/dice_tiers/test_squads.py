"""The types of model, the cards, and building a squad."""

import pytest

from core.content.cards import ItemCard, Origin
from core.files.errors import RefusedError
from core.mission.model import Team
from core.mission.squads import squad_cost
from core.rules.dice_tiers.cards import CharacterCard, SpreadCard
from tests.core.rules.dice_tiers.shifts import LOSE, RULES, WIN, edited, loot, one, rule, shift
from tests.dice_games import symmetric

CARDS = RULES.cards


def faults(card, *items):
    return RULES.loadout_faults(CARDS[card], CARDS.loadout(card, items))


def squad_faults(*cards, team=None):
    return RULES.team_faults([CARDS[card] for card in cards], team)


def dice(member):
    return [fact.value for fact in RULES.campaign_steps({}, CARDS).figures(member)[:3]]


@rule("DT-10", "DT-14", "DT-15", "DT-16", "DT-17", "DT-18", "DT-19", "DT-20", "DT-21")
def test_the_types_of_model():
    assert {card.id: (card.health, card.move, card.weapons, card.armour) for card in CARDS.of(CharacterCard)} == {
        "boss": (16, 4, "Any", "Heavy"),
        "brute": (14, 3, "Melee", "Heavy"),
        "veteran": (13, 4, "Any", "Medium"),
        "gunner": (14, 4, "Ranged", "Medium"),
        "scout": (12, 5, "Any", "Light"),
        "zealot": (12, 5, "Melee", "Light"),
        "agent": (14, 4, "Any", "Light"),
        "broadcaster": (14, 4, "Melee", "Light"),
    }
    assert faults("brute", "pistol") == ["Brute uses melee weapons only, so cannot carry the Pistol."]
    assert faults("gunner", "knife")
    assert faults("scout", "medium-armour") == ["Medium Armour is too heavy for Scout."]
    assert not faults("gunner", "laser", "frag-grenade", "medium-armour")


@rule("DT-11")
def test_a_model_below_full_health_is_wounded():
    assert shift("A a", A=one("shiv")).attack("a", "shiv", *WIN, 2).lost("a") == 2
    assert shift("A a", A=one("shiv")).set("a", health=12).attack("a", "shiv", *WIN, 2).lost("a") == 4


@rule("DT-12", "DT-21")
def test_a_squad_is_a_boss_and_four_others_with_sixty_subs():
    assert not squad_faults("boss", "brute", "brute", "scout", "broadcaster")
    assert squad_faults("brute", "scout") == ["A squad needs a Boss."]
    assert squad_faults("boss", "boss") == ["A squad has only one Boss."]
    assert squad_faults("boss", "brute", "brute", "scout", "scout", "agent") == ["A squad has at most 5 members."]
    assert squad_faults("boss", "scout", "scout", "scout") == ["A squad has at most 2 × Scout."]
    assert squad_faults("boss", "broadcaster", "broadcaster") == ["A squad has at most 1 × Broadcaster."]
    assert squad_faults("boss", "clerk") == ["Clerk cannot be hired."]
    assert not squad_faults("scout", team=Team(id="red", members=[one(card="scout", boss=1)]))
    assert squad_faults("scout", team=Team(id="red")) == ["A squad needs a Boss."]
    assert not squad_faults("scout", team=Team(id="red", stores={"games": 1}))
    assert squad_faults(
        "boss", "scout", team=Team(id="red", members=[one(card="boss"), one(card="scout", boss=1)])
    ) == ["A squad has only one Boss."]
    mission, budget = symmetric(RULES.id), RULES.blank_mission("New").teams[0].budget
    dear = mission.teams[0].but(
        budget=budget, members=[one("shotgun", "carbine", "corrosive-blade", "heavy-armour", card="boss")]
    )
    with pytest.raises(RefusedError, match="allows 60 subs, and the squad is worth 61"):
        RULES.prepare(mission.but(teams=[dear, mission.teams[1]]))


@rule("DT-13", "DT-14")
def test_a_spread_is_chosen_like_equipment_and_a_boss_raises_one_attribute():
    spreads = {tuple(dice(one(card.id))) for card in CARDS.of(SpreadCard)}
    assert len(spreads) == 6
    assert all(sorted(spread) == ["2d4", "2d6", "2d8"] for spread in spreads)
    assert dice(one()) == ["2d6"] * 3
    assert dice(one("spread-4-6-8", "edge-wits", card="boss")) == ["2d4", "2d6", "2d10"]
    assert faults("scout", "spread-4-6-8", "spread-8-6-4") == ["Scout may have only one spread of dice."]
    assert faults("scout", "edge-wits")
    assert faults("boss", "edge-wits", "edge-combat")


@rule("DT-15")
def test_a_brute_hits_harder_and_is_not_slowed_by_armour():
    game = shift("A a\nB .", A=one("knife", "heavy-armour", card="brute"), B=one("heavy-armour", card="boss"))
    assert game.attack("a", "knife", *WIN, 2).lost("a") == 3
    assert [game.setup.rulebook.paces(game.view, game[name])[0].inches for name in "AB"] == [3, 3]
    lobbing = shift("A . . . . a", A=one("gas-grenade", card="brute")).do("grenade", "", "gas-grenade")
    assert lobbing.do("throw", "F1", "gas-grenade", rolling=(*WIN, 2)).lost("a") == 2


@rule("DT-16")
@pytest.mark.parametrize(
    ("target", "health", "modifiers"),
    [(one(), 7, {}), (one(), 6, {"Grit": 1}), (one(health_down=1), 6, {}), (one(card="agent"), 6, {})],
)
def test_a_veteran_defends_better_below_half_health(target, health, modifiers):
    game = shift("A . a", A=one("pistol"), a=target).set("A", health=1).set("a", health=health)
    assert (game.attack("a", "pistol", *LOSE).modifiers(), game.modifiers(1)) == ({}, modifiers)


@rule("DT-17")
def test_a_gunner_shoots_on_the_move():
    game = shift("A . . a", A=one("pistol", card="gunner")).do("move", "B1")
    assert game.attack("a", "pistol", *LOSE).modifiers() == {}


@rule("DT-18")
def test_a_scout_moves_three_before_the_game_and_leaves_melee_freely():
    game = shift("A . . . a\n. . . . .", A=one(card="scout"), first=None)
    assert max(shift("A . . . . . . a", A=one(card="scout"), first=None).offered("infiltrate")) == "D1"
    game.do("infiltrate", "D1").turn("A").do("move", "A1")
    assert (game.at("A"), game.world.activation.actions, game.facts("attack")) == ("A1", 1, [])


@rule("DT-19")
def test_a_zealot_charges_and_thrives_when_outnumbered():
    game = shift("A . . . . . . . a\n. . . . . . . . b", A=one("knife", card="zealot"))
    assert {"F1", "H1"} <= game.offered("move")
    assert "G1" not in game.offered("move")
    assert max(shift("A . . . . . . . . a", A=one(card="zealot")).offered("move")) == "F1"
    assert game.do("move", "H1").attack("a", "knife", *LOSE).modifiers() == {"Frenzy": 1}
    assert shift("A a", A=one("knife", card="zealot")).attack("a", "knife", *LOSE).modifiers() == {}
    assert shift("a A b", A=one(card="zealot"), first="a").attack("A", "", *LOSE).modifiers(1) == {}
    assert shift("a A b", A=one("knife")).attack("a", "knife", *LOSE).modifiers() == {}


@rule("DT-20")
def test_an_agent_takes_a_failed_wits_test_again_once():
    def searcher():
        return shift("A . . a", A=one(card="agent"), board=loot("B1")).do("search", "loot", rolling=LOSE)

    assert searcher().roll(*WIN).waits_for == "d20"
    assert searcher().roll(*LOSE).waits_for == "act"
    assert shift("A . a", A=one("pistol", card="agent")).attack("a", "pistol", *LOSE).waits_for == "act"


@rule("DT-21", "DT-39")
def test_only_a_broadcaster_casts_and_it_starts_with_one_power():
    assert shift("A . a", A=one("signal-jam", card="broadcaster")).offered("cast") == {"a"}
    assert not shift("A . a", A=one("signal-jam")).offered("cast")
    assert faults("scout", "signal-jam")
    assert faults("broadcaster", "signal-jam", "ping") == ["Broadcaster may have only one starting power."]


@rule("DT-93")
def test_the_ferals_and_the_clerk():
    def line(name):
        card = CARDS[name]
        (arm,) = CARDS.loadout(name)
        stats = [fact.value for fact in card.face().stats]
        return " ".join([*stats, arm.damage, arm.damage_type, arm.style])

    assert line("feral-gunner") == "2d6 2d6 2d4 10 4 d6 Projectile Ranged"
    assert line("feral-boss") == "2d10 2d6 2d6 14 4 d10 Blunt Melee"
    assert line("clerk") == "2d4 2d6 2d8 10 5 d4 Energy Ranged"


@rule("DT-113", "DT-114", "DT-115", "DT-116")
def test_the_price_list():
    def line(card):
        return " ".join(
            [
                str(card.cost),
                card.face().subtitle,
                *(f"{f.label} {f.value}" for f in card.face().stats),
                *getattr(card, "quirks", ()),
            ]
        )

    assert {card.id: line(card) for card in CARDS.of(ItemCard) if card.cost} == {
        "knife": "3 Bladed melee weapon Damage d4",
        "shiv": "4 Toxic melee weapon Damage d4 Cruel",
        "mace": "9 Blunt melee weapon Damage d6 Knockback 1",
        "injector": "9 Toxic melee weapon Damage d6 Re-roll 1s",
        "sword": "10 Bladed melee weapon Damage d6 Counter",
        "corrosive-blade": "17 Toxic melee weapon Damage d10 AP 1",
        "pistol": "2 Projectile ranged weapon Damage d4 Range 12 Snub",
        "needle-gun": "4 Toxic ranged weapon Damage d4 Range 12 Cruel",
        "arc-pistol": "5 Static ranged weapon Damage d4 Range 12 Reliable",
        "laser": "9 Energy ranged weapon Damage d6 Range 18 Steady",
        "frag-pistol": "9 Explosive ranged weapon Damage d6 Range 12 AP 1",
        "carbine": "13 Projectile ranged weapon Damage d8 Range 18 Re-roll 1s",
        "shotgun": "19 Projectile ranged weapon Damage d10 Range 8 Knockback 1 Re-roll 1s",
        "frag-grenade": "14 Explosive grenade Damage d8 Range 6 Blast 3",
        "gas-grenade": "10 Toxic grenade Damage d6 Range 6 Blast 3",
        "light-armour": "4 Light armour Armour 1",
        "medium-armour": "8 Medium armour Armour 2",
        "heavy-armour": "12 Heavy armour Armour 3",
        "medkit": "8 Gear",
        "scanner": "8 Gear",
    }
    assert CARDS["carbine"].origin("range") is CARDS["frag-pistol"].origin("ap") is Origin.PLACEHOLDER
    assert "LuisMars" in CARDS["carbine"].sources["damage"]


@rule("DT-113")
def test_a_sword_re_rolls_a_one_only_in_a_riposte():
    thrust = shift(". A a", A=one("sword")).attack("a", "sword", *WIN, 1)
    parry = shift("A a", a=one("sword")).attack("a").do("riposte", "", "sword", rolling=(*LOSE, 1))
    assert (thrust.waits_for, parry.waits_for) == ("act", "d6")


@rule("DT-116")
def test_a_medkit_heals_once_and_a_scanner_helps_a_search():
    game = shift("A B . C a", A=one("medkit")).set("B", health=4).set("C", health=4)
    assert game.offered("medkit") == {"B"}
    game.do("medkit", "B", "medkit", rolling=[6])
    assert (game["B"].health, game["A"].equipment, game.world.activation.actions, game.last_die) == (10, (), 0, "d6")
    scanning = shift("A . . a", A=one("scanner"), board=loot("B1"))
    assert scanning.do("search", "loot", rolling=LOSE).last_roll.sizes == (8, 6)


@rule("DT-117")
def test_the_starter_squad():
    squad = RULES.standard_team
    assert [member.card for member in squad] == ["boss", "brute", "gunner", "scout", "broadcaster"]
    assert ["".join(die[2:] for die in dice(member)) for member in squad] == ["866", "864", "864", "648", "468"]
    assert squad_cost(squad, CARDS) == 53


@rule("DT-9")
def test_an_owners_edit_changes_play_unless_it_could_not_be_played():
    game = shift("A . a", A=one("pistol"), cards=edited("pistol", damage="d12", quirks=["Re-roll 1s and 2s"]))
    assert game.attack("a", "pistol", *WIN, 2, 11).lost("a") == 11
    assert not list(RULES.card_faults(CARDS))
    assert "needs a range" in next(iter(RULES.card_faults(edited("pistol", range=0))))


@rule("DT-116")
@pytest.mark.parametrize("slows", [3, 4, 9])
def test_no_armour_takes_move_below_one(slows):
    cards, boss = edited("heavy-armour", slows=slows), one("heavy-armour", card="boss")
    assert shift("A . . . a", A=boss, cards=cards).offered("move") == {"B1"}
    assert RULES.campaign_steps({}, cards).figures(boss)[4].value == "1"


def test_dice_are_placeholders_if_the_spread_or_the_edge_that_gives_them_is():
    cards = edited("spread-8-6-4", origins={})
    boss = one("spread-8-6-4", card="boss")
    assert [fact.placeholder for fact in RULES.campaign_steps({}, cards).figures(boss)[:4]] == [True] * 3 + [False]
    game = shift("A . a", A=one("edge-wits", card="boss"), cards=edited("edge-wits", origins={}))
    assert [fact.placeholder for fact in game.presenter.status().dashboards[0].stats[:3]] == [False, False, True]
