"""How things stand, as far as one side knows: the turn, the objectives and each model's dashboard."""

from collections.abc import Callable, Iterator

from core.content.cards import Fact
from core.mission.kinds import objective_terms
from core.mission.model import Objective
from core.mission.scene import Piece
from core.play.presentation.status import Dashboard, Goal, Status
from core.rules.human_interface import payment
from core.rules.human_interface.logic import endings, objectives
from core.rules.human_interface.state import Model, Step
from core.rules.human_interface.telling.fight_events import duration, token_words
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import FACE_DOWN, SideView
from core.rules.human_interface.words import VOCABULARY
from core.script.wording import counted, numeral

_STEPS: dict[str, tuple[Step, ...]] = {
    "Startup": ("set-up", "startup"),
    "Check System Resources": ("check-resources",),
    "Initiative": ("initiative",),
    "Cyberwarfare": ("refill", "cyberwarfare"),
    "Real World": ("activations", "last-doors"),
    "OPFOR Operations": ("tactical-response", "opfor", "reinforcements"),
    "Clean Up": ("clean-up",),
}


class StatusReport:
    def __init__(self, view: SideView, piece: Callable[[Model], Piece], *, veiled: bool) -> None:
        self._view, self._piece, self._veiled = view, piece, veiled
        self._names = Names(view.setup)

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
