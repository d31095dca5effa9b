import re

import pytest
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from app.cards.widget import CardWidget
from app.missions import rules_in_force
from core.content.catalogue import Key
from core.library.placeholders import placeholders
from tests.samples import COLD_STORAGE
from tests.ui import settle


def named(user, name, verb, kind=None):
    def answer(form):
        user.find("Name", QLineEdit, form).setText(name)
        if kind:
            user.select("Kind", kind, form)
        user.press(verb, form)

    user.will(answer)


def on_show(user):
    return [card.name for card in user.find("Cards").cards]


def picture(user):
    settle()
    (card,) = (each for each in user.window.findChildren(CardWidget) if each.isVisible())
    return card.accessibleDescription()


def test_cards_are_found_by_kind_words_and_origin(user, librarian):
    user.fill("Search", "LASER sight")
    assert "Kruger R7" in on_show(user)
    user.select("Kind", "Program")
    assert "No card is like that" in user.sees
    user.find("Search").clear()
    user.select("Kind", "Character")
    user.fill("Speed", 6)
    user.select("Filter", "Changed or added")
    assert on_show(user) == ["Len.Ka"]


def test_a_typed_value_is_on_the_picture_at_once_and_is_one_step_to_undo(user, librarian):
    assert "Speed: 4*" in picture(user)
    user.fill("Speed", 12)
    assert "Speed: 12\n" in picture(user)
    assert user.find("Origin of speed").text() == "Yours"
    user.keys("Ctrl+Z")
    assert ("Speed: 4*" in picture(user), user.find("Speed").value(), librarian.history.index()) == (True, 4, 0)


def test_enter_confirms_a_placeholder_and_goes_on(user, librarian):
    user.find("Speed").setFocus()
    user.keys("Return")
    assert ("Speed: 4\n" in picture(user), QApplication.focusWidget().accessibleName()) == (True, "Mental")
    user.keys("Return")
    assert user.find("Origin of mental").text() == "Rulebook"


def test_on_each_next_card_typing_replaces_the_first_placeholder(user, librarian):
    for cost in ("77", "8"):
        user.keys("Ctrl+PgDown")
        user.type(cost)
    assert [librarian.library.cards[card].cost for card in ("bombshell", "u-bolt")] == [77, 8]


def test_a_value_is_reverted_to_what_lies_beneath(user, librarian):
    user.fill("Mental", 2)
    user.will_choose("Revert to 7 (rulebook)")
    user.press("Origin of mental")
    assert user.find("Mental").value() == 7


def test_an_empty_name_is_refused_in_place(user, librarian):
    user.fill("Name", " ")
    assert ("It should not be empty." in user.sees, librarian.library.cards.name("len-ka")) == (True, "Len.Ka")


def test_a_new_weapon_is_given_to_a_character_and_deleting_it_says_so(user, librarian):
    named(user, "<b>& Gun", "Add", "Weapon")
    user.press("New card")
    assert picture(user).startswith("<b>& Gun\n")
    librarian.show_requested.emit(Key("cards", "len-ka"))
    user.will_choose("Add weapon > <b>& Gun")
    user.press("Equipment")
    librarian.show_requested.emit(Key("cards", "my-b-gun"))
    user.will_press("Delete")
    user.choose("Card > Delete")
    assert "The card “Len.Ka”" in user.read[-1]
    assert "my-b-gun" not in (
        *librarian.library.cards["len-ka"].equipment,
        *(card.id for card in librarian.library.cards),
    )


def test_every_card_opens_and_is_left_as_it_was(user, librarian):
    for card in {card.kind: card for card in librarian.library.cards}.values():
        librarian.show_requested.emit(Key.of(card))
        settle()
    assert librarian.history.count() == 0


def test_edits_reach_the_files_and_the_open_mission_on_leaving(user):
    user.window.open_file(COLD_STORAGE)
    user.keys("Ctrl+6")
    user.fill("Speed", 9)
    user.keys("F5")
    for cards in (rules_in_force("human-interface").cards, user.window.table.game.scenario.cards):
        assert cards["len-ka"].speed == 9


def test_the_keyboard_stays_in_its_field_when_the_open_mission_takes_up_an_edit(user):
    user.window.open_file(COLD_STORAGE)
    user.keys("Ctrl+6")
    user.fill("Speed", 9)
    field = QApplication.focusWidget()
    user.window.library.save()
    assert (user.window.editor.document.ruleset.cards["len-ka"].speed, QApplication.focusWidget()) == (9, field)


def test_a_new_weapon_can_be_fired_and_says_when_its_ranges_are_the_wrong_way_round(user, librarian):
    named(user, "Zip Gun", "Add", "Weapon")
    user.press("New card")
    assert "Range: 1*" in picture(user)
    user.fill("Effective range", 8)
    user.fill("Maximum range", 4)
    assert "Its maximum range is less than its range." in picture(user)
    user.fill("Maximum range", 12)
    assert "No long range" not in picture(user)


def test_a_failure_to_save_is_shown_and_can_be_tried_again(user, librarian, home):
    (home / "packs").write_text("in the way", encoding="utf-8")
    user.fill("Speed", 9)
    librarian.save()
    assert "Your changes are not saved yet" in user.sees
    (home / "packs").unlink()
    user.press("Try again")
    assert rules_in_force("human-interface").cards["len-ka"].speed == 9


@pytest.fixture
def table(user, librarian):
    user.select("Kind", "Character")
    user.open_tab("As a table")
    table = user.find("Table of cards")
    table.setFocus()
    titles = [field.label for field in table.model().fields]
    table.setCurrentIndex(table.model().index(0, titles.index("Physical")))
    return table


def numbers(librarian):
    cards = librarian.library.cards
    return [(cards[card].physical, cards[card].speed) for card in ("len-ka", "bombshell")]


def test_a_column_is_typed_down(user, librarian, table):
    for number in "98":
        user.type(number)
        user.keys("Return")
        QTest.qWait(1)
    assert [physical for physical, _ in numbers(librarian)] == [9, 8]
    assert table.currentIndex().row() == 2


def test_enter_does_nothing_while_no_cell_is_chosen(user, table, qtlog):
    table.setCurrentIndex(QModelIndex())
    user.keys("Return")
    assert [record.message for record in qtlog.records if record.message.startswith("edit")] == []


def test_passing_through_cells_confirms_none(user, librarian, table):
    for key in ("F2", "Tab", "Tab", "Return"):
        user.keys(key)
        QTest.qWait(1)
    assert librarian.history.count() == 0


def test_cells_are_pasted_copied_and_reverted(user, librarian, table):
    before, corner = numbers(librarian), table.currentIndex()
    QApplication.clipboard().setText("1\t2\r\n3.0\t4\r\n")
    user.keys("Ctrl+V")
    assert (numbers(librarian), librarian.history.count()) == ([(1, 2), (3, 4)], 1)
    block = QItemSelection(corner, corner.sibling(1, corner.column() + 1))
    table.selectionModel().select(block, QItemSelectionModel.SelectionFlag.Select)
    user.keys("Ctrl+C")
    assert QApplication.clipboard().text() == "1\t2\n3\t4\n"
    user.keys("Del")
    assert numbers(librarian) == before


def test_a_paste_with_one_bad_cell_changes_nothing_and_says_where(user, librarian, table):
    QApplication.clipboard().setText("1\t2\n3\tquick")
    user.keys("Ctrl+V")
    assert ("Bombshell, speed: “quick” should be a whole number." in user.sees, librarian.history.count()) == (True, 0)
    user.keys("Esc")
    assert "quick" not in user.sees


def test_the_checklist_counts_down_and_knows_the_open_mission(user, ruleset):
    user.window.open_file(COLD_STORAGE)
    user.keys("Ctrl+6")
    user.open_tab("Placeholders")
    user.press("Only the open mission’s")
    listing, before = user.find("Placeholders"), user.sees
    assert "karo" not in [row.record.id for row in listing.rows]
    user.press("It all matches my card")
    was, now = (int(re.search(r"“Cold Storage” relies on (\d+)", words)[1]) for words in (before, user.sees))
    assert was - now == len(placeholders(ruleset.cards["len-ka"]))
    assert placeholders(user.window.library.librarian.library.cards["len-ka"]) == []
    user.press("Open")
    assert picture(user).startswith("Bombshell")
    assert QApplication.focusWidget().accessibleName() == placeholders(ruleset.cards["bombshell"])[0].label


def test_the_editors_box_limit_follows_my_boxes(user):
    user.window.open_file(COLD_STORAGE)
    user.keys("Ctrl+6")
    user.open_tab("My boxes")
    user.fill("Doors", 2)
    user.keys("Ctrl+2")
    (problem,) = user.window.editor.document.problems
    assert (problem.code, problem.message in user.sees) == ("box-limit", True)
