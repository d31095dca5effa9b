"""The opening position, and what it would be with a model somewhere else."""

from collections.abc import Iterable
from dataclasses import replace

from core.board.bits import Doors
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world.activation import fresh_activation
from core.rules.human_interface.state import Activation, Model
from core.rules.human_interface.survey.opening import Opening


class Standpoint:
    def __init__(self, opening: Opening, open_doors: Doors) -> None:
        self._setup = opening.setup
        self._world = replace(opening.state.world, open_doors=open_doors)
        self.position = Position(self._setup, self._world)

    def among(self, models: Iterable[Model]) -> Position:
        """With only these on the board. Of two with the same id, the later counts."""
        return Position(self._setup, replace(self._world, models={model.id: model for model in models}))

    def joined_by(self, model: Model) -> Position:
        """The others stay, since a special rule may count them."""
        return self.among([*self._world.models.values(), model])

    def activation(self, model: Model) -> Activation:
        return fresh_activation(self.joined_by(model), model)
