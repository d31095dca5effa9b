"""What Breachplan says about itself."""

from PySide6.QtWidgets import QWidget

from editor.widgets.dialogs import Message

NOTICE = "Breachplan is an unofficial fan tool. It is not made or endorsed by the publisher of any game that it plays."


def show_about(parent: QWidget) -> None:
    paragraphs = (
        "A mission editor, campaign manager and playtesting table for skirmish board games.",
        NOTICE,
        "Card values that are marked as placeholders were invented so that the game plays. They are not official.",
        "It is free software under the MIT licence, and is built with Qt for Python (LGPL).",
    )
    Message(parent, "Breachplan", "\n\n".join(paragraphs), "Close").ask()
