"""What the Library must do for the cards of every game."""

from typing import Annotated, ClassVar

import pytest

from core.content.cards import Card, CardId, Names
from core.content.catalogue import Key
from core.content.needs import needed
from core.files.errors import RefusedError
from core.library.fields import blank, guessed
from core.library.placeholders import placeholders
from core.library.sheets.exporting import export_cards
from core.library.storage import Storage
from core.rules.registry import RULESETS
from tests.core.library.sheeting import exported, import_file, import_text
from tests.dice_games import DICE_GAMES
from tests.snowballs.rules import ChildCard
from tests.snowballs.ruleset import Snowballs


class Trick(Card):
    pass


class Trickster(ChildCard):
    tricks: Annotated[tuple[CardId, ...], Names(Trick)] = ()


class Tricky(Snowballs):
    card_kinds: ClassVar = {"character": Trickster, "trick": Trick}


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
@pytest.mark.parametrize("game", DICE_GAMES)
def test_export_then_import_changes_nothing(game, suffix, tmp_path):
    library, path = Storage(RULESETS[game]).read(), tmp_path / f"cards{suffix}"
    for kind in library.rules.card_kinds:
        assert export_cards(library.rules, kind, path) > 0
        outcome = import_file(library, kind, path)
        assert (outcome.faults, outcome.ignored, outcome.library) == ((), [], library), kind


@pytest.mark.parametrize("game", DICE_GAMES)
def test_a_new_card_of_any_kind_is_sound(game):
    library, key = Storage(RULESETS[game]).read(), Key("cards", "my-own")
    for kind, model in library.rules.card_kinds.items():
        card = library.changed({key: blank(kind, model, "My own")}, {key: guessed(model)}).cards[key.id]
        assert (card.kind, bool(card.face().subtitle)) == (kind, True)


@pytest.mark.parametrize("game", DICE_GAMES)
def test_confirming_a_card_leaves_no_mark_on_it(game):
    library = Storage(RULESETS[game]).read()
    library = library.changed({Key.of(c): {f.name: f.of(c) for f in placeholders(c)} for c in library.cards})
    faces = {card.id: card.face() for card in library.cards}
    marks = {id: [f.subtitle_is_placeholder, *(x.placeholder for x in f.stats + f.notes)] for id, f in faces.items()}
    assert [card for card, each in marks.items() if any(each)] == []


def test_a_field_that_names_cards_goes_by_their_names_needs_them_and_forgets_them(tmp_path):
    trick = Key("cards", "my-duck")
    library = Storage(Tricky()).read().changed({trick: {"kind": "trick", "name": "Duck"}})
    with pytest.raises(RefusedError, match="tricks: there is no card “little-kid”"):
        library.changed({Key("cards", "big-kid"): {"tricks": ["little-kid"]}})

    library = import_text(library, "character", "name,tricks\nBig Kid,duck\n", tmp_path).library
    assert exported(library, "character", tmp_path)["big-kid"]["tricks"] == "Duck"
    assert needed({"card": "big-kid"}, [library.cards])[0] == {"big-kid", "my-duck"}
    assert library.deleted(trick).cards["big-kid"].tricks == ()
