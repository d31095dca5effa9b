"""One side's view of a game, as the table shows it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from core.content.cards import Fact
from core.mission.kinds import objective_terms
from core.mission.model import Objective
from core.mission.scene import DoorState, Litter, Piece, Scene
from core.play.decisions import Answer, Decision
from core.play.presentation import Dashboard, Goal, Preview, Prompt, Status
from core.rules.human_interface import harm, payment
from core.rules.human_interface.logic import endings, objectives
from core.rules.human_interface.state import NEUTRAL, Model, Step
from core.rules.human_interface.telling import board_previews, cyber_previews, prompts
from core.rules.human_interface.telling.fight_events import duration, token_words
from core.rules.human_interface.telling.tags import tags
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import FACE_DOWN, SideView
from core.rules.human_interface.words import VOCABULARY
from core.script.wording import counted, numeral, single_stops

_STEPS: dict[str, tuple[Step, ...]] = {
    "Startup": ("set-up", "startup"),
    "Check System Resources": ("check-resources",),
    "Initiative": ("initiative",),
    "Cyberwarfare": ("refill", "cyberwarfare"),
    "Real World": ("activations", "last-doors"),
    "OPFOR Operations": ("tactical-response", "opfor", "reinforcements"),
    "Clean Up": ("clean-up",),
}


class SidePresenter:
    def __init__(self, view: SideView) -> None:
        self._view = view
        self._names = Names(view.setup)

    def scene(self) -> Scene:
        world = self._view.world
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
        )

    def status(self) -> Status:
        view, world = self._view, self._view.world
        everyone = sorted((world.models | world.extracted).values(), key=lambda model: model.side != view.side)
        return Status(
            turn=world.turn,
            steps=tuple(_STEPS),
            step=next(number for number, parts in enumerate(_STEPS.values()) if world.step in parts),
            goals=tuple(self._goals()),
            dashboards=tuple(map(self._dashboard, everyone)),
            notes=tuple(self._notes()),
        )

    def prompt(self, decision: Decision) -> Prompt:
        prompt = prompts.prompt(self._view, decision)
        return replace(prompt, text=single_stops(prompt.text))

    def preview(self, decision: Decision, answer: Answer) -> Preview:
        previews = cyber_previews if decision.kind in cyber_previews.KINDS else board_previews
        preview: Preview = previews.preview(self._view, decision, answer)
        return preview

    @cached_property
    def _tags(self) -> dict[str, str]:
        return tags(self._view)

    def _team(self, side: str) -> int | None:
        return self._view.setup.sides.index(side) if side in self._view.setup.sides else None

    def _piece(self, model: Model) -> Piece:
        view, name = self._view, self._names.model(model.id)
        return Piece(
            id=model.id,
            name=name,
            at=view.grid.square(model.cell),
            icon=view.profile(model).card.icon,
            team=self._team(model.side),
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
                self._team(mine.side),
            )

    def _dashboard(self, model: Model) -> Dashboard:
        view = self._view
        card, piece, side = view.profile(model).card, self._piece(model), "crippled_" if model.crippled else ""
        stats = [
            Fact(s.capitalize(), str(view.stat(model, s)), card.invented(side + s))
            for s in ("physical", "speed", "mental")
        ]
        dial = "opfor_wounds" if model.role in ("opfor", "neutral") else f"{side}wounds"
        stats.append(Fact("Wounds", f"{piece.health}/{piece.full_health}", card.invented(dial)))
        cards = (model.card, *(item.card for item in model.equipment), *model.adrenaline)
        return Dashboard(piece, self._condition(model), tuple(stats), cards, " · ".join(self._gauges(model)))

    def _gauges(self, model: Model) -> Iterator[str]:
        view, names = self._view, self._names
        if model.role == "character":
            yield f"Cybershock {model.cybershock}"
            yield f"Adrenaline {payment.points(view, model.adrenaline)}"
        yield from (
            f"Has {names.marker(marker)}" for marker, carrier in view.world.carriers.items() if carrier == model.id
        )
        for token in model.tokens:
            is_trait = token.what in VOCABULARY.modifiers["grant"].whats
            verb = ("grant" if token.amount > 0 else "forbid") if is_trait else "modify"
            lasts = " this turn" if token.until == view.world.turn else duration(token.until, token.one_attack)
            yield token_words(verb, token.what, token.amount) + lasts
        yield from (f"{names.card(item.card)} is off" for item in model.equipment if item.off_until)

    def _condition(self, model: Model) -> str:
        if not model.standing:
            return "Extracted" if model.id in self._view.world.extracted else "Unconscious"
        states = {
            "Cyberpsycho": model.role == "cyberpsycho",
            "Crippled": model.crippled,
            "Stunned": model.stunned,
            "Activated": model.activated,
            "Reacted": model.reacted,
        }
        return " · ".join(state for state, holds in states.items() if holds)

    def _goals(self) -> Iterator[Goal]:
        """Numbered in the order that the side learnt of them, since a gap would point to a hidden one."""
        view, progress = self._view, self._view.world.progress[self._view.side]
        every, learnt = view.setup.objectives[view.side], progress.uncovered
        known = [goal for goal in every if objectives.is_known(view, view.side, goal)]
        known.sort(key=lambda goal: learnt.index(goal.id) if goal.id in learnt else -1)
        numbers = {goal.id: number for number, goal in enumerate(known, 1)}

        def cite(other: str) -> str:
            return f"objective {numbers[other]}" if other in numbers else "a hidden objective"

        numbered = any(goal.after for goal in known)
        for goal in known:
            terms = objective_terms(goal.but(team=None, hidden=False), view.setup.glossary, cite)
            sentence = f"{numbers[goal.id]}. " * numbered + self._names.objective(goal.id) + f" ({terms})" * bool(terms)
            yield Goal(
                sentence, goal.id in progress.met, "Failed" if goal.id in progress.failed else self._progress(goal)
            )
        if hidden := sum(not objectives.is_known(view, view.side, goal) for goal in every):
            yield Goal(f"{counted(hidden, 'objective is', 'objectives are')} still hidden.", met=False)

    def _progress(self, goal: Objective) -> str:
        view = self._view
        if goal.id in view.world.progress[view.side].met or goal.kind in ("secure", "carry", "escort"):
            return ""
        if goal.kind in ("control-terminal", "hack"):
            return counted(len(view.defenders(goal.target or "")), "defender")
        needed = goal.turns if goal.kind in ("hold", "survive") else goal.count
        return f"{objectives.tally(view, view.side, goal)} of {needed}"

    def _notes(self) -> Iterator[Fact]:
        view, names, world = self._view, self._names, self._view.world
        if story := endings.closing_words(view):
            yield Fact("Ending", story, False)
        if view.setup.skirmish or world.progress[view.side].score:
            yield Fact(
                "Score",
                ", ".join(f"{names.side(side)} {numeral(p.score)}" for side, p in world.progress.items()),
                False,
            )
        held = [*([view.agenda] if view.agenda else []), *(card for card, _ in world.in_force.values())]
        for card in (*held, *(infection.program for infection in view.network.infections().values())):
            label = f"{view.setup.cards[card].face().subtitle}: {names.card(card)}"
            yield Fact(label, " ".join(names.card_text(card)), view.setup.cards[card].invented("abilities"))
        if rival := view.setup.rival(view.side):
            theirs = view.network_of(rival)
            cards = [card for held in theirs.spaces if held for card in held.cards]
            known = ", ".join(names.card(card) for card in cards if card != FACE_DOWN)
            installed = f"{counted(len(cards), 'card')} installed" + f" ({known})" * bool(known)
            yield Fact(names.side(rival), f"{theirs.resources} SR, {theirs.hand_size} in hand, {installed}", False)
