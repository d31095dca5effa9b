"""Decides what the strip under the board says and offers."""

from functools import partial

from PySide6.QtCore import QObject

from app.shell.workspace import Menus
from app.table.asking.prompt_bar import Choice, PromptBar
from app.table.asking.question import Question
from app.table.host import Host
from app.table.moment import Moment, Phase
from core.play.presentation.previews import Preview
from editor.widgets.actions import Action


class Asker(QObject):
    def __init__(self, host: Host, bar: PromptBar) -> None:
        super().__init__(bar)
        self._host, self._bar = host, bar
        self._usual = Action(self, "Carry &on", bar.take_usual, "Return", tip="Presses the highlighted button.")
        self._usual.also_on("Enter")
        self._usual.setAutoRepeat(False)
        self._usual.disable_because("No game is on the table.")
        host.shown.connect(self._show_moment)

    def menus(self) -> Menus:
        return {"Game": [self._usual]}

    def _show_moment(self, moment: Moment) -> None:
        host, bar = self._host, self._bar
        bar.setVisible(moment.chance is None)
        if moment.question:
            self._ask(moment.question)
        elif moment.phase is Phase.HANDING_OVER:
            take = Choice(Preview("Take the screen"), lambda: host.take_the_screen(host.sitting.private_to))
            bar.ask("Hand over", "", usual=take)
        elif moment.phase is Phase.PAUSED:
            bar.ask("Paused", "", usual=Choice(Preview("Play on"), host.resume))
        else:
            bar.ask("", "")
        self._usual.disable_because("" if bar.has_usual else "There is no highlighted button.")

    def _ask(self, question: Question) -> None:
        prompt = question.prompt
        choices = {
            answer: Choice(question.preview(answer), partial(self._host.reply, answer)) for answer in question.buttons
        }
        usual = choices.pop(prompt.usual) if prompt.usual else None
        self._bar.ask(prompt.title, prompt.text, list(choices.values()), usual, story=bool(prompt.passage))
