"""A card's portrait or photo."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QMimeDatabase, QObject, QTimer
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from app.cards.photos import PICTURE_FILTER, file_in, photo_in, photo_of, read_photo
from app.library.cards.cropping import CropDialog
from app.library.librarian import Librarian
from app.roster.results.lines import prose
from core.content.catalogue import Key
from core.library.library import Library
from editor.widgets.buttons import icon_button, quiet_button
from editor.widgets.dialogs import choose_file_to_open, reporting
from editor.widgets.keys import naming_keys

_FIELD = "picture"
_SIDE_READ = 1440
"""Enough for the closest zoom."""
_ADVICE = "Or drop one here, or paste it."
_DAMAGED = "Its picture is damaged, and cannot be shown."
_DRAGGING = QEvent.Type.DragEnter, QEvent.Type.DragMove, QEvent.Type.Drop


class PictureEditor(QWidget):
    def __init__(self, librarian: Librarian) -> None:
        super().__init__()
        self._librarian = librarian
        self._key: Key | None = None
        self._folder: Path | None = None
        self._choose = quiet_button("Add a picture", "image-plus-outline", self._choose_file)
        paste = icon_button("Paste a picture", "content-paste", self._paste, naming_keys("Paste a picture (Ctrl+V)"))
        self._remove = icon_button("Remove the picture", "image-remove-outline", self._take_off)
        self._note = prose("", "muted")
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        line, column = QHBoxLayout(), QVBoxLayout(self)
        line.addWidget(self._choose)
        line.addStretch()
        line.addWidget(paste)
        line.addWidget(self._remove)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(line)
        column.addWidget(self._note)

    def show_record(self, key: Key) -> None:
        self._key, card = key, self._librarian.library.cards[key.id]
        is_damaged = bool(card.picture) and photo_of(card) is None
        self._choose.setText(label := "Replace the picture" if card.picture else "Add a picture")
        self._choose.setAccessibleName(label)
        self._remove.setVisible(bool(card.picture))
        self._note.setText(_DAMAGED if is_damaged else _ADVICE)
        self._note.set_role("warning" if is_damaged else "muted")
        self._note.setVisible(is_damaged or not card.picture)

    def take_drops_on(self, area: QWidget) -> None:
        area.setAcceptDrops(True)
        area.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _DRAGGING or not self.isVisible():
            return False
        assert isinstance(event, QDropEvent)
        if not _may_be_a_picture(cargo := event.mimeData()):
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            # The program that it came from waits until the drop is over, and by then its cargo has gone.
            QTimer.singleShot(0, self, partial(self._take, partial(photo_in, _copy_of(cargo), _SIDE_READ)))
        return True

    def _choose_file(self) -> None:
        if path := choose_file_to_open(self, "Choose a picture", PICTURE_FILTER, self._folder):
            self._folder = path.parent
            self._take(partial(read_photo, path, _SIDE_READ))

    def _paste(self) -> None:
        self._take(partial(photo_in, QGuiApplication.clipboard().mimeData() or QMimeData(), _SIDE_READ))

    def _take(self, read: Callable[[], QImage]) -> None:
        key = self._key
        assert key
        card = self._librarian.library.cards[key.id]
        with reporting(self, "That picture cannot be used"):
            if picture := CropDialog(self.window(), card, read()).answer():
                self._librarian.do(f"Change picture of {card.name}", partial(_with_picture, key, picture))

    def _take_off(self) -> None:
        key = self._key
        assert key
        with reporting(self, "It could not be removed"):
            self._librarian.do(f"Remove picture of {self._librarian.library[key].name}", partial(_without_picture, key))


def _with_picture(key: Key, picture: str, library: Library) -> Library:
    return library.changed({key: {_FIELD: picture}})


def _without_picture(key: Key, library: Library) -> Library:
    """It leaves nothing in the pack, unless there is a picture beneath to be covered."""
    reverted = library.reverted([(key, _FIELD)])
    return library.changed({key: {_FIELD: ""}}) if reverted.cards[key.id].picture else reverted


def _may_be_a_picture(cargo: QMimeData) -> bool:
    """Any other file is for the window to open."""
    path = file_in(cargo)
    return QMimeDatabase().mimeTypeForFile(str(path)).name().startswith("image/") if path else cargo.hasImage()


def _copy_of(cargo: QMimeData) -> QMimeData:
    copy = QMimeData()
    copy.setUrls(cargo.urls())
    if cargo.hasImage():
        copy.setImageData(cargo.imageData())
    return copy
