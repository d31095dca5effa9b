from collections import Counter
from typing import get_args

import pytest

import resources
from core.content.cards import Origin
from core.content.pack import read_pack
from core.content.tiles import TileCard
from core.rules.human_interface import teams
from core.rules.human_interface.cards import (
    CARD_KINDS,
    CharacterClass,
    Equipment,
    Gear,
    IdCard,
    Printed,
    Program,
    Weapon,
)

CARDS = read_pack(resources.PACKS / "human-interface.pack.json", CARD_KINDS)
BORG, BLACK_SITE = "Borg Squad", "Black Site"


def known(name, equipment=None, **values):
    return {"name": name, **({"equipment": tuple(equipment.split())} if equipment else {}), **values}


def program(name, kind, faction, **values):
    return known(name, type=kind, faction=faction, **values)


# Abilities are given as the text that the card shows.
RULEBOOK = {
    "len-ka": known("Len.Ka", "kruger-r7 netsec-one", classes=("Hacker",), faction=BORG, mental=7),
    "bombshell": known("Bombshell", "kruger-r7 amm-visor-v-3500", physical=6),
    "u-bolt": known("U-Bolt", "archer-ar-15 matsushita-labs-velociraptor", physical=5),
    "morgan": known("Morgan", "baseball-bat kagoma-cyberarm-type-ii kagoma-torso-v3-5", physical=6, speed=4, mental=6),
    "the-can": known("The Can", "combat-scythe-blade bolt-gun ww-c-helmet momuro-supporter"),
    "karo": known("Karo", "stressmayer-sg4-custom great-sword mps-recce-drone"),
    "andrea": known("Andrea", "bayonet luigino-roller-blades"),
    "hyena": known("Hyena", "brugg-barret-razors-v2 momuro-artificial-muscles biokinetics-kangaroo"),
    "black-site-hacker": known("Black Site Hacker"),
    "black-site-agent": known("Black Site Agent", "nakamura-hotoke banelli-googles", physical=5, speed=4, miniatures=8)
    | {"armour_head": 3, "armour_arms": 3, "armour_legs": 3, "opfor_wounds": 1},
    "tanken-n1": known("Tanken N1", "nakamura-chain-gun", classes=("Drone",), speed=4, miniatures=8),
    "tacteam-officer": known("TacTeam Officer", "stressmayer-sg3 amm-combat-helmet", miniatures=8),
    "vello-mekanik-shapu-v2": known("Vello Mekanik Shapu V2", "harstel-lightning vello-mekanik-joints", miniatures=8),
    "kamakiri-k1": known("Kamakiri K1", "nakamura-chain-gun", classes=("Heavy Assault Drone",)),
    "subject-zero": known("Subject Zero", "grip-hook takeda-stimpack"),
    "kamikaze-orphans": known("Kamikaze Orphans", "isetani-jokoto momuro-faceless"),
    "master-form": known("Human Hybrid: The Master Form", "nakamura-gaku"),
    "kruger-r7": known("Kruger R7", type="Pistol", effective_range=4, effective_damage=5)
    | {"abilities": "+2 to hit at range."},
    "archer-ar-15": known("Archer AR-15", effective_range=8, maximum_damage=6)
    | {
        "abilities": "May make one free follow-up attack with the same weapon at range. "
        "−2 damage in a follow-up attack."
    },
    "stressmayer-sg4": known("Stressmayer SG4", type="Assault rifle", abilities="+1 to hit at range."),
    "baseball-bat": known("Baseball Bat", close_combat=True),
    "nakamura-hotoke": known("Nakamura Hotoke", type="Pistol"),
    "netsec-one": known("NetSec One", type="Cyberdeck", abilities="+2 System Resources a turn."),
    "kagoma-cyberarm-type-ii": known("Kagoma Cyberarm Type II", type="Cyberarm", keywords=("Cyberarm",)),
    "doorbreaker": known("Doorbreaker", abilities="May open locked doors."),
    "styx": program("Styx", "Worm", BORG, strength=2, install_cost=1)
    | {"abilities": "+1 program Strength against a terminal."},
    "backdoor": program("Backdoor", "Virus", BORG, strength=5, install_cost=4),
    "babylon": program("Babylon", "Virus", BORG, strength=6, running_cost=3),
    "vector": program("Vector", "Booster", BORG, strength=3, install_cost=2),
    "darkmoon": program("DarkMoon", "Booster", BORG, strength=2, install_cost=1),
    "poseidon": program("Poseidon", "Booster", BORG, strength=2, running_cost=1),
    "larrys-wall": program("Larry's Wall", "ICE", BORG, install_cost=4, running_cost=0),
    "titan": known("Titan", type="Bastion", strength=7),
    "rootkit-hunter": program("Rootkit Hunter", "ICE", BLACK_SITE, strength=6, install_cost=5, running_cost=3),
    "code-yellow": program("Code Yellow", "Worm", BLACK_SITE, strength=4),
    "blank": known("Blank", type="Blank"),
    "core-box": known("Core box", doors=16, security_terminals=4, basic_terminals=5, lift_markers=2)
    | {"entry_markers": 6, "exit_markers": 4, "objective_markers": 18},
    **{f"cando-{value}": known(f"CanDo {value}", value=value) for value in range(1, 11)},
    "cando-2-second-chance": {
        "abilities": "Optional, when drawn for your test (1 Adrenaline): draw another card instead, which is final."
    },
    "cando-7-gamble": {
        "abilities": "Optional, when drawn for your test: draw 1 Adrenaline card for this model "
        "and draw another card instead, which is final."
    },
    "cando-8-reroute": {
        "abilities": "Optional, when drawn for your test: count this card as 3 and take +4 System Resources."
    },
    "kick-down-the-door": known("Kick Down the Door")
    | {"abilities": "When used on an adjacent locked door: unlock and open it, raising 1 alarm."},
    "stressmayer-sg4-custom": known("Stressmayer SG4 Custom"),
    "stressmayer-sg3": known("Stressmayer SG3"),
    "nakamura-kahaku": known("Nakamura Kahaku"),
    "nakamura-chain-gun": known("Nakamura Chain Gun"),
    "nakamura-gaku": known("Nakamura Gaku"),
    "bolt-gun": known("Bolt Gun"),
    "great-sword": known("Great Sword"),
    "harstel-lightning": known("Harstel Lightning"),
    "combat-scythe-blade": known("Combat Scythe Blade"),
    "bayonet": known("Bayonet"),
    "brugg-barret-razors-v2": known("Brugg-Barret Razors V2"),
    "grip-hook": known("Grip Hook"),
    "isetani-jokoto": known("Isetani Jokoto"),
    "nano-sword": known("Nano-Sword"),
    "amm-visor-v-3500": known("AMM Visor V-3500"),
    "amm-combat-helmet": known("AMM Combat Helmet"),
    "matsushita-labs-velociraptor": known("Matsushita Labs Velociraptor"),
    "kagoma-torso-v3-5": known("Kagoma Torso v3.5"),
    "mps-recce-drone": known("MPS Recce Drone"),
    "banelli-googles": known("Banelli Googles"),
    "vello-mekanik-joints": known("Vello Mekanik Joints"),
    "ww-c-helmet": known("WW C-Helmet"),
    "momuro-supporter": known("Momuro Supporter"),
    "momuro-artificial-muscles": known("Momuro Artificial Muscles"),
    "momuro-faceless": known("Momuro Faceless"),
    "luigino-roller-blades": known("Luigino Roller Blades"),
    "biokinetics-kangaroo": known("Biokinetics Kangaroo"),
    "takeda-stimpack": known("Takeda Stimpack"),
}


def deck(deck_id):
    return [CARDS[card] for card in CARDS.decks[deck_id].copies()]


def of_kind(kind):
    return [card for card in CARDS if card.kind == kind]


def facts(card_id):
    face = CARDS[card_id].face()
    return {fact.label: fact.value for fact in (*face.stats, *face.notes)}


def value_of(card, field):
    if field == "abilities":
        return " ".join(note.value for note in card.face().notes[-len(card.abilities) :])
    return getattr(card, field)


def verbs(cards, when):
    return {effect.verb for card in cards for rule in card.abilities if rule.when == when for effect in rule.effects()}


@pytest.mark.parametrize("card_id", RULEBOOK)
def test_the_rulebooks_values_are_used_and_marked(card_id):
    card = CARDS[card_id]
    marked = {field: value_of(card, field) for field in card.origins if card.origin(field) is Origin.RULEBOOK}
    assert marked == RULEBOOK[card_id]


def test_every_other_value_is_a_placeholder():
    claimed = {(card.id, field) for card in CARDS for field in card.origins if not card.invented(field)}
    assert claimed == {(card, field) for card, values in RULEBOOK.items() for field in values}
    assert all(each.invented("cards") for each in CARDS.decks.values())


def test_the_invented_values_agree_with_the_worked_examples():
    assert CARDS["babylon"].install_cost + CARDS["poseidon"].install_cost == 5
    plain = "baseball-bat backdoor babylon vector darkmoon poseidon larrys-wall titan rootkit-hunter code-yellow"
    assert [card for card in plain.split() if CARDS[card].abilities] == []


def test_a_box_says_what_it_holds():
    (holds,) = CARDS["core-box"].but(doors=1, security_terminals=0).face().notes
    assert holds.value.startswith("1 door, 5 basic terminals, 6 entry markers")
    assert not holds.placeholder


def test_the_roster():
    people = [card for card in of_kind("character") if "Drone" not in card.classes]
    assert Counter(card.faction for card in people) == {BORG: 5, "Mercenary": 3, BLACK_SITE: 1}
    assert [card.faction for card in of_kind("character") if card not in people] == [BORG]
    assert len(of_kind("opfor")) == 8
    assert len(of_kind("neutral")) == 3
    assert CARDS["civilian"].neutral


def test_the_armoury():
    weapons, gear = CARDS.of(Weapon), CARDS.of(Gear)
    assert len(weapons) >= 18
    assert len(gear) >= 18
    assert len(of_kind("neurochip")) >= 6
    assert "stun" in verbs([weapon for weapon in weapons if weapon.grenades], "hit")
    assert any(weapon.mine for weapon in weapons)
    assert {"heal", "revive"} <= verbs([item for item in gear if "Medical" in item.keywords], "use")
    assert "shock-test" in verbs(gear, "use") & verbs(weapons, "hit")


@pytest.mark.parametrize(
    ("deck_id", "kind", "size"),
    [
        ("cando", "cando", 40),
        ("borg-squad", "program", 30),
        ("opfor", "program", 30),
        ("adrenaline", "adrenaline", 25),
        ("tactical-response", "tactical-response", 16),
        ("secret-agenda", "secret-agenda", 5),
        ("collateral-damage", "collateral-damage", 5),
        ("unexpected-events", "unexpected-event", 6),
        ("hidden-objectives", "hidden-objective", 5),
    ],
)
def test_each_deck_has_its_size_and_one_kind_of_card(deck_id, kind, size):
    assert Counter(card.kind for card in deck(deck_id)) == {kind: size}


def test_only_the_blank_is_left_out_of_the_decks():
    dealt = {card for each in CARDS.decks.values() for card in each.cards}
    playing_cards = {card.id for card in CARDS.of(Printed) if not isinstance(card, IdCard | Equipment)}
    assert playing_cards - dealt == {"blank"}


@pytest.mark.rule("HI-TEST-1")
def test_the_cando_deck():
    assert sorted(Counter(card.value for card in deck("cando")).items()) == list(
        enumerate((1, 3, 4, 7, 8, 7, 4, 3, 2, 1), start=1)
    )
    assert 8 <= sum(bool(card.abilities) for card in deck("cando")) <= 10
    assert all(card.id == f"cando-{card.value}" for card in deck("cando") if not card.abilities)


def test_every_adrenaline_card_has_points_and_an_effect():
    assert {card.points for card in deck("adrenaline")} == {1, 2, 3}
    assert all(card.abilities for card in deck("adrenaline"))


def test_the_program_decks_suit_their_jobs():
    assert sum(card.offensive for card in deck("borg-squad")) > 15
    assert sum(card.defensive for card in deck("opfor")) > 15
    assert sum(card.offensive for card in deck("opfor")) >= 9
    for deck_id in ("borg-squad", "opfor"):
        assert {bool(card.running_cost) for card in deck(deck_id) if card.type == "SR Booster"} == {True, False}


def test_the_tiles():
    tiles = CARDS.of(TileCard)
    sides = [side for tile in tiles for side in tile.sides]
    assert sum(tile.copies for tile in tiles) == 17
    assert {side.tac for side in sides} == {0, 1, 2, 3}
    assert {side.kind for side in sides} == {"room", "hallway"}
    assert any(side.walls for side in sides)
    for front, back in (tile.sides for tile in tiles):
        assert back.shape == tuple(row[::-1] for row in front.shape), "a tile's back is its front, turned over"


@pytest.mark.parametrize("model", CARDS.of(IdCard), ids=lambda card: card.id)
def test_default_equipment_is_legal(model):
    equipment = CARDS.loadout(model.id)
    assert teams.loadout_faults(model, equipment, opposition=model.opposition) == []
    assert teams.starting_cybershock(model, equipment) <= 7


@pytest.mark.parametrize(
    "members",
    [
        "len-ka bombshell u-bolt morgan",
        "len-ka bombshell karo magpie-scout-drone the-can andrea",
        "black-site-hacker tacteam-officer black-site-agent tanken-n1",
        "black-site-hacker tacteam-officer hyena",
    ],
)
def test_each_faction_can_field_a_team(members):
    models = [CARDS[card] for card in members.split()]
    assert teams.team_faults(models) == []
    assert list(teams.availability_faults([item for model in models for item in CARDS.loadout(model.id)])) == []
    assert all(model.cost for model in models)
    assert all(model.programs in CARDS.decks for model in models if "Hacker" in model.classes)


@pytest.mark.rule("HI-CHAR-1")
def test_what_an_id_card_holds():
    card = CARDS["len-ka"]
    assert (card.name, card.face().subtitle, card.cost) == ("Len.Ka", "Hacker · Borg Squad", 90)
    shown = {"Physical": "4", "Speed": "4", "Mental": "7", "Wounds": "4", "Armour": "head 2, chest 3, arms 3, legs 3"}
    assert facts("len-ka").items() >= shown.items()
    assert {"Clean Room", "Deep Dive"} <= facts("len-ka").keys()


@pytest.mark.rule("HI-CHAR-4")
def test_whoever_can_be_hired_has_a_skill_of_their_own_and_one_that_costs_adrenaline():
    skills = [model.abilities for model in CARDS.of(IdCard) if model.cost is not None]
    assert all(standard.when == "always" and paid.cost["adrenaline"] for standard, paid in skills)
    assert len({standard.name for standard, _ in skills}) == len(skills) == 13


@pytest.mark.rule("HI-CHAR-6")
def test_the_classes():
    classes = {"Team Leader", "Hacker", "Ronin", "Skimmer", "Uberboy", "Drone", "Heavy Assault Drone"}
    assert set(get_args(CharacterClass)) == {name for model in CARDS.of(IdCard) for name in model.classes} == classes


@pytest.mark.rule("HI-EQUIP-3")
def test_what_a_weapon_card_holds():
    card = CARDS["heron-long-rifle"]
    assert (card.name, card.face().subtitle, card.cost) == ("Heron Long Rifle", "Marksman's rifle", 55)
    assert facts(card.id) == {
        "Range": "14",
        "Damage": "8",
        "Max range": "24",
        "Max damage": "7",
        "Heavy": "Cannot be used in close combat.",
        "Only for": "Ronin, Team Leader",
        "Availability": "1 to a team",
        "Bipod": "+2 to hit when aiming.",
        "Unwieldy": "−2 to hit except when aiming.",
    }


@pytest.mark.rule("HI-EQUIP-4")
def test_what_a_gear_card_holds():
    card = CARDS["kagoma-cyberarm-type-ii"]
    assert (card.face().subtitle, card.cost) == ("Cyberarm", 25)
    shown = {"Cybershock": "3", "Keywords": "Cyberarm", "Piston Strike": "+2 to hit in close combat."}
    assert facts(card.id).items() >= shown.items()
    assert facts("netsec-one")["Only for"] == "Hacker"
    assert facts("nanite-surgeon")["Availability"] == "1 to a team"


@pytest.mark.rule("HI-EQUIP-5")
def test_what_a_neurochip_card_holds():
    card = CARDS["sentry"]
    assert (card.name, card.face().subtitle, card.cost) == ("Sentry", "Neurochip", 25)
    assert facts(card.id).items() >= {"Only for": "Ronin, Team Leader", "Availability": "1 to a team"}.items()
    assert facts("sidestep")["Effect"] == "+1 to Speed reactions when Dodging."


@pytest.mark.rule("HI-CW-2")
def test_what_a_program_card_holds():
    card = CARDS["tripwire"]
    assert (card.name, card.type, card.faction, card.number, card.availability) == ("Tripwire", "IDS", BLACK_SITE, 4, 3)
    trace = "+2 program Strength in a remote battle."
    assert facts(card.id) == {"Strength": "4", "Install": "2", "Run": "1", "Trace": trace}


@pytest.mark.rule("HI-CW-3")
def test_the_types_of_program():
    programs = CARDS.of(Program)
    assert {card.type for card in programs if card.offensive} == {"Virus", "Worm"}
    assert {card.type for card in programs if card.defensive} == {"ICE", "Bastion", "IDS"}
    assert {card.type for card in programs if not card.fights} == {"Booster", "SR Booster", "Sniffer", "Blank"}
