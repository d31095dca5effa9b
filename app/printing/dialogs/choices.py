"""The fields of an order. Only those that the chosen printout heeds are shown."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout, QWidget

from app.printing.jobs import Job
from app.printing.paper import LEAST_SQUARE_MM, MOST_SQUARE_MM, CardSet, Order, Paper
from editor.widgets.boxes import narrow_box
from editor.widgets.labels import tooltip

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

    def __init__(self, order: Order, job: Job) -> None:
        """`job` is any of those on offer, for what their game has."""
        super().__init__()
        self._usual_mm = job.square_mm
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._boxes: dict[str, QComboBox] = {}
        for name, (label, values) in _CHOICES.items():
            self._boxes[name] = box = narrow_box(label)
            offered = {words: each for words, each in values.items() if name != "cards" or each in job.card_sets}
            box.addItems(list(offered))
            box.setCurrentText(next((words for words, each in offered.items() if each == getattr(order, name)), ""))
            box.currentIndexChanged.connect(self.changed)
            self._rows.addRow(label, box)
        self._square = QDoubleSpinBox(minimum=LEAST_SQUARE_MM, maximum=MOST_SQUARE_MM, decimals=1, suffix=" mm")
        self._square.setAccessibleName("Square")
        self._square.setKeyboardTracking(False)
        self._square.setValue((order.usual_square_mm == job.square_mm and order.square_mm) or job.square_mm)
        self._square.setToolTip(tooltip(f"This game’s own squares are {job.square_mm:g} mm."))
        self._square.valueChanged.connect(self.changed)
        self._backs = QCheckBox("With their backs")
        self._backs.setChecked(order.backs)
        self._backs.toggled.connect(self.changed)
        self._rows.addRow("Square", self._square)
        self._rows.addRow("", self._backs)

    @property
    def order(self) -> Order:
        chosen = {name: _CHOICES[name][1][box.currentText()] for name, box in self._boxes.items()}
        square = None if self._square.value() == self._usual_mm else self._square.value()
        return Order(square_mm=square, usual_square_mm=self._usual_mm, backs=self._backs.isChecked()).but(**chosen)

    def offer(self, job: Job) -> None:
        for name, field in {**self._boxes, "square_mm": self._square, "backs": self._backs}.items():
            self._rows.setRowVisible(field, name in (*_ALWAYS, *job.settings))
