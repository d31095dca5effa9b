"""The panel from which squads are sent: to the Table, or to a real one."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QFrame, QVBoxLayout, QWidget

from app.lab.estimate import Estimate
from app.roster.desk import Desk
from app.roster.interlude.reminding import may_go_out
from app.roster.listing import day_and_time
from app.roster.missions.squads import Choices, SquadPicker
from app.roster.results.form import enter_result
from app.roster.results.lines import Scroll, card, prose, stack
from app.roster.team.clinic import patients, visit_clinic
from app.table.keeping.cupboard import KeptGame
from campaign.design.model import Chapter
from campaign.games import Sortie
from core.content.cards import LEGEND
from core.lab.study import Subject
from core.mission.features import Feature
from core.play.bots import DEFAULT_BOT
from core.play.sitting import Sitting
from editor.widgets.actions import Action, action_button
from editor.widgets.buttons import quiet_button
from editor.widgets.dialogs import reporting
from editor.widgets.labels import section, tooltip

_WIDTH = 290


class Launch(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setFixedWidth(_WIDTH)
        self._desk = desk
        self._chapter: Chapter | None = None
        self._pickers: list[SquadPicker] = []
        self._choices: Choices = {}
        self._viewed = 0
        self.play = Action(self, "Play at the Table", self._play, icon="play", tip="The result comes back by itself.")
        self.enter = Action(self, "Enter a result…", self._enter, tip="For a game that was played on a real table.")
        self._squads, self._objection = Scroll("Squads"), prose("", "warning")
        self._anyway, self._typed = QCheckBox("Break the rule"), QCheckBox()
        self._anyway.setToolTip(tooltip("The ledger will say so."))
        self._anyway.toggled.connect(self._judge)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 14, 16, 14)
        column.setSpacing(8)
        column.addWidget(self._squads, 1)
        buttons = action_button(self.play, primary=True), action_button(self.enter)
        for button in buttons:
            button.setMinimumSize(_WIDTH - 32, 34)
        self.chances = Estimate(self.subject, with_verdict=False)
        self.chances.button.clicked.connect(self._study)
        for part in (self.chances, self._objection, self._anyway, self._typed, *buttons):
            column.addWidget(part)
        desk.opened.connect(self._choices.clear)
        desk.settled.connect(self._choices.clear)

    def show_chapter(self, chapter: Chapter | None, under_way: Sequence[KeptGame]) -> None:
        """`chapter` is one that is open. With none, and no game `under_way`, the panel goes away."""
        same = chapter and self._chapter and chapter.id == self._chapter.id and self._desk.roster.id == self._viewed
        self._viewed = self._desk.roster.id
        teams = self._teams if same else self._usual_teams()
        self._chapter, self._pickers = chapter, self._pickers_for(chapter, teams) if chapter else []
        steered = len(self._pickers) > 1 and chapter and self._desk.history.design.chapter(chapter.id)
        remark = [prose("The story follows the first of the campaign’s teams here.", "muted")] if steered else []
        parts = [
            *map(self._resumable, under_way),
            *(picker.side_field() for picker in self._pickers if chapter and chapter.mission.mode == "skirmish"),
            *self._pickers,
            *remark,
            *(self._way_to_the_clinic() if chapter else ()),
            *([prose(LEGEND, "footnote")] if chapter else []),
        ]
        self._squads.hold(stack(*parts, spacing=14))
        dice = Feature.DICE in self._desk.charter.rules.features
        label, typed = (
            ("Roll our own dice", "dice that you roll") if dice else ("Draw our own cards", "cards that you draw")
        )
        self._typed.setText(label)
        self._typed.setToolTip(tooltip(f"Play beside the real box, and type in the {typed}."))
        self._anyway.setChecked(False)
        self._judge()
        self.setVisible(bool(parts))

    @property
    def _teams(self) -> list[int | None]:
        rosters = self._desk.overview.rosters
        return [
            each.team if each.team in rosters and not rosters[each.team].retired else None for each in self._pickers
        ]

    def _usual_teams(self) -> list[int | None]:
        """The first side steers the story, so the teams keep their order whichever is being looked at."""
        teams = [roster.id for roster in self._desk.overview.rosters.values() if not roster.retired]
        return [*teams[:1], *sorted(teams[1:], key=lambda team: team != self._desk.roster.id)]

    def _pickers_for(self, chapter: Chapter, teams: list[int | None]) -> list[SquadPicker]:
        mission = chapter.mission
        if mission.mode == "skirmish":
            seats = list(zip(mission.teams, [*teams, *[None] * len(mission.teams)], strict=False))
        else:
            seats = [(mission.first_team, self._desk.roster.id)]
        pickers = [SquadPicker(self._desk, mission, side, team, self._choices) for side, team in seats]
        for picker in pickers:
            picker.changed.connect(self._judge)
        return pickers

    def _way_to_the_clinic(self) -> list[QWidget]:
        """Injuries last, and a newcomer would otherwise take them into the next mission."""
        desk, name = self._desk, f"{self._desk.charter.steps.clinic}: treat the injured first"
        return [quiet_button(name, "medical-bag", lambda: visit_clinic(desk))] if patients(desk) else []

    def _resumable(self, game: KeptGame) -> QWidget:
        assert game.summary
        title, verb = ("Its result has not come in", "Open it") if game.is_over else ("Under way", "Resume")
        resume = quiet_button(
            f"{verb}: {game.title}", "play", lambda: self._desk.resume_requested.emit(game.path), verb
        )
        details = prose(f"{game.summary.progress} · {day_and_time(game.when)}", "muted")
        return card(section(title), prose(game.title), details, resume)

    def _judge(self) -> None:
        impossible = self._impossibility()
        objection = "" if impossible else next(filter(None, map(self._objection_to, self._pickers)), "")
        waivable = bool(objection and self._chapter and self._chapter.mission.mode != "skirmish")
        self._objection.setText(impossible or objection)
        self._objection.setVisible(bool(self._chapter and (impossible or objection)))
        self._anyway.setVisible(waivable)
        self.play.disable_because(impossible or ("" if waivable and self._anyway.isChecked() else objection))
        self.enter.disable_because(impossible)
        self.chances.invalidate()

    def _objection_to(self, picker: SquadPicker) -> str:
        if not (picker.objection and picker.roster and self._chapter and self._chapter.mission.mode == "skirmish"):
            return picker.objection
        return f"{picker.roster.name}: {picker.objection} A skirmish mission keeps every rule."

    def _impossibility(self) -> str:
        playing = [picker for picker in self._pickers if picker.roster]
        if self._chapter is None:
            return "Choose a mission that is open."
        if not playing or len({picker.team for picker in playing}) < len(playing):
            return "A team cannot play against itself." if playing else "Choose a team for at least one side."
        for picker in playing:
            if picker.roster and picker.roster.retired:
                return f"{picker.roster.name} is retired."
            if picker.entrants and not picker.entrants.members:
                return picker.objection
        return ""

    def _dispatch(self) -> Sortie:
        assert self._chapter
        squads = {picker.side.id: entrants for picker in self._pickers if (entrants := picker.entrants)}
        return self._desk.campaign.games.dispatch(self._chapter.id, squads)

    def subject(self) -> Subject | None:
        """Raises `BreachplanError` if the campaign cannot be read."""
        if self._impossibility():
            return None
        sortie = self._dispatch()
        name = f"{sortie.mission.title}, with {sortie.squads()[0].title}"
        return Subject(sortie.mission, self._desk.charter.rules.with_cards(sortie.cards), name=name)

    def _study(self) -> None:
        with reporting(self, "The mission cannot be simulated"):
            if subject := self.subject():
                self._desk.study_requested.emit(subject)

    def _may_go(self) -> bool:
        return may_go_out(self._desk, [picker.roster for picker in self._pickers if picker.roster])

    def _play(self) -> None:
        if not self._may_go():
            return
        with reporting(self, "The mission cannot be played"):
            sortie = self._dispatch()
            scenario = self._desk.charter.rules.prepare(sortie.mission, sortie.cards)
            bots = {side: DEFAULT_BOT for side in scenario.sides if side not in sortie.ticket.squads}
            sitting = Sitting.new(scenario, bots=bots, typed=self._typed.isChecked())
            sitting.ticket = sortie.ticket
            self._desk.play_requested.emit(sitting)

    def _enter(self) -> None:
        with reporting(self, "The result cannot be entered"):
            if self._may_go() and (settlement := enter_result(self._desk, self._dispatch())):
                self._desk.settled.emit(settlement)
