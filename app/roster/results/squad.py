"""One squad's part of the result form: its objectives, how its members came out, and its loot."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from app.roster.results.fields import Checklist, Choice, LootList, Number
from app.roster.results.lines import prose, stack
from app.roster.results.questions import Goal
from core.mission.model import Member, Team
from core.play.campaigning import CampaignSteps, Gauge
from core.play.debrief import Fate, TeamDebrief
from core.play.scenario import Result
from editor.widgets.labels import Label, section


def as_it_began(squad: Team, steps: CampaignSteps) -> TeamDebrief:
    """What a blank form says. Its result is a stand-in until one is chosen."""
    fates = (Fate(readings={gauge.id: gauge.start for gauge in steps.gauges(member)}) for member in squad.members)
    return TeamDebrief(result="draw", fates=tuple(fates))


class SquadSheet(QWidget):
    changed = Signal()

    def __init__(self, squad: Team, goals: Sequence[Goal], steps: CampaignSteps, start: TeamDebrief) -> None:
        """Whatever the user leaves alone stays exactly as it is in `start`."""
        super().__init__()
        self._start, self._result = start, start.result
        self._readings = [dict(fate.readings) for fate in start.fates]
        self._required = {goal.id for goal in goals if not goal.optional}
        self._for_the_win = self._required.intersection(start.met) if start.result == "win" else set()
        """Ticked only because a win needs them, so they go when the win does."""
        sentences = {goal.id: "Optional: " * goal.optional + goal.sentence for goal in goals}
        self._objectives, self._loot = Checklist(sentences, start.met), LootList(steps.cards, start.loot)
        self._objectives.ticked.connect(self._take_tick)
        self._loot.changed.connect(self.changed)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(16)
        if goals:
            column.addWidget(stack(section("Objectives met"), self._objectives, spacing=8))
        column.addLayout(self._gauges(squad.members, steps))
        column.addWidget(stack(section("Loot carried out"), self._loot))

    def set_result(self, result: Result) -> None:
        if result == "win" != self._result:
            self._for_the_win = self._required.difference(self._objectives.chosen())
        if (result == "win") != (self._result == "win"):
            self._objectives.tick(self._for_the_win, result == "win")
        self._result = result

    def debrief(self) -> TeamDebrief:
        fates = (fate.but(readings=dict(now)) for fate, now in zip(self._start.fates, self._readings, strict=True))
        met, loot = self._objectives.chosen(), tuple(self._loot.loot)
        return self._start.but(result=self._result, met=met, loot=loot, fates=tuple(fates))

    def _gauges(self, members: Sequence[Member], steps: CampaignSteps) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        grid.addWidget(section("As the game ended"), 0, 0)
        columns: dict[str, int] = {}
        for place, member in enumerate(members):
            name = member.name or steps.cards.name(member.card)
            grid.addWidget(prose(name), place + 1, 0)
            for gauge in steps.gauges(member):
                if gauge.id not in columns:
                    columns[gauge.id] = len(columns) + 1
                    grid.addWidget(Label(gauge.label, "muted", wrap=False), 0, columns[gauge.id])
                    grid.setColumnMinimumWidth(columns[gauge.id], 112)
                field = self._field(place, name, gauge)
                field.setFixedHeight(28)
                grid.addWidget(field, place + 1, columns[gauge.id])
        return grid

    def _field(self, place: int, member: str, gauge: Gauge) -> QWidget:
        name, reading = f"{member}: {gauge.label}", min(self._readings[place].get(gauge.id, 0), gauge.most)
        read = partial(self._take_reading, place, gauge.id)
        if gauge.words:
            choice = Choice(name, gauge.words, reading)
            choice.currentIndexChanged.connect(read)
            return choice
        number = Number(name, gauge.most, reading)
        number.valueChanged.connect(read)
        return number

    def _take_reading(self, place: int, gauge: str, reading: int) -> None:
        self._readings[place][gauge] = reading
        self.changed.emit()

    def _take_tick(self, objective: str) -> None:
        self._for_the_win.discard(objective)
        self.changed.emit()
