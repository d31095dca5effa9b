"""Sets up as much of an unfinished mission as makes sense."""

from dataclasses import replace

from core.board.board import Board
from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.mission.glossary import NOUNS, Glossary
from core.mission.model import Member, Mission
from core.mission.soundness import sound_part
from core.play.survey import Walker
from core.rules.human_interface.cards import IdCard
from core.rules.human_interface.match import Match
from core.rules.human_interface.opfor import deployment
from core.rules.human_interface.scenario import HumanInterfaceScenario
from core.rules.human_interface.state import OPFOR, Model
from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Rule


class Opening:
    """The first turn, with the models that have a square of their own placed, and no trigger fired."""

    def __init__(self, mission: Mission, cards: Catalogue, board: Board) -> None:
        self._cards, self._board = cards, board
        scenario = HumanInterfaceScenario(self._sound(mission), cards, board)
        self.setup = scenario.setup
        self.state = scenario.new_state()
        self.models: dict[Walker, Model] = {}
        """Each team member and each kind of OPFOR, on the board or not."""
        self.reinforcement: Model | None = None
        """The first kind that would come from an entry."""
        self._deploy_and_list_members()
        self._list_opposition(mission)
        self.state.world.turn = 1

    def _sound(self, mission: Mission) -> Mission:
        glossary = Glossary(mission, self._board, self._cards)
        standing = tuple(rule for rule in mission.triggers if rule.when == "always" and _makes_sense(rule, glossary))
        return sound_part(mission, self._cards, self._board).model_copy(update={"triggers": standing})

    def _is_model(self, card: str) -> bool:
        return self._cards.find(card, IdCard) is not None

    def _deploy_and_list_members(self) -> None:
        setup, world = self.setup, self.state.world
        recruits, layout = setup.recruits, setup.mission.board
        # Set-up takes it for granted that every team has a start.
        setup.recruits = {name: each for name, each in recruits.items() if layout.markers_of("start", each.team)}
        # It runs to its end, unless a model has been crowded out of its room and must draw for an entry.
        next(deployment.deploy(Match(setup, self.state, [])), None)
        setup.recruits = recruits
        for name, recruit in recruits.items():
            placed = world.models.get(name)
            walker = Walker(name, recruit.name, recruit.team, self._square_of(placed))
            self.models[walker] = placed or Model(
                name, recruit.side, "character", recruit.card, setup.loadout(recruit.card, recruit.equipment), 0, 1
            )

    def _list_opposition(self, mission: Mission) -> None:
        groups = (group for group in mission.opposition if self._is_model(group.card))
        kinds: dict[Member, Model] = {}
        for number, group in enumerate(groups):
            kind = Member(card=group.card, equipment=group.equipment)
            if kind not in kinds:
                placed = next((model for model in self.state.world.models.values() if model.group == number), None)
                equipment = self.setup.loadout(group.card, group.equipment)
                model = kinds[kind] = placed or Model(f"{group.card}#", OPFOR, "opfor", group.card, equipment, 0, 1)
                self.models[Walker(f"#{number}", self._cards.name(group.card), None, self._square_of(placed))] = model
            if group.needs_entry and self.reinforcement is None:
                self.reinforcement = replace(kinds[kind])

    def _square_of(self, model: Model | None) -> Square | None:
        return self.setup.grid.square(model.cell) if model else None


def _makes_sense(rule: Rule, glossary: Glossary) -> bool:
    """Whether it uses its words rightly, and everything that it names exists."""
    slots = (slot for term in (rule, *rule.conditions, *rule.effects()) for slot in term.slots().items())
    known = all(glossary.find(noun, thing) for noun, thing in slots if noun in NOUNS)
    return known and not any(VOCABULARY.faults(rule, VOCABULARY.mission_moments))
