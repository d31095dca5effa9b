"""One side's view of a game, as the table shows it."""

import re

from core.content.cards import Fact
from core.mission.kinds import OBJECTIVE_KINDS, objective_sentence
from core.mission.model import Objective
from core.mission.scene import DoorState, Piece, Scene
from core.play.decisions import Answer, Decision
from core.play.presentation import Dashboard, Goal, Preview, Prompt, Status
from core.rules.human_interface.state import OPFOR, Model, Step
from core.rules.human_interface.telling import previews, prompts
from core.rules.human_interface.view import SideView
from core.script.wording import counted

_STEPS: dict[str, tuple[Step, ...]] = {
    "Startup": ("set-up", "startup"),
    "Check System Resources": ("check-resources",),
    "Initiative": ("initiative",),
    "Cyberwarfare": ("refill", "cyberwarfare"),
    "Real World": ("activations", "last-doors"),
    "OPFOR Operations": ("opfor-order", "opfor-rest", "reinforcements"),
    "Clean Up": ("clean-up",),
}


class SidePresenter:
    def __init__(self, view: SideView) -> None:
        self._view = view

    def scene(self) -> Scene:
        world = self._view.world
        return Scene(
            doors={
                door: DoorState(open=bool(world.open_doors & bit), locked=bool(world.locked_doors & bit))
                for door, bit in self._view.grid.door_bit.items()
            },
            pieces=tuple(map(self._piece, sorted(world.models.values(), key=lambda model: model.standing))),
            taken_terminals=frozenset(world.control),
            secured_markers=frozenset(world.secured),
            alarms=dict(world.alarms),
        )

    def status(self) -> Status:
        world = self._view.world
        everyone = world.models | world.extracted
        team = [everyone[model] for model in self._view.setup.recruits if model in everyone]
        return Status(
            turn=world.turn,
            steps=tuple(_STEPS),
            step=next(number for number, parts in enumerate(_STEPS.values()) if world.step in parts),
            goals=tuple(map(self._goal, self._view.setup.mission.objectives)),
            dashboards=tuple(map(self._dashboard, (*team, *self._view.team(OPFOR)))),
        )

    def prompt(self, decision: Decision) -> Prompt:
        return prompts.prompt(self._view, decision)

    def preview(self, decision: Decision, answer: Answer) -> Preview:
        return previews.preview(self._view, decision, answer)

    def _piece(self, model: Model) -> Piece:
        view = self._view
        profile, name, opfor = view.profile(model), view.setup.name(model.id), model.side == OPFOR
        return Piece(
            id=model.id,
            name=name,
            at=view.grid.square(model.cell),
            icon=profile.card.icon,
            team=None if opfor else 0,
            tag=model.id.partition("#")[2] if opfor else _initials(name),
            health=model.wounds,
            full_health=profile.card.opfor_wounds if opfor else profile.wounds[model.crippled],
            hurt=model.crippled,
            down=not model.wounds,
            spent=model.activated,
            reacted=model.reacted,
        )

    def _dashboard(self, model: Model) -> Dashboard:
        card, piece = self._view.profile(model).card, self._piece(model)
        side = "crippled_" if model.crippled else ""
        stats = [
            Fact(stat.capitalize(), str(getattr(card, side + stat)), card.invented(side + stat))
            for stat in ("physical", "speed", "mental")
        ]
        dial = "opfor_wounds" if model.side == OPFOR else f"{side}wounds"
        stats.append(Fact("Wounds", f"{piece.health}/{piece.full_health}", card.invented(dial)))
        return Dashboard(piece, self._condition(model), tuple(stats), (model.card, *model.equipment))

    def _condition(self, model: Model) -> str:
        if not model.standing:
            return "Extracted" if model.id in self._view.world.extracted else "Unconscious"
        states = {
            "Crippled": model.crippled,
            "Activated": model.activated,
            "Reacted": model.reacted,
            "Slowed": model.slowed,
        }
        return " · ".join(state for state, holds in states.items() if holds)

    def _goal(self, objective: Objective) -> Goal:
        view = self._view
        met, progress = objective.id in view.world.objectives_met, ""
        if objective.kind == "extract":
            progress = f"{len(view.world.extracted)} out"
        elif objective.kind == "control-terminal" and objective.target and not met:
            progress = counted(len(view.defenders(objective.target)), "defender")
        return Goal(objective_sentence(objective, view.grid.board, OBJECTIVE_KINDS), met, progress)


def _initials(name: str) -> str:
    """LK for Len.Ka, and Mo for Morgan."""
    words = re.findall(r"\w+", name)
    return "".join(word[0] for word in words[:2]) if len(words) > 1 else "".join(words)[:2]
