"""The middle of the Campaign view: the team's banner and cards, over its armoury and ledger."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QSplitter, QToolButton, QVBoxLayout, QWidget

from app.cards.widget import CARD_WIDTH
from app.roster.grid import CardGrid
from app.roster.ledger import LedgerTable
from campaign.roster import Roster
from core.script.wording import counted
from editor.widgets.actions import action_button
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label, muted, section
from editor.widgets.symbols import Symbol


class TeamPage(QWidget):
    def __init__(self, rename: QAction, undo: QAction, deploy: QAction) -> None:
        super().__init__()
        nobody = EmptyState("Hire your team", "Choose characters from the market.", icon="account-plus-outline")
        self.members = CardGrid(CARD_WIDTH, nobody, "ground")
        self.armoury = CardGrid(190, muted("Spare equipment waits here. Click any item to move or sell it."), "panel")
        self.armoury.setAccessibleName("Armoury")
        self.ledger = LedgerTable()
        self._name, self._summary, self._balance = (
            _Title(),
            Label("", "muted", wrap=False),
            Label("", "title", wrap=False),
        )
        self._currency, self._advice, self._squad = section(), Label(), Label()

        stores = QSplitter()
        stores.addWidget(_titled("Armoury", self.armoury))
        stores.addWidget(_titled("Ledger", self.ledger))
        stores.setSizes([1000, 1000])
        body = QSplitter(Qt.Orientation.Vertical)
        body.addWidget(self.members)
        body.addWidget(stores)
        body.setSizes([7000, 3000])
        for splitter in (stores, body):
            splitter.setHandleWidth(1)
            splitter.setChildrenCollapsible(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(self._banner(rename))
        column.addWidget(body, 1)
        column.addWidget(self._foot(undo, deploy))

    def show_roster(self, roster: Roster) -> None:
        advice = roster.advice() if roster.members else []
        self._name.set_words(roster.name)
        self._summary.setText(f"{roster.rules.title} · {counted(len(roster.members), 'member')} ·")
        self._balance.setText(f"{roster.balance:,}")
        self._currency.setText(f"{roster.rules.currency} left".upper())
        verdict = "Follows the team-building rules." if roster.members else "Nobody is hired yet."
        self._advice.setText(" ".join(["Advice:", *advice]) if advice else verdict)
        self._advice.set_role("warning" if advice else "good" if roster.members else "muted")

    def show_squad(self, words: str, *, ready: bool) -> None:
        self._squad.setText(words)
        self._squad.set_role("muted" if ready else "warning")

    def _banner(self, rename: QAction) -> QHBoxLayout:
        pencil = QToolButton()
        pencil.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        pencil.setDefaultAction(rename)
        title = QHBoxLayout()
        title.setSpacing(8)
        title.addWidget(self._name)
        title.addWidget(pencil)
        title.addStretch()
        details = QHBoxLayout()
        details.setSpacing(4)
        details.addWidget(self._summary, alignment=Qt.AlignmentFlag.AlignTop)
        details.addWidget(self._advice, 1)
        team, money = QVBoxLayout(), QVBoxLayout()
        team.addLayout(title)
        team.addLayout(details)
        for label in (self._balance, self._currency):
            money.addWidget(label, alignment=Qt.AlignmentFlag.AlignRight)
        team.setSpacing(0)
        money.setSpacing(0)
        banner = QHBoxLayout()
        banner.setContentsMargins(16, 8, 16, 10)
        banner.setSpacing(14)
        banner.addWidget(Symbol("account-group", 36, "accent"))
        banner.addLayout(team, 1)
        banner.addLayout(money)
        return banner

    def _foot(self, undo: QAction, deploy: QAction) -> QFrame:
        foot = QFrame()
        foot.setProperty("role", "bar")
        self._squad.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        row = QHBoxLayout(foot)
        row.setContentsMargins(14, 8, 14, 8)
        row.setSpacing(14)
        row.addWidget(action_button(undo))
        row.addWidget(self._squad, 1)
        row.addWidget(action_button(deploy, primary=True))
        return foot


class _Title(Label):
    """Shortens a long name, rather than making the window wider."""

    def __init__(self) -> None:
        super().__init__("", "title", wrap=False)
        self._words = ""
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(1)

    def set_words(self, words: str) -> None:
        self._words = words
        self._fit()
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self._words) + 2, super().sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setText(self.fontMetrics().elidedText(self._words, Qt.TextElideMode.ElideRight, self.width()))


def _titled(title: str, content: QWidget) -> QWidget:
    label = section(title)
    label.setContentsMargins(12, 10, 12, 0)
    panel = QWidget()
    column = QVBoxLayout(panel)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(0)
    column.addWidget(label)
    column.addWidget(content)
    return panel
