from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from app.shell.settings import Settings
from core.board.squares import Square
from core.play.decisions import Answer
from tests.ui import LEFT, settle


def point_at(player, start):
    """At the last line of the log that starts so."""
    log = player.user.find("Log")
    settle()
    blocks = [log.document().findBlockByNumber(n).text() for n in range(log.document().blockCount())]
    number = max(n for n, text in enumerate(blocks) if text.startswith(start))
    log.verticalScrollBar().setValue(log.verticalScrollBar().value() + round(log.place_of(number).top()))
    point = log.place_of(number).topLeft() + QPointF(40, 6)
    QApplication.sendEvent(
        log.viewport(), QMouseEvent(QEvent.MouseMove, point, point, Qt.NoButton, Qt.NoButton, Qt.NoModifier)
    )
    return log.viewport(), point.toPoint()


def test_a_move_is_acted_out_before_the_next_question(sit, qtbot):
    player = sit().at_morgans_move()
    player.user.click("E12")
    assert player.table.host.question is None
    qtbot.waitUntil(lambda: player.table.host.question is not None)
    assert player.table.board.piece_at(Square.named("E12")).id == "morgan"
    assert player.log.endswith("Morgan moves from C12 to E12.")


def test_the_speed_is_chosen_by_key_and_remembered(sit):
    player = sit().at_morgans_move()
    player.user.keys("]")
    assert player.user.menu_item("View > Animation > Fast").isChecked()
    player.user.keys("]")
    player.user.click("E12")
    assert player.table.host.question is not None
    assert Settings.of_the_user().now.speed == "skipped"


def test_the_opfor_say_why_as_they_act(sit, qtbot):
    player = sit()
    game = player.table.game
    player.user.choose("View > Animation > Fast")
    player.user.keys("Shift+T")
    qtbot.waitUntil(lambda: " sees no target and heads for the noise: " in player.user.sees, timeout=60_000)
    reasons = [game.scenario.tell(event).sentence for event in game.events if event.kind == "opfor"]
    assert player.user.find("Reason").text() in reasons
    player.wait()
    assert not any(reason in player.user.sees for reason in reasons)


def test_a_line_opens_into_its_arithmetic_and_shuts_again(sit):
    player = sit()
    game = player.table.game
    player.play_while(lambda: not any(event.kind == "attack" for event in game.events))
    line = game.scenario.tell([event for event in game.events if event.kind == "attack"][-1])
    shut = player.log
    assert line.details[0] not in shut
    page, point = point_at(player, line.sentence)
    QTest.mouseClick(page, LEFT, pos=point)
    assert "\n".join((line.sentence, *line.details)) in player.log
    QTest.keyClick(page.parent(), Qt.Key_Space)
    assert player.log == shut


def test_pointing_at_a_line_shows_its_squares(sit):
    player = sit().at_morgans_move()
    player.give(Answer("move", "E12"))
    plain = player.user.colour_at("D12")
    point_at(player, "Morgan moves")
    assert player.user.colour_at("D12") != plain
    QApplication.sendEvent(player.user.find("Log"), QEvent(QEvent.Leave))
    assert player.user.colour_at("D12") == plain


def test_a_story_in_paragraphs_leaves_nothing_behind_when_it_is_undone(sit, cold_storage):
    story = {"when": "door-opened", "do": [{"verb": "story", "text": "One.\r\n\r\nTwo.\u2029Three."}]}
    player = sit(mission=cold_storage.but(triggers=[story])).at_morgans_move()
    before = player.log
    player.give(Answer("move", "G12"))
    after = player.log
    assert "One.\n\nTwo.\nThree." in after
    player.user.keys("Ctrl+Z")
    assert player.log == before
    player.user.keys("Ctrl+Y")
    assert player.log == after
