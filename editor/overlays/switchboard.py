"""Which overlays are showing."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.document import Document
from editor.drawing.pointer import Pointer
from editor.overlays.key import KeyRow
from editor.overlays.layer import Layer
from editor.overlays.repertoire import overlays_for
from editor.widgets.actions import Action


class Overlays(QObject):
    changed = Signal()
    """There is something else to paint."""
    stocked = Signal()
    """There are other overlays, because the mission in front is for another game."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._game = document, ""
        self.layers: list[Layer] = []
        self._switches: dict[Layer, Action] = {}
        self._rows: dict[Layer, KeyRow] = {}
        self._hide_all = Action(self, "Hide all overlays", self._clear, "Alt+0", icon="layers-off-outline")
        self.key = QWidget()
        """Goes under the board, to say what is showing and to hold its controls. It hides when nothing is."""
        self._column = QVBoxLayout(self.key)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        document.loaded.connect(self._follow_game)
        self._follow_game()

    @property
    def actions(self) -> list[QAction | None]:
        """For a menu, with None for a separator."""
        washes = [switch for layer, switch in self._switches.items() if layer.overlay.washes]
        lines = [switch for switch in self._switches.values() if switch not in washes]
        return [*washes, None, *lines, None, self._hide_all]

    def hover(self, at: Pointer | None) -> None:
        """The pointer has moved, or with None, left the board."""
        for layer in self.layers:
            layer.hover(at)

    def paint_under(self, painter: QPainter) -> None:
        """Above the building, and below the pieces."""
        for layer in self._showing():
            layer.paint_under(painter)

    def paint_over(self, painter: QPainter) -> None:
        """Above the pieces."""
        for layer in self._showing():
            layer.paint_over(painter)

    def _follow_game(self) -> None:
        """An overlay that was showing stays on if the other game has one on the same key."""
        rules = self._document.ruleset
        if rules.id == self._game:
            return
        self._game, keys = rules.id, {layer.overlay.shortcut for layer in self._showing()}
        self._clear()
        for layer, switch in self._switches.items():
            switch.setShortcut("")
            switch.deleteLater()
            layer.deleteLater()
        self.layers = [Layer(overlay, self._document) for overlay in overlays_for(rules)]
        self._switches = {layer: self._switch(layer) for layer in self.layers}
        for layer, switch in self._switches.items():
            switch.setChecked(layer.overlay.shortcut in keys)
        self._follow_switches()
        self.stocked.emit()

    def _showing(self) -> list[Layer]:
        return [layer for layer in self.layers if layer.showing]

    def _switch(self, layer: Layer) -> Action:
        overlay, switched = layer.overlay, partial(self._switched, layer)
        layer.changed.connect(self.changed)
        return Action(
            self, overlay.title, switched, overlay.shortcut, icon=overlay.glyph, tip=overlay.tip, checkable=True
        )

    def _switched(self, layer: Layer) -> None:
        for other in self._showing():
            if other is not layer and other.overlay.washes and layer.overlay.washes:
                self._switches[other].setChecked(False)
        self._follow_switches()

    def _clear(self) -> None:
        for switch in self._switches.values():
            switch.setChecked(False)
        self._follow_switches()

    def _follow_switches(self) -> None:
        for layer, switch in self._switches.items():
            layer.show(switch.isChecked())
            if layer.showing and layer not in self._rows:
                self._rows[layer] = KeyRow(layer, switch)
                self._column.addWidget(self._rows[layer])
            elif not layer.showing and (row := self._rows.pop(layer, None)):
                row.hide()
                row.deleteLater()
        self.key.setVisible(bool(self._rows))
        self._hide_all.disable_because(None if self._rows else "No overlay is showing.")
