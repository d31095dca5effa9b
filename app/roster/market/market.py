"""The market."""

from app.roster.desk import Desk
from app.roster.page import Page


class Market(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)

    def refresh(self) -> None:
        pass
