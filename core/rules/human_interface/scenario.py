"""A Human Interface mission made ready to play."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from core.board.board import Board
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.decisions import Answer, Decision, Steps
from core.play.events import Event
from core.play.orders import Orders
from core.play.presentation.lines import Line
from core.play.presentation.presenter import Presenter
from core.play.presentation.statistics import Statistics
from core.play.refereeing.progress import Progress
from core.play.scenario import Scenario
from core.play.streams import Luck
from core.rules.human_interface import etiquette, invariants, turn
from core.rules.human_interface.bot.foresight import Foresight, foresight
from core.rules.human_interface.bot.scripted import scripted_answer
from core.rules.human_interface.designing.designer import HumanInterfaceDesigner
from core.rules.human_interface.logic.effects import Script
from core.rules.human_interface.match import Match
from core.rules.human_interface.paper.pieces import HumanInterfacePaperwork
from core.rules.human_interface.secrets import Network, Pile, Secrets
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import State, World
from core.rules.human_interface.telling.narrator import Narrator
from core.rules.human_interface.telling.presenter import SidePresenter
from core.rules.human_interface.telling.statistics import statistics
from core.rules.human_interface.view import SideView


class HumanInterfaceScenario(Scenario[State, SideView]):
    state_type = State

    def __init__(self, mission: Mission, cards: Catalogue, board: Board) -> None:
        super().__init__(mission, cards, board)
        self.setup = Setup(mission, cards, board)
        self.sides = self.setup.sides
        self._narrator = Narrator(self.setup)

    @property
    def decks(self) -> Sequence[str]:
        return HumanInterfacePaperwork(self.cards).decks(self.mission)

    def new_state(self) -> State:
        """With every deck whole (HI-SETUP-10, HI-SETUP-11)."""
        setup, layout = self.setup, self.mission.board
        world = World(
            open_doors=setup.grid.doors(door.id for door in layout.doors if door.open),
            locked_doors=setup.grid.doors(door.id for door in layout.doors if layout.starts_locked(door)),
            cando=setup.cando_deck.copy(),
            progress={side: Progress() for side in self.sides},
            protocol=[group.total for group in self.mission.opposition],
            decks={deck: Pile(setup.deck(deck)) for deck in ("adrenaline", *setup.event_decks)},
        )
        secrets = Secrets(
            networks={side: Network(side) for side in self.sides},
            programs={side: Pile(deck.copy()) for side, deck in setup.program_decks.items()},
            defenders={side: {} for side in self.sides},
            agenda_deck=Pile(setup.deck("secret-agenda")),
        )
        return State(world, secrets)

    def actions(self, state: State, events: list[Event]) -> Iterator[Steps[None]]:
        match = Match(self.setup, state, events)
        match.script = Script(match)
        try:
            while True:
                yield turn.next_action(match)
                match.begin_action()
                match.script.begin_action()
        finally:
            del match.script  # It refers back to the match, so both would otherwise wait for the garbage collector.

    def view(self, state: State, side: str) -> SideView:
        return SideView(self.setup, state, side)

    def faults(self, state: State) -> Iterable[str]:
        return invariants.faults(self.setup, state)

    def scripted_answer(self, view: SideView, decision: Decision, luck: Luck) -> Answer:
        return scripted_answer(view, decision, luck)

    def lookahead(self, view: SideView, decision: Decision, usual: Answer) -> Foresight | None:
        return foresight(view, decision, usual)

    def presenter(self, view: SideView) -> Presenter:
        return SidePresenter(view)

    def tell(self, event: Event) -> Line:
        return self._narrator.tell(event)

    def statistics(self, state: State, events: Sequence[Event]) -> Statistics:
        return statistics(self.setup, state, events)

    def designer(self, state: State) -> HumanInterfaceDesigner:
        return HumanInterfaceDesigner(self.setup, state)

    def standing_answer(self, view: SideView, decision: Decision, orders: Orders, luck: Luck) -> Answer | None:
        return etiquette.standing_answer(view, decision, orders, luck)

    def is_private(self, decision: Decision) -> bool:
        return etiquette.is_private(decision)

    def activation(self, state: State) -> Hashable:
        world = state.world
        spent = sum(model.activated for model in world.everyone.values())
        return world.turn, "cyberwarfare" if world.step == "refill" else world.step, spent
