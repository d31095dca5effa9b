"""A team's ledger and its funds over time."""

from app.roster.desk import Desk
from app.roster.page import Page


class LedgerPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)

    def refresh(self) -> None:
        pass
