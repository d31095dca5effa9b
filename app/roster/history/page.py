"""The games that have been played, and each character's record."""

from app.roster.desk import Desk
from app.roster.page import Page


class HistoryPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)

    def refresh(self) -> None:
        pass
