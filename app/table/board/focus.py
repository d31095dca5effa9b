"""What there is to say about one place on the board."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from app.table.board.legend import Legend
from app.table.moment import Moment
from core.board.layout import Door
from core.board.squares import Square
from core.mission.scene import Piece
from core.play.decisions import Answer, Decision
from core.play.game import AnyGame, IllegalAnswerError
from core.play.presentation.lines import Tone
from core.play.presentation.previews import Band, Journey, Preview, Reach, Refusal, Remark

_HOW_TO_INSPECT = Remark("Click to see where it can go.")
_HOW_TO_SWAP = Remark("Click to activate this one instead. Nothing has been spent yet.")


class Spot(NamedTuple):
    """Where someone is pointing."""

    square: Square
    door: Door | None = None


@dataclass(frozen=True)
class Focus:
    spot: Spot
    title: str = ""
    answers: tuple[Answer, ...] = ()
    """What a click could mean. For a drop, they are all to be given, in turn."""
    previews: tuple[Preview, ...] = ()
    foremost: int = 0
    """Which of the previews is shown in full."""
    journey: Journey | None = None
    refusal: Refusal | None = None
    remarks: tuple[Remark, ...] = ()
    reach_of: Piece | None = None
    """The piece whose reach is to be shown in place of the squares on offer."""
    hinted: bool = False

    @property
    def preview(self) -> Preview | None:
        return self.previews[self.foremost] if self.previews else None

    def without_the_obvious(self) -> "Focus":
        return replace(self, refusal=None) if self.refusal and self.refusal.obvious else self


class Outlook:
    """Answers for one moment at which the game is standing still."""

    def __init__(self, moment: Moment, game: AnyGame, legend: Legend) -> None:
        self.question, self._game, self._legend = moment.question, game, legend
        self._scene, self._layout = moment.scene, moment.scenario.mission.board
        self._guide = moment.presenter.guide()
        self._reach = cache(self._guide.reach)

    @cached_property
    def bands(self) -> tuple[Band, ...]:
        return self._guide.bands(self.question.decision) if self.question else ()

    @cached_property
    def movers(self) -> dict[str, tuple[Answer, ...]]:
        return dict(self._guide.movers(self.question.decision)) if self.question else {}

    @cached_property
    def actor(self) -> Piece | None:
        actor = self.question.decision.actor if self.question else ""
        return next((piece for piece in self._scene.pieces if piece.id == actor), None)

    @cached_property
    def targets(self) -> list[Spot]:
        """Everything but bare squares that may be chosen."""
        if self.question is None:
            return []
        doors = (door for door in self._layout.doors if door.edges in self.question.doors)
        return [*map(Spot, self.question.things), *(Spot(door.edges[0].first, door) for door in doors)]

    def piece_at(self, square: Square) -> Piece | None:
        return self._scene.piece_at(square)

    def reach(self, piece: Piece) -> Reach:
        return self._reach(piece.id)

    def swap_for(self, piece: Piece | None) -> Answer | None:
        """What would choose this piece in place of the actor, if that has been chosen and has done nothing yet."""
        return self._passed_over.get(piece.id) if piece else None

    def at(self, spot: Spot, inspected: Piece | None = None) -> Focus:
        """While a piece is `inspected`, bare squares tell how it would get there, and are no answers."""
        if spot.door and (focus := self._at_door(spot, spot.door)):
            return focus
        spot, piece, question = Spot(spot.square), self.piece_at(spot.square), self.question
        if piece and piece == inspected and not (question and piece.at in question.things):
            return self.about(piece)
        if inspected and piece is None and not (question and spot.square in question.things):
            return self._going(inspected, spot.square)
        if question and (answers := question.at(spot.square)):
            return self._offering(spot, answers)
        if piece and self.swap_for(piece):
            return Focus(spot, piece.name, remarks=(_HOW_TO_SWAP,), reach_of=piece)
        refusal = self._guide.why_not(question.decision, spot.square) if question else None
        remarks = self._things_at(spot.square)
        if piece is None:
            return Focus(spot, refusal=refusal, remarks=remarks)
        if piece == self.actor and piece.id in self.movers:
            return Focus(spot, piece.name, remarks=(Remark(self.reach(piece).summary), *remarks))
        return Focus(spot, piece.name, refusal=refusal, remarks=remarks if piece.down else (*remarks, _HOW_TO_INSPECT))

    def about(self, piece: Piece) -> Focus:
        return Focus(Spot(piece.at), piece.name, remarks=(Remark(self.reach(piece).summary),))

    def dropping(self, piece: Piece, goal: Square) -> Focus:
        if piece.id in self.movers:
            focus, loss = replace(self._going(piece, goal), reach_of=piece), self._guide.handing_on(piece.id)
            if focus.journey is None:
                return focus
            answers = (*self.movers[piece.id], focus.journey.answer)
            return replace(focus, answers=answers, remarks=(*([loss] if loss else []), *focus.remarks))
        if piece == self.actor and self.question and self.question.squares:
            offered = self.question.squares.get(goal, [])[:1]
            refusal = None if offered else self._guide.why_not(self.question.decision, goal)
            return self._offering(Spot(goal), offered) if offered else Focus(Spot(goal), refusal=refusal)
        text = f"{piece.name} cannot be moved now. Designer’s mode moves any model."
        return Focus(Spot(goal), refusal=Refusal(text))

    def hinting(self, answer: Answer) -> Focus | None:
        """None if it is not given on the board."""
        if self.question is None:
            return None
        for spot in (*self.targets, *map(Spot, self.question.squares)):
            if answer in self.question.at(spot.square, spot.door.edges[0] if spot.door else None):
                return replace(self._offering(spot, [answer]), hinted=True, reach_of=None)
        return None

    @cached_property
    def _passed_over(self) -> Mapping[str, Answer]:
        """If the last reply chose the actor: the others that it could have chosen, by piece."""
        replies, actor = self._game.replies, self.actor
        if not (actor and replies and isinstance(replies[-1], Answer) and replies[-1].target == actor.id):
            return {}
        with suppress(IllegalAnswerError):  # A game that was saved under earlier rules may have no way back.
            asked = self._game.rewound(len(replies) - 1).pending
            movers = self._guide.movers(asked) if isinstance(asked, Decision) else {}
            if movers.get(actor.id) == (replies[-1],):
                return {piece: answers[0] for piece, answers in movers.items() if answers and piece != actor.id}
        return {}

    def _at_door(self, spot: Spot, door: Door) -> Focus | None:
        """A door that is no answer gives way to a piece, and if it is open to a square that is one."""
        if self.question is None:
            return None
        if answers := self.question.doors.get(door.edges):
            return self._offering(spot, answers)
        if self.piece_at(spot.square) or (self._scene.doors[door.id].open and self.question.at(spot.square)):
            return None
        refusal = self._guide.why_not_door(self.question.decision, door.id)
        return Focus(spot, refusal=refusal) if refusal else None

    def _offering(self, spot: Spot, answers: list[Answer]) -> Focus:
        assert self.question is not None
        piece = None if spot.door else self.piece_at(spot.square)
        previews = tuple(map(self.question.preview, answers))
        focus = Focus(spot, piece.name if piece else "", tuple(answers), previews)
        if piece and self.movers.get(piece.id) == focus.answers:
            summary, advice = (
                Remark(self.reach(piece).summary),
                Remark("Click to activate, or drag it to where it should go."),
            )
            return replace(focus, reach_of=piece, remarks=(summary, *self._things_at(piece.at), advice))
        if self.actor and previews[0].path and (going := self._going(self.actor, spot.square)).journey:
            return replace(focus, journey=going.journey, remarks=going.remarks)
        return replace(focus, remarks=() if spot.door else self._things_at(spot.square))

    def _going(self, piece: Piece, goal: Square) -> Focus:
        way = self._guide.journey(piece.id, goal)
        if isinstance(way, Refusal):
            return Focus(Spot(goal), refusal=way)
        title, remarks = "" if piece == self.actor else piece.name, (*way.remarks, *self._things_at(goal))
        return Focus(Spot(goal), title, previews=(way.preview,), journey=way, remarks=remarks)

    def _things_at(self, square: Square) -> tuple[Remark, ...]:
        """A team's zones are left out: they may cover most of the board, and their colour says whose they are."""
        piece = self.piece_at(square)
        states = (Remark(mark.name, Tone.BAD if mark.harmful else Tone.GOOD) for mark in (piece.marks if piece else ()))
        hazards = {zone.name: None for zone in self._scene.zones if zone.team is None and square in zone.squares}
        litter = (each.name for each in self._scene.litter if each.at == square)
        return *states, *map(Remark, (*litter, *hazards)), *self._legend.at(square, self._scene)
