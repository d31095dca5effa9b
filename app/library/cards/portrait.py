"""A card's portrait or photo."""

from PySide6.QtWidgets import QWidget

from app.library.librarian import Librarian
from core.content.catalogue import Key


class PictureEditor(QWidget):
    def __init__(self, librarian: Librarian) -> None:
        super().__init__()

    def show_record(self, key: Key) -> None:
        pass
