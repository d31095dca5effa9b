"""Each draw, as a request to players who have the real cards."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from core.play.decisions import Chance
from core.play.presentation.draws import Card, Draw
from core.rules.human_interface.state import OPFOR
from core.rules.human_interface.telling.cando_draws import cando_draw
from core.rules.human_interface.telling.words import Names, marked_text
from core.rules.human_interface.view import SideView
from core.script.wording import sentence_case

_HARDER = {
    "one-more-opfor": "One more OPFOR model",
    "two-more-opfor": "Two more OPFOR models",
    "stronger-terminals": "Stronger terminals",
}
_AT_RANDOM = "At random"
_KEPT_FROM_A_RIVAL = ("agenda", "defender", "peek")
"""Draws from a deck whose missing cards are someone else's secret."""


class _Request(NamedTuple):
    deck: str
    title: str
    whole: Sequence[str] = ()
    """Every card of the deck, wherever it is now."""
    advice: str = ""


def draw(view: SideView, chance: Chance) -> Draw:
    if chance.stream == "cando":
        return cando_draw(view, chance)
    about, requests = dict(chance.about or {}), _Requests(view, chance)
    purpose, first = about.pop("for"), []
    if replaced := about.pop("replaces", ""):
        first.append(f"{requests.card(replaced)} cannot fight. Discard it and deal another.")
    if about.pop("remade", False):
        first.append("The deck is empty. Shuffle its discards into a new one.")
    request: _Request = getattr(requests, f"for_{purpose}")(**about)
    countable = not (view.setup.skirmish and purpose in _KEPT_FROM_A_RIVAL)
    left = Counter(chance.outcomes)
    cards = (requests.offer(card, left[card] if countable else None) for card in {*request.whole, *left})
    by_name = tuple(sorted(cards, key=lambda card: (card.name.casefold(), card.outcome)))
    return Draw(request.deck, request.title, by_name, request.advice, first=" ".join(first))


class _Requests(Names):
    def __init__(self, view: SideView, chance: Chance) -> None:
        super().__init__(view.setup)
        self._view, self._chance = view, chance

    def offer(self, card: str, left: int | None) -> Card:
        if self._chance.stream == "difficulty":
            return Card(card, _HARDER[card])
        name, doubt = self.card(card), ""
        if not self._chance.allows(card):
            doubt = f"By the app’s count, every {name} is already in play."
        elif left == 0:
            doubt = f"By the app’s count, no {name} is left: it was discarded."
        return Card(card, name, left, text=marked_text(self.setup, card), doubt=doubt)

    def for_hand(self, size: int) -> _Request:
        title = f"Draw card {len(self._view.network.hand) + 1} of a hand of {size}"
        return self._from_programs(self._view.side, title)

    def for_defender(self, terminal: str) -> _Request:
        if self._chance.side is None:
            return self._from_programs(OPFOR, f"Turn up the defender of {self.terminal(terminal)}")
        title = f"Look at the next hidden defender of {self.terminal(terminal)}"
        return self._from_programs(OPFOR, title, "Then put it back face down.")

    def for_peek(self, owner: str, depth: int) -> _Request:
        title = "Look at the top card" if depth == 1 else f"Look at card {depth} from the top"
        return self._from_programs(owner, title, "Then put it back where it was.")

    def for_adrenaline(self, model: str, cause: str) -> _Request:
        return self._from_the_deck(f"{self.model(model)} gains a card for {cause}")

    def for_event(self) -> _Request:
        return self._from_the_deck("Turn up the next card")

    def for_agenda(self) -> _Request:
        return _Request("Secret Agendas", "Draw your agenda", self.setup.deck("secret-agenda"), "Keep it hidden.")

    def for_deactivate(self, model: str, source: str) -> _Request:
        title = f"{source} switches off one of {self.model(model)}’s items"
        return _Request(_AT_RANDOM, title, advice="Pick one unseen, and turn it face down.")

    def for_discard(self, source: str) -> _Request:
        return _Request(_AT_RANDOM, f"{source} takes a card from your hand", advice="Pick one unseen, and discard it.")

    def for_difficulty(self) -> _Request:
        return _Request(_AT_RANDOM, "How the game is made harder", advice="Pick one by lot, or let the app.")

    def _from_the_deck(self, title: str) -> _Request:
        return _Request(self.deck(self._chance.stream), title, self.setup.deck(self._chance.stream))

    def _from_programs(self, owner: str, title: str, advice: str = "") -> _Request:
        deck = sentence_case(f"{'OPFOR' if owner == OPFOR else self.side(owner)} programs")
        return _Request(deck, title, self.setup.program_decks[owner], advice)
