"""A member of the team, as a character card over their equipment."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from app.cards.widget import CardWidget
from app.roster.items import card_of
from campaign.roster import Recruit, Roster
from editor.widgets.buttons import icon_button
from editor.widgets.labels import tooltip


class MemberTile(QWidget):
    shop_requested = Signal()
    rename_requested = Signal()
    dismiss_requested = Signal()

    def __init__(self, member: Recruit, roster: Roster, equipment: Iterable[QWidget]) -> None:
        super().__init__()
        self.setAccessibleName(member.name)
        self.going = QCheckBox("In the squad")
        self.going.setAccessibleName(f"Take {member.name}")
        self.going.setToolTip(tooltip("Clear this to leave them behind on the next mission."))
        refund = f"Returns {roster.money(member.paid)}. They take the kit that they came with."
        top = QHBoxLayout()
        top.setSpacing(0)
        top.addWidget(self.going, 1)
        top.addWidget(icon_button(f"Buy for {member.name}", "cart-outline", self.shop_requested.emit))
        top.addWidget(icon_button(f"Rename {member.name}", "pencil-outline", self.rename_requested.emit))
        dismiss = f"Dismiss {member.name}"
        top.addWidget(
            icon_button(dismiss, "account-minus-outline", self.dismiss_requested.emit, f"{dismiss}\n{refund}")
        )

        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addLayout(top)
        column.addWidget(CardWidget(card_of(member.card, roster), title=member.name))
        for item in equipment:
            column.addWidget(item)
        column.addStretch(1)
