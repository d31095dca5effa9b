"""The whole game, secrets included, as the rules hold it."""

from collections.abc import Iterable
from typing import Any

from core.board.bits import Cell, Doors
from core.play.decisions import Answer, Decision, Steps, ask
from core.play.events import Event
from core.play.scripts import Cue, ScriptRunner
from core.rules.human_interface.position import Position
from core.rules.human_interface.profile import Ability
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Aura, Model, State


class Match(Position):
    __slots__ = (
        "actors",
        "ending",
        "events",
        "on_table",
        "opened",
        "reviewed",
        "script",
        "secrets",
        "stunned",
        "tested",
    )

    script: ScriptRunner
    """Set by whoever makes the match, since effects are made of the same rules that set them off."""

    def __init__(self, setup: Setup, state: State, events: list[Event]) -> None:
        super().__init__(setup, state.world)
        self.secrets = state.secrets
        self.events = events
        self.reviewed = -1
        """How many events there had been when the objectives were last found to be up to date."""
        self.begin_action()

    def begin_action(self) -> None:
        """Only what saves time outlasts an action, so a new match would do just the same."""
        self.fallen = {}
        self.actors: dict[str, Model] = {}
        """By side, who is credited with an objective that this action meets: its doer, or whoever downs an enemy."""
        self.ending = False
        self.opened: Doors = 0
        self.stunned: set[str] = set()
        """The doors that rules have opened and the models stunned in this action, which a Clean Up leaves so."""
        self.on_table: list[str] = []
        """The CanDo cards of a test that is not yet settled."""
        self.tested: list[int] = []
        """The value of each CanDo card whose text is being carried out, the innermost last."""

    def record(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event(kind, facts))

    def confide(self, side: str, kind: str, /, **facts: Any) -> None:
        """Records something that only one side may know."""
        self.events.append(Event(kind, facts, seen_by=side))

    def at(self, model: Model) -> str:
        return self.grid.name_of[model.cell]

    def ask_about_secrets(self, decision: Decision) -> Steps[Answer]:
        """With a rival watching, a question is put even if it has one answer, as skipping it would tell them so."""
        answer: Answer = (yield decision) if self.setup.skirmish else (yield from ask(decision))
        return answer

    def place(self, model: Model, cell: Cell) -> None:
        """Every change of square comes through here."""
        before, model.cell, model.holding = model.cell, cell, 0
        if not model.standing or cell == before:
            return
        self._note_move(model, before)
        if model.side not in self.setup.sides:
            return
        setup, area_of = self.setup, self.grid.area_of
        if model.role == "character" and area_of[cell] != area_of[before]:
            self.note_visit(model)
            self.signal("area-entered", model, area=area_of[cell])
        for marker in setup.tripwires.get(cell, ()):
            team = setup.recruits[model.id].team if model.role == "character" else setup.teams_of(model.side)
            self.script.signal("marker-reached", model.side, model.id, team=team, marker=marker)

    def note_visit(self, model: Model) -> None:
        progress, area = self.world.progress[model.side], self.grid.area_of[model.cell]
        if area not in progress.visited:
            progress.visited += (area,)

    def find(self, model_id: str | None) -> Model | None:
        """On the board, or just taken off it."""
        return self.world.models.get(model_id or "") or self.fallen.get(model_id or "")

    def signal(self, moment: str, model: Model, by: Model | None = None, **details: Any) -> None:
        """Tells the mission's triggers what has happened to a model. If it is no team's, the team is that of `by`."""
        if moment in self.setup.triggers:
            recruit = self.setup.recruits.get(model.id)
            side = next((each.side for each in (model, by) if each and each.side in self.setup.sides), None)
            self.script.signal(moment, side, model.id, team=recruit and recruit.team, **details)

    def carry_out(
        self, abilities: Iterable[Ability], model: Model, target: Model | None = None, facts: tuple[str, ...] = ()
    ) -> Steps[None]:
        """For abilities of a model's cards whose moment has come."""
        facts += ("crippled",) * model.crippled
        for ability in abilities:
            cue = Cue(ability.name, model.side, model.id, target.id if target else None, facts)
            yield from self.script.obey(ability.rule, cue)

    def refresh_auras(self) -> None:
        """To be called when a program is turned up or removed, or a card comes into force or goes out of it."""
        world = self.world
        for_all = tuple(Aura(card, "always") for card, _ in world.in_force.values())
        auras = dict.fromkeys(self.setup.every_side, for_all)
        for side, network in self.secrets.networks.items():
            for held in network.spaces:
                if held and held.face_up:
                    when = "running" if held.owner == side else "infecting"
                    for card in held.showing:
                        auras[side] += self.setup.recall(_aura_of, card, when)
        auras = {side: cards for side, cards in auras.items() if cards}
        if auras != world.auras:
            world.auras = auras
            for model in (*world.everyone.values(), *self.fallen.values()):
                model.forget_sheet()


def _aura_of(setup: Setup, program: str, when: str) -> tuple[Aura, ...]:
    return (Aura(program, when),) if any(rule.when == when for rule in setup.programs[program].abilities) else ()
