"""The terms of the game: its difficulty, who draws or rolls, its seed and its house rules."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit

from app.table.setup.planner import Planner
from app.table.setup.switch import Switch
from app.table.wording import words_for
from core.files.errors import BreachplanError
from core.mission.features import Feature
from core.play.difficulty import STANDARD
from core.play.seeds import read_seed
from editor.panels.folds import Caption, Folds
from editor.panels.form import Form
from editor.panels.form_panel import FormPanel
from editor.panels.options import OptionsSections
from editor.widgets.labels import section

_DRAWING = {False: "On screen", True: "Beside the real box"}


class TermsPanel(FormPanel):
    def __init__(self, planner: Planner) -> None:
        super().__init__(planner.document)
        self._planner = planner
        self._words = words_for(planner.lineup.ruleset)
        self._folds, self._options = Folds(), OptionsSections(planner.document)
        self._seed = QLineEdit(placeholderText="New for each game")
        self._seed.setAccessibleName("Seed")
        self._seed.textEdited.connect(self._take_seed)
        self._shown_seed: int | None = None

    @property
    def seed_fault(self) -> str:
        try:
            read_seed(self._seed.text())
        except BreachplanError as error:
            return str(error)
        return ""

    def forget_faulty_seed(self) -> None:
        if self.seed_fault:
            self._seed.clear()

    def shape(self) -> object:
        return ()

    def build(self, form: Form) -> None:
        planner = self._planner
        means, things = self._drawing_means(), self._words.things.capitalize()
        if planner.lineup.difficulties == [STANDARD]:
            form.rows.addRow(section(things))
        else:
            form.rows.addRow(section("Difficulty"))
            form.nest(lambda: planner.lineup.difficulties, self._build_levels)
            form.add_note(lambda: _bulleted(planner.lineup.difficulty.changes), "")
            form.add_note(lambda: planner.lineup.difficulty.authority)
            form.add_section(things)
        drawing = Switch(_DRAWING, lambda typed: planner.choose(planner.plan.but(typed=typed)), means)
        form.rows.addRow(form.keep(drawing, lambda: drawing.show_choice(planner.plan.typed)))
        form.add_note(lambda: means[planner.plan.typed])

        form.add_section("Seed")
        form.rows.addRow(form.keep(self._seed, self._show_seed))
        form.add_note(lambda: self.seed_fault, "warning")
        form.add_note(self._seed_means)

        form.add_section("Rules")
        self._folds.add(form, "House rules", self._rules_caption, self._build_rules)
        form.add_note(lambda: "" if self._folds.open else _bulleted(self._house_rules()))

    def _drawing_means(self) -> dict[bool, str]:
        """By whether they are typed."""
        words, runs = self._words, Feature.OPPOSITION in self.document.ruleset.features
        sums = "The app does the sums and runs the opposition" if runs else "The app does the sums"
        return {
            False: f"The app {words.verb}s every {words.thing}.",
            True: f"You {words.verb} your own {words.things} and type them in. {sums}.",
        }

    def _build_levels(self, form: Form) -> None:
        planner, levels = self._planner, self._planner.lineup.difficulties
        titles = {level.rank: level.title for level in levels}
        tips = {level.rank: "\n".join(level.changes) for level in levels}
        switch = Switch(titles, lambda rank: planner.choose(planner.plan.but(difficulty=rank)), tips)
        form.rows.addRow(form.keep(switch, lambda: switch.show_choice(planner.lineup.difficulty.rank)))

    def _house_rules(self) -> list[str]:
        return self.document.ruleset.options.of(self.document.mission.options).sentences()

    def _rules_caption(self) -> Caption:
        changed = len(self._house_rules())
        return Caption("tune", "House rules", f"{changed} changed" if changed else "By the book")

    def _build_rules(self, form: Form) -> None:
        self._options.add_options(form, decks=False)
        if self.document.ruleset.cards.decks:
            form.add_section("Optional decks")
            self._options.add_options(form, decks=True)

    def _seed_means(self) -> str:
        if self.seed_fault:
            return ""
        if self._planner.plan.typed:
            return f"It settles only what the app still {self._words.verb}s, and the bots’ luck."
        return "The same seed and the same choices give the same game."

    def _show_seed(self) -> None:
        """Leaves it as it was typed, unless it has been changed some other way."""
        if self._planner.plan.seed != self._shown_seed:
            self._shown_seed = self._planner.plan.seed
            self._seed.setText("" if self._shown_seed is None else str(self._shown_seed))

    def _take_seed(self, typed: str) -> None:
        self._shown_seed = None if self.seed_fault else read_seed(typed)
        self._planner.choose(self._planner.plan.but(seed=self._shown_seed), "seed")


def _bulleted(sentences: Sequence[str]) -> str:
    return "\n".join(f"• {sentence}" for sentence in sentences) if len(sentences) > 1 else "".join(sentences)
