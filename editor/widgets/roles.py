"""A widget's `role` picks its style from the theme."""

from PySide6.QtWidgets import QWidget


def restyle(widget: QWidget, role: str) -> None:
    """Gives a widget that is already showing another role."""
    if role != (widget.property("role") or ""):
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
