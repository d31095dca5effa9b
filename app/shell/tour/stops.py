"""What the tour says, and about which parts of the editor."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar, QWidget

from app.shell.workspace import Workspace
from editor.widgets.keys import naming_keys


class Stop(NamedTuple):
    title: str
    text: str
    parts: Callable[[], Sequence[QWidget]]
    """Asked afresh each time, as another game's mission refills the toolbar."""


def editor_stops(editor: Workspace) -> list[Stop]:
    (toolbar,), panels = editor.findChildren(QToolBar, "Tools"), {panel.objectName(): panel for panel in editor.panels}

    def buttons(actions: Sequence[QAction]) -> list[QWidget]:
        return [*filter(None, map(toolbar.widgetForAction, actions))]

    return [
        Stop(
            "The board",
            naming_keys(
                "A mission is drawn here, square by square. The wheel zooms, and Space with a drag pans. "
                "Ctrl+Z takes back any change."
            ),
            lambda: [*filter(None, [editor.centralWidget()])],
        ),
        Stop(
            "Draw the building",
            "Take Room and drag on the board. Then take Door and click a wall between two rooms. "
            "Each tool shows what it will do before you click.",
            lambda: buttons([action for action in toolbar.actions() if action.isCheckable()]),
        ),
        Stop(
            "Put things in it",
            "Click a piece, and then a square: starts for the team, an objective, an exit and some enemies. "
            "If the game has a box of tiles, they are here too.",
            lambda: [panels["Parts"]],
        ),
        Stop(
            "Write the mission",
            "Mission holds the title, the briefing and the teams. Rules holds the objectives and special rules. "
            "Selection shows whatever you click on the board.",
            lambda: [panels["Details"]],
        ),
        Stop(
            "See what is missing",
            "The mission is checked as you work. Click a problem to go to it. When this says “Ready to play”, it is.",
            lambda: [panels["Problems"]],
        ),
        Stop(
            "Play it",
            naming_keys(
                "Play (F5) takes it to the Table. F6 has bots play it in the Lab, to see how hard it is. "
                "Ctrl+P prints it. The Help menu has this tour again."
            ),
            lambda: buttons(toolbar.actions()[-1:]),
        ),
    ]
