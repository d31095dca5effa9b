"""Gives an answer at the Table as a person would, with the mouse and by what the screen says."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea

from app.table.curtain import Curtain
from app.table.moment import Phase
from app.table.special.human_interface.invitation import Invitation
from app.table.special.human_interface.surface import Surface
from core.play.bots import bot_answer
from core.play.decisions import Answer, Pick
from editor.widgets.actions import label_of
from tests.ui import LEFT


class Player:
    def __init__(self, user):
        self.user = user
        self.table = user.window.table
        self.kinds_met = set()

    def play_to_the_end(self, bot):
        self.play_while(lambda: True, bot)

    def play_while(self, condition, bot="scripted"):
        """The bot only advises. Every answer goes through the window."""
        while self.table.game.pending and condition():
            self.give(bot_answer(self.table.game, bot))

    @property
    def log(self):
        return self.user.find("Log").toPlainText()

    def at_morgans_move(self):
        """From the start of Cold Storage."""
        self.give(Answer("skip"))
        self.give(Answer("activate", "morgan"))
        return self

    def give(self, answer):
        if self.table.host.phase is Phase.HANDING_OVER:
            self.user.press("Show my secrets", self.table.findChild(Curtain))
        if any(each.isVisible() for each in self.table.findChildren(Invitation)):
            self._press("On to the cyber board")
        game, question = self.table.game, self.table.host.question
        given = len(game.replies)
        self.kinds_met.add(question.decision.kind)
        if answer in question.buttons:
            self._press(question.preview(answer).label)
        elif question.decision.offer_of(answer).pick is Pick.CARD:
            self._press_under_card(answer)
        elif any(each.isVisible() for each in self.table.findChildren(Surface)):
            self._press(question.preview(answer).label)
        else:
            self._click_on_the_board(answer)
        assert game.replies[given] == answer
        self.wait()

    def wait(self):
        """Until the table needs a person again, with nothing acted out."""
        self.table.host.skip()
        while self.table.host.phase is Phase.PLAYING:
            QApplication.processEvents()

    def _buttons(self, label):
        # Each round of layout may ask for another.
        for _ in range(3):
            QApplication.processEvents()
        return [b for b in self.table.findChildren(QPushButton) if b.isVisible() and b.accessibleName() == label]

    def _press(self, label, number=0):
        buttons = self._buttons(label)
        for row in self.table.findChildren(QScrollArea):
            if row.isAncestorOf(buttons[number]):
                row.ensureWidgetVisible(buttons[number])
        assert not buttons[number].visibleRegion().isEmpty()
        QTest.mouseClick(buttons[number], LEFT)
        self.user.return_to_window()

    def _press_under_card(self, answer):
        question = self.table.host.question
        racked = [each for rack in question.prompt.racks for slot in rack.slots for each in slot.answers]
        label = question.preview(answer).label
        self._press(label, [each for each in racked if question.preview(each).label == label].index(answer))

    def _click_on_the_board(self, answer):
        question = self.table.host.question
        for edges, answers in question.doors.items():
            if answer in answers:
                place = f"{edges[0].first}|{edges[0].second}"
                break
        else:
            place = next(square for square in (*question.things, *question.squares) if answer in question.at(square))
            answers = question.at(place)
        if len(answers) > 1:
            self.user.will(lambda menu: _choose(menu, question.preview(answer).label))
        self.user.click(place)


def _choose(menu, label):
    (item,) = (item for item in menu.actions() if label_of(item).partition("\t")[0] == label)
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())
