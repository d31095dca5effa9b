"""A closer look at a board that is large for its window."""

from PySide6.QtCore import QObject

from app.shell.workspace import Menus
from app.table.board.canvas import PlayBoard
from app.table.host import Host
from app.table.moment import NO_GAME, Moment
from core.board.squares import Square
from editor.drawing.navigation import Viewpoint
from editor.drawing.shapes import centre_of
from editor.widgets.actions import Action

_LEAST_ZOOM, _LEAST_GAIN = 40, 1.5


class Lens(QObject):
    """While it is in use, whoever is being asked about is kept in view."""

    def __init__(self, host: Host, board: PlayBoard) -> None:
        super().__init__(board)
        self._host, self._board = host, board
        self._following = False
        tip = "Zooms in on whoever is acting and follows the action, or goes back to the whole board."
        self.toggle = Action(self, "Close-&up", self._switch, "F", icon="magnify-plus-outline", tip=tip)
        self.toggle.disable_because(NO_GAME)
        host.shown.connect(self._follow)

    def menus(self) -> Menus:
        return {"View": [self.toggle]}

    def _switch(self) -> None:
        board, moment = self._board, self._host.moment
        subject = _subject(moment) if moment and board.viewpoint is None else None
        self._following = subject is not None
        zoom = max(_LEAST_ZOOM, board.zoom * _LEAST_GAIN)
        board.look_from(None if subject is None else Viewpoint(centre_of(subject), zoom))

    def _follow(self, moment: Moment) -> None:
        self.toggle.disable_because("")
        self._following &= self._board.viewpoint is not None
        if self._following and moment.question and (subject := _subject(moment)) is not None:
            self._board.reveal(subject)


def _subject(moment: Moment) -> Square | None:
    """The model that is being asked about, or else the first that may be picked, or else any."""
    question, pieces = moment.question, moment.scene.pieces
    actor = (piece for piece in pieces if question and piece.id == question.decision.actor)
    offered = (piece for piece in pieces if question and piece.at in question.things)
    return next((piece.at for piece in (*actor, *offered, *pieces)), None)
