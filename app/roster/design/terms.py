"""Fields for how a game must have gone, and for what it then gives."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from app.roster.dialogs import MoneyField
from app.roster.results.lines import prose
from app.roster.team.popups import popup
from campaign.design.model import MOST_REWARDS, Chapter, Design, Requirement, Reward
from campaign.design.outcomes import RESULTS, flags_set_by
from campaign.design.wording import objective_words, requirement_words
from core.content.cards import ItemCard
from core.play.ruleset import Ruleset
from editor.panels.card_picker import CardPicker, Offer
from editor.panels.equipment import price_of
from editor.widgets.actions import Action
from editor.widgets.buttons import icon_button, quiet_button
from editor.widgets.labels import Label, literal
from editor.widgets.rows import refill, side_by_side

_PARTS = "met", "missed", "flags", "without"
_LONGEST_ITEM = 70


class RequirementField(QWidget):
    changed = Signal(Requirement)

    def __init__(self, when: Requirement, chapter: Chapter, design: Design, rules: Ruleset) -> None:
        super().__init__()
        self._when, self._mission, self._design, self._rules = when, chapter.mission, design, rules
        self._results = {result: QCheckBox(result.capitalize()) for result in RESULTS}
        for result, box in self._results.items():
            box.setChecked(result in when.results or not when.results)
            box.clicked.connect(partial(self._read_results, box))
        self._lines: list[QWidget] = []
        self._list = QVBoxLayout()
        self._add = quiet_button("Add a condition", "plus", self._offer)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(side_by_side(*self._results.values(), flush_left=True))
        column.addLayout(self._list)
        column.addWidget(side_by_side(self._add, flush_left=True))
        self._fill()

    def _read_results(self, clicked: QCheckBox) -> None:
        """The last tick stays, since no game ends without a result."""
        if not any(box.isChecked() for box in self._results.values()):
            clicked.setChecked(True)
        results = [result for result, box in self._results.items() if box.isChecked()]
        self._set(self._when.but(results=results if len(results) < len(self._results) else ()))

    def _words(self, part: str, name: str) -> str:
        return requirement_words(Requirement().but(**{part: [name]}), self._mission, self._rules, self._rules.cards)

    def _fill(self) -> None:
        lines = [
            removable(self._words(part, name), partial(self._toggle, part, name))
            for part in _PARTS
            for name in getattr(self._when, part)
        ]
        refill(self._list, self._lines, lines)
        self._lines = lines

    def _unused(self) -> Iterator[tuple[str, str]]:
        when, flags = self._when, (flag for each in self._design.chapters for flag in flags_set_by(each.mission))
        for objective in objective_words(self._mission, self._rules, self._rules.cards):
            yield from ((part, objective) for part in _PARTS[:2] if objective not in (*when.met, *when.missed))
        for flag in dict.fromkeys(flags):
            yield from ((part, flag) for part in _PARTS[2:] if flag not in (*when.flags, *when.without))

    def _offer(self) -> None:
        with popup(self._add) as menu:
            for part, name in self._unused():
                words = self._words(part, name)
                words = words if len(words) <= _LONGEST_ITEM else f"{words[: _LONGEST_ITEM - 12]}…{words[-11:]}"
                glyph = "target" if part in _PARTS[:2] else "flag-outline"
                menu.addAction(Action(menu, literal(words), partial(self._toggle, part, name), icon=glyph))
            if menu.isEmpty():
                menu.addAction("No other objective or flag to ask for").setEnabled(False)

    def _toggle(self, part: str, name: str) -> None:
        names = getattr(self._when, part)
        self._set(self._when.but(**{part: [n for n in names if n != name] if name in names else [*names, name]}))
        self._fill()
        self._add.setFocus()

    def _set(self, when: Requirement) -> None:
        self._when = when
        self.changed.emit(when)


class RewardField(QWidget):
    changed = Signal(Reward)

    def __init__(self, reward: Reward, chapter: Chapter, design: Design, rules: Ruleset) -> None:
        super().__init__()
        self._reward, self._cards = reward, rules.cards
        when = RequirementField(reward.when, chapter, design, rules)
        when.changed.connect(lambda when: self._set(when=when))
        money = MoneyField(rules, reward.money)
        money.setAccessibleName("Reward money")
        money.valueChanged.connect(lambda amount: self._set(money=amount))
        self._lines: list[QWidget] = []
        self._list = QVBoxLayout()
        self._add = quiet_button("Add equipment", "plus", self._offer)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(when)
        column.addWidget(side_by_side(Label("Gives", "muted", wrap=False), money, flush_left=True))
        column.addLayout(self._list)
        column.addWidget(side_by_side(self._add, flush_left=True))
        self._fill()

    def _offer(self) -> None:
        offers = [Offer(card, price_of(card)) for card in self._cards.of(ItemCard)]
        CardPicker(self._add, offers, lambda item: self._give(*self._reward.items, item))

    def _fill(self) -> None:
        items = self._reward.items
        lines = [
            removable(self._cards.name(item), partial(self._give, *items[:place], *items[place + 1 :]))
            for place, item in enumerate(items)
        ]
        refill(self._list, self._lines, lines)
        self._lines = lines
        self._add.setVisible(len(items) < MOST_REWARDS)

    def _give(self, *items: str) -> None:
        self._set(items=items)
        self._fill()
        self._add.setFocus()

    def _set(self, **changes: object) -> None:
        self._reward = self._reward.but(**changes)
        self.changed.emit(self._reward)


def removable(words: str, remove: Callable[[], object], role: str = "") -> QWidget:
    return beside(words, icon_button(f"Remove {words}", "close", remove, "Remove"), role)


def beside(words: str, button: QWidget, role: str = "") -> QWidget:
    line = QWidget()
    row = QHBoxLayout(line)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(prose(words, role), 1)
    row.addWidget(button)
    return line
