"""The fields of whatever is selected in a design."""

from collections.abc import Iterator
from functools import partial
from secrets import token_hex
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QLineEdit, QVBoxLayout, QWidget

from app.roster.design.draft import DesignDraft
from app.roster.design.terms import RequirementField, RewardField, beside, removable
from app.roster.dialogs import Form, MoneyField
from app.roster.founding import game_field, mode_field
from app.roster.results.lines import Scroll, card, prose, stack, turn_page
from app.roster.rules.form import HouseRulesForm
from campaign.design.edits import named_rewards
from campaign.design.model import MOST_REWARDS, Chapter, Ending, Link, Reward
from campaign.design.wording import requirement_words
from campaign.format import MAX_NAME_LENGTH
from core.mission.features import Feature
from core.mission.options import overlaid
from editor.panels.scrolling import ScrollingPanel
from editor.panels.story_field import StoryField
from editor.widgets.actions import action_button
from editor.widgets.buttons import icon_button, quiet_button
from editor.widgets.labels import section, tooltip
from editor.widgets.rows import side_by_side

_SWITCHES = {
    "opening": ("Open from the start", "If no mission is, the first one is."),
    "needs_all": ("Needs every mission that links to it", "Otherwise any one of them unlocks it."),
    "choice": ("What it unlocks is a choice", "Finishing one of those missions closes the others."),
}


class Inspector(ScrollingPanel):
    """A change that is made in a field leaves the fields as they are. Any other makes them anew."""

    def __init__(self, draft: DesignDraft, link: QAction, edit_mission: QAction) -> None:
        super().__init__()
        self.setAccessibleName("Details")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self._draft, self._link, self._edit_mission = draft, link, edit_mission
        self._editing, self._showing = False, draft.selected
        draft.changed.connect(self._follow)

    def _follow(self) -> None:
        if self._editing:
            return
        draft, bar = self._draft, self.verticalScrollBar()
        scrolled = bar.value() if draft.selected == self._showing else 0
        self._showing = draft.selected
        column = QVBoxLayout(page := QWidget())
        column.setContentsMargins(16, 14, 14, 14)
        column.setSpacing(10)
        for part in self._parts():
            column.addWidget(part)
        column.addStretch(1)
        turn_page(self, page)
        page.setAutoFillBackground(False)
        bar.setValue(scrolled)

    def _parts(self) -> Iterator[QWidget]:
        design, selected = self._draft.design, self._draft.selected
        if isinstance(selected, int):
            return self._link_parts(design.links[selected])
        stop = design.stop(selected) if selected else None
        if isinstance(stop, Chapter):
            return self._chapter_parts(stop)
        return self._ending_parts(stop) if stop else self._design_parts()

    def _design_parts(self) -> Iterator[QWidget]:
        design, rules = self._draft.design, self._draft.rules
        yield prose("The campaign", "heading")
        yield self._line("Title", "title", design.title)
        yield self._line("Author", "author", design.author)
        yield self._story("Prologue", "Read out before the first mission.", design.story)
        yield _labelled("Game", self._game_field())
        if Feature.CO_OP in rules.features:
            mode = mode_field(design.mode)
            mode.setMinimumWidth(1)
            mode.activated.connect(lambda: self._edit("Change how it is played", mode=mode.currentData()))
            yield _labelled("Played as", mode)
        budget = MoneyField(rules, rules.starting_budget if design.budget is None else design.budget)
        budget.valueChanged.connect(lambda amount: self._edit("Change the budget", typing=True, budget=amount))
        yield _labelled("Starting budget", budget)
        yield side_by_side(quiet_button("House rules…", "tune-variant", self._set_house_rules), flush_left=True)

    def _game_field(self) -> QWidget:
        """A budget and house rules mean nothing in another game."""
        design, field = self._draft.design, game_field(self._draft.design)
        field.setMinimumWidth(1)

        def choose() -> None:
            if field.currentData() != design.ruleset:
                self._draft.edit("Change the game", ruleset=field.currentData(), budget=None, house_rules={})

        field.activated.connect(choose)
        return field

    def _chapter_parts(self, chapter: Chapter) -> Iterator[QWidget]:
        draft = self._draft
        yield prose(chapter.title, "heading")
        name = chapter.source.rpartition("/")[2]
        yield prose(f"It follows {name}." if name else "It has no file of its own.", "footnote")
        yield side_by_side(action_button(self._edit_mission), flush_left=True)
        yield self._story("Story", "Read out before its briefing.", chapter.story)
        yield stack(*(self._switch(field, getattr(chapter, field)) for field in _SWITCHES))
        yield section("Leads to")
        yield stack(*self._leads(chapter), side_by_side(action_button(self._link), flush_left=True), spacing=4)
        yield section("Rewards")
        for place, reward in enumerate(chapter.rewards):
            field = RewardField(reward, chapter, draft.design, draft.rules)
            field.changed.connect(partial(self._change_reward, place))
            yield card(removable(f"Reward {place + 1}", partial(self._remove_reward, place), "muted"), field)
        if len(chapter.rewards) < MOST_REWARDS:
            yield side_by_side(quiet_button("Add a reward", "gift-outline", self._add_reward), flush_left=True)

    def _leads(self, chapter: Chapter) -> Iterator[QWidget]:
        design, rules = self._draft.design, self._draft.rules
        for index, link in enumerate(design.links):
            if link.after == chapter.id:
                target = stop.title if (stop := design.stop(link.unlocks)) else link.unlocks
                words = f"{requirement_words(link.when, chapter.mission, rules, rules.cards)} → {target}"
                edit = icon_button(f"Edit {words}", "pencil-outline", partial(self._draft.select, index), "Edit")
                yield beside(words, edit)
        yield prose("A game that is not won, and follows no link, is played again.", "footnote")

    def _ending_parts(self, ending: Ending) -> Iterator[QWidget]:
        yield prose("An ending", "heading")
        yield self._line("Title", "title", ending.title)
        yield self._story("Epilogue", "Read out when the campaign ends this way.", ending.story)

    def _link_parts(self, link: Link) -> Iterator[QWidget]:
        design = self._draft.design
        ends = (stop.title if (stop := design.stop(end)) else end for end in (link.after, link.unlocks))
        yield prose(" → ".join(ends), "heading")
        if chapter := design.chapter(link.after):
            when = RequirementField(link.when, chapter, design, self._draft.rules)
            when.changed.connect(lambda when: self._edit("Change a link", when=when))
            yield stack(section("Followed after"), when)
        yield self._story("Story", "Read out when the group goes this way.", link.story)

    def _line(self, label: str, name: str, text: str) -> QWidget:
        field = QLineEdit(text, maxLength=max(len(text), MAX_NAME_LENGTH))
        field.textEdited.connect(lambda text: self._edit(f"Change the {name}", typing=True, **{name: text}))
        return _labelled(label, field)

    def _story(self, label: str, prompt: str, text: str) -> QWidget:
        field = StoryField(prompt)
        field.show_story(text)
        field.textChanged.connect(lambda: self._edit(f"Change the {label.lower()}", typing=True, story=field.story))
        return _labelled(label, field)

    def _switch(self, name: str, on: bool) -> QCheckBox:
        label, tip = _SWITCHES[name]
        box = QCheckBox(label)
        box.setToolTip(tooltip(tip))
        box.setChecked(on)
        box.clicked.connect(lambda: self._edit(f"Change “{label}”", **{name: box.isChecked()}))
        return box

    def _edit(self, step: str, **changes: Any) -> None:
        self._editing = True
        try:
            self._draft.edit(step, **changes)
        finally:
            self._editing = False

    @property
    def _rewards(self) -> list[Reward]:
        chapter = self._draft.design.chapter(str(self._draft.selected))
        return list(chapter.rewards) if chapter else []

    def _add_reward(self) -> None:
        self._draft.edit("Add a reward", rewards=[*self._rewards, Reward(id=token_hex(3))])

    def _remove_reward(self, place: int) -> None:
        self._draft.edit(
            "Remove a reward", rewards=[each for n, each in enumerate(named_rewards(self._rewards)) if n != place]
        )

    def _change_reward(self, place: int, reward: Reward) -> None:
        rewards = self._rewards
        typing, rewards[place] = reward.money != rewards[place].money, reward
        self._edit(f"Change reward {place + 1}", typing=typing, rewards=rewards)

    def _set_house_rules(self) -> None:
        steps, settings = self._draft.rules.campaign_steps, [self._draft.design.house_rules]
        dialog = Form(self, "House rules", f"A group starts with these, and may change them. {steps.caveat}", "Keep")
        fields, scroller = HouseRulesForm(steps.options, columns=3), Scroll("House rules")
        fields.show_settings(settings[0])
        fields.changed.connect(lambda change: settings.append(overlaid(settings[-1], change)))
        scroller.hold(fields)
        scroller.setFixedHeight(480)
        dialog.content.addWidget(scroller)
        dialog.setMinimumWidth(1000)
        if dialog.ask() == "Keep":
            self._edit("Change the house rules", house_rules=settings[-1])


def _labelled(label: str, field: QWidget) -> QWidget:
    field.setAccessibleName(label)
    return stack(section(label), field, spacing=4)
