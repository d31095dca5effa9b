"""What the Campaign view has to ask."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from campaign.format import DEFAULT_TEAM_NAME, MAX_BUDGET, MAX_NAME_LENGTH, SUFFIX
from core.mission.rules import MissionRules
from core.rules.registry import RULESETS
from editor.widgets.dialogs import Message, file_name

FILTER = f"Campaigns (*{SUFFIX})"


@dataclass(frozen=True)
class NewCampaign:
    path: Path
    rules: MissionRules
    budget: int
    team_name: str


class _Form(Message):
    """Starts in its name field, ready to be typed over."""

    def __init__(self, parent: QWidget, headline: str, message: str, verb: str, name: str) -> None:
        super().__init__(parent, headline, message, verb, "Cancel")
        self.fields = QFormLayout()
        self.content.addLayout(self.fields)
        self.name = QLineEdit(name)
        self.name.setMaxLength(MAX_NAME_LENGTH)
        self.name.selectAll()
        self.add("Name", self.name)

    def add(self, label: str, field: QWidget) -> None:
        field.setAccessibleName(label)
        self.fields.addRow(label, field)

    def exec(self) -> int:
        self.name.setFocus()
        return super().exec()


def ask_name(parent: QWidget, current: str) -> str:
    """Returns nothing if the user thinks better of it."""
    form = _Form(parent, f"Rename {current}", "The name is used in missions and in the ledger.", "Rename", current)
    return form.name.text().strip() if form.ask() == "Rename" else ""


def ask_new_campaign(parent: QWidget, ruleset_id: str, folder: Path) -> NewCampaign | None:
    advice = "Name your team and give it a budget. The campaign saves itself."
    form = _Form(parent, "New campaign", advice, "Create…", DEFAULT_TEAM_NAME)
    game, budget = QComboBox(), QSpinBox()
    budget.setRange(0, MAX_BUDGET)
    budget.setSingleStep(50)
    form.add("Game", game)
    form.add("Budget", budget)

    def suggest_budget() -> None:
        rules = RULESETS[game.currentData()]
        budget.setSuffix(f" {rules.currency}")
        budget.setValue(rules.starting_budget)

    game.currentIndexChanged.connect(suggest_budget)
    for ruleset in RULESETS.values():
        game.addItem(ruleset.title, ruleset.id)
    game.setCurrentIndex(max(0, game.findData(ruleset_id)))
    if form.ask() != "Create…":
        return None
    rules, amount, name = RULESETS[game.currentData()], budget.value(), form.name.text().strip() or DEFAULT_TEAM_NAME
    path = _ask_new_file(parent, folder / file_name(name, SUFFIX))
    return NewCampaign(path, rules, amount, name) if path else None


def _ask_new_file(parent: QWidget, suggestion: Path) -> Path | None:
    """It does not offer to replace a file, because a new campaign never does."""
    quietly = QFileDialog.Option.DontConfirmOverwrite
    name, _ = QFileDialog.getSaveFileName(parent, "Keep the campaign in", str(suggestion), FILTER, options=quietly)
    return Path(name if name.lower().endswith(SUFFIX) else name + SUFFIX) if name else None
