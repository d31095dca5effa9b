"""The house rules, and the newer values that are on offer."""

from app.roster.desk import Desk
from app.roster.page import Page


class RulesPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)

    def refresh(self) -> None:
        pass
