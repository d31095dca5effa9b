"""One squad's part of the result form: its objectives and tallies, how its members came out, and its loot."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from app.roster.results.fields import Checklist, Choice, LootList, Number
from app.roster.results.lines import prose, stack
from app.roster.results.questions import Goal
from core.mission.model import Member, Team
from core.play.campaigning import CampaignSteps, Gauge
from core.play.debrief import Fate, TeamDebrief
from core.play.scenario import Result
from editor.widgets.buttons import quiet_button
from editor.widgets.labels import Label, section
from editor.widgets.rows import side_by_side

_MOST_POINTS = 9999
_FIELDS_IN_A_ROW = 4


def as_it_began(squad: Team, steps: CampaignSteps) -> TeamDebrief:
    """What a blank form says. Its result is a stand-in until one is chosen."""
    fates = (Fate(readings={gauge.id: gauge.start for gauge in steps.gauges(member)}) for member in squad.members)
    tallies = {gauge.id: gauge.start for gauge in steps.tallies(squad)}
    return TeamDebrief(result="draw", fates=tuple(fates), tallies=tallies)


class SquadSheet(QWidget):
    changed = Signal()

    def __init__(self, squad: Team, goals: Sequence[Goal], steps: CampaignSteps, start: TeamDebrief) -> None:
        """Whatever the user leaves alone stays exactly as it is in `start`."""
        super().__init__()
        self._start, self._result = start, start.result
        self._readings = [dict(fate.readings) for fate in start.fates]
        self._tallies, self._goals = dict(start.tallies), goals
        self._points = Number("Points", _MOST_POINTS, start.score, least=-_MOST_POINTS)
        self._points.valueChanged.connect(self.changed)
        self._for_objectives = self._points_for(start.met)
        self._required = {goal.id for goal in goals if not goal.optional}
        self._for_the_win = self._required.intersection(start.met) if start.result == "win" else set()
        """Ticked only because a win needs them, so they go when the win does."""
        sentences = {goal.id: f"Optional: {goal.sentence}" if goal.optional else goal.sentence for goal in goals}
        self._objectives, self._loot = Checklist(sentences, start.met), LootList(steps.cards, start.loot)
        self._objectives.ticked.connect(self._take_tick)
        self._loot.changed.connect(self.changed)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(16)
        if goals:
            column.addWidget(stack(section("Objectives met"), self._objectives, spacing=8))
        column.addWidget(self._counts(squad, steps.tallies(squad)))
        column.addLayout(self._gauges(squad.members, steps))
        column.addWidget(stack(section("Loot carried out"), self._loot))

    def set_result(self, result: Result) -> None:
        if result == "win" != self._result:
            self._for_the_win = self._required.difference(self._objectives.chosen())
        if (result == "win") != (self._result == "win"):
            self._objectives.tick(self._for_the_win, result == "win")
        self._result = result
        self._count_points()

    def debrief(self) -> TeamDebrief:
        fates = (fate.but(readings=dict(now)) for fate, now in zip(self._start.fates, self._readings, strict=True))
        met, loot = self._objectives.chosen(), tuple(self._loot.loot)
        return self._start.but(
            result=self._result,
            met=met,
            loot=loot,
            fates=tuple(fates),
            score=self._points.value(),
            tallies=dict(self._tallies),
        )

    def _counts(self, squad: Team, tallies: Sequence[Gauge]) -> QWidget:
        usual = [(each.label, self._field(each.label, each, self._tallies)) for each in tallies if not each.aside]
        fields = _labelled([("Points", self._points), *usual])
        if folded := self._folded(squad.title, "", tallies, self._tallies):
            return stack(fields, side_by_side(folded[0], flush_left=True), folded[1], spacing=2)
        return fields

    def _gauges(self, members: Sequence[Member], steps: CampaignSteps) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(0, 1)
        grid.addWidget(section("As the game ended"), 0, 0)
        columns: dict[str, int] = {}
        for place, member in enumerate(members):
            name = steps.cards.name_of(member)
            row, gauges = 2 * place + 1, steps.gauges(member)
            grid.addWidget(prose(name), row, 0)
            for gauge in (gauge for gauge in gauges if not gauge.aside):
                if gauge.id not in columns:
                    columns[gauge.id] = len(columns) + 1
                    grid.addWidget(Label(gauge.label, "muted", wrap=False), 0, columns[gauge.id])
                    grid.setColumnMinimumWidth(columns[gauge.id], 112)
                field = self._field(f"{name}: {gauge.label}", gauge, self._readings[place])
                field.setFixedHeight(28)
                grid.addWidget(field, row, columns[gauge.id])
            if folded := self._folded(name, f"{name}: ", gauges, self._readings[place]):
                grid.addWidget(folded[0], row, len(columns) + 1)
                grid.addWidget(folded[1], row + 1, 0, 1, len(columns) + 2)
        return grid

    def _folded(self, whose: str, prefix: str, gauges: Sequence[Gauge], readings: dict[str, int]) -> list[QWidget]:
        """If any is an aside, a button and the fields that it shows. They begin hidden unless one has moved."""
        if not (asides := [gauge for gauge in gauges if gauge.aside]):
            return []
        fields = _labelled([(gauge.label, self._field(prefix + gauge.label, gauge, readings)) for gauge in asides])
        fields.setContentsMargins(0, 0, 0, 10)
        more = quiet_button(f"More for {whose}", "chevron-down", lambda: fields.setVisible(fields.isHidden()), "More")
        more.setAutoDefault(False)
        if all(readings.get(gauge.id, 0) == gauge.start for gauge in asides):
            fields.hide()
        return [more, fields]

    def _field(self, name: str, gauge: Gauge, readings: dict[str, int]) -> QWidget:
        reading, read = min(readings.get(gauge.id, 0), gauge.most), partial(self._take_reading, readings, gauge.id)
        if gauge.words:
            choice = Choice(name, gauge.words, reading)
            choice.currentIndexChanged.connect(read)
            return choice
        number = Number(name, gauge.most, reading)
        number.valueChanged.connect(read)
        return number

    def _take_reading(self, readings: dict[str, int], gauge: str, reading: int) -> None:
        readings[gauge] = reading
        self.changed.emit()

    def _take_tick(self, objective: str) -> None:
        self._for_the_win.discard(objective)
        self._count_points()
        self.changed.emit()

    def _points_for(self, met: Sequence[str]) -> int:
        return sum(goal.points for goal in self._goals if goal.id in met)

    def _count_points(self) -> None:
        """An objective's points come and go with its tick. Any others stay."""
        was, self._for_objectives = self._for_objectives, self._points_for(self._objectives.chosen())
        with QSignalBlocker(self._points):
            self._points.setValue(self._points.value() + self._for_objectives - was)


def _labelled(fields: Sequence[tuple[str, QWidget]]) -> QWidget:
    grid = QGridLayout(holder := QWidget())
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(10)
    grid.setVerticalSpacing(4)
    for place, (label, field) in enumerate(fields):
        row, column = divmod(place, _FIELDS_IN_A_ROW)
        field.setMinimumWidth(60)
        grid.addWidget(prose(label, "muted"), 2 * row, column, Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(field, 2 * row + 1, column)
    for column in range(_FIELDS_IN_A_ROW):
        grid.setColumnStretch(column, 1)
    return holder
