"""Someone who knows nothing of the game, and does what the lesson's tip says, where its arrows point."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from editor.widgets.actions import label_of
from tests.app.table.player import Player
from tests.ui import LEFT, settle


class Learner(Player):
    @property
    def lesson(self):
        return self.table.lessons.lesson

    @property
    def tip(self):
        return self.user.find("What to do", QLabel).text()

    def follow_the_tip(self):
        settle()
        question, tip, place = self.table.host.question, self.tip, self.table.host.sitting.timeline.place
        if tip.startswith("Click Bombshell"):
            self.user.click(next(iter(question.things)))
        elif tip.startswith("Click a lit square"):
            self._walk_to(self._beside(self.lesson.spots) or self.lesson.area)
        elif tip.startswith("Click a green exit"):
            exits = [marker.at for marker in self.table.game.scenario.mission.board.markers_of("exit")]
            self.user.press("Leave by the exit") if self._here in exits else self._walk_to(exits)
        elif tip.startswith("Click Dodge"):
            self.user.press("Dodge")
        elif tip.startswith("You need a red program"):
            self._draw()
        elif tip.startswith("Point at an agent"):
            self._shoot()
        elif tip.startswith(("Click Attack", "Click the red program", "SR do not keep")):
            self._hack()
        else:
            assert "ress Enter" in tip, tip
            self.user.keys("Return")
        self.wait()
        assert self.table.host.sitting.timeline.place > place, f"nothing came of “{tip}”"

    @property
    def _here(self):
        actor = self.table.host.question.decision.actor
        return next(piece.at for piece in self.table.board.shown_scene.pieces if piece.id == actor)

    def _beside(self, spots):
        return [square for square in self.lesson.area if any(_apart(square, spot) == 1 for spot in spots)]

    def _walk_to(self, goal):
        def far(square):
            return min((_apart(square, each), abs(square.row - each.row)) for each in goal)

        question = self.table.host.question
        best = min((square for square in question.squares if len(question.at(square)) == 1), key=far, default=None)
        if best is not None and far(best) < far(self._here):
            self.user.click(best)
        else:
            self.user.keys("Return")

    def _shoot(self):
        ringed = [spot for spot in self.lesson.spots if spot in self.table.host.question.things]
        if not ringed:
            self._walk_to(self.lesson.spots)
            return

        def aim(menu):
            item = next(item for item in menu.actions() if label_of(item).startswith("Aim"))
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())

        if len(self.table.host.question.at(ringed[0])) > 1:
            self.user.will(aim)
        self.user.click(ringed[0])

    def _draw(self):
        cards, discards = self.table.game.scenario.cards, self.table.host.question.decision.offered("discard")
        hand = [answer for offer in discards for answer in offer.answers()]
        if hand and not any(cards[answer.target].offensive for answer in hand):
            self.give(hand[0])
        else:
            self.user.keys("Return")

    def _hack(self):
        """The terminal, or else the last card or button that the board offers."""
        question = self.table.host.question
        wanted = [answer for answer in question.decision.answers() if answer.verb == "hack"]
        if question.decision.kind == "cyberwarfare" and not wanted:
            self.user.keys("Return")
        else:
            self.give((wanted or question.decision.answers())[-1])


def _apart(one, other):
    return max(abs(one.column - other.column), abs(one.row - other.row))
