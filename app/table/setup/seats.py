"""A card for each team: who plays it, and who is in it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QVBoxLayout, QWidget

from app.roster.dialogs import FILTER
from app.shell.settings import Settings
from app.table.setup.campaigns import Rosters, read_rosters, roster_of, squad_from
from app.table.setup.planner import Planner
from app.table.setup.switch import Switch
from campaign.figures import tell_facts
from campaign.format import SUFFIX
from campaign.roster import Recruit, Roster
from core.content.cards import LEGEND, MARK
from core.mission.model import Member, Team
from core.mission.squads import has_invented_price, squad_cost
from core.play.bots import DEFAULT_BOT
from core.play.plan import PERSON, Squad
from editor.drawing.colours import current_colours
from editor.drawing.icons import draw_glyph
from editor.naming import PART_GLYPHS, team_title
from editor.panels.form import Form, row
from editor.panels.form_panel import FormPanel
from editor.panels.teams import TeamsSection
from editor.widgets import dialogs
from editor.widgets.boxes import narrow_box
from editor.widgets.labels import Label, literal, muted, tooltip

_PLAYERS = {PERSON: "Person", DEFAULT_BOT: "Bot"}
_PLAYER_TIPS = {
    PERSON: "You make this team’s choices, alone or with friends.",
    DEFAULT_BOT: "The bot plays for the objectives, and sees only what this team may see.",
}
_OWN, _BUILT = "The mission’s", "Built on the spot"


class SeatList(FormPanel):
    def __init__(self, planner: Planner, settings: Settings, rosters: Rosters) -> None:
        super().__init__(planner.document)
        self._planner, self._settings, self._rosters = planner, settings, rosters

    def shape(self) -> object:
        return ()

    def build(self, form: Form) -> None:
        form.rows.setVerticalSpacing(10)
        for index in range(len(self._planner.lineup.teams)):
            card = _SeatCard(self._planner, index, self._settings, self._rosters)
            form.rows.addRow(form.keep(card, card.form.refresh))


class _SeatCard(QFrame):
    def __init__(self, planner: Planner, index: int, settings: Settings, rosters: Rosters) -> None:
        super().__init__()
        self._planner, self._index, self._settings, self._rosters = planner, index, settings, rosters
        self.setProperty("role", "card")
        self.setAccessibleName(f"Seat {index + 1}")
        self.form = form = Form(planner.document)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 12, 8)
        column.addWidget(form)
        has_seat = self._team.id in planner.lineup.sides
        title = form.words(lambda: team_title(self._team, index), "heading")
        head = row(title, *[self._players()] if has_seat else ())
        head.insertWidget(0, _Emblem(index if has_seat else 0))
        form.rows.addRow(head)
        if not has_seat:
            form.add_note(lambda: f"Played along with {team_title(planner.lineup.teams[0], 0)}.")
        self._add_sources()
        form.nest(lambda: (self._squad.campaign, self._squad.roster) if self._squad else ("", 0), self._build_squad)

    @property
    def _team(self) -> Team:
        return self._planner.lineup.teams[self._index]

    @property
    def _squad(self) -> Squad | None:
        return self._planner.plan.squads.get(self._team.id)

    def _players(self) -> QWidget:
        planner, side = self._planner, self._team.id
        players = Switch(_PLAYERS, lambda who: planner.choose(planner.lineup.with_seat(side, who)), _PLAYER_TIPS)
        players.setFixedWidth(140)
        return self.form.keep(players, lambda: players.show_choice(planner.lineup.seat(side)))

    def _add_sources(self) -> None:
        box = narrow_box("Team")
        box.installEventFilter(self.form)
        recent = [str(path) for path in self._settings.recent_files if path.name.lower().endswith(SUFFIX)]
        choices: list[Callable[[], None]] = []

        def update() -> None:
            squad, files = self._squad, list(dict.fromkeys((*recent, *self._rosters)))
            labels = [_OWN, _BUILT, *(f"Campaign: {Path(file).stem}" for file in files), "From a campaign file…"]
            if len(labels) != box.count():
                box.clear()
                box.addItems(labels)
                from_files = (partial(self._bring_campaign, Path(file)) for file in files)
                choices[:] = [partial(self._bring, None), self._build_here, *from_files, self._ask_for_campaign]
            box.setCurrentIndex(2 + files.index(squad.campaign) if squad and squad.campaign else int(bool(squad)))

        def choose(index: int) -> None:
            choices[index]()
            self.form.refresh()

        box.activated.connect(choose)
        self.form.add(self.form.keep(box, update))

    def _build_squad(self, form: Form) -> None:
        if self._squad and self._squad.campaign:
            roster, file = roster_of(self._squad, self._rosters), self._squad.campaign
            if len(self._rosters[file]) > 1:
                form.add(self._team_field(file, roster))
            form.add_note(partial(self._worth, roster), "")
            for recruit in roster.members:
                self._add_recruit(form, roster, recruit)
            if roster.standing:
                form.rows.addRow(muted(tell_facts(roster.standing)))
            if roster.pending:
                form.rows.addRow(Label(roster.reminder, "warning"))
            form.rows.addRow(muted("Tick who goes. This is practice: games that count begin in the Campaign view."))
            form.add_note(lambda: LEGEND if has_invented_price(roster.squad(), roster.cards) else "")
        else:
            members = TeamsSection(self._planner.document)
            members.turn_to(self._index)
            members.build_squad(form)

    def _team_field(self, file: str, chosen: Roster) -> QComboBox:
        box, rosters = narrow_box("The campaign’s team"), self._rosters[file]
        box.addItems([roster.name for roster in rosters])
        box.setCurrentIndex(rosters.index(chosen))
        box.activated.connect(lambda index: self._bring(squad_from(rosters[index], Path(file))))
        return box

    def _add_recruit(self, form: Form, roster: Roster, recruit: Recruit) -> None:
        going = QCheckBox(literal(recruit.name))
        going.setMinimumWidth(1)
        going.clicked.connect(lambda: self._send_or_keep(recruit))
        kit = ", ".join(roster.cards.name(item.card) for item in recruit.equipment) or "No equipment"

        def update() -> None:
            going.setChecked(self._squad is not None and recruit.id not in self._squad.staying)
            going.setEnabled(not going.isChecked() or len(self._team.members) > 1)
            going.setToolTip(tooltip(kit if going.isEnabled() else "Someone has to go."))

        cost = _price(roster.squad(other.id for other in roster.members if other != recruit), roster)
        form.rows.addRow(row(form.keep(going, update), Label(cost, "muted", wrap=False)))

    def _worth(self, roster: Roster) -> str:
        team = self._team
        limit = "in all" if team.budget is None else f"of the {team.budget} allowed"
        currency = roster.rules.currency_for(squad_cost(team.members, roster.cards))
        return f"{_price(team.members, roster)} {currency} {limit}"

    def _send_or_keep(self, recruit: Recruit) -> None:
        assert self._squad
        file, staying = self._squad.campaign, sorted({*self._squad.staying} ^ {recruit.id})
        self._bring(squad_from(roster_of(self._squad, self._rosters), Path(file), staying))

    def _build_here(self) -> None:
        """It begins as the team that is showing."""
        name, stores = (self._squad.name, self._squad.stores) if self._squad else ("", None)
        self._bring(Squad(members=self._team.members, name=name, stores=stores))

    def _ask_for_campaign(self) -> None:
        filters, folder = f"{FILTER};;All files (*)", self._settings.last_folder
        if path := dialogs.choose_file_to_open(self, "Bring a campaign’s team", filters, folder):
            self._bring_campaign(path.resolve())

    def _bring_campaign(self, path: Path) -> None:
        if self._squad and self._squad.campaign == str(path):
            return
        with dialogs.reporting(self, "That campaign’s team cannot be brought"):
            if str(path) not in self._rosters:
                self._rosters[str(path)] = read_rosters(path, self._planner.lineup.ruleset)
            self._bring(squad_from(self._rosters[str(path)][0], path))

    def _bring(self, squad: Squad | None) -> None:
        self._planner.choose(self._planner.lineup.with_squad(self._team.id, squad))


def _price(members: Sequence[Member], roster: Roster) -> str:
    return f"{squad_cost(members, roster.cards)}{MARK * has_invented_price(members, roster.cards)}"


class _Emblem(QWidget):
    """In the colour that the side has on the board."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self._side = side
        self.setFixedSize(22, 22)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = current_colours().side(self._side)
        with QPainter(self) as painter:
            draw_glyph(painter, PART_GLYPHS["teams"], QRectF(self.rect()).center(), self.width(), colour)
