"""The Decks page."""

from app.library.page import Page


class DecksPage(Page):
    title = "Decks"

    def refresh(self) -> None:
        pass
