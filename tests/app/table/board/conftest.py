import pytest
from PySide6.QtCore import QRect

from app.shell.views import View
from app.table.board.tip import Tip
from core.board.board import Board
from core.play.sitting import Sitting
from tests.app.table.player import Player
from tests.core.rules.human_interface.positions import CARRY_ON, RULESET, Sketch


class Chooser(Player):
    """A player who also reads the card that floats over the board."""

    @property
    def tip(self):
        return self.table.findChild(Tip)

    @property
    def reads(self):
        return self.tip.accessibleDescription() if self.tip.isVisible() else ""

    @property
    def replies(self):
        return list(self.table.game.replies)

    def place_of(self, name):
        return next(piece.at.name for piece in self.table.board.shown_scene.pieces if piece.name == name)

    def square_on_screen(self, place):
        half, middle = round(self.table.board.zoom / 2), self.user.point(place)
        return QRect(middle.x() - half, middle.y() - half, 2 * half, 2 * half)

    def colour_beside(self, place):
        """Off the square's middle, where a line or a label might be."""
        corner = self.square_on_screen(place).adjusted(8, 8, 0, 0).topLeft()
        return self.table.board.viewport().grab().toImage().pixelColor(corner).name()

    def until(self, *kinds):
        while (decision := self.table.game.pending).kind not in kinds:
            answers = decision.answers()
            self.give(next((answer for verb in CARRY_ON for answer in answers if answer.verb == verb), answers[0]))
        return self


@pytest.fixture
def draw(user):
    """Seats people at a board that is drawn as for the rules' tests, with a model to activate or to act."""

    def draw(*rows, **settings):
        figures = {name: settings.pop(name) for name in list(settings) if len(name) == 1}
        sketch = Sketch(rows, figures, **settings)
        scenario = RULESET.scenario(sketch.mission, sketch.catalogue, Board(sketch.mission.board))
        user.window.show_view(View.TABLE)
        user.window.table.host.seat(Sitting.new(scenario, 0, {}))
        user.return_to_window()
        player = Chooser(user)
        player.wait()
        player.table.board.fit()
        return player.until("activate", "act")

    return draw
