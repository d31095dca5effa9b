"""Who goes on a mission, for one of its sides."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout, QWidget

from app.cards.strokes import marked
from app.roster.desk import Desk
from app.roster.results.lines import prose, stack
from app.roster.team.plate import tint_for
from app.roster.team.portraits import paint_portrait
from campaign.roster import Recruit, Roster
from core.mission.model import Mission, Team
from core.mission.squads import has_invented_price, squad_cost
from core.play.ticket import Entrants
from editor.drawing.colours import current_colours
from editor.widgets.boxes import narrow_box
from editor.widgets.buttons import quiet_button
from editor.widgets.labels import literal, tooltip
from editor.widgets.rows import refill

_PORTRAIT = 30

Choices = dict[tuple[int, str], bool]
"""By team and member, whether the user has said that they go."""


class SquadPicker(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk, mission: Mission, side: Team, team: int | None, choices: Choices) -> None:
        """With no `team`, the bot plays the mission's own members."""
        super().__init__()
        self.side, self.team = side, team
        self._desk, self._mission, self._choices = desk, mission, choices
        self._rows: list[QWidget] = []
        self._ticks: dict[str, QCheckBox] = {}
        self._members, self._worth = QVBoxLayout(), prose("", "muted")
        self._members.setSpacing(6)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        self._title = prose("", "section")
        column.addWidget(self._title)
        column.addWidget(self._worth)
        column.addLayout(self._members)
        self._fill()

    def side_field(self) -> QWidget:
        """For a skirmish. It goes above all the squads, as a long one would push the next side's out of sight."""
        return stack(prose(f"AS {self.side.title.upper()}", "section"), self._team_field())

    @property
    def roster(self) -> Roster | None:
        return None if self.team is None else self._desk.overview.rosters[self.team]

    @property
    def entrants(self) -> Entrants | None:
        return None if self.team is None else Entrants(team=self.team, members=self._going)

    @property
    def objection(self) -> str:
        return self.roster.why_not_deploy(self._mission, self._going, self.side) if self.roster else ""

    @property
    def _going(self) -> tuple[str, ...]:
        return tuple(member for member, tick in self._ticks.items() if tick.isChecked())

    def _team_field(self) -> QComboBox:
        field = narrow_box(f"Who plays as {self.side.title}")
        for roster in self._desk.overview.rosters.values():
            if not roster.retired:
                field.addItem(roster.name, roster.id)
        field.addItem("The bot, with the mission’s team", 0)
        field.setCurrentIndex(field.findData(self.team or 0))
        field.activated.connect(lambda: self._choose_team(field.currentData() or None))
        return field

    def _choose_team(self, team: int | None) -> None:
        self.team = team
        self._fill()
        self.changed.emit()

    def _fill(self) -> None:
        """To begin with, as many of the fit go as the mission has room for."""
        roster, self._ticks = self.roster, {}
        members = [member for member in roster.members if not member.fitness.lost] if roster else []
        usual = [member for member in members if not member.fitness.bar][: self.side.size]
        rows = [self._row(roster, member, member in usual) for member in members] if roster else []
        if roster and not members:
            rows = [quiet_button("Hire characters", "account-plus-outline", lambda: self._go_hiring(roster))]
        refill(self._members, self._rows, rows)
        self._rows = rows
        self._title.setText(roster.name.upper() if roster and self._mission.mode == "skirmish" else "THE SQUAD")
        self._title.setVisible(roster is not None)
        self._show_worth()

    def _row(self, roster: Roster, member: Recruit, usually: bool) -> QWidget:
        self._ticks[member.id] = tick = QCheckBox(literal(member.name))
        tick.setChecked(self._choices.get((roster.id, member.id), usually))
        tick.setAccessibleName(f"Take {member.name}")
        tick.setToolTip(tooltip(", ".join(map(roster.cards.name, member.carried)) or "No equipment"))
        tick.setIcon(self._portrait(roster, member))
        tick.setIconSize(QSize(_PORTRAIT, _PORTRAIT))
        tick.setMinimumWidth(1)
        tick.toggled.connect(lambda going: self._send(roster.id, member.id, going))
        if not member.fitness.ailments:
            return stack(tick)
        ailments = prose(" · ".join(member.fitness.ailments), "warning")
        ailments.setIndent(_PORTRAIT + 28)
        return stack(tick, ailments, spacing=0)

    def _portrait(self, roster: Roster, member: Recruit) -> QIcon:
        picture = QPixmap(2 * _PORTRAIT, 2 * _PORTRAIT)
        picture.fill(Qt.GlobalColor.transparent)
        square, tint = QRectF(picture.rect()).adjusted(1, 1, -1, -1), tint_for(member, current_colours())
        with QPainter(picture) as painter:
            paint_portrait(painter, square, roster.cards[member.card], self._desk.portrait(member), tint)
        return QIcon(picture)

    def _send(self, team: int, member: str, going: bool) -> None:
        self._choices[team, member] = going
        self._show_worth()
        self.changed.emit()

    def _show_worth(self) -> None:
        roster, side = self.roster, self.side
        self._worth.setVisible(bool(self._ticks))
        if roster:
            squad = [member.as_member() for member in roster.members if member.id in self._going]
            cost = squad_cost(squad, roster.cards)
            worth = marked(f"{cost:,}", has_invented_price(squad, roster.cards))
            size, budget = (f" of {limit:,}" if limit is not None else "" for limit in (side.size, side.budget))
            currency = roster.rules.currency_for(cost if side.budget is None else side.budget)
            self._worth.setText(f"{len(squad)}{size} going, worth {worth}{budget} {currency}")

    def _go_hiring(self, roster: Roster) -> None:
        self._desk.choose_team(roster.id)
        self._desk.shop_requested.emit(None)
