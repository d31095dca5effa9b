"""The fields of an order. Only those that the chosen printout heeds are shown."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout, QWidget

from app.printing.paper import LEAST_SQUARE_MM, MOST_SQUARE_MM, CardSet, Order, Paper
from editor.widgets.boxes import narrow_box

_CHOICES: Mapping[str, tuple[str, Mapping[str, object]]] = {
    "paper": ("Paper", {"A4": Paper.A4, "Letter": Paper.LETTER}),
    "greyscale": ("Ink", {"Colour": False, "Greyscale, saving ink": True}),
    "for_players": ("Version", {"Full, with its secrets": False, "For the players": True}),
    "cards": (
        "Which",
        {"The models and their kit": CardSet.MODELS, "The mission’s decks": CardSet.DECKS, "Every card": CardSet.ALL},
    ),
}
_ALWAYS = "paper", "greyscale"


class OrderForm(QWidget):
    changed = Signal()

    def __init__(self, order: Order) -> None:
        super().__init__()
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._boxes: dict[str, QComboBox] = {}
        for name, (label, values) in _CHOICES.items():
            self._boxes[name] = box = narrow_box(label)
            box.addItems(list(values))
            box.setCurrentIndex(list(values.values()).index(getattr(order, name)))
            box.currentIndexChanged.connect(self.changed)
            self._rows.addRow(label, box)
        self._square = QDoubleSpinBox(minimum=LEAST_SQUARE_MM, maximum=MOST_SQUARE_MM, decimals=1, suffix=" mm")
        self._square.setAccessibleName("Square")
        self._square.setKeyboardTracking(False)
        self._square.setValue(order.square_mm)
        self._square.valueChanged.connect(self.changed)
        self._backs = QCheckBox("With their backs")
        self._backs.setChecked(order.backs)
        self._backs.toggled.connect(self.changed)
        self._rows.addRow("Square", self._square)
        self._rows.addRow("", self._backs)

    @property
    def order(self) -> Order:
        chosen = {name: list(_CHOICES[name][1].values())[box.currentIndex()] for name, box in self._boxes.items()}
        return Order(square_mm=self._square.value(), backs=self._backs.isChecked()).but(**chosen)

    def offer(self, settings: Collection[str]) -> None:
        for name, field in {**self._boxes, "square_mm": self._square, "backs": self._backs}.items():
            self._rows.setRowVisible(field, name in (*_ALWAYS, *settings))
