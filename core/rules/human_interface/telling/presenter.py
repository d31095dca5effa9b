"""One side's view of a game, as the table shows it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from core.mission.scene import DoorState, Litter, Piece, Scene
from core.play.decisions import Answer, Chance, Decision
from core.play.presentation.draws import Draw
from core.play.presentation.previews import Preview
from core.play.presentation.prompts import Prompt
from core.play.presentation.status import Status
from core.rules.human_interface import harm
from core.rules.human_interface.state import NEUTRAL, Model
from core.rules.human_interface.telling import board_previews, cyber_previews, draws, lessons, prompts
from core.rules.human_interface.telling.guide import SideGuide
from core.rules.human_interface.telling.status import StatusReport
from core.rules.human_interface.telling.tags import tags
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import SideView
from core.script.wording import single_stops


class SidePresenter:
    def __init__(self, view: SideView) -> None:
        self._view = view
        self._names = Names(view.setup)

    def scene(self) -> Scene:
        world, setup = self._view.world, self._view.setup
        return Scene(
            doors={
                door: DoorState(open=bool(world.open_doors & bit), locked=bool(world.locked_doors & bit))
                for door, bit in self._view.grid.door_bit.items()
            },
            pieces=tuple(map(self._piece, sorted(world.models.values(), key=lambda model: model.standing))),
            taken_terminals=frozenset(world.control),
            secured_markers=frozenset(world.progress[self._view.side].secured),
            alarms=dict(world.alarms),
            lifted_markers=frozenset((*world.carriers, *world.dropped)),
            litter=tuple(self._litter()),
            holders={terminal: setup.sides.index(side) for terminal, side in world.control.items() if setup.skirmish},
        )

    def status(self, *, veiled: bool = False) -> Status:
        return StatusReport(self._view, self._piece, veiled=veiled).status()

    def prompt(self, decision: Decision) -> Prompt:
        prompt = prompts.prompt(self._view, decision)
        return replace(prompt, text=single_stops(prompt.text), tip=lessons.tip(self._view, decision))

    def preview(self, decision: Decision, answer: Answer) -> Preview:
        previews = cyber_previews if decision.kind in cyber_previews.KINDS else board_previews
        preview: Preview = previews.preview(self._view, decision, answer)
        return preview

    def draw(self, chance: Chance) -> Draw:
        return draws.draw(self._view, chance)

    def guide(self) -> SideGuide:
        return SideGuide(self._view)

    @cached_property
    def _tags(self) -> dict[str, str]:
        return tags(self._view)

    def _piece(self, model: Model) -> Piece:
        view, name = self._view, self._names.model(model.id)
        return Piece(
            id=model.id,
            name=name,
            at=view.grid.square(model.cell),
            icon=view.profile(model).card.icon,
            team=view.setup.team_number(model.side),
            tag=self._tags[model.id],
            health=model.wounds,
            full_health=harm.full_wounds(view, model),
            hurt=model.crippled,
            down=not model.wounds,
            spent=model.activated,
            reacted=bool(model.reacted),
            stunned=model.stunned,
            neutral=model.side == NEUTRAL,
        )

    def _litter(self) -> Iterator[Litter]:
        view, names, square = self._view, self._names, self._view.grid.square
        for marker, cell in view.world.dropped.items():
            yield Litter(square(cell), "item", names.marker(marker))
        for pile in view.world.loot:
            yield Litter(
                square(pile.cell), "loot", f"Pile {pile.letter}: {', '.join(names.card(i.card) for i in pile.items)}"
            )
        for mine in view.world.mines:
            yield Litter(
                square(mine.cell),
                "mine",
                names.card(mine.card) + " (not yet armed)" * (not mine.armed),
                view.setup.team_number(mine.side),
            )
