import pytest

from core.content.cards import Origin
from core.content.catalogue import Catalogue, Key
from core.content.custom import CustomPack
from core.files.errors import RefusedError
from core.library import arranging
from core.library.fields import blank, fields_of
from core.library.pasting import with_block
from core.library.placeholders import placeholders, reliance, relied_on
from core.library.uses import uses
from core.mission.checks import check
from core.mission.packs import listing_its_packs, overlaid_with

LEN_KA, GUN, BOX = Key("cards", "len-ka"), Key("cards", "my-rivet-gun"), Key("cards", "core-box")


def armed(library):
    gun = blank("weapon", library.rules.card_kinds["weapon"], "Rivet Gun")
    return library.changed({library.new_key("Rivet Gun"): gun, LEN_KA: {"equipment": [GUN.id, "netsec-one"]}})


def with_pack(library, name, *cards):
    return arranging.with_new(library, CustomPack.parse(name, {"cards": list(cards)}, name), name)


def test_an_edit_is_one_value_in_the_owners_pack_and_can_be_reverted(library):
    edited = library.changed({LEN_KA: {"mental": 9}})
    assert edited.pack(library.owners).saved()["cards"] == [{"id": "len-ka", "mental": 9}]
    assert [edited[LEN_KA].origin(name) for name in ("mental", "name", "speed")] == ["owner", "rulebook", "placeholder"]
    reverted = edited.reverted([(LEN_KA, "mental")])
    assert (reverted[LEN_KA], reverted.pack(library.owners).keys) == (library[LEN_KA], [])


def test_a_later_releases_cards_never_take_the_place_of_an_owners_value(library, ruleset):
    edited = library.changed({LEN_KA: {"speed": 9}}).confirmed(LEN_KA, ["wounds"])
    newer = [*ruleset.cards, ruleset.cards["len-ka"].but(speed=1, wounds=1, physical=1)]
    later = overlaid_with(ruleset.with_cards(Catalogue(newer, ruleset.cards.decks.values())), edited.packs)
    card = later.cards["len-ka"]
    assert (card.speed, card.wounds, card.physical) == (9, library[LEN_KA].wounds, 1)


def test_no_shipped_id_could_be_taken_for_an_owners(ruleset):
    assert not [record.id for record in ruleset.cards.records() if record.id.startswith("my-")]


def test_confirming_a_card_takes_every_mark_off_it_and_changes_no_value(library):
    for record in library.cards.records():
        after = library.confirmed(Key.of(record))[Key.of(record)]
        assert (placeholders(after), after.but(origins={})) == ([], record.but(origins={}))
        face = after.face() if hasattr(after, "face") else None
        assert not face or not any([face.subtitle_is_placeholder, *(f.placeholder for f in (*face.stats, *face.notes))])


def test_a_new_card_of_any_kind_is_sound_and_is_all_the_owners(library):
    for kind, model in library.rules.card_kinds.items():
        if kind != "tile":
            card = library.changed({GUN: blank(kind, model, "Thing")})[GUN]
            assert (card.kind, placeholders(card)) == (kind, [])


def test_a_copy_is_never_official_and_its_placeholders_stay_so(library):
    copy = library.copied(LEN_KA, GUN, "Twin")[GUN]
    assert placeholders(copy) == placeholders(library[LEN_KA])
    assert (copy.mental, copy.origin("mental")) == (library[LEN_KA].mental, Origin.OWNER)


def test_an_edit_that_would_stop_a_game_is_refused_in_words_without_a_path(library):
    with pytest.raises(RefusedError, match=r"^In “My box”, deck “cando”: should hold at least 10 cards"):
        library.changed({Key("decks", "cando"): {"cards": {"cando-1": 1, "cando-2": 1}}})


def test_deleting_a_card_shows_its_uses_and_takes_it_out_of_kits(library, cold_storage):
    library = armed(library)
    heist = cold_storage.with_members((cold_storage.first_team.members[0].but(equipment=[GUN.id]),))
    assert uses(GUN, library.cards, [("Heist", heist), ("Other", cold_storage)]) == [
        "The card “Len.Ka”",
        "The mission “Heist”",
    ]
    assert library.deleted(GUN)[LEN_KA].equipment == ("netsec-one",)
    with pytest.raises(RefusedError, match="comes with Breachplan"):
        library.deleted(LEN_KA)


def test_the_topmost_pack_that_is_on_has_the_last_word(library):
    library = with_pack(library.changed({LEN_KA: {"speed": 9}}), "docks", {"id": "len-ka", "speed": 2, "wounds": 8})
    raised = arranging.moved(library, "docks", 1)
    cards = [each[LEN_KA] for each in (library, raised, arranging.switched(raised, "docks", on=False))]
    assert [(card.speed, card.wounds) for card in cards] == [(9, 8), (2, 8), (9, 4)]
    assert library.reverted([(LEN_KA, "speed")])[LEN_KA].speed == 2
    assert raised.changed({LEN_KA: {"speed": 7}})[LEN_KA].speed == 7


def test_a_pack_that_another_needs_stays_on(library):
    library = with_pack(library, "docks", {"id": "hook", **blank("gear", library.rules.card_kinds["gear"], "Hook")})
    with pytest.raises(RefusedError, match="there is no item “hook”"):
        arranging.switched(library.changed({LEN_KA: {"equipment": ["hook"]}}), "docks", on=False)


def test_another_owners_pack_never_takes_the_place_of_ones_own(library):
    theirs = CustomPack.parse(library.owners, {"cards": [{"id": "len-ka", "speed": 2}]}, "theirs")
    both = arranging.with_imported(library.changed({LEN_KA: {"speed": 9}}), theirs)
    assert (len(both.packs), both[LEN_KA].speed) == (2, 9)


def test_a_mission_comes_to_list_the_packs_that_its_cards_are_from(library, cold_storage):
    library = with_pack(library, "docks", {"id": "hook", **blank("gear", library.rules.card_kinds["gear"], "Hook")})
    library = with_pack(library, "tweaks", {"id": "len-ka", "speed": 2})
    heist = cold_storage.with_members((cold_storage.first_team.members[0].but(equipment=["hook"]),))
    assert [listing_its_packs(each, library.rules).packs for each in (heist, cold_storage)] == [("docks",), ()]


def test_a_mission_relies_on_its_models_their_kit_and_its_decks(library, cold_storage):
    used = relied_on(cold_storage, library.rules)
    assert {"len-ka", "kruger-r7", "tanken-n1", "cando", "styx"} <= {each.id for each in used}
    assert {"karo", "secret-agenda", "core-box"}.isdisjoint(each.id for each in used)
    for record in used:
        library = library.confirmed(Key.of(record))
    assert (bool(reliance(used)), reliance(relied_on(cold_storage, library.rules))) == (True, "")


def test_the_box_limit_follows_the_boxes_that_are_owned(library, cold_storage):
    def limits(library):
        return [p.message for p in check(cold_storage, library.rules, library.cards) if p.code == "box-limit"]

    doors = len(cold_storage.board.doors)
    short = library.changed({BOX: {"doors": 3}})
    spares = blank("box", library.rules.card_kinds["box"], "Spares") | {"doors": doors - 3}
    assert limits(short) == [f"The mission uses {doors} doors; the box holds 3."]
    assert limits(short.changed({BOX: {"owned": 2}})) == [f"The mission uses {doors} doors; your boxes hold 6."]
    assert limits(short.changed({Key("cards", "my-spares"): spares})) == []
    assert any("Black Site Agent models" in words for words in limits(library.changed({BOX: {"owned": 0}})))


def test_a_pasted_block_changes_cards_and_adds_more_or_does_nothing(library):
    fields = [each for each in fields_of(type(library[LEN_KA])) if each.name in ("name", "speed")]
    pasted = with_block(library, "character", [library[LEN_KA]], fields, [["Len.Ka", " 5.0"], ["'=Zed", "3"]])
    assert (pasted[LEN_KA].speed, pasted[LEN_KA].origin("name"), pasted.cards["my-zed"].name) == (5, "rulebook", "=Zed")
    with pytest.raises(RefusedError, match=r"Row 2, speed: “fast” should be a whole number\. Nothing was changed"):
        with_block(library, "character", [library[LEN_KA]], fields, [["Len.Ka", "5"], ["Zed", "fast"]])


def test_a_correction_to_another_packs_card_waits_while_that_pack_is_off(library):
    hook = Key("cards", "hook")
    library = with_pack(library, "docks", {"id": "hook", **blank("gear", library.rules.card_kinds["gear"], "Hook")})
    off = arranging.switched(library.changed({hook: {"cost": 7}, LEN_KA: {"speed": 9}}), "docks", on=False)
    assert ("hook" in off.cards, off[LEN_KA].speed) == (False, 9)
    assert arranging.switched(off, "docks", on=True)[hook].cost == 7


def test_two_owners_cards_of_one_name_are_never_blended(library):
    theirs = {"id": GUN.id, **blank("weapon", library.rules.card_kinds["weapon"], "Rivet Gun"), "heavy": True}
    both = with_pack(armed(library), "theirs", theirs)
    assert (both[GUN].heavy, both.deleted(GUN)[GUN].heavy) == (False, True)


def test_a_placeholder_never_hides_an_owners_value(library):
    guess = {"id": "len-ka", "speed": 1, "wounds": 1, "origins": {"speed": "placeholder", "wounds": "placeholder"}}
    card = arranging.moved(with_pack(library.changed({LEN_KA: {"speed": 9}}), "guess", guess), "guess", 1)[LEN_KA]
    assert (card.speed, card.origin("speed"), card.wounds) == (9, "owner", 1)


def test_what_is_pasted_with_its_mark_or_only_guessed_is_a_placeholder(library):
    fields = [each for each in fields_of(type(library[LEN_KA])) if each.name in ("name", "speed")]
    cards = with_block(library, "character", [library[LEN_KA]], fields, [["Len.Ka", "4*"], ["Zed", "3"]]).cards
    assert [cards["len-ka"].invented("speed"), *map(cards["my-zed"].invented, ("speed", "mental"))] == [
        True,
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("values", "why"), [({"picture": "A" * 17_000_000}, "16 MB"), ({"opfor_wounds": 0}, "at least 1")]
)
def test_what_could_not_be_saved_or_played_is_refused(library, values, why):
    with pytest.raises(RefusedError, match=why):
        library.changed({LEN_KA: values})
