"""Asks what to do with the work that an earlier run left unsaved."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QFrame, QGridLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from app.shell.dates import day_and_time
from app.shell.recovery.copies import Copy
from app.shell.views import view_for
from core.files.versions import written_at
from editor.widgets.dialogs import Message
from editor.widgets.labels import Label, tooltip
from editor.widgets.symbols import Symbol

Verdict = Literal["Restore", "Later", "Discard"]

_CARD = QSize(500, 58)
_GAP = 6
_MOST_IN_SIGHT = 5


def ask_about(parent: QWidget, copies: Sequence[Copy], aside: str) -> dict[Copy, Verdict]:
    """`aside` may be a sentence on what else was cut short."""
    several = len(copies) > 1
    ticking = "Whatever you untick is kept for later." if several else ""
    message = " ".join(filter(None, ("Breachplan stopped before this was saved.", ticking, aside)))
    dialog = Message(parent, "Restore your unsaved work?", message, "Restore", "Later", "Discard")
    ticks = {copy: QCheckBox() for copy in copies}
    cards = QVBoxLayout(holder := QWidget())
    cards.setContentsMargins(0, 0, 0, 0)
    cards.setSpacing(_GAP)
    for copy, tick in ticks.items():
        cards.addWidget(_card(copy, tick))
        tick.setVisible(several)
    scroller = QScrollArea(widgetResizable=True)
    scroller.setWidget(holder)
    scroller.setFixedHeight((_CARD.height() + _GAP) * min(len(copies), _MOST_IN_SIGHT) - _GAP)
    dialog.setMinimumWidth(_CARD.width() + 60)
    dialog.content.addSpacing(4)
    dialog.content.addWidget(scroller)

    def follow_ticks() -> None:
        for button in dialog.findChildren(QPushButton):
            button.setEnabled(button.text() == "Later" or any(tick.isChecked() for tick in ticks.values()))

    for tick in ticks.values():
        tick.toggled.connect(follow_ticks)
    answer = dialog.ask()
    verdict: Verdict = "Restore" if answer == "Restore" else "Discard" if answer == "Discard" else "Later"
    return {copy: verdict if tick.isChecked() else "Later" for copy, tick in ticks.items()}


def _card(copy: Copy, tick: QCheckBox) -> QFrame:
    note, work = copy.note, copy.work
    assert work is not None
    card = QFrame()
    card.setProperty("role", "card")
    card.setFixedHeight(_CARD.height())
    title, where = note.title or work.name, str(note.original or "Never saved")
    card.setToolTip(tooltip(f"{title}\n{where}"))
    tick.setAccessibleName(title)
    tick.setChecked(True)
    metrics = card.fontMetrics()
    grid = QGridLayout(card)
    grid.setContentsMargins(12, 8, 12, 8)
    grid.setHorizontalSpacing(12)
    grid.setVerticalSpacing(0)
    grid.addWidget(tick, 0, 0, 2, 1)
    grid.addWidget(Symbol(view_for(work).glyph, 22), 0, 1, 2, 1)
    grid.addWidget(Label(metrics.elidedText(title, Qt.TextElideMode.ElideRight, 220), wrap=False), 0, 2)
    grid.addWidget(Label(day_and_time(written_at(work)), "muted", wrap=False), 0, 3)
    shortened = metrics.elidedText(where, Qt.TextElideMode.ElideMiddle, _CARD.width() - 110)
    grid.addWidget(Label(shortened, "muted", wrap=False), 1, 2, 1, 2)
    grid.setColumnStretch(2, 1)
    return card
