"""The inputs of whichever question is being asked."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QFont, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QSpinBox, QWidget

from core.play.calculator.form import Choice, Input, Number, Option, Switch
from editor.drawing.fonts import font
from editor.widgets.boxes import narrow_box
from editor.widgets.labels import Label, literal, section, tooltip

_LABEL_WIDTH, _LISTED = 72, 24


class QuestionForm(QWidget):
    edited = Signal(str, object)
    """An input's name, and its value."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)
        self._grid.setColumnMinimumWidth(0, _LABEL_WIDTH)
        self._controls: dict[str, QWidget] = {}
        """By name. They are kept, so that one does not lose the keyboard when another comes or goes."""
        self._options: dict[str, tuple[Option, ...]] = {}
        self._names: list[str] = []

    def show_inputs(self, inputs: Sequence[Input]) -> None:
        for each in inputs:
            if each.name not in self._controls:
                self._controls[each.name] = self._control_for(each)
            with QSignalBlocker(control := self._controls[each.name]):
                self._show(each, control)
        if self._names != (names := [each.name for each in inputs]):
            self._names = names
            self._arrange(inputs)

    def _control_for(self, asked: Input) -> QWidget:
        tell = partial(self.edited.emit, asked.name)
        control: QComboBox | QSpinBox | QCheckBox
        if isinstance(asked, Choice):
            control = box = narrow_box(asked.name)
            box.setMaxVisibleItems(_LISTED)
            box.activated.connect(lambda: tell(box.currentData()))
        elif isinstance(asked, Number):
            control = QSpinBox()
            control.valueChanged.connect(tell)
        else:
            control = QCheckBox(literal(asked.label))
            control.toggled.connect(tell)
        control.setAccessibleName(asked.name)
        control.setToolTip(tooltip(asked.hint))
        return control

    def _show(self, asked: Input, control: QWidget) -> None:
        match asked, control:
            case Choice(options=options, value=value), QComboBox() as box:
                if self._options.get(asked.name) != options:
                    self._options[asked.name] = options
                    _list(box, options)
                box.setCurrentIndex(box.findData(value))
            case Number(least=least, most=most, value=number), QSpinBox() as spin:
                if (spin.minimum(), spin.maximum(), spin.value()) != (least, most, number):
                    spin.setRange(least, most)
                    spin.setValue(number)
            case Switch(value=is_on), QCheckBox() as tick:
                tick.setChecked(is_on)

    def _arrange(self, inputs: Sequence[Input]) -> None:
        controls = [self._controls[each.name] for each in inputs]
        while item := self._grid.takeAt(0):
            if (widget := item.widget()) and widget not in controls:
                widget.hide()
                if isinstance(widget, Label):
                    widget.deleteLater()
        row = 0
        for title, group in groupby(inputs, lambda each: each.section):
            heading = section(title)
            heading.setContentsMargins(0, 12, 0, 2)
            self._grid.addWidget(heading, row, 0, 1, 2)
            for each in group:
                row += 1
                self._place(each, row)
            row += 1

    def _place(self, asked: Input, row: int) -> None:
        if not isinstance(asked, Switch):
            self._grid.addWidget(Label(asked.label, "muted", wrap=False), row, 0)
        self._grid.addWidget(self._controls[asked.name], row, 1)
        self._controls[asked.name].show()


def _list(box: QComboBox, options: Sequence[Option]) -> None:
    model = box.model()
    assert isinstance(model, QStandardItemModel)
    box.clear()
    for heading, group in groupby(options, lambda option: option.heading):
        if heading:
            item = QStandardItem(heading.upper())
            item.setEnabled(False)
            item.setFont(font(11, QFont.Weight.Bold, spacing=1))
            model.appendRow(item)
        for option in group:
            box.addItem(option.label, option.value)
