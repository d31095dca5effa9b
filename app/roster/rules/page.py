"""The House rules page: the campaign's own settings, and what it keeps."""

from pydantic import JsonValue
from PySide6.QtWidgets import QFormLayout, QFrame, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from app.roster.desk import Desk
from app.roster.founding import DESIGN_FILTER, mode_field
from app.roster.page import Page
from app.roster.results.lines import card
from app.roster.rules.form import HouseRulesForm
from app.roster.rules.offers import review
from campaign.format import MAX_NAME_LENGTH
from core.mission.features import Feature
from core.mission.options import Options
from core.script.wording import counted
from editor.panels.scrolling import ScrollingPanel
from editor.widgets.actions import Action, action_button
from editor.widgets.dialogs import choose_file_to_open, reporting, show_error
from editor.widgets.labels import Label, heading, muted
from editor.widgets.rows import side_by_side


class RulesPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._game = ""
        self._review = Action(self, "Review newer values…", lambda: review(desk, desk.offers), icon="update")
        self._follow_design = Action(self, "Follow another design…", self._choose_design, icon="source-branch")
        self._reset = Action(self, "Use the suggested values", self._use_suggestions, icon="backup-restore")
        self._panel = ScrollingPanel()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._panel)
        desk.offers_changed.connect(self._show_offers)

    def refresh(self) -> None:
        charter = self.desk.charter
        if self._game != charter.rules.id:
            self._game = charter.rules.id
            self._build(charter.steps.options)
        if not self._title.isModified():
            self._title.setText(charter.title)
        self._mode.setCurrentIndex(self._mode.findData(charter.mode))
        self._form.show_settings(charter.settings)
        missions = counted(len(charter.design.chapters) + len(self.desk.history.side_jobs), "mission")
        self._kept.setText(
            f"It has its own copy of {missions} and of every card, so it opens whole when files move or a pack changes."
        )
        same = charter.steps.options.of(charter.settings).model_dump(by_alias=True) == self._suggestions()
        self._reset.disable_because("They are in force." if same else "")
        self._show_offers()

    def _build(self, options: type[Options]) -> None:
        desk = self.desk
        self._title, self._mode, self._kept = QLineEdit(maxLength=MAX_NAME_LENGTH), mode_field("co-op"), muted()
        self._form = HouseRulesForm(options, columns=4)
        self._title.editingFinished.connect(self._retitle)
        self._mode.activated.connect(lambda: desk.do(lambda: desk.campaign.configure(mode=self._mode.currentData())))
        self._form.changed.connect(self._set)
        fields = QFormLayout()
        for label, field in (("Title", self._title), ("Played as", self._mode)):
            field.setAccessibleName(label)
            fields.addRow(label, field)
        fields.setRowVisible(self._mode, Feature.CO_OP in desk.charter.rules.features)
        about = QWidget()
        about.setLayout(fields)
        fields.setContentsMargins(0, 0, 0, 0)
        buttons = side_by_side(action_button(self._review), action_button(self._follow_design), flush_left=True)
        top = QHBoxLayout()
        top.setSpacing(12)
        top.addWidget(card(heading("The campaign"), about), 1)
        top.addWidget(card(heading("What it keeps"), self._kept, buttons), 2)
        between = QHBoxLayout()
        between.setSpacing(12)
        between.addWidget(Label("Between missions", "heading", wrap=False))
        between.addWidget(muted(f"{desk.charter.steps.caveat} Past games keep their pay."), 1)
        between.addWidget(action_button(self._reset))
        ground = QFrame()
        ground.setProperty("role", "ground")
        column = QVBoxLayout(ground)
        column.setContentsMargins(16, 14, 16, 14)
        column.setSpacing(12)
        column.addLayout(top)
        column.addLayout(between)
        column.addWidget(self._form, 1)
        self._panel.setWidget(ground)

    def _show_offers(self) -> None:
        self._review.disable_because("" if self.desk.offers else "Nothing newer has been found.")

    def _suggestions(self) -> dict[str, JsonValue]:
        """The designer's, and otherwise the game's."""
        charter = self.desk.charter
        return charter.steps.options.of(charter.design.house_rules).model_dump(by_alias=True)

    def _use_suggestions(self) -> None:
        self._set(self._suggestions())

    def _set(self, settings: dict[str, JsonValue]) -> None:
        if not self.desk.do(lambda: self.desk.campaign.configure(settings=settings)):
            self.refresh()

    def _retitle(self) -> None:
        title = self._title.text()
        self._title.setModified(False)
        if title.strip() and title != self.desk.charter.title:
            self.desk.do(lambda: self.desk.campaign.configure(title=title))
        self.refresh()

    def _choose_design(self) -> None:
        campaign = self.desk.campaign
        if path := choose_file_to_open(self, "Follow a campaign design", DESIGN_FILTER, campaign.path.parent):
            with reporting(self, f"“{path.name}” could not be opened"):
                if (update := campaign.updates.design_in(path)).changes:
                    review(self.desk, [update])
                elif self.desk.do(lambda: campaign.updates.take(update)):
                    show_error(self, "It is the same design", "Changes to that file will be offered from now on.")
