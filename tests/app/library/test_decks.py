import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QTableView

from core.content.catalogue import Key
from core.mission.packs import with_packs
from tests.ui import LEFT


@pytest.fixture
def cards(user, librarian):
    """The list of the CanDo deck's cards, which has the keyboard."""
    user.open_tab("Decks")
    listing = user.find("Cards in the deck")
    listing.setFocus()
    return listing


def held(librarian, deck="cando"):
    return librarian.library.cards.decks[deck].cards


def will_name(user, name, verb, **choices):
    def answer(dialog):
        user.find("Name", QLineEdit, dialog).setText(name)
        for box, label in choices.items():
            user.select(box, label, dialog)
        user.press(verb, dialog)

    user.will(answer)


def test_a_deck_is_typed_in_and_is_then_in_force(user, librarian, cards, ruleset):
    assert "40 cards*, 19 different" in user.sees
    user.type("12")
    user.keys("Return")
    user.type("0")
    user.keys("Down")
    user.type("++-")
    assert list(held(librarian).values())[:4] == [12, 0, 4, 5]
    assert "50 cards, 18 different" in user.sees
    assert "1: 24.00% (shipped: 2.50%)" in user.find("Chance of each value").accessibleDescription()
    assert "1: 24.00%" in user.find("To pass a test, by skill").accessibleDescription()
    librarian.save()
    assert with_packs(ruleset, {}).cards.decks["cando"].cards == held(librarian)


def test_a_number_is_one_step_to_undo_and_is_then_typed_afresh(user, librarian, cards):
    user.type("25")
    user.keys("Ctrl+Z")
    assert (held(librarian)["cando-1"], librarian.history.canUndo()) == (1, False)
    user.type("34")
    user.keys("Backspace")
    assert held(librarian)["cando-1"] == 3


def test_plus_adds_a_copy_at_each_click_or_key_and_the_list_keeps_its_place(user, librarian, cards):
    plus = cards.visualRect(cards.model().index(2, 4)).center()
    QTest.mouseClick(cards.viewport(), LEFT, Qt.NoModifier, plus)
    QTest.mouseDClick(cards.viewport(), LEFT, Qt.NoModifier, plus)
    assert held(librarian)["cando-3"] == 5

    user.keys("End")
    scrolled = cards.verticalScrollBar().value()
    user.keys("Up")
    user.type("+")
    assert (cards.current.card.name, cards.verticalScrollBar().value()) == ("CanDo 7: Gamble", scrolled)
    assert scrolled


def test_a_card_is_taken_out_and_only_one_that_fits_can_be_added(user, librarian, cards):
    assert not user.menu_item("Deck > Add a card").isEnabled()
    user.keys("Delete")
    assert ("cando-1" in held(librarian), cards.current.card.name) == (False, "CanDo 2")

    def add(menu):
        (only,) = menu.actions()
        only.trigger()
        menu.close()

    user.will(add)
    user.press("Add a card")
    assert (held(librarian)["cando-1"], cards.current.card.name) == (1, "CanDo 1")


def test_a_deck_that_could_not_be_played_is_refused_in_place(user, librarian, cards):
    for _ in range(10):
        user.keys("Delete")
    assert "“CanDo deck” needs cards without text of two values or more" in user.sees
    assert {"cando-9", "cando-10"} <= held(librarian).keys()
    user.keys("Down")
    assert "needs cards" not in user.sees


def test_a_deck_is_confirmed_and_reverted(user, librarian, cards):
    shipped = held(librarian)
    user.press("It all matches my deck")
    assert (user.find("Origin of cards").text(), held(librarian)) == ("Yours", shipped)
    cards.setFocus()
    user.type("7")
    user.press("Revert the deck")
    assert (user.find("Origin of cards").text(), held(librarian)) == ("Placeholder", shipped)


def test_a_deck_is_made_renamed_duplicated_and_deleted(user, librarian, cards):
    user.find("Decks", QTableView).setFocus()
    user.keys("Down")
    assert "Borg Squad programs*\n30 cards*" in user.sees
    assert not user.menu_item("Deck > Delete").isEnabled()
    will_name(user, "Tools", "Add", **{"Kind of card": "Program", "First card": "Styx"})
    user.press("New deck")
    user.will_choose("Babylon")
    user.press("Add a card")
    assert held(librarian, "my-tools") == {"styx": 1, "babylon": 1}
    will_name(user, "<b>Żółć & Щ", "Rename")
    user.keys("F2")
    assert "<b>Żółć & Щ\n2 cards" in user.sees
    will_name(user, "Spare", "Duplicate")
    user.press("Duplicate")
    assert held(librarian, "my-spare") == held(librarian, "my-tools")
    user.press("Delete")
    assert librarian.library.cards.decks.keys() - librarian.library.shipped.cards.decks.keys() == {"my-tools"}


def test_an_event_deck_that_is_opened_from_another_page_takes_events_of_any_kind(user, librarian, cards):
    user.open_tab("Cards")
    librarian.show_requested.emit(Key("decks", "collateral-damage"))
    assert "Collateral Damage deck\n5 cards*" in user.sees
    user.will_choose("Unexpected event > Brownout")
    user.press("Add a card")
    assert held(librarian, "collateral-damage")["brownout"] == 1
    assert "faint bars" not in user.sees
