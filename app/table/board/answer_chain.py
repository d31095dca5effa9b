"""Gives the several answers that one gesture stands for, such as activating a model and then moving it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from app.table.host import Host
from app.table.moment import Moment, Phase
from core.play.decisions import Answer


class AnswerChain(QObject):
    """It is given up as soon as the game asks anything else, or jumps in time."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._host = host
        self._piece = ""
        self._left: list[Answer] = []
        host.shown.connect(self._carry_on)
        host.retold.connect(self._give_up)

    def run(self, piece: str, answers: Sequence[Answer]) -> None:
        """The last answer is given only if the question is then for that piece."""
        self._piece, self._left = piece, list(answers[1:])
        self._host.reply(answers[0])

    def _carry_on(self, moment: Moment) -> None:
        if moment.phase is Phase.PLAYING or not self._left:
            return
        answers, self._left = self._left, []
        decision = moment.question.decision if moment.question else None
        for number, answer in enumerate(answers, 1):
            if decision and decision.offer_of(answer) and (number < len(answers) or decision.actor == self._piece):
                self._left = answers[number:]
                self._host.reply(answer)
                return

    def _give_up(self) -> None:
        self._left = []
