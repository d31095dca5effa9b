"""All that a designer can change about the thing picked out, and about the next cards."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from app.table.designing.hand import NOT_ASKED, Subject
from app.table.designing.knobs import knob, menu_knob
from app.table.host import Host
from app.table.moment import Phase
from app.table.wording import words_for
from core.play.designer import Change, Choice, DrawPile, Inspection
from core.play.dice import sides_of
from core.script.wording import sentence_case
from editor.widgets.buttons import icon_button
from editor.widgets.keys import naming_keys
from editor.widgets.labels import Label, heading, muted, section, tooltip
from editor.widgets.rows import refill

_WIDTH = 236
_ADVICE = "Click a model, a door, a terminal or a square. Drag a model to move it. Every change goes in the log."


class DesignerPanel(QFrame):
    def __init__(self, host: Host, leave: Callable[[], object]) -> None:
        super().__init__()
        self._host = host
        self.setProperty("role", "panel")
        self.setAccessibleName("Designer’s panel")
        self.setFixedWidth(_WIDTH)
        self._scroll = QScrollArea()
        self._scroll.setWidgetResizable(True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._widgets: list[QWidget] = []
        self._scroll.setWidget(holder := QWidget())
        self._column = QVBoxLayout(holder)
        self._column.setContentsMargins(0, 0, 8, 8)
        self._column.setSpacing(5)
        self._column.addStretch()
        head = QHBoxLayout()
        head.addWidget(Label("Designer’s mode", "warning"), stretch=1)
        head.addWidget(
            icon_button("Leave the designer’s mode", "close", leave, naming_keys("Back to playing  (Ctrl+D)"))
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 4, 4, 4)
        column.setSpacing(0)
        column.addLayout(head)
        column.addWidget(self._scroll)

    def show_subject(self, subject: Subject | None) -> None:
        """While moves are acted out the panel stays as it is, and the host ignores it."""
        if self._host.phase is Phase.PLAYING and self._widgets:
            return
        game = self._host.sitting.game
        pending = game.pending if self._host.phase is Phase.ASKING else None
        inspection = game.designer.inspect(*subject) if subject else None
        hindrance = game.designer.hindrance(pending) if pending else NOT_ASKED
        decks = section(f"Next {words_for(self._host.rules).thing}")
        decks.setContentsMargins(0, 8, 0, 0)
        widgets = [*self._inspection(inspection, hindrance), decks]
        widgets += [self._pile(pile, "" if pending else NOT_ASKED) for pile in game.designer.piles()]
        self._fill(widgets)

    def _inspection(self, inspection: Inspection | None, hindrance: str) -> Iterator[QWidget]:
        if hindrance:
            yield Label(hindrance, "warning")
        if inspection is None:
            yield muted(_ADVICE)
            return
        yield heading(inspection.title)
        if inspection.subtitle:
            yield muted(inspection.subtitle)
        for control in inspection.controls:
            secrecy = self._secrecy(control) if isinstance(control, Choice) else ""
            yield _barred(knob(control, self._host.reply), hindrance or secrecy)

    def _pile(self, pile: DrawPile, hindrance: str) -> QWidget:
        game = self._host.sitting.game
        chosen, is_die = game.next_cards.get(pile.stream, ""), sides_of(pile.stream)

        def name(card: str) -> str:
            return card if is_die else pile.labels.get(card) or game.scenario.cards.name(card)

        changes = [Change("Leave it to chance", pile.stacked_with(""))] if chosen else []
        for card, left in pile.cards.items():
            changes.append(Change(card if is_die else f"{name(card)}\t{left} left", pile.stacked_with(card)))
        secrecy = self._secrecy(pile)
        shown = chosen and ("chosen" if secrecy else name(chosen))
        widget = menu_knob(Choice(sentence_case(pile.name), tuple(changes)), self._host.reply, shown)
        widget.setToolTip(tooltip(pile.note))
        return _barred(widget, hindrance or secrecy)

    def _secrecy(self, listing: Choice | DrawPile) -> str:
        """Why it may not be listed now."""
        moment = self._host.moment
        if moment is None or not (listing.secret and self._host.sitting.is_shared):
            return ""
        if listing.owner not in (None, moment.side):
            return "It is the other side’s secret. They can change it when they are being asked."
        return "It would give a secret away. Show your secrets first (S)." if moment.veiled else ""

    def _fill(self, widgets: list[QWidget]) -> None:
        """The keyboard keeps its place."""
        focused = self.focusWidget()
        name = focused.accessibleName() if focused and focused.hasFocus() else None
        refill(self._column, self._widgets, widgets)
        self._widgets = widgets
        for widget in self.findChildren(QWidget):
            if name and widget.accessibleName() == name and widget.isVisible():
                widget.setFocus()


def _barred(widget: QWidget, reason: str) -> QWidget:
    if reason:
        widget.setEnabled(False)
        widget.setToolTip(tooltip(reason))
    return widget
