"""Asks what it takes to begin a campaign, or to add a team to one."""

from pathlib import Path

from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from app.roster.desk import Desk
from app.roster.dialogs import Form, ask_new_file, money_field
from campaign.design.checks import refuse_unplayable
from campaign.design.file import read_design
from campaign.design.model import Design
from campaign.design.packs import with_packs_of
from campaign.format import DEFAULT_TEAM_NAME, DESIGN_FORMAT, MAX_NAME_LENGTH, SUFFIX
from campaign.names import unused
from campaign.store import Campaign
from campaign.updates import current
from core.files.names import file_name
from core.mission.features import Feature
from core.mission.file import read_mission, shipped_missions
from core.rules.registry import RULESETS, find_ruleset
from core.script.wording import counted
from editor.widgets.dialogs import choose_file_to_open, reporting
from editor.widgets.labels import muted, tooltip

DESIGN_FILTER = f"Campaign designs (*{DESIGN_FORMAT.suffix});;All files (*)"
MODES = {"co-op": "Co-op: the team rules only advise", "skirmish": "Skirmish: the team rules bind"}


def found_from_a_file(parent: QWidget, folder: Path) -> Campaign | None:
    if path := choose_file_to_open(parent, "Start a campaign from a design", DESIGN_FILTER, folder):
        with reporting(parent, f"“{path.name}” could not be opened"):
            design = current(read_design(path), path)
            refuse_unplayable(design, with_packs_of(design, find_ruleset(design.ruleset, str(path)), path), path)
            return found_campaign(parent, path.parent, design, path)
    return None


def found_campaign(parent: QWidget, folder: Path, design: Design, design_path: Path | None = None) -> Campaign | None:
    """A `design` with no chapters only suggests the game."""
    if design.chapters:
        advice = f"“{design.title or 'Untitled'}” has {counted(len(design.chapters), 'mission')}."
    else:
        advice = "Play any missions that you like, in any order."
    form = Form(parent, "New campaign", f"{advice} The campaign saves itself.", "Create…")
    team = form.add_name("Team", DEFAULT_TEAM_NAME)
    title = QLineEdit(design.title, maxLength=MAX_NAME_LENGTH, placeholderText="By default, the team’s name")
    game, mode, budget = game_field(design), mode_field(design.mode), money_field("", 0)
    for label, field in {"Campaign": title, "Game": game, "Played as": mode, "Budget": budget}.items():
        form.add(label, field)
    form.fields.insertRow(3, "", about := muted())

    def follow_the_game() -> None:
        rules = RULESETS[game.currentData()]
        if design.chapters:
            about.setText(rules.pitch)
        else:
            modes = [read_mission(path).mode for path in shipped_missions(rules.id)]
            about.setText(f"{rules.pitch} It comes with {counted(len(modes), 'mission')}.")
            mode.setCurrentIndex(mode.findData(design.mode if design.mode in modes else "skirmish"))
        form.fields.setRowVisible(mode, Feature.CO_OP in rules.features)
        budget.setSuffix(f" {rules.currency}")
        budget.setValue(rules.starting_budget if design.budget is None else design.budget)
        form.fit()

    game.currentIndexChanged.connect(follow_the_game)
    follow_the_game()
    if form.ask() != "Create…":
        return None
    rules, amount, name, called = RULESETS[game.currentData()], budget.value(), team.text(), title.text().strip()
    design = design.but(ruleset=rules.id, mode=mode.currentData())
    if path := ask_new_file(parent, folder / file_name(called or name, SUFFIX)):
        with reporting(parent, "The campaign could not be made"):
            return Campaign.create(path, rules, amount, name, title=called, design=design, design_path=design_path)
    return None


def found_team(desk: Desk) -> None:
    """It is offered the budget that the first team began with."""
    overview = desk.overview
    form = Form(desk.view, "New team", "It has its own members, money and ledger, and shares the story.", "Add")
    name = form.add_name("Name", unused("Team", " ", {"Team", *(roster.name for roster in overview.rosters.values())}))
    budget = money_field(desk.charter.rules.currency, next(iter(overview.ledgers.values()))[0].amount)
    form.add("Budget", budget)
    if form.ask() == "Add":
        called, amount = name.text(), budget.value()
        if desk.do(lambda: desk.campaign.add_team(called, amount), "The team could not be added"):
            desk.choose_team(max(desk.overview.rosters))


def game_field(design: Design) -> QComboBox:
    field = QComboBox()
    for ruleset in RULESETS.values():
        field.addItem(ruleset.title, ruleset.id)
    field.setCurrentIndex(field.findData(design.ruleset))
    field.setEnabled(not design.chapters)
    field.setToolTip(tooltip("The design’s missions are for this game." * bool(design.chapters)))
    return field


def mode_field(mode: str) -> QComboBox:
    field = QComboBox()
    for value, label in MODES.items():
        field.addItem(label, value)
    field.setCurrentIndex(field.findData(mode))
    return field
