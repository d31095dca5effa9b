"""A team, beside the market that it buys from."""

from PySide6.QtWidgets import QHBoxLayout, QSplitter

from app.roster.desk import Desk
from app.roster.market.market import Market
from app.roster.page import Page
from app.roster.team.crew import Crew
from app.shell.workspace import Menus

_WIDTHS = [795, 500]


class TeamPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._crew, self.market = Crew(desk), Market(desk)
        splitter = QSplitter(childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(self._crew)
        splitter.addWidget(self.market)
        splitter.setSizes(_WIDTHS)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(splitter)

    def refresh(self) -> None:
        self._crew.refresh()

    def menus(self) -> Menus:
        markets = self.market.menus()
        return {**markets, "Team": [*self._crew.offers, *markets.get("Team", ())]}
