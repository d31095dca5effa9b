"""A Human Interface mission made ready to play."""

from collections.abc import Iterable

from core.board.board import Board
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.decisions import Answer, Decision, Steps
from core.play.events import Event
from core.play.presentation import Line, Presenter
from core.play.scenario import Scenario
from core.play.streams import Luck
from core.rules.human_interface import invariants, turn
from core.rules.human_interface.bot.scripted import scripted_answer
from core.rules.human_interface.position import Match
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Network, Pile, Secrets, State, World
from core.rules.human_interface.telling.narrator import Narrator
from core.rules.human_interface.telling.presenter import SidePresenter
from core.rules.human_interface.view import SideView


class HumanInterfaceScenario(Scenario[State, SideView]):
    state_type = State

    def __init__(self, mission: Mission, cards: Catalogue, board: Board) -> None:
        super().__init__(mission, cards, board)
        self.setup = Setup(mission, cards, self.grid)
        self.sides = (self.setup.side,)
        self._narrator = Narrator(self.setup)

    def new_state(self) -> State:
        setup, layout = self.setup, self.mission.board
        world = World(
            open_doors=self.grid.doors(door.id for door in layout.doors if door.open),
            locked_doors=self.grid.doors(door.id for door in layout.doors if layout.starts_locked(door)),
            cando=setup.cando_deck.copy(),
        )
        networks = {setup.side: Network(Pile(setup.program_deck.copy()))}
        return State(world, Secrets(networks, Pile(setup.opfor_program_deck.copy())))

    def next_action(self, state: State, events: list[Event]) -> Steps[None]:
        return turn.RULES[state.world.step](Match(self.setup, state, events))

    def view(self, state: State, side: str) -> SideView:
        return SideView(self.setup, state, side)

    def faults(self, state: State) -> Iterable[str]:
        return invariants.faults(self.setup, state)

    def scripted_answer(self, view: SideView, decision: Decision, luck: Luck) -> Answer:
        return scripted_answer(view, decision)

    def presenter(self, view: SideView) -> Presenter:
        return SidePresenter(view)

    def tell(self, event: Event) -> Line:
        return self._narrator.tell(event)
