"""The small forms that the Campaign view's parts share."""

from pathlib import Path

from PySide6.QtWidgets import QAbstractSpinBox, QFileDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from campaign.format import MAX_BUDGET, MAX_NAME_LENGTH, SUFFIX
from core.files.names import unused_id
from core.mission.rules import MissionRules
from editor.widgets.dialogs import Message
from editor.widgets.labels import tooltip

FILTER = f"Campaigns (*{SUFFIX})"
_LONGEST_REASON = 200


class Form(Message):
    """Labelled fields over a verb and Cancel. It starts in its `first` field, ready to be typed over."""

    def __init__(self, parent: QWidget, headline: str, message: str, verb: str) -> None:
        super().__init__(parent, headline, message, verb, "Cancel")
        self.first: QWidget | None = None
        self.fields = QFormLayout()
        self.content.addLayout(self.fields)

    def add(self, label: str, field: QWidget) -> None:
        field.setAccessibleName(label)
        self.fields.addRow(label, field)
        self.first = self.first or field

    def add_name(self, label: str, name: str) -> QLineEdit:
        """The form cannot be sent while it is blank."""
        field = QLineEdit(name, maxLength=MAX_NAME_LENGTH)
        field.textChanged.connect(lambda text: self.refuse_because(name_fault(text)))
        self.add(label, field)
        self.refuse_because(name_fault(name))
        return field

    def refuse_because(self, reason: str) -> None:
        """Disables the verb's button. With no reason, enables it."""
        self._default.setEnabled(not reason)
        self._default.setToolTip(tooltip(reason))

    def fit(self) -> None:
        """To rows that have come, gone or grown while it is open."""
        if self.isVisible() and (layout := self.layout()):
            layout.activate()
            self.resize(self.width(), self.heightForWidth(self.width()))

    def exec(self) -> int:
        if self.first:
            self.first.setFocus()
        if isinstance(self.first, QLineEdit | QAbstractSpinBox):
            self.first.selectAll()
        return super().exec()


def name_fault(name: str) -> str:
    return "" if name.strip() else "It needs a name."


def reason_field() -> QLineEdit:
    """For the ledger."""
    return QLineEdit(maxLength=_LONGEST_REASON, placeholderText="Optional")


class MoneyField(QSpinBox):
    """Its amount is followed by the game's word for so many."""

    def __init__(self, rules: MissionRules | None, amount: int, least: int = 0) -> None:
        super().__init__(minimum=least, maximum=MAX_BUDGET, singleStep=5)
        self.setValue(amount)
        self.count_in(rules)
        self.valueChanged.connect(self._name_the_currency)

    def count_in(self, rules: MissionRules | None) -> None:
        self._rules = rules
        self._name_the_currency()

    def _name_the_currency(self) -> None:
        suffix = f" {self._rules.currency_for(self.value())}" if self._rules else ""
        if suffix != self.suffix():
            self.setSuffix(suffix)


def ask_name(parent: QWidget, headline: str, message: str, verb: str, current: str = "") -> str:
    """Returns nothing if the user thinks better of it."""
    form = Form(parent, headline, message, verb)
    name = form.add_name("Name", current)
    return name.text().strip() if form.ask() == verb else ""


def ask_new_file(parent: QWidget, suggestion: Path) -> Path | None:
    """A new campaign never replaces a file, so it suggests a name that is free, and does not offer to."""
    taken = {path.stem for path in suggestion.parent.glob(f"*{SUFFIX}")}
    suggestion = suggestion.with_stem(unused_id(suggestion.stem, taken))
    quietly = QFileDialog.Option.DontConfirmOverwrite
    name, _ = QFileDialog.getSaveFileName(parent, "Keep the campaign in", str(suggestion), FILTER, options=quietly)
    return Path(name if name.lower().endswith(SUFFIX) else name + SUFFIX) if name else None
