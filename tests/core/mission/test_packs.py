"""Custom packs: where they are found, and how they lie over the shipped cards."""

import pytest

from core.files.errors import UnreadableError
from core.mission.checks import check
from core.mission.packs import installed_packs, with_packs
from tests.custom_cards import CARDS, RAT, RIVET_GUN, docks, write_pack
from tests.test_docs import blocks


@pytest.fixture
def lay(tmp_path, ruleset):
    def cards_with(cards=CARDS, **fields):
        write_pack(tmp_path, cards, **fields)
        return with_packs(ruleset, {"docks": [tmp_path]}).cards

    return cards_with


def test_a_pack_adds_cards_that_may_carry_shipped_ones_and_leaves_the_shipped_pack_alone(lay, ruleset):
    cards = lay()
    assert [item.name for item in cards.loadout("dock-rat")] == ["Rivet Gun", "Baseball Bat"]
    assert (cards.packs, cards["dock-rat"].origin("speed")) == (("core", "docks"), "owner")
    assert "dock-rat" not in ruleset.cards


def test_a_shipped_card_is_overridden_field_by_field_and_each_value_keeps_its_own_origin(lay, ruleset):
    card = lay([{"id": "len-ka", "mental": 9, "speed": 6, "origins": {"speed": "placeholder"}}])["len-ka"]
    assert (card.mental, card.speed, card.abilities) == (9, 6, ruleset.cards["len-ka"].abilities)
    origins = [card.origin(field) for field in ("mental", "speed", "name", "cost")]
    assert origins == ["owner", "placeholder", "rulebook", "placeholder"]


def test_a_pack_beside_the_file_comes_before_the_owners_and_a_later_pack_lies_on_top(tmp_path, home, ruleset):
    write_pack(home / "packs", [{"id": "karo", "cost": 1}])
    write_pack(home / "packs", [{"id": "karo", "speed": 9}], "fast")
    write_pack(tmp_path, [{"id": "karo", "cost": 2, "speed": 2}])
    assert with_packs(ruleset, {"docks": []}).cards["karo"].cost == 1
    rules = with_packs(ruleset, {"docks": [tmp_path], "fast": [tmp_path]})
    assert (rules.cards["karo"].cost, rules.cards["karo"].speed, rules.shipped) == (2, 9, ruleset)
    assert rules is with_packs(ruleset, {"docks": [tmp_path], "fast": [tmp_path]})
    assert installed_packs([tmp_path]) == ["docks", "fast"]


@pytest.mark.parametrize("pack", ["elsewhere", "../docks", "a\0b", "x" * 999])
def test_a_pack_that_is_not_there_is_a_warning_and_an_id_is_never_a_path(tmp_path, ruleset, pack):
    write_pack(tmp_path)
    (tmp_path / "inner").mkdir()
    rules = with_packs(ruleset, {pack: [tmp_path / "inner"]})
    assert "missing-pack" in [problem.code for problem in check(docks(packs=[pack]), rules, rules.cards)]


def ability(**effect):
    return [{"id": "karo", "abilities": [{"when": "use", "do": [effect]}]}]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"cards": [{"id": "karo", "speed": "fast"}]}, "card “karo”: speed: should be a whole number"),
        ({"cards": [{"id": "karo", "sped": 3}]}, "Did you mean “speed”?"),
        ({"cards": [{"id": "karro", "speed": 3}]}, "a new card needs a “kind”. Did you mean “karo”?"),
        ({"cards": [{"id": "karo", "kind": "weapon"}]}, "kind: should stay “character”"),
        ({"cards": [{"id": "new", "kind": []}]}, "kind: should be one of"),
        ({"cards": [RAT]}, "there is no item “rivet-gun”"),
        ({"cards": [RIVET_GUN, RIVET_GUN]}, "2 cards share the id “rivet-gun”"),
        ({"cards": [{"id": "karo", "programs": "cando"}]}, "should hold only programs"),
        ({"cards": ability(verb="draw", deck="nothing")}, "there is no deck “nothing”"),
        ({"cards": ability(verb="spawn", card="nobody")}, "there is no model card “nobody”"),
        ({"cards": ability(verb="unlock", door="d1")}, "cannot name a door"),
        ({"cards": 3}, "cards: should be a list"),
        ({"deck": []}, "Did you mean “decks”?"),
        ({"decks": [{"id": "cando", "cards": {"karo": 40}}]}, "should hold only CanDo cards"),
        ({"decks": [{"id": "cando", "cards": {"cando-1": 2}}]}, "at least 10 cards"),
        ({"decks": [{"id": "cando", "cards": {"cando-1": 9999}}]}, "limit of 999"),
        ({"decks": [{"id": "cando", "cards": {"cando-5": 40}}]}, "two values or more"),
        ({"ruleset": "chess"}, "it is for “chess”"),
        ({"version": 2}, "version 2 is newer"),
    ],
)
def test_a_damaged_pack_is_refused_with_its_file_and_the_cause(lay, tmp_path, fields, cause):
    with pytest.raises(UnreadableError) as caught:
        lay(**fields)
    assert str(caught.value).startswith(f"{tmp_path / 'docks.pack.json'}: ")
    assert cause in str(caught.value)


def test_the_manuals_pack_is_sound(tmp_path, ruleset):
    (tmp_path / "docks.pack.json").write_text(blocks("docs/sharing.md", "json")[0], encoding="utf-8")
    assert with_packs(ruleset, {"docks": [tmp_path]}).cards["len-ka"].invented("speed")
