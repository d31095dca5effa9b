"""A player's questions about the board."""

from core.rules.human_interface.view import SideView


class SideGuide:
    def __init__(self, view: SideView) -> None:
        self._view = view
