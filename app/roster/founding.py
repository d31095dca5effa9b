"""Asks what it takes to begin a campaign, or to add a team to one."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from app.cards.strokes import marked
from app.roster.desk import Desk
from app.roster.dialogs import Form, MoneyField, ask_new_file, name_fault
from campaign.design.checks import refuse_unplayable
from campaign.design.file import read_design, read_refreshed
from campaign.design.model import Design
from campaign.design.packs import with_packs_of
from campaign.enlisting import ready_team
from campaign.format import DEFAULT_TEAM_NAME, DESIGN_FORMAT, MAX_NAME_LENGTH, SUFFIX, shipped_designs, unless_shipped
from campaign.names import unused
from campaign.store import Campaign
from core.files.names import file_name
from core.mission.features import Feature
from core.mission.file import read_mission, shipped_missions
from core.mission.model import Member
from core.mission.squads import has_invented_price, squad_cost
from core.play.ruleset import Ruleset
from core.rules.registry import RULESETS, find_ruleset
from core.script.wording import counted, listed
from editor.widgets.dialogs import reporting
from editor.widgets.labels import muted, tooltip

DESIGN_FILTER = f"Campaign designs (*{DESIGN_FORMAT.suffix});;All files (*)"
MODES = {"co-op": "Co-op: the team rules only advise", "skirmish": "Skirmish: the team rules bind"}


def found_from_a_file(parent: QWidget, folder: Path, path: Path) -> Campaign | None:
    """The campaign is offered a place beside the design, or in `folder` if that is a shipped one."""
    with reporting(parent, f"“{path.name}” could not be opened"):
        design, own = read_refreshed(path), unless_shipped(path)
        refuse_unplayable(design, with_packs_of(design, find_ruleset(design.ruleset, str(path)), path), path)
        return found_campaign(parent, own.parent if own else folder, design, own)
    return None


def found_campaign(parent: QWidget, folder: Path, design: Design, design_path: Path | None = None) -> Campaign | None:
    """A `design` with no chapters only suggests the game."""
    form = _Founding(parent, design, design_path)
    if form.ask() != "Create…":
        return None
    design, name, called = form.design, form.team.text(), form.title.text().strip()
    rules, amount, members = form.rules, form.budget.value(), form.members
    if path := ask_new_file(parent, folder / file_name(called or name, SUFFIX)):
        with reporting(parent, "The campaign could not be made"):
            return Campaign.create(
                path, rules, amount, name, title=called, design=design, design_path=design_path, members=members
            )
    return None


class _Founding(Form):
    def __init__(self, parent: QWidget, design: Design, design_path: Path | None) -> None:
        super().__init__(parent, "New campaign", "The campaign saves itself.", "Create…")
        self._given, self._path, self._shipped = design, design_path, [*map(read_design, shipped_designs())]
        self.team = self.add_name("Team", DEFAULT_TEAM_NAME)
        self.title = QLineEdit(design.title, maxLength=MAX_NAME_LENGTH, placeholderText="By default, the team’s name")
        self._game, self._story, self._mode = game_field(design), QComboBox(), mode_field(design.mode)
        self.budget, self._ready = MoneyField(None, 0), QCheckBox("Hire the ready-made team")
        self._about, self._who = muted(), muted()
        self._stories: list[Design] = []
        self.add("Campaign", self.title)
        self.add("Game", self._game)
        self.fields.addRow("", self._about)
        for label, field in {"Story": self._story, "Played as": self._mode, "Budget": self.budget}.items():
            self.add(label, field)
        self.fields.addRow("", self._ready)
        self.fields.addRow("", self._who)
        self._game.currentIndexChanged.connect(self._follow_the_game)
        self._story.activated.connect(self._follow_the_story)
        self.budget.valueChanged.connect(self._weigh_the_team)
        self._ready.toggled.connect(self._weigh_the_team)
        self.team.textChanged.connect(self._weigh_the_team)
        self._follow_the_game()

    @property
    def rules(self) -> Ruleset:
        return RULESETS[self._game.currentData()]

    @property
    def design(self) -> Design:
        return self._followed.but(ruleset=self.rules.id, mode=self._mode.currentData())

    @property
    def members(self) -> tuple[Member, ...]:
        return ready_team(self._followed) if self._ready.isChecked() else ()

    @property
    def _followed(self) -> Design:
        return self._stories[self._story.currentIndex()]

    def _follow_the_game(self) -> None:
        rules, given = self.rules, self._given
        self._stories = [given, *(each for each in self._shipped if each.ruleset == rules.id and not given.chapters)]
        self._story.clear()
        for story in self._stories:
            told = f"{story.title or 'Untitled'}: {counted(len(story.chapters), 'mission')}"
            self._story.addItem(told if story.chapters else "None: any missions, in any order")
        self._story.setEnabled(len(self._stories) > 1)
        self._story.setToolTip(tooltip("There is no other to choose here." if len(self._stories) == 1 else ""))
        self.fields.setRowVisible(self._mode, Feature.CO_OP in rules.features)
        self.budget.count_in(rules)
        self._follow_the_story()

    def _follow_the_story(self) -> None:
        rules, story, mode = self.rules, self._followed, self._followed.mode
        if story.chapters:
            self._about.setText(rules.pitch)
        else:
            modes = [read_mission(path).mode for path in shipped_missions(rules.id)]
            self._about.setText(f"{rules.pitch} It comes with {counted(len(modes), 'mission')}.")
            mode = mode if mode in modes else "skirmish"
        if not self.title.isModified():
            self.title.setText(story.title)
        self._mode.setCurrentIndex(self._mode.findData(mode))
        self.budget.setValue(rules.starting_budget if story.budget is None else story.budget)
        self._ready.setChecked(story in self._shipped)
        for row in (self._ready, self._who):
            self.fields.setRowVisible(row, bool(ready_team(story)))
        self._weigh_the_team()
        self.fit()

    def _weigh_the_team(self) -> None:
        rules, members = with_packs_of(self._followed, self.rules, self._path), ready_team(self._followed)
        cost, names = squad_cost(members, rules.cards), [rules.cards.name_of(each) for each in members]
        price = f"{marked(f'{cost:,}', has_invented_price(members, rules.cards))} {rules.currency_for(cost)}"
        self._who.setText(f"{listed(names)}, with their kit, for {price}." if members else "")
        too_dear = self._ready.isChecked() and cost > self.budget.value()
        objection = f"The ready-made team costs {price}, which is over the budget." if too_dear else ""
        self.refuse_because(name_fault(self.team.text()) or objection)


def found_team(desk: Desk) -> None:
    """It is offered the budget that the first team began with."""
    overview = desk.overview
    form = Form(desk.view, "New team", "It has its own members, money and ledger, and shares the story.", "Add")
    name = form.add_name("Name", unused("Team", " ", {"Team", *(roster.name for roster in overview.rosters.values())}))
    budget = MoneyField(desk.charter.rules, next(iter(overview.ledgers.values()))[0].amount)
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
    field.setToolTip(tooltip("The design’s missions are for this game." if design.chapters else ""))
    return field


def mode_field(mode: str) -> QComboBox:
    field = QComboBox()
    for value, label in MODES.items():
        field.addItem(label, value)
    field.setCurrentIndex(field.findData(mode))
    return field
