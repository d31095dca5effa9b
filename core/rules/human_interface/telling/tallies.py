"""What each model has done and suffered, counted from a game's events."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any

from core.play.events import Event
from core.rules.human_interface.setup import Setup


class Tallies:
    """Has a method for each kind of event that counts, whose arguments are that event's facts."""

    def __init__(self, setup: Setup, events: Iterable[Event]) -> None:
        self.models: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """With an entry for every model that has been on the board."""
        self.networks: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """By side, what programs did with no hacker behind them."""
        self.average_card = fmean(setup.cando_value[card] for card in setup.cando_deck)
        self._hackers: dict[str, str] = {}
        self._striker: str | None = None
        """Whose hit has only just landed."""
        for event in events:
            if count := getattr(self, f"_on_{event.kind}", None):
                count(**event.facts)
            if event.kind not in ("hit", "drop"):
                self._striker = None

    def _on_deploy(self, model: str, **rest: Any) -> None:
        self.models.setdefault(model, Counter())

    _on_reinforce = _on_deploy

    def _on_move(self, model: str, path: list[str], **rest: Any) -> None:
        self.models[model]["squares"] += len(path) - 1

    _on_cover = _on_move

    def _on_attack(self, attacker: str, target: str, reaction: str, cards: list[int], **rest: Any) -> None:
        self.models[attacker]["attacks"] += 1
        self.models[target]["attacks"] += reaction == "fast-attack"
        for model, card in zip((attacker, target), cards, strict=True):
            _note_draw(self.models[model], card)

    def _on_throw(self, model: str, card: int, **rest: Any) -> None:
        self.models[model]["attacks"] += 1
        _note_draw(self.models[model], card)

    def _on_blast(self, model: str, card: int, **rest: Any) -> None:
        _note_draw(self.models[model], card)

    _on_force = _on_blast

    def _on_test(self, model: str, card: int, **rest: Any) -> None:
        _note_draw(self.models[model], card, low=True)

    def _on_hit(self, attacker: str, target: str, wounds: int, **rest: Any) -> None:
        self.models[attacker].update(hits=1, dealt=wounds)
        self.models[target]["taken"] += wounds
        self._striker = attacker

    def _on_suffer(self, model: str, wounds: int, **rest: Any) -> None:
        self.models[model]["taken"] += wounds

    def _on_removed(self, **rest: Any) -> None:
        if self._striker:
            self.models[self._striker]["downed"] += 1

    _on_unconscious = _on_removed

    def _on_turn(self, **rest: Any) -> None:
        self._hackers.clear()

    def _on_resources(self, side: str, hacker: str, **rest: Any) -> None:
        self._hackers[side] = hacker

    def _on_hack(self, hacker: str, **rest: Any) -> None:
        self.models[hacker]["hacks"] += 1

    _on_intrude = _on_hack

    def _on_battle(self, sides: list[str], cards: list[int], won: bool, **rest: Any) -> None:
        for side, card, winner in zip(sides, cards, (won, not won), strict=True):
            tally = self.models[hacker] if (hacker := self._hackers.get(side)) else self.networks[side]
            tally["battles"] += winner
            _note_draw(tally, card)

    def luck(self, tally: Counter[str]) -> float | None:
        """By how much its cards were better than an average one, each."""
        draws = tally["high draws"] + tally["low draws"]
        expected = self.average_card * (tally["high draws"] - tally["low draws"])
        return (tally["high cards"] - tally["low cards"] - expected) / draws if draws else None


def _note_draw(tally: Counter[str], card: int, *, low: bool = False) -> None:
    """`low` if a low card was wanted."""
    wanted = "low" if low else "high"
    tally.update({f"{wanted} draws": 1, f"{wanted} cards": card})
