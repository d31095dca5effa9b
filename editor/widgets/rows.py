"""Widgets in a line."""

from collections.abc import Iterable

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QWidget


def side_by_side(*widgets: QWidget, spacing: int = 12, flush_left: bool = False) -> QWidget:
    row = QWidget()
    layout = QHBoxLayout(row)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for widget in widgets:
        layout.addWidget(widget)
    if flush_left:
        layout.addStretch()
    return row


def refill(line: QBoxLayout, old: Iterable[QWidget], new: Iterable[QWidget]) -> None:
    """Puts `new` at the start. The `old` are destroyed later, since one may be in the middle of its click."""
    for widget in old:
        line.removeWidget(widget)
        widget.hide()
        widget.deleteLater()
    for place, widget in enumerate(new):
        line.insertWidget(place, widget)
        widget.show()
