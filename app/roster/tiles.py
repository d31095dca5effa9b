"""A few numbers, set large under their labels."""

from collections.abc import Mapping

from PySide6.QtWidgets import QGridLayout, QWidget

from editor.widgets.labels import Label, section


class Tiles(QWidget):
    def __init__(self, columns: int) -> None:
        super().__init__()
        self._columns = columns
        self._numbers: dict[str, Label] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(24)
        self._grid.setVerticalSpacing(0)
        for column in range(columns):
            self._grid.setColumnStretch(column, 1)

    def show_numbers(self, numbers: Mapping[str, str]) -> None:
        """By their labels."""
        if list(numbers) != list(self._numbers):
            self._lay_out(list(numbers))
        for label, number in numbers.items():
            self._numbers[label].setText(number)

    def _lay_out(self, labels: list[str]) -> None:
        for old in self.findChildren(Label):
            self._grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        self._numbers = {label: Label("", "sum", wrap=False) for label in labels}
        for place, (label, number) in enumerate(self._numbers.items()):
            row, column = divmod(place, self._columns)
            title = section(label)
            title.setContentsMargins(0, 10 if row else 0, 0, 0)
            title.setIndent(0)
            number.setAccessibleName(label)
            self._grid.addWidget(title, 2 * row, column)
            self._grid.addWidget(number, 2 * row + 1, column)
