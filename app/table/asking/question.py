"""A decision, sorted by where on the screen each answer is given."""

from functools import cache

from core.board.squares import Edge, Square
from core.mission.model import Mission
from core.mission.scene import Scene
from core.play.decisions import Answer, Decision, Pick
from core.play.presentation.presenter import Presenter
from core.play.presentation.previews import Preview


class Question:
    """Good until the decision is answered."""

    def __init__(self, decision: Decision, presenter: Presenter, mission: Mission, scene: Scene) -> None:
        self.decision = decision
        self.prompt = presenter.prompt(decision)
        self.preview = cache(self._preview)
        self._presenter = presenter
        self.squares: dict[Square, list[Answer]] = {}
        self.things: dict[Square, list[Answer]] = {}
        """For the model or terminal on a square."""
        self.doors: dict[tuple[Edge, ...], list[Answer]] = {}
        self.buttons: list[Answer] = []

        layout = mission.board
        doors = {door.id: door.edges for door in layout.doors}
        places = {
            Pick.MODEL: {piece.id: piece.at for piece in scene.pieces},
            Pick.TERMINAL: {terminal.id: terminal.at for terminal in layout.terminals},
            Pick.MARKER: {marker.id: marker.at for marker in layout.markers},
        }
        racked = [answer for rack in self.prompt.racks for slot in rack.slots for answer in slot.answers]
        for offer in decision.offers:
            for answer in offer.answers():
                if offer.pick is Pick.SQUARE:
                    self.squares.setdefault(Square.named(answer.target), []).append(answer)
                elif offer.pick is Pick.DOOR:
                    self.doors.setdefault(doors[answer.target], []).append(answer)
                elif offer.pick in places:
                    self.things.setdefault(places[offer.pick][answer.target], []).append(answer)
                if answer.verb in self.prompt.listed or (
                    offer.pick in (Pick.OPTION, Pick.CARD) and answer not in racked
                ):
                    self.buttons.append(answer)
        # Listed verbs lead, as the ones that are particular to the moment; but under a threat, the defences do.
        # If the bar has to scroll, what goes out of sight is the last of several weapons.
        leading = () if self.prompt.threat else self.prompt.listed
        self.buttons.sort(key=lambda answer: (answer.verb not in leading, bool(answer.using)))

    def at(self, square: Square, edge: Edge | None = None) -> list[Answer]:
        """What a click could mean. `edge` is given if the pointer is close to one."""
        for edges, answers in self.doors.items():
            if edge in edges:
                return answers
        return self.things.get(square, []) + self.squares.get(square, [])

    def _preview(self, answer: Answer) -> Preview:
        return self._presenter.preview(self.decision, answer)
