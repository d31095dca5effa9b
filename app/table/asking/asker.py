"""Decides what the strip under the board says and offers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from app.shell.workspace import Menus
from app.table.asking.prompt_bar import Choice, PromptBar
from app.table.asking.question import Question
from app.table.host import Host
from app.table.moment import NO_GAME, Moment, Phase
from core.content.catalogue import Catalogue
from core.play.decisions import Answer, Decision, Pick
from core.play.presentation.lines import Line, Tone
from core.play.presentation.previews import Preview
from editor.widgets.actions import Action, label_of


class Asker(QObject):
    def __init__(self, host: Host, bar: PromptBar, afterwards: Sequence[QAction]) -> None:
        """`afterwards` is what is offered when a game is over."""
        super().__init__(bar)
        self._host, self._bar, self._afterwards = host, bar, afterwards
        self._usual = Action(self, "Carry &on", bar.take_usual, "Return", tip="Presses the highlighted button.")
        self._usual.also_on("Enter")
        self._usual.setAutoRepeat(False)
        self._usual.disable_because(NO_GAME)
        host.shown.connect(self._show_moment)
        host.told.connect(self._narrate)
        host.hinted.connect(self._hint)

    def menus(self) -> Menus:
        return {"Game": [self._usual]}

    def _show_moment(self, moment: Moment) -> None:
        self._bar.setVisible(moment.chance is None)
        if moment.question:
            self._ask(moment.question)
        elif moment.phase is Phase.PAUSED:
            self._pause(moment)
        elif moment.phase is Phase.OVER:
            choices = [Choice(Preview(label_of(action)), action.trigger) for action in self._afterwards]
            self._bar.ask("The game is over", "Undo, or drag the timeline, to try it another way.", choices)
        elif moment.phase is Phase.PLAYING:
            standing_in = "The bot is playing" if self._host.sitting.is_lent else ""
            self._bar.wait("Replay" if self._host.replaying else standing_in)
        else:
            self._bar.ask("", "")
        self._follow_the_bar()

    def _ask(self, question: Question, hint: Answer | None = None) -> None:
        """A hint takes the place of the usual answer, so that Enter follows it."""
        prompt, sitting = question.prompt, self._host.sitting
        choices = {answer: self._choice(question, answer) for answer in question.buttons}
        lit, text = hint or prompt.usual, prompt.text
        if hint:
            text = f"The bot would choose: {_in_words(question, hint, sitting.game.scenario.cards)}. Enter does so."
        if lit:
            choices.pop(lit, None)
        whose = f"{sitting.game.scenario.side_name(question.decision.side)} · " if sitting.is_shared else ""
        usual = self._choice(question, lit) if lit else None
        unlit = choices.pop(prompt.unprompted, None) if prompt.unprompted and not lit else None
        self._bar.ask(
            whose + prompt.title, text, list(choices.values()), usual, unlit=unlit, story=bool(prompt.passage)
        )

    def _choice(self, question: Question, answer: Answer) -> Choice:
        return Choice(question.preview(answer), partial(self._host.reply, answer))

    def _hint(self, answer: Answer) -> None:
        if self._host.question:
            self._ask(self._host.question, answer)
            self._follow_the_bar()

    def _pause(self, moment: Moment) -> None:
        host, choices, text = self._host, [], "What comes next needs no answer from you."
        pending = host.sitting.game.pending
        if isinstance(pending, Decision) and pending.side in host.sitting.bots:
            team = moment.scenario.side_name(pending.side)
            text = f"The bot is next, for {team}."
            choices.append(Choice(Preview(f"Take over {team}"), partial(host.take_seat, pending.side)))
        self._bar.ask("Paused", text, choices, Choice(Preview("Play on"), host.resume))

    def _narrate(self, lines: list[Line]) -> None:
        if self._host.phase is not Phase.PLAYING:
            return
        if turning := [line for line in lines if line.explains or line.tone is Tone.HEADING]:
            self._bar.explain(turning[-1].sentence if turning[-1].explains else "")
            self._bar.remark("")
        if said := [line for line in lines if line.tone in (Tone.PLAIN, Tone.GOOD, Tone.BAD) and not line.explains]:
            self._bar.remark(said[-1].sentence)

    def _follow_the_bar(self) -> None:
        self._usual.disable_because("" if self._bar.has_usual else "There is no highlighted button.")


def _in_words(question: Question, answer: Answer, cards: Catalogue) -> str:
    """A button under a card need not name it, but a hint must."""
    label, offer = question.preview(answer).label, question.decision.offer_of(answer)
    name = cards.name(answer.target) if offer and offer.pick is Pick.CARD else ""
    return label if name in label else f"{label} ({name})"
