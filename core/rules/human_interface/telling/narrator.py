"""Each kind of event as a line of the log."""

from collections.abc import Callable
from typing import Any

from core.board.squares import Square
from core.mission.kinds import OBJECTIVE_KINDS, objective_sentence
from core.play.events import Event
from core.play.presentation import Line, Tone
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.telling.words import (
    REACTIONS,
    area_name,
    arithmetic,
    door_name,
    sentence_case,
    weapon_name,
)
from core.script.wording import counted, listed

_ENDINGS = {
    "objectives": "Mission accomplished: every objective is met.",
    "no-one-left": "Mission failed: nobody is left on the board to finish it.",
    "out-of-time": "Mission failed: time has run out.",
    "stalemate": "The mission has no turn limit and no end in sight, so it is called a draw.",
}
_PLANS = {
    "attack": "{model} has {target} in sight and in range.",
    "harass": "{model} keeps up Harassing Fire on {target}.",
    "approach": "{model} sees {target} and closes in.",
    "investigate": "{model} sees no target and heads for the noise: {area}, {alarms}.",
    "guard": "{model} is where the noise was, sees nobody, and stays.",
    "wait": "{model} has no alarm that it can get to, and stays.",
}
_ALARM_CAUSES = {"attack": "attack", "terminal": "hack", "presence": "presence"}
_NETWORK_CHANGES = {
    "install": "{card} is installed, face down, in space {space}.",
    "attach": "{card} is attached to the program in space {space}.",
    "remove": "{card} is removed from space {space}.",
}


class Narrator:
    """Has a method for each kind of event, whose arguments are that event's facts."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._name = setup.name

    def tell(self, event: Event) -> Line:
        method: Callable[..., Line] = getattr(self, f"on_{event.kind.replace('-', '_')}")
        return method(**event.facts)

    def on_deploy(self, model: str, at: str) -> Line:
        return Line(f"{self._name(model)} starts at {at}.", Tone.QUIET)

    def on_turn(self, turn: int) -> Line:
        return Line(f"Turn {turn}", Tone.HEADING)

    def on_resources(self, side: str, hacker: str, terms: Any, total: int) -> Line:
        return Line(f"{self._name(hacker)} has {counted(total, 'System Resource')}.", Tone.QUIET, (arithmetic(terms),))

    def on_draw_programs(self, cards: list[str]) -> Line:
        return Line(f"You draw {listed([self._setup.cards.name(card) for card in cards])}.", Tone.QUIET)

    def on_discard(self, side: str, card: str) -> Line:
        return Line(f"{self._setup.cards.name(card)} is discarded.", Tone.QUIET)

    def on_network(self, change: str, card: str, space: int) -> Line:
        return Line(_NETWORK_CHANGES[change].format(card=self._setup.cards.name(card), space=space))

    def on_hack(self, hacker: str, terminal: str, defenders: int) -> Line:
        title = self._setup.terminals[terminal].title
        return Line(
            f"{self._name(hacker)} attacks {title}, which {counted(defenders, 'program defends', 'programs defend')}."
        )

    def on_battle(
        self, terminal: str, program: str, defender: str, attack: Any, defence: Any, cards: list[int], **rest: Any
    ) -> Line:
        won, (mine, theirs) = rest["won"], rest["totals"]
        name = self._setup.cards.name
        return Line(
            f"{name(program)} {'beats' if won else 'is stopped by'} {name(defender)}, {mine} to {theirs}.",
            Tone.GOOD if won else Tone.BAD,
            (arithmetic(attack, cards[0]), arithmetic(defence, cards[1])),
            callout=(self._terminal_square(terminal), "Breached" if won else "Blocked"),
        )

    def on_terminal_holds(self, terminal: str, defenders: int) -> Line:
        title = sentence_case(self._setup.terminals[terminal].title)
        return Line(f"{title} holds, with {counted(defenders, 'defender')}.", Tone.QUIET)

    def on_terminal_taken(self, hacker: str, terminal: str) -> Line:
        sentence = f"{self._name(hacker)} takes control of {self._setup.terminals[terminal].title}."
        return Line(sentence, Tone.GOOD, callout=(self._terminal_square(terminal), "Taken"))

    def on_activate(self, model: str) -> Line:
        return Line(f"{self._name(model)} activates.", Tone.QUIET)

    def on_move(self, model: str, path: list[str]) -> Line:
        return self._walk(model, path, f"moves from {path[0]} to {path[-1]}", Tone.QUIET)

    def on_cover(self, model: str, path: list[str]) -> Line:
        return self._walk(model, path, f"takes cover at {path[-1]}", Tone.PLAIN)

    def on_ride(self, model: str, path: list[str]) -> Line:
        return self._walk(model, path, f"rides the lift from {path[0]} to {path[-1]}", Tone.PLAIN)

    def on_door(self, door: str, change: str, model: str | None) -> Line:
        sentence = f"{self._name(model) if model else 'A terminal'} {change}s {door_name(self._setup, door)}."
        return Line(sentence, Tone.QUIET, door=(door, change == "open"))

    def on_attack(self, attacker: str, target: str, line: list[str], reaction: str, hit: bool, **rest: Any) -> Line:
        name, (mine, theirs), cards = self._name, rest["totals"], rest["cards"]
        how = {"plain": "attacks", "aimed": "aims at", "fast": "makes a Fast Attack on"}[rest["style"]]
        outcome = "hits" if hit else "is beaten to it" if reaction == "fast-attack" else "misses"
        start, end = map(Square.named, line)
        return Line(
            f"{name(attacker)} {how} {name(target)} with {weapon_name(self._setup, rest['weapon'])} "
            f"and {outcome}, {mine} to {theirs}.",
            details=(
                f"Attack: {arithmetic(rest['attack'], cards[0])}",
                f"{REACTIONS[reaction]}: {arithmetic(rest['defence'], cards[1])}",
            ),
            shot=(start, end),
            callout=None if hit else (end, "Fires back" if reaction == "fast-attack" else "Miss"),
        )

    def on_attack_lapses(self, attacker: str, target: str) -> Line:
        return Line(f"{self._name(attacker)} loses sight of {self._name(target)}, and the attack lapses.")

    def on_hit(self, target: str, at: str, card: int, location: str, wounds: int, **rest: Any) -> Line:
        harm = counted(wounds, "wound") if wounds else "no wound"
        head = ", and 1 for the head" if location == "head" else ""
        sums = f"Location card {card}. {arithmetic(rest['damage'])} against {arithmetic(rest['armour'])}{head}."
        return Line(
            f"{self._name(target)} is hit in the {location}: {harm}.",
            self._misfortune(target) if wounds else Tone.PLAIN,
            (sums,),
            callout=(Square.named(at), sentence_case(harm)),
        )

    def on_removed(self, model: str, at: str) -> Line:
        return Line(f"{self._name(model)} is eliminated.", self._misfortune(model), gone=model)

    def on_crippled(self, model: str, at: str) -> Line:
        return Line(f"{self._name(model)} is Crippled.", Tone.BAD, callout=(Square.named(at), "Crippled"))

    def on_unconscious(self, model: str, at: str) -> Line:
        return Line(f"{self._name(model)} falls unconscious.", Tone.BAD, callout=(Square.named(at), "Down"))

    def on_alarm(self, model: str, area: str, cause: str, total: int) -> Line:
        place = area_name(self._setup, area)
        return Line(f"{self._name(model)}'s {_ALARM_CAUSES[cause]} raises the alarm in {place} to {total}.", Tone.QUIET)

    def on_secure(self, model: str, marker: str) -> Line:
        square = self._setup.grid.square(self._setup.marker_cells[marker])
        return Line(f"{self._name(model)} secures the objective at {square}.", Tone.GOOD, callout=(square, "Secured"))

    def on_leave(self, model: str, at: str) -> Line:
        return Line(f"{self._name(model)} leaves by the exit at {at}.", Tone.GOOD, gone=model)

    def on_objective(self, objective: str) -> Line:
        met = {each.id: each for each in self._setup.mission.objectives}[objective]
        return Line(f"Objective met: {objective_sentence(met, self._setup.grid.board, OBJECTIVE_KINDS)}", Tone.GOOD)

    def on_opfor(self, model: str, plan: str, rule: str, target: str = "", area: str = "", alarms: int = 0) -> Line:
        return Line(
            _PLANS[plan].format(
                model=self._name(model),
                target=target and self._name(target),
                area=area and area_name(self._setup, area),
                alarms=counted(alarms, "alarm"),
            )
        )

    def on_tie_break(self, question: str, between: list[str], cards: list[int]) -> Line:
        namers: dict[str, Callable[[str], str]] = {"target": self._name, "area": lambda a: area_name(self._setup, a)}
        name = namers.get(question, str)
        draws = ", ".join(f"{name(choice)} {card}" for choice, card in zip(between, cards, strict=True))
        return Line(f"Cards are drawn for the {question}: {draws}.", Tone.QUIET)

    def on_reinforce(self, model: str, at: str, slowed: bool) -> Line:
        crowded = ", slowed by the crowd at its entry" if slowed else ""
        return Line(f"{self._name(model)} arrives at {at}{crowded}.", Tone.BAD, callout=(Square.named(at), "Arrives"))

    def on_clean_up(self, doors: list[str], alarms: int) -> Line:
        return Line(f"Clean Up: {counted(len(doors), 'door')} shut, {counted(alarms, 'alarm')} cleared.", Tone.QUIET)

    def on_end(self, side: str, result: str, reason: str) -> Line:
        return Line(_ENDINGS[reason], Tone.GOOD if result == "win" else Tone.BAD)

    def _walk(self, model: str, path: list[str], deed: str, tone: Tone) -> Line:
        return Line(f"{self._name(model)} {deed}.", tone, walk=(model, tuple(map(Square.named, path))))

    def _misfortune(self, model: str) -> Tone:
        return Tone.BAD if model in self._setup.recruits else Tone.GOOD

    def _terminal_square(self, terminal: str) -> Square:
        return self._setup.grid.square(self._setup.terminals[terminal].cell)
