"""Runs the table. Its parts listen to the host, and never to each other."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from app.table.asking.question import Question
from app.table.moment import Moment, Phase
from app.table.transcript import Transcript
from core.mission.features import Feature
from core.mission.model import Note
from core.play.bots import DEFAULT_BOT, bot_answer
from core.play.decisions import Answer, Chance, Intervention, Reply
from core.play.game import IllegalAnswerError
from core.play.orders import Orders
from core.play.presentation.lines import Line
from core.play.ruleset import Ruleset
from core.play.scripts import RunawayTriggersError
from core.play.sitting import Sitting, Span
from core.play.timeline import Branch, Mark
from core.rules.registry import find_ruleset

_SLICE_SECONDS = 0.015


class Host(QObject):
    """Gives the replies that need no person, a slice at a time so that the window stays live."""

    seated = Signal()
    """Another game is on the table. `retold` and `shown` follow."""
    shown = Signal(Moment)
    told = Signal(list)
    """Carries the lines that have just joined the log."""
    retold = Signal(list)
    """Carries the whole log, after a jump in time or a change of reader. A line seen before is the same object."""
    recalled = Signal(object)
    """Carries the line of the log that is being pointed at, or None."""
    replied = Signal(object)
    """Carries the `Reply` that a person is giving, before anything comes of it."""
    briefed = Signal()
    """A person has turned from a new game's map to its first question."""
    changed = Signal()
    """There is something new to save."""
    performing = Signal()
    """There is something to act out. Whoever does so calls `next_line` until it gives None."""
    halted = Signal()
    """What was being acted out is no longer wanted."""
    hinted = Signal(Answer)
    mode_changed = Signal()
    """`designing` has changed."""
    refused = Signal(str)
    """Carries why something cannot be done, for the status bar."""
    failed = Signal(str)
    """Carries why the game cannot go on."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.moment: Moment | None = None
        self.animated = False
        """Set by whoever acts lines out."""
        self.designing = False
        self.replaying = False
        self._sitting: Sitting | None = None
        self._transcript = Transcript()
        self._untold: deque[Line] = deque()
        self._hurrying = self._presenting = False
        self._early_reply: Reply | None = None
        self._alone: str | None = None
        """In a shared game, the side that has the screen to itself."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)

    @property
    def has_game(self) -> bool:
        return self._sitting is not None

    @property
    def sitting(self) -> Sitting:
        """For what can happen only while a game is on the table."""
        assert self._sitting is not None
        return self._sitting

    @property
    def rules(self) -> Ruleset:
        """For what its kind of game has. The cards in play are the scenario's."""
        return find_ruleset(self.sitting.game.scenario.mission.ruleset)

    @property
    def has_dice(self) -> bool:
        return Feature.DICE in self.rules.features

    @property
    def phase(self) -> Phase | None:
        return self.moment.phase if self.moment else None

    @property
    def question(self) -> Question | None:
        return self.moment.question if self.moment else None

    def seat(self, sitting: Sitting, *, paused: bool = False) -> None:
        """A game that was left in its own past stays there."""
        self.halt()
        self._sitting, self._alone, self.moment = sitting, None, None
        self._transcript = Transcript.of(sitting)
        self.seated.emit()
        self._retell()
        if paused:
            self.pause()
        elif sitting.timeline.next_reply is None:
            self._show(Phase.PLAYING)
            self._go_on()
        else:
            self._settle()

    def reply(self, reply: Reply) -> None:
        """For a person. It is ignored unless they are being asked."""
        if self.phase is not Phase.ASKING:
            return
        if self._presenting:
            self._early_reply = reply
            return
        game = self.sitting.game
        if game.pending and isinstance(reply, Intervention) and (why := game.designer.objection(game.pending, reply)):
            self.refused.emit(why)
            return
        self.sitting.timeline.note_stop()
        self.replied.emit(reply)
        self._go_on(reply)

    def reply_instead(self, answer: Answer) -> None:
        """In place of the reply that has just been given."""
        timeline = self.sitting.timeline
        if timeline.place == timeline.end:
            timeline.retract()
        else:
            timeline.go_to(timeline.place - 1)
        self._arrive()
        self.reply(answer)

    def hint(self) -> None:
        if self.question:
            self.hinted.emit(bot_answer(self.sitting.game, DEFAULT_BOT))

    def lend_seat(self, span: Span) -> None:
        if self.question:
            self.sitting.lend_seat(self.question.decision.side, span)
            self._leave_alone(None)
            self.reply(bot_answer(self.sitting.game, DEFAULT_BOT))

    def give_orders(self, orders: Orders) -> None:
        """They also answer the question that is being asked, if they cover it."""
        self.sitting.orders = orders
        self.changed.emit()
        if self.question and (answer := self.sitting.automatic_reply()):
            self.reply(answer)
        elif self.phase is not Phase.PLAYING:
            self._settle(peeking=True)

    def set_notes(self, notes: tuple[Note, ...]) -> None:
        self.sitting.notes = notes
        self.changed.emit()

    def take_seat(self, side: str) -> None:
        """A person takes over from a bot."""
        del self.sitting.bots[side]
        self._transcript = Transcript.of(self.sitting)
        self._arrive()

    def set_designing(self, designing: bool) -> None:
        self.designing = designing
        self.mode_changed.emit()

    def take_the_screen(self, side: str | None) -> None:
        """That side is now alone with the screen; or with None, nobody is."""
        self._leave_alone(side)
        self._settle(peeking=True)

    def next_line(self) -> Line | None:
        """It joins the log as it is given. After None, the game moves on."""
        if not self._untold:
            self._carry_on()
            return None
        line = self._untold.popleft()
        self.told.emit([line])
        return line

    def skip(self) -> None:
        """Nothing more is acted out until a person is next asked."""
        if self.phase is Phase.PLAYING:
            self._hurrying = True
            self.halted.emit()
            self._go_on()

    def pause(self) -> None:
        self.halt()
        while isinstance(pending := self.sitting.game.pending, Chance) and not self.sitting.typed:
            drawn = self.sitting.timeline.next_reply or self.sitting.game.outcome_of(pending)
            if not (isinstance(drawn, str) and pending.allows(drawn)):
                break
            try:
                self._give(drawn)
            except RunawayTriggersError:
                break  # Playing on meets it again, and says why.
        self._tell_the_rest()
        self._settle()

    def resume(self) -> None:
        self._go_on()

    def replay(self) -> None:
        """Gives the replies that were given before, from here or, if this is the end, from the start."""
        timeline = self.sitting.timeline
        self.replay_from(self._place if self._place < timeline.end else 0)

    def replay_from(self, place: int) -> None:
        if self._travel(self.sitting.timeline.watch_from, place):
            self._leave_alone(None)
            self.replaying = True
            self._go_on()

    def go_to(self, place: int) -> None:
        self._travel(self.sitting.timeline.go_to, place)

    def return_to(self, mark: Mark) -> None:
        self._travel(lambda _: self.sitting.timeline.return_to(mark), mark.place)

    def switch_to(self, branch: Branch) -> None:
        self.halt()
        self.sitting.timeline.switch_to(branch)
        self._arrive()

    def halt(self) -> None:
        """Stops whatever runs by itself."""
        self._timer.stop()
        self._hurrying = self.replaying = False
        if self._sitting:
            self._sitting.take_seats_back()
        self.halted.emit()

    def _travel(self, go: Callable[[int], None], place: int) -> bool:
        self.halt()
        try:
            go(place)
        except IllegalAnswerError:
            self.refused.emit("That part of the game was played under earlier rules, and cannot be gone back to.")
        self._arrive()
        return self._place == place

    def _arrive(self) -> None:
        if self._alone != self.sitting.private_to:
            self._alone = None
        self._retell()
        self.changed.emit()
        self._settle()

    def _go_on(self, reply: Reply | None = None) -> None:
        self._timer.stop()
        acting, deadline = self.animated and not self._hurrying, monotonic() + _SLICE_SECONDS
        if acting and self.moment and self.phase is not Phase.PLAYING:
            self._present(replace(self.moment, phase=Phase.PLAYING, question=None, chance=None))
        try:
            while reply := reply or self._next_reply():
                self._give(reply)
                reply, drawing = None, isinstance(self.sitting.game.pending, Chance)
                if monotonic() > deadline or (acting and self._untold and not drawing):
                    break
        except RunawayTriggersError as error:
            self.go_to(max((n for n in self.sitting.timeline.branch.stops if n <= self._place), default=self._place))
            self.failed.emit(str(error))
            return
        except IllegalAnswerError:
            if not self.replaying:
                raise
            self.go_to(self._place)
            self.refused.emit("The replay stops here: what comes next is damaged, or was played under earlier rules.")
            return
        self.changed.emit()
        if acting and self._untold:
            self.performing.emit()
        else:
            self._tell_the_rest()
            self._carry_on()

    def _carry_on(self) -> None:
        if self.sitting.timeline.next_reply if self.replaying else self.sitting.runs_by_itself:
            self._timer.start()
            self._show(Phase.PLAYING)
        else:
            self._hurrying = self.replaying = False
            self._settle()

    @property
    def _place(self) -> int:
        return self.sitting.timeline.place

    def _next_reply(self) -> Reply | None:
        return self.sitting.timeline.next_reply if self.replaying else self.sitting.automatic_reply()

    def _give(self, reply: Reply) -> None:
        told = len(self.sitting.game.events)
        self.sitting.timeline.give(reply)
        self._untold += self._transcript.lines(self.sitting.game, self._reader, told)

    def _tell_the_rest(self) -> None:
        lines, self._untold = list(self._untold), deque()
        if lines:
            self.told.emit(lines)

    def _retell(self) -> None:
        self._untold.clear()
        self.retold.emit(self._transcript.whole(self.sitting.game, self._reader))

    def _leave_alone(self, side: str | None) -> None:
        if side != self._alone:
            self._alone = side
            self._retell()

    @property
    def _reader(self) -> str | None:
        """The side whose secrets may be shown."""
        sitting = self.sitting
        return self._alone if sitting.is_shared else (*sitting.people, *sitting.game.scenario.sides)[0]

    def _settle(self, *, peeking: bool = False) -> None:
        """Shows a game that is waiting. Secrets stay out only for as long as their owner is deciding in private."""
        sitting = self.sitting
        if not peeking and self._alone != sitting.private_to:
            self._leave_alone(None)
        if sitting.game.over:
            self._show(Phase.OVER)
        elif sitting.runs_by_itself:
            self._show(Phase.PAUSED)
        else:
            self._show(Phase.ASKING if sitting.private_to in (None, self._alone) else Phase.HANDING_OVER)

    def _show(self, phase: Phase) -> None:
        self._present(Moment.of(self.sitting.game, phase, self._reader))

    def _present(self, moment: Moment) -> None:
        """A reply that is given as a moment is shown waits until every part has seen that moment."""
        self.moment, self._presenting = moment, True
        self.shown.emit(moment)
        early, self._early_reply, self._presenting = self._early_reply, None, False
        if early:
            self.reply(early)
