import pytest

from core.content.cards import Origin
from core.content.pack import pack_contents, parse_pack
from core.files.errors import UnreadableError

KNIFE = {"id": "knife", "kind": "weapon", "name": "Knife", "type": "Blade", "effective_range": 1, "effective_damage": 5}


def parse(ruleset, *cards, decks=()):
    return parse_pack(
        {"id": "p", "ruleset": ruleset.id, "cards": list(cards), "decks": decks}, ruleset.card_kinds, "pack"
    )


def test_a_catalogue_is_written_and_read_back_whole(ruleset):
    again = parse_pack(pack_contents("copy", ruleset.id, ruleset.cards), ruleset.card_kinds, "pack")
    assert (list(again), again.decks) == (list(ruleset.cards), ruleset.cards.decks)


def test_a_value_is_a_placeholder_unless_its_origin_is_given(ruleset):
    knife = parse(ruleset, KNIFE | {"close_combat": True, "origins": {"effective_range": "rulebook"}})["knife"]
    assert knife.origin("effective_damage") is Origin.PLACEHOLDER
    assert [(fact.label, fact.placeholder) for fact in knife.face().stats] == [("Reach", False), ("Damage", True)]


def test_a_cards_text_is_made_from_its_ability(ruleset):
    note = ruleset.cards["kruger-r7"].face().notes[-1]
    assert (note.label, note.value) == ("Laser Sight", "+2 to hit at range.")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"kind": "spell"}, "kind: should be one of character"),
        ({"effective_damage": -1}, "effective_damage: should be at least 0"),
        ({"origins": {"weight": "rulebook"}}, "“weight”, which is not one of its fields"),
        ({"origins": {"name": "public"}}, "its source must be named"),
        ({"abilities": [{"when": "dawn", "do": []}]}, "there is no moment “dawn”"),
    ],
)
def test_a_faulty_card_is_named(ruleset, changes, message):
    with pytest.raises(UnreadableError, match=f"pack: card “knife”: .*{message}"):
        parse(ruleset, KNIFE | changes)


def test_a_deck_may_hold_only_cards_that_exist(ruleset):
    with pytest.raises(UnreadableError, match="deck “d”: there is no card “fork”"):
        parse(ruleset, KNIFE, decks=[{"id": "d", "name": "Deck", "cards": {"knife": 1, "fork": 1}}])
