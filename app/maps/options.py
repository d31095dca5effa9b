"""The choices that a map offers. Each kind shows only for a map that has it."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from core.interchange.foreign import Choices, ForeignMap, Role
from editor.widgets.labels import Label, muted, section, tooltip
from editor.widgets.rows import side_by_side

_ROLES = {Role.FLOOR: "Floor", Role.WALL: "Wall", Role.OBJECTS: "Objects", Role.IGNORED: "Ignored"}


class Options(QWidget):
    changed = Signal()

    def __init__(self, foreign: ForeignMap, choices: Choices) -> None:
        super().__init__()
        self._foreign, self.choices, self._picture = foreign, choices, choices.backdrop
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(8)
        if foreign.regions:
            self._add_regions()
        if self._picture:
            self._add_backdrop()
        if foreign.layers:
            self._add_layers()
        if self._column.count():
            self._column.addSpacing(8)

    def toggle_region(self, number: int) -> None:
        floors = {**self.choices.floors, number: not self._foreign.is_floor(number, self.choices)}
        self._choose(replace(self.choices, floors=floors))

    def _choose(self, choices: Choices) -> None:
        self.choices = choices
        self.changed.emit()

    def _add_regions(self) -> None:
        self._column.addWidget(section("Floor"))
        self._column.addWidget(muted("Click a region to turn it from floor to void, or back. Void is hatched."))
        every = dict.fromkeys(range(len(self._foreign.regions)), True)
        buttons = []
        for label, floors in (("Make it all floor", every), ("Start again", {})):
            buttons.append(QPushButton(label, autoDefault=False))
            buttons[-1].clicked.connect(lambda _=False, f=floors: self._choose(replace(self.choices, floors=f)))
        self._column.addWidget(side_by_side(*buttons, spacing=8, flush_left=True))
        self._column.addSpacing(8)

    def _add_backdrop(self) -> None:
        keep = QCheckBox("Keep the picture as a backdrop")
        keep.setChecked(True)
        keep.setToolTip(tooltip("It shows in the Editor and at the Table, and is not printed."))
        keep.toggled.connect(lambda on: self._choose(replace(self.choices, backdrop=self._picture if on else None)))
        self._column.addWidget(section("Picture"))
        self._column.addWidget(keep)
        self._column.addSpacing(8)

    def _add_layers(self) -> None:
        self._column.addWidget(section("Layers"))
        self._column.addWidget(muted("A square with a tile is floor, unless a wall layer has a tile there."))
        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        for number, layer in enumerate(self._foreign.layers):
            name = " ".join(layer.name.split())[:200] or f"Layer {number + 1}"
            label = Label(self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, 180), wrap=False)
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            label.setToolTip(tooltip(name))
            box = QComboBox()
            box.setAccessibleName(name)
            box.setFixedWidth(104)
            box.addItems([_ROLES[role] for role in layer.roles])
            box.currentIndexChanged.connect(lambda index, n=number: self._set_role(n, index))
            grid.addWidget(label, number, 0)
            grid.addWidget(box, number, 1)
        self._column.addLayout(grid)
        self._column.addSpacing(8)

    def _set_role(self, layer: int, index: int) -> None:
        roles = {**self.choices.roles, layer: self._foreign.layers[layer].roles[index]}
        self._choose(replace(self.choices, roles=roles))
