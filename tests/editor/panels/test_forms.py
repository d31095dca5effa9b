from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from editor.document import Document, Edit
from editor.panels.form_panel import FormPanel
from editor.panels.mission import MissionPanel
from tests.editor.panels.driving import AWKWARD, pick_card


def test_one_visit_to_a_field_is_one_step_of_the_one_history(user, document):
    user.fill("Title", AWKWARD)
    user.fill("Briefing", "Rob the vault.")
    assert (document.mission.title, document.mission.briefing) == (AWKWARD, "Rob the vault.")
    user.keys("Ctrl+Z")
    assert (document.mission.title, user.find("Briefing").toPlainText()) == (AWKWARD, "")
    user.find("Title").setFocus()
    user.keys("Ctrl+Z")
    assert user.find("Title").text() == "New mission"
    assert not document.is_modified


def test_letters_typed_in_a_field_do_not_choose_tools(user, rooms):
    user.fill("Name", "")
    for key in ("Backspace", "E", "D"):
        user.keys(key)
    assert rooms.mission.board.tiles[1].name == "ed"
    assert user.menu_item("Tools > Room").isChecked()
    user.keys("Esc")
    user.keys("D")
    assert user.menu_item("Tools > Door").isChecked()


def test_the_wheel_changes_no_field(user, document):
    wheel = QWheelEvent(
        QPointF(5, 5), QPointF(), QPoint(), QPoint(0, 120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(user.find("Turn limit"), wheel)
    assert not document.is_modified


def test_an_emptied_limit_is_no_limit(user, document):
    user.fill("Turn limit", "")
    user.keys("Backspace")
    user.keys("Tab")
    assert (document.mission.turn_limit, user.find("Turn limit").text()) == (None, "No limit")


def test_a_hidden_panel_does_no_work_until_it_is_shown(qtbot, ruleset):
    document, read = Document(ruleset), []

    class Titles(FormPanel):
        def shape(self):
            return None

        def build(self, form):
            form.add_note(lambda: read.append(document.mission.title) or "")

    qtbot.addWidget(panel := Titles(document))
    for title in ("One", "Two"):
        document.push(Edit("Rename", document.mission.but(title=title)))
    assert read == []
    panel.show()
    document.push(Edit("Rename", document.mission.but(title="Three")))
    panel.hide()
    panel.show()
    assert read == ["Two", "Three"]


def test_tab_goes_down_the_panel_whatever_was_opened_last(user, document):
    user.press("Endings")
    user.press("Security Protocol")
    user.find("Briefing").setFocus()
    stops = []
    for _ in range(5):
        user.keys("Tab")
        stops.append(QApplication.focusWidget().accessibleName())
    assert stops == ["Teams", "Security Protocol", "Add opposition", "Endings", "Victory"]


def test_the_focus_stays_on_a_button_whose_list_is_made_anew(user, document):
    user.press("Teams")
    user.find("Add member").setFocus()
    pick_card(user, "Add member", "karo")
    assert QApplication.focusWidget() is user.find("Add member")


def test_a_section_that_is_opened_scrolls_into_view_and_fits_the_panel(user, sample):
    panel = user.window.findChild(MissionPanel)
    assert panel.verticalScrollBar().maximum() == 0
    user.press("Teams")
    user.press("Member 4")
    for name in ("Add equipment", "Remove member 4"):
        button = user.find(name)
        assert panel.viewport().rect().contains(button.mapTo(panel.viewport(), button.rect().bottomRight()))


def test_an_emptied_limit_is_in_the_mission_at_once_and_can_be_typed_over(user, document):
    user.fill("Turn limit", "")
    user.keys("Backspace")
    assert document.mission.turn_limit is None
    user.keys("Ctrl+Z")
    assert user.find("Turn limit").text() == "12"
    user.fill("Turn limit", "")
    user.keys("Backspace")
    user.type("25")
    assert (document.mission.turn_limit, document.history.index()) == (25, 1)


def test_a_field_that_is_left_empty_changes_nothing_in_the_next_tab(user, sample):
    limit = sample.mission.turn_limit
    user.new_mission()
    user.fill("Turn limit", "")
    user.keys("Backspace")
    user.keys("Ctrl+Tab")
    assert (sample.mission.turn_limit, sample.is_modified) == (limit, False)


def test_a_field_that_is_on_its_way_out_writes_nothing(user, sample):
    """An input method hands over what it was composing as the focus leaves."""
    user.new_mission()
    title, composed = user.find("Title"), QInputMethodEvent()
    composed.setCommitString("金庫")
    sample.bring_to_front(sample.drafts[0])
    QApplication.sendEvent(title, composed)
    assert not sample.is_modified


def test_typing_in_a_story_spares_its_no_break_spaces(user, load, cold_storage):
    document = load(cold_storage.but(briefing="Attention\u00a0!\nVite\u00a0!"))
    user.find("Briefing").setFocus()
    user.keys("Ctrl+End")
    user.keys("Shift+Return")
    user.type("Go")
    assert document.mission.briefing == "Attention\u00a0!\nVite\u00a0!\nGo"


def test_a_number_past_the_usual_range_is_shown_as_it_is(user, load, cold_storage):
    load(cold_storage.but(teams=[cold_storage.teams[0].but(budget=5_000_000)]))
    user.press("Teams")
    assert user.find("Budget").value() == 5_000_000
