"""A bare corridor, on which any two models can be stood at any range."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from core.board.board import Board
from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.calculator.form import Form
from core.play.calculator.reckoning import Guess, guess
from core.rules.human_interface.campaigning.health import Health
from core.rules.human_interface.cards import Equipment, IdCard, Printed
from core.rules.human_interface.match import Match
from core.rules.human_interface.prospects import Prospect
from core.rules.human_interface.scenario import HumanInterfaceScenario
from core.rules.human_interface.state import NEUTRAL, OPFOR, Model, Role

LONGEST_RANGE = 60
ATTACKERS, DEFENDERS = "attackers", "defenders"
TERMINAL = "terminal"


class Stage:
    """The first turn, with every deck whole. Ranges are counted from the square that has the terminal."""

    def __init__(self, cards: Catalogue, tac: int = 0) -> None:
        scenario = _corridor(cards, tac)
        self.cards, self.match = cards, Match(scenario.setup, scenario.new_state(), [])
        self.match.world.turn = 1

    def enter(
        self, side: str, card: IdCard, role: Role = "character", *, crippled: bool = False, extras: Iterable[str] = ()
    ) -> Model:
        """With its own equipment, and any of the `extras` that it lacks."""
        added = (item for item in extras if item not in card.equipment)
        kit = [item for item in self.cards.loadout(card.id, [*card.equipment, *added]) if isinstance(item, Equipment)]
        start = Health(crippled).at_the_start(card, kit)
        model = Model(side, side, role, card.id, start.equipment, self.match.grid.cell(Square(0, 0)), start.wounds)
        if role == "character":
            model = replace(model, crippled=crippled, cybershock=start.cybershock)
        else:
            model = replace(model, side=OPFOR if role == "opfor" else NEUTRAL, wounds=card.opfor_wounds)
        self.match.world.models[model.id] = model
        self.match.look_again()
        return model

    def stand(self, model: Model, distance: int) -> None:
        self.match.place(model, self.match.grid.cell(Square(distance, 0)))

    def text_notes(self, draws: Prospect) -> Iterator[str]:
        return draws.notes(lambda drawer: self.cards.name(drawer.card))

    def guesses(self, used: Iterable[Guess], names: Iterable[str], *more: Printed) -> tuple[Guess, ...]:
        """Adds the CanDo deck's, and those of each card on the stage that has an ability with one of the `names`."""
        setup, named = self.match.setup, set(names)
        models = self.match.world.models.values()
        held = [card for model in models for card in (model.card, *(item.card for item in model.equipment))]
        found = [*used, *guess(self.cards.decks["cando"], "cards")]
        for card in (*more, *(self.cards.get(card, Printed) for card in dict.fromkeys([*held, *setup.cando_deck]))):
            counts = any((rule.name or card.name) in named for rule in card.abilities)
            found += guess(card, *["value"] * (card.id in setup.cando_value), *["abilities"] * counts)
        fields = {key: [field for each in found if each.key == key for field in each.fields] for key, _ in found}
        return tuple(Guess(key, tuple(dict.fromkeys(its))) for key, its in fields.items())


def ask_about_text(form: Form) -> bool:
    hint = "As at the Table: a character uses a CanDo card’s text when it would otherwise lose."
    return form.switch("Count CanDo card text", default=True, hint=hint)


@lru_cache(maxsize=4)
def _corridor(cards: Catalogue, tac: int) -> HumanInterfaceScenario:
    board = {
        "tiles": [{"id": "corridor", "at": "A1", "size": (LONGEST_RANGE + 1, 1), "tac": tac}],
        "terminals": [{"id": TERMINAL, "at": "A1"}],
    }
    teams = [{"id": ATTACKERS}, {"id": DEFENDERS}]
    mission = Mission.model_validate({"title": "Odds", "mode": "skirmish", "board": board, "teams": teams})
    return HumanInterfaceScenario(mission, cards, Board(mission.board))
