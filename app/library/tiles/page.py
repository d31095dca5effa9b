"""The Tiles page."""

from app.library.page import Page


class TilesPage(Page):
    title = "Tiles"

    def refresh(self) -> None:
        pass
