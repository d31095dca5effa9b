"""A team's members and armoury."""

from app.roster.desk import Desk
from app.roster.page import Page


class TeamPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)

    def refresh(self) -> None:
        pass
