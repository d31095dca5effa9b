"""The Odds page."""

from app.library.page import Page


class OddsPage(Page):
    title = "Odds"

    def refresh(self) -> None:
        pass
