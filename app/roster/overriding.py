"""Asks for a price of the group's own, or for leave to break a rule."""

from PySide6.QtWidgets import QCheckBox, QWidget

from app.roster.dialogs import Form, MoneyField, reason_field
from campaign.quotes import Override, Quote
from editor.widgets.buttons import quiet_button
from editor.widgets.labels import Label
from editor.widgets.rows import side_by_side


def ask_override(parent: QWidget, headline: str, verb: str, quote: Quote, *, priced: bool = True) -> Override | None:
    """None if the user thinks better of it. `priced` is false where the price is not theirs to set."""
    form = Form(parent, headline, "The ledger records whatever you set aside, and why.", verb)
    price = MoneyField(quote.roster.rules, quote.price)
    breaking, faults, outcome = QCheckBox("Break the rules"), Label("", "warning"), Label("", "muted")
    reason = reason_field()
    price.setAccessibleName("Price")
    if priced:
        gift = quiet_button("Make it a gift", "gift-outline", lambda: price.setValue(0))
        form.fields.addRow("Price", side_by_side(price, gift, flush_left=True))
    form.add("Reason", reason)
    for part in (faults, breaking, outcome):
        form.content.addWidget(part)
    breaking.setChecked(bool(quote.breaches))

    def chosen() -> Override:
        return Override(price.value() if priced else None, breaking.isChecked(), reason.text())

    def preview() -> None:
        offered = quote.under(chosen())
        faults.setText("\n".join(offered.objections))
        for part in (faults, breaking):
            part.setVisible(bool(offered.objections))
        outcome.setText(f"Leaves {quote.roster.money(offered.leaves)}")
        form.refuse_because(offered.refusal)

    price.valueChanged.connect(preview)
    breaking.toggled.connect(preview)
    preview()
    form.first = price if priced else reason
    return chosen() if form.ask() == verb else None
