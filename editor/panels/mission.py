"""Everything about a mission that is neither on its board nor among its objectives and triggers."""

from collections.abc import Callable, Mapping
from weakref import WeakSet

from core.mission.features import Feature
from core.mission.model import Mission
from editor.document import Document
from editor.draft import Draft
from editor.edits.teams import with_mode
from editor.edits.things import Selection
from editor.naming import team_title
from editor.panels.binding import Binding, Subject
from editor.panels.folds import Caption, Folds
from editor.panels.form import Choices, Form
from editor.panels.form_panel import FormPanel
from editor.panels.opposition import OppositionSection
from editor.panels.options import OptionsSections
from editor.panels.teams import TeamsSection
from editor.widgets.labels import Label, muted, tooltip

_MODES = [("Co-op, against the game", "co-op"), ("Skirmish, team against team", "skirmish")]
_ENDINGS = {"win": "Victory", "loss": "Defeat", "draw": "Draw"}
_USES: Mapping[Feature, Callable[[Mission], object]] = {
    Feature.CO_OP: lambda mission: mission.mode == "co-op",
    Feature.DIAGONALS: lambda mission: mission.board.diagonals == "alternating",
    Feature.OPPOSITION: lambda mission: mission.opposition,
}


class MissionPanel(FormPanel):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._mission = Subject(lambda: document.mission, lambda **changes: document.mission.but(**changes))
        self._folds = Folds()
        self._teams = TeamsSection(document)
        self._opposition = OppositionSection(document)
        self._options = OptionsSections(document)
        self._selection: Selection = ()
        self._seen: WeakSet[Draft] = WeakSet()

    def shape(self) -> object:
        return self.document.ruleset, [*map(self._offers, _USES)]

    def follow(self) -> None:
        if self.document.draft not in self._seen:
            self._seen.add(self.document.draft)
            self._teams.turn_to(0)
            self.verticalScrollBar().setValue(0)
        selection = self.document.selection
        if selection != self._selection and len(selection) == 1 and selection[0].part == "teams":
            self._teams.turn_to(selection[0].index)
            self._folds.reveal("Teams")
        self._selection = selection
        super().follow()

    def build(self, form: Form) -> None:
        mission, folds, options = self._mission, self._folds, self._options
        rules = self.document.ruleset
        game = Label(rules.title)
        game.setToolTip(tooltip(rules.pitch))
        form.add(game, "Game")
        form.add(form.line("Title", mission["title"]))
        form.add(form.line("Author", mission["author"]))
        if self._offers(Feature.CO_OP):
            form.add(form.choice("Mode", Binding(mission["mode"].read, self._in_mode), lambda: _MODES))
        usual = f"The usual {rules.usual_turns}" if rules.usual_turns else "No limit"
        form.add(form.number(f"{rules.turn_word.capitalize()} limit", mission["turn_limit"], 1, 999, none=usual))
        if self._offers(Feature.DIAGONALS):
            diagonals = form.choice("Diagonals", mission.inner("board")["diagonals"], lambda: self._diagonals)
            diagonals.setToolTip(tooltip("What diagonal steps count, in inches, for movement and for range."))
            form.add(diagonals)
        briefing = form.paragraphs("Briefing", mission["briefing"], "Briefing: what is the job, and who wants it?")
        briefing.setFixedHeight(124)
        form.rows.addRow(briefing)
        folds.add(form, "Teams", self._teams.caption, self._teams.build)
        if self._offers(Feature.OPPOSITION):
            opposition = self._opposition
            folds.add(form, rules.opposition_title, opposition.caption, opposition.build, opposition.shape)
        folds.add(form, "Endings", self._endings_caption, self._build_endings)
        folds.add(form, "House rules", options.rules_caption, options.build_rules)
        folds.add(form, options.decks_title, options.decks_caption, options.build_decks, options.missing_packs)

    def _offers(self, feature: Feature) -> bool:
        """What the game lacks shows for as long as the mission has it, so that it can be taken out."""
        return feature in self.document.ruleset.features or bool(_USES[feature](self.document.mission))

    @property
    def _diagonals(self) -> Choices:
        if Feature.DIAGONALS not in self.document.ruleset.features:
            return [("Count 1 each", None), ("Count 1, 2, 1, 2", "alternating")]
        spelt_out = self.document.mission.board.diagonals == "alternating"
        return [("Count 1, 2, 1, 2", "alternating" if spelt_out else None), ("Count 1 each", "equal")]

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
