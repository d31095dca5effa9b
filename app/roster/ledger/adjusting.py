"""Asks for money to be given to a team, or taken from it."""

from PySide6.QtWidgets import QRadioButton

from app.roster.desk import Desk
from app.roster.dialogs import Form, MoneyField, reason_field
from editor.widgets.labels import Label
from editor.widgets.rows import side_by_side

_VERB = "Enter it"


def adjust_funds(desk: Desk) -> None:
    roster, team = desk.roster, desk.team
    form = Form(desk.view, "Add or take money", "For a bribe, a bet, or whatever else your group agrees on.", _VERB)
    adding, taking = QRadioButton("Add"), QRadioButton("Take")
    amount, outcome = MoneyField(roster.rules, 10, least=1), Label()
    reason = reason_field()
    form.fields.addRow("", side_by_side(adding, taking, flush_left=True))
    form.add("Amount", amount)
    form.add("Reason", reason)
    form.content.addWidget(outcome)
    adding.setChecked(True)

    def change() -> int:
        return amount.value() if adding.isChecked() else -amount.value()

    def preview() -> None:
        left = roster.balance + change()
        outcome.setText(f"Leaves {roster.money(left)}{', which is a debt' if left < 0 else ''}")
        outcome.set_role("danger" if left < 0 else "muted")

    adding.toggled.connect(preview)
    amount.valueChanged.connect(preview)
    preview()
    if form.ask() == _VERB:
        agreed, why = change(), reason.text()
        desk.do(lambda: team.adjust(agreed, why))
