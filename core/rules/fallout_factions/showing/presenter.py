"""One side's view of a game, as the Table shows it."""

from collections.abc import Iterable, Iterator

from core.content.cards import Fact
from core.mission.scene import Litter, Piece
from core.play.presentation.status import Dashboard, TurnStep
from core.rules.fallout_factions.showing import dashboards
from core.rules.fallout_factions.showing.guide import FactionsGuide
from core.rules.fallout_factions.showing.previews import Previews
from core.rules.fallout_factions.showing.prompts import Prompts
from core.rules.fallout_factions.state import Fighter
from core.script.wording import counted

_STEPS = (
    TurnStep("Alternate turns", "Turns", "From the crew with the Initiative, each in turn acts with one model."),
    TurnStep("After a Pass", "Pass", "The crew that passed first leads the next round. The other plays on alone."),
    TurnStep("End of the round", "End", "All Fatigue clears. After a Retreat or the last round, the game ends."),
)


class FactionsPresenter(Prompts, Previews):
    def steps(self) -> tuple[tuple[TurnStep, ...], int]:
        return _STEPS, 2 if self.world.turn and not self.world.up else len(self.world.passed)

    def piece(self, model: Fighter) -> Piece:
        return dashboards.piece(self.view, model, super().piece(model))

    def dashboard(self, model: Fighter) -> Dashboard:
        return dashboards.dashboard(self.view, model, self.piece(model))

    def spent_markers(self) -> Iterable[str]:
        tokens = self.view.setup.mission.board.markers_of("search")
        return [token.id for token in tokens if token.id not in self.world.searches]

    def litter(self) -> Iterator[Litter]:
        yield from super().litter()
        placed = len(self.view.setup.mission.board.markers_of("radiation"))
        for cell in self.world.radiation[placed:]:
            yield Litter(self.view.grid.square(cell), "radiation", "Radiation token")

    def notes(self) -> Iterator[Fact]:
        yield from dashboards.notes(self.view)
        for terminal, marks in sorted(self.world.marks.items()):
            yield Fact("Hacking", f"{counted(marks, 'progress mark')} on {self.names.terminal(terminal)}", False)

    def guide(self) -> FactionsGuide:
        return FactionsGuide(self.view)
