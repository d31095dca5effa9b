"""One tile, being drawn, and all that can be done with it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QHBoxLayout, QWidget

from app.cards.photos import PICTURE_FILTER
from app.library.librarian import Librarian
from app.library.records import RecordCommands
from app.library.tiles.bench import Bench
from app.library.tiles.laying import PhotoDialog
from app.library.tiles.panel import TilePanel
from app.library.tiles.photos import photo_of_tile
from app.library.tiles.sides import as_back_of, could_be_back_of, with_side
from core.content.catalogue import Key
from core.content.tiles import TileCard, TileSide
from core.library.library import Library
from editor.edits.swapping import out_of_date, placed_from
from editor.swapping.dialog import swap_in_document
from editor.widgets.actions import Action
from editor.widgets.dialogs import choose_file_to_open, reporting


class Workshop(QWidget):
    def __init__(self, librarian: Librarian, key: Key) -> None:
        super().__init__()
        self._librarian, self._key = librarian, key
        self._folder: Path | None = None
        """Where the last photo came from."""
        self.bench = Bench()
        tip = "Choose a photo or a scan of this side, and mark its four corners."
        self._lay = Action(self, "Lay a photo…", self._lay_photo, "Ctrl+L", icon="camera-outline", tip=tip)
        self._bare = Action(self, "Remove the photo", self._remove_photo, icon="image-remove")
        self._swap = Action(self, "Swap it in the open mission…", self._swap_tile, icon="swap-horizontal")
        self._record = RecordCommands(self, librarian, "tile")
        turn = Action(self, "Turn it over", self.bench.turn_over, "T", icon="autorenew")
        fit = Action(self, "Fit it in view", self.bench.canvas.fit, "Ctrl+0", icon="fit-to-screen-outline")
        art, whole = [self._lay, self._bare], [self._swap, *self._record.all]
        self.commands = [*whole, None, *self.bench.pens, None, turn, fit, None, *art]
        self._panel = TilePanel(librarian, art, whole)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.bench, 1)
        row.addWidget(self._panel)
        self.bench.tabs.currentChanged.connect(lambda: self.show_record(self._key))
        self.bench.canvas.drawn.connect(self._put)
        self.bench.canvas.refused.connect(librarian.said)
        self._panel.edited.connect(self._put)

    def show_record(self, key: Key) -> None:
        is_another, self._key = key != self._key, key
        if is_another:
            self.bench.tabs.setCurrentIndex(0)
        self.bench.show_card(self._card)
        self._panel.show_side(key, self.bench.up)
        document = self._librarian.own_document
        has_tiles = document and document.mission.board.tiles
        self._swap.disable_because("" if has_tiles else "Open a mission that has tiles in the Editor first.")
        self._bare.disable_because("" if self._side.art else "This side has no photo.")
        self._record.show_record(key)
        self._compare_sides()
        self._compare_with_mission()

    @property
    def _card(self) -> TileCard:
        return self._librarian.library.cards.get(self._key.id, TileCard)

    @property
    def _side(self) -> TileSide:
        return self._card.sides[self.bench.up]

    def _compare_sides(self) -> None:
        notice = self.bench.shapes_differ
        if could_be_back_of(*self._card.sides):
            notice.hide()
        else:
            notice.tell("The two sides have different shapes.", {"Shape the other like this": self._shape_back})

    def _compare_with_mission(self) -> None:
        notice, document = self.bench.out_of_date, self._librarian.own_document
        notice.hide()
        placed = set(placed_from(document.mission, self._key.id) if document else ())
        if document and placed and placed.intersection(out_of_date(document.mission, self._librarian.library.cards)):
            news = f"In “{document.draft.title}”, this tile is not as it is drawn here."
            notice.tell(news, {"Update…": lambda: self._swap_tile(update=True)})

    def _put(self, step: str, side: TileSide, gesture: object = None) -> None:
        self._do(step, lambda library: with_side(library, self._key, self.bench.up, side), gesture)

    def _do(self, step: str, edit: Callable[[Library], Library], gesture: object = None) -> None:
        with reporting(self, "The tile could not be changed"):
            self._librarian.do(step, edit, gesture)

    def _shape_back(self) -> None:
        down = 1 - self.bench.up
        back = as_back_of(self._card.sides[down], self._side)
        self._do("Shape the other side", lambda library: with_side(library, self._key, down, back))

    def _lay_photo(self) -> None:
        folder = self._folder or self._librarian.usual_folder()
        if path := choose_file_to_open(self, "Choose a photo or a scan of this side", PICTURE_FILTER, folder):
            self._folder = path.parent
            with reporting(self, "That picture cannot be used"):
                if side := PhotoDialog(self, self._side, photo_of_tile(path)).pictured_side():
                    self._put("Lay a photo", side)

    def _remove_photo(self) -> None:
        self._put("Remove the photo", self._side.but(art=""))

    def _swap_tile(self, *, update: bool = False) -> None:
        document = self._librarian.own_document
        assert document
        # The Editor reads its cards from the packs' files.
        if not self._librarian.save():
            self._librarian.said.emit("The tile must be saved before a mission can use it.")
        elif swap_in_document(self, document, card=self._key.id, update=update):
            self._librarian.said.emit(f"Changed “{document.draft.title}”. It can be undone in the Editor.")
            self._compare_with_mission()
