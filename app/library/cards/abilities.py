"""A card's abilities, in the builder that mission triggers use."""

from PySide6.QtWidgets import QWidget

from app.library.librarian import Librarian
from core.content.catalogue import Key


class AbilitiesEditor(QWidget):
    def __init__(self, librarian: Librarian) -> None:
        super().__init__()

    def show_record(self, key: Key) -> None:
        pass
