"""Where the group is in the story, and sending a squad out."""

from app.roster.desk import Desk
from app.roster.page import Page
from app.shell.settings import Settings


class MissionsPage(Page):
    def __init__(self, desk: Desk, settings: Settings) -> None:
        super().__init__(desk)

    def refresh(self) -> None:
        pass
