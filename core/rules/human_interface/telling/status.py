"""How things stand, as far as one side knows: the turn, the objectives and each model's dashboard."""

from collections.abc import Callable, Iterator

from core.content.cards import Fact
from core.mission.scene import Piece
from core.play.presentation.status import Status
from core.rules.human_interface.secrets import FACE_DOWN
from core.rules.human_interface.state import Model
from core.rules.human_interface.telling.dashboards import dashboard
from core.rules.human_interface.telling.goals import goals
from core.rules.human_interface.telling.lessons import lesson
from core.rules.human_interface.telling.steps import CO_OP_STEPS, SKIRMISH_STEPS, STEP_NUMBERS
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import SideView
from core.script.wording import counted, numeral


class StatusReport:
    def __init__(self, view: SideView, piece: Callable[[Model], Piece], *, veiled: bool) -> None:
        self._view, self._piece, self._veiled = view, piece, veiled
        self._names = Names(view.setup)

    def status(self) -> Status:
        view, world = self._view, self._view.world
        everyone = sorted(world.everyone.values(), key=lambda model: model.side != view.side)
        return Status(
            turn=world.turn,
            steps=SKIRMISH_STEPS if view.setup.skirmish else CO_OP_STEPS,
            step=STEP_NUMBERS[world.step],
            goals=tuple(goals(view, veiled=self._veiled)),
            dashboards=tuple(dashboard(view, model, self._piece(model)) for model in everyone),
            notes=tuple(self._notes()),
            lesson=lesson(view),
        )

    def _notes(self) -> Iterator[Fact]:
        view, names, world = self._view, self._names, self._view.world
        if view.setup.skirmish or world.progress[view.side].score:
            scores = ", ".join(f"{names.side(side)} {numeral(each.score)}" for side, each in world.progress.items())
            yield Fact("Score", scores, False)
        if view.agenda:
            yield Fact("Secret Agenda", "face down", False) if self._veiled else self._card_note(view.agenda)
        yield from (self._card_note(card) for card, _ in world.in_force.values())
        yield from (self._card_note(infection.program) for infection in view.network.infections().values())
        if rival := view.setup.rival(view.side):
            yield self._rival_note(rival)

    def _card_note(self, card_id: str) -> Fact:
        card = self._view.setup.cards[card_id]
        face = card.face()
        text = " ".join(note.value for note in face.notes) or "in play."
        return Fact(f"{face.subtitle}: {card.name}", text, card.invented("abilities"))

    def _rival_note(self, rival: str) -> Fact:
        """That a card has been sniffed, and which, is the sniffer's own secret."""
        theirs = self._view.network_of(rival)
        stacks = [held for held in theirs.spaces if held]
        seen = [card for held in stacks for card in (held.showing if self._veiled else held.cards)]
        known = ", ".join(self._names.card(card) for card in seen if card != FACE_DOWN)
        cards = counted(sum(len(held.cards) for held in stacks), "card")
        installed = f"{cards} installed ({known})" if known else f"{cards} installed"
        return Fact(self._names.side(rival), f"{theirs.resources} SR, {theirs.hand_size} in hand, {installed}", False)
