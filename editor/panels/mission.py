"""Everything about a mission that is neither on its board nor among its objectives and triggers."""

from core.mission.model import Mission
from editor.document import Document
from editor.edits.teams import with_mode
from editor.edits.things import Selection
from editor.naming import team_title
from editor.panels.binding import Binding, Subject
from editor.panels.folds import Caption, Folds
from editor.panels.form import Form
from editor.panels.form_panel import FormPanel
from editor.panels.opposition import OppositionSection
from editor.panels.options import OptionsSections
from editor.panels.teams import TeamsSection
from editor.widgets.labels import Label, muted

_MODES = [("Co-op, against the game", "co-op"), ("Skirmish, team against team", "skirmish")]
_ENDINGS = {"win": "Victory", "loss": "Defeat", "draw": "Draw"}


class MissionPanel(FormPanel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._mission = Subject(lambda: document.mission, lambda **changes: document.mission.but(**changes))
        self._folds = Folds()
        self._teams = TeamsSection(document)
        self._opposition = OppositionSection(document)
        self._options = OptionsSections(document)
        self._selection: Selection = ()

    def shape(self) -> object:
        return self.document.ruleset

    def follow(self) -> None:
        selection = self.document.selection
        if selection != self._selection and len(selection) == 1 and selection[0].part == "teams":
            self._teams.turn_to(selection[0].index)
            self._folds.reveal("Teams")
        self._selection = selection
        super().follow()

    def build(self, form: Form) -> None:
        mission, folds, options = self._mission, self._folds, self._options
        form.add(form.line("Title", mission["title"]))
        form.add(form.line("Author", mission["author"]))
        form.add(form.choice("Mode", Binding(mission["mode"].read, self._in_mode), lambda: _MODES))
        form.add(form.number("Turn limit", mission["turn_limit"], 1, 999, none="No limit"))
        briefing = form.paragraphs("Briefing", mission["briefing"], "Briefing: what is the job, and who wants it?")
        briefing.setFixedHeight(124)
        form.rows.addRow(briefing)
        folds.add(form, "Teams", self._teams.caption, self._teams.build)
        opposition = self._opposition
        folds.add(form, self.document.ruleset.opposition_title, opposition.caption, opposition.build, opposition.shape)
        folds.add(form, "Endings", self._endings_caption, self._build_endings)
        folds.add(form, "House rules", options.rules_caption, options.build_rules)
        folds.add(form, "Decks and packs", options.decks_caption, options.build_decks, options.missing_packs)

    def _in_mode(self, mode: str) -> Mission:
        """Says what else the change brings, since the teams may be folded away."""
        before = self.document.mission
        after = with_mode(before, self.document.ruleset, mode)
        if len(after.teams) > len(before.teams):
            self.document.said.emit(f"Added a second team, {team_title(after.teams[1], 1)}. It needs start markers.")
        elif mode != "skirmish" and len(after.teams) > 1:
            self.document.said.emit("In co-op, all the teams play on one side. Remove any that you do not want.")
        return after

    def _endings_caption(self) -> Caption:
        written = sum(bool(getattr(self.document.mission.endings, field)) for field in _ENDINGS)
        return Caption("flag-checkered", "Endings", f"{written} of {len(_ENDINGS)} written")

    def _build_endings(self, form: Form) -> None:
        endings = self._mission.inner("endings")
        form.rows.addRow(muted("One is read out when the game is over, by how it went for the first team."))
        for field, name in _ENDINGS.items():
            form.rows.addRow(Label(name))
            form.rows.addRow(form.paragraphs(name, endings[field], "Nothing is read out."))
