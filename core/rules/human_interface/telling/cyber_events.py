"""The Cyberwarfare phase, in words."""

from typing import Any

from core.play.presentation.lines import Line, Tone
from core.rules.human_interface.telling.cyber_sums import BattleLine, Sum, Upshot
from core.rules.human_interface.telling.words import Names, arithmetic
from core.script.wording import counted, listed, sentence_case

_OWN_CHANGES = {
    "install": "{card} is installed, face down, in space {space}.",
    "attach": "{card} is attached to the program in space {space}.",
    "bank": "1 SR is banked on {card}.",
    "remove": "{card} is removed from space {space}.",
}
_RIVAL_CHANGES = {
    "install": "installs a card in",
    "install-two": "installs two cards in",
    "attach": "attaches a card to",
    "bank": "banks 1 SR on",
    "remove": "clears",
}
PHASES = {"cyberwarfare": "Cyberwarfare", "real-world": "the Real World"}


class CyberEvents(Names):
    def on_resources(self, side: str, hacker: str, terms: Any, total: int) -> Line:
        return Line(f"{self.model(hacker)} has {counted(total, 'System Resource')}.", Tone.QUIET, (arithmetic(terms),))

    def on_resources_change(self, hacker: str, source: str, total: int) -> Line:
        return Line(f"{source} leaves {self.model(hacker)} with {total} SR.", Tone.QUIET)

    def on_initiative(self, sides: list[str], bids: list[int], cards: list[int], winner: str | None) -> Line:
        sums = (
            f"{self.side(s)}: {arithmetic([('bid', bid)], card)}"
            for s, bid, card in zip(sides, bids, cards, strict=True)
        )
        sentence = (
            f"{self.side(winner)} have the Initiative." if winner else "The Initiative is tied, so both draw again."
        )
        return Line(sentence, details=tuple(sums))

    def on_order(self, phase: str, first: str) -> Line:
        return Line(f"{self.side(first)} will go first in {PHASES[phase]}.", Tone.QUIET)

    def on_draw_programs(self, cards: list[str]) -> Line:
        return Line(f"You draw {listed(list(map(self.card, cards)))}.", Tone.QUIET)

    def on_discard(self, card: str) -> Line:
        return Line(f"{self.card(card)} is discarded.", Tone.QUIET)

    def on_network(self, change: str, card: str, space: int) -> Line:
        return Line(_OWN_CHANGES[change].format(card=self.card(card), space=space))

    def on_rival_network(self, hacker: str, change: str, space: int, paid: int) -> Line:
        price = f", for {paid} SR" if change in ("install", "install-two", "attach") else ""
        return Line(f"{self.model(hacker)} {_RIVAL_CHANGES[change]} space {space}{price}.")

    def on_evict(self, side: str, space: int) -> Line:
        return Line(f"{self.side(side)} clear space {space} to make room.", Tone.QUIET)

    def on_run_program(self, hacker: str, card: str) -> Line:
        return Line(f"{self.model(hacker)} runs {self.card(card)}.")

    def on_sniff(self, hacker: str, card: str, peeks: int) -> Line:
        return Line(f"{self.model(hacker)} uses {self.card(card)} to look at {counted(peeks, 'card')}.")

    def on_peek(self, where: str, target: str, cards: list[str]) -> Line:
        if where == "terminal":
            place = f"in {self.terminal(target)}"
        else:
            place = f"in the deck of {self.side(target)}" if where == "deck" else f"in space {target}"
        return Line(f"You see {listed(list(map(self.card, cards))) or 'nothing'} {place}.")

    def on_hack(self, hacker: str, terminal: str, defenders: int) -> Line:
        return Line(
            f"{self.model(hacker)} attacks {self.terminal(terminal)}, which has {counted(defenders, 'defender')}."
        )

    def on_intrude(self, hacker: str, side: str) -> Line:
        return Line(f"{self.model(hacker)} attacks the network of {self.side(side)}.")

    def on_counterattack(self, program: str, side: str) -> Line:
        return Upshot(
            f"{self.card(program)} strikes back at the network of {self.side(side)}.", self._tone(side, good=False)
        )

    def on_purge(self, hacker: str, program: str) -> Line:
        return Line(f"{self.model(hacker)} tries to purge {self.card(program)}.")

    def on_commit(self, hacker: str, space: int, boosted: bool, paid: int) -> Line:
        booster = " with a booster" * boosted
        return Line(f"{self.model(hacker)} commits the card in space {space}{booster}, for {paid} SR.", Tone.QUIET)

    def on_battle(
        self, battle: str, target: str, sides: list[str], programs: list[str | None], won: bool, **rest: Any
    ) -> Line:
        attacker, defender = (self.card(program) if program else "an undefended network" for program in programs)
        (mine, theirs), cards = rest["totals"], rest["cards"]
        attack, defence = (
            Sum.of(self.setup, program, rest[role], card)
            for program, role, card in zip(programs, ("attack", "defence"), cards, strict=True)
        )
        return BattleLine(
            f"{attacker} {'beats' if won else 'is stopped by'} {defender}, {mine} to {theirs}.",
            self._tone(sides[0], good=won),
            (arithmetic(rest["attack"], cards[0]), arithmetic(rest["defence"], cards[1])),
            callout=(self.terminal_square(target), "Breached" if won else "Blocked") if battle == "terminal" else None,
            attack=attack,
            defence=defence,
        )

    def on_break_off(self, side: str) -> Line:
        return Upshot(f"{self.side(side)} break off the attack, and lose their cards.")

    def on_infect(self, program: str, side: str, space: int | None) -> Line:
        if space is None:
            return Upshot(
                f"The network of {self.side(side)} is full of infections, so {self.card(program)} is discarded."
            )
        sentence = f"{self.card(program)} infects the network of {self.side(side)}."
        return Upshot(sentence, self._tone(side, good=False), self.card_text(program))

    def on_infection_acts(self, program: str, side: str) -> Line:
        return Line(f"{self.card(program)} acts on {self.side(side)}.", self._tone(side, good=False))

    def on_terminal_holds(self, terminal: str, defenders: int) -> Line:
        return Upshot(
            sentence_case(f"{self.terminal(terminal)} holds, with {counted(defenders, 'defender')}."), Tone.QUIET
        )

    def on_terminal_taken(self, hacker: str, terminal: str) -> Line:
        tone = self._tone(self.setup.recruits[hacker].side, good=True)
        sentence = f"{self.model(hacker)} takes control of {self.terminal(terminal)}."
        return Upshot(sentence, tone, callout=(self.terminal_square(terminal), "Taken"))

    def on_guard(self, side: str, terminal: str, defenders: int) -> Line:
        return Line(f"{self.side(side)} now guard {self.terminal(terminal)} with {counted(defenders, 'program')}.")

    def _tone(self, side: str, *, good: bool) -> Tone:
        """As the first team sees it."""
        return Tone.GOOD if good == (side == self.setup.sides[0]) else Tone.BAD
