"""The things in a mission that an objective or a trigger can name, and what people call them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import chain

from core.board.board import Board
from core.board.squares import Square
from core.content.cards import ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Mission

NOUNS = {
    "area": "room",
    "card": "model card",
    "deck": "deck",
    "door": "door",
    "force": "group of opposition, team or neutral model",
    "group": "group of opposition",
    "marker": "marker",
    "neutral": "neutral model",
    "objective": "objective",
    "team": "team",
    "terminal": "terminal",
}
"""Each kind of thing, by the slot that names one, in plain words."""

FORCES = ("group", "team", "neutral")
"""What a "force" can be. If two share an id, it is the first."""


@dataclass(frozen=True)
class Entry:
    id: str
    title: str
    squares: tuple[Square, ...] = ()
    """Where it is, if it has a place."""


class Glossary:
    def __init__(self, mission: Mission, board: Board, cards: Catalogue) -> None:
        self.board = board
        self._mission = mission
        self.cards = cards
        self.entries = cache(self._by_id)

    def find(self, noun: str | None, thing_id: str | None) -> Entry | None:
        return self.entries(noun).get(thing_id) if noun and thing_id else None

    def name(self, noun: str, thing_id: str) -> str:
        """For anything that it does not list, what the file calls it."""
        entry = self.find(noun, thing_id) if noun in NOUNS else None
        return entry.title if entry else thing_id

    def force_noun(self, thing_id: str | None) -> str | None:
        return next((noun for noun in FORCES if self.find(noun, thing_id)), None)

    def _by_id(self, noun: str) -> dict[str, Entry]:
        entries: dict[str, Entry] = {}
        for entry in (entry for each in (FORCES if noun == "force" else (noun,)) for entry in self._list(each)):
            entries.setdefault(entry.id, entry)
        return entries

    def _list(self, noun: str) -> Iterator[Entry]:
        mission, layout, cards, place = self._mission, self.board.layout, self.cards, self.board.place_name
        return {
            "area": (Entry(area.id, area.name, area.squares) for area in self.board.plan.areas.values()),
            "card": (Entry(card.id, card.name) for card in cards if isinstance(card, ModelCard)),
            "deck": (Entry(deck.id, deck.name.removesuffix(" deck")) for deck in cards.decks.values()),
            "door": (Entry(d.id, f"the door at {d.edges[0]}", tuple(chain(*d.edges))) for d in layout.doors),
            "group": (Entry(g.id, f"the {cards.name(g.card)} group") for g in mission.opposition if g.id),
            "marker": (Entry(m.id, f"{m.title} at {place(m.at)}", (m.at,)) for m in layout.markers),
            "neutral": (Entry(n.id, cards.name_of(n), (n.at,)) for n in mission.neutrals),
            "objective": (Entry(goal.id, f"objective {n}") for n, goal in enumerate(mission.objectives, 1)),
            "team": (Entry(team.id, team.title) for team in mission.teams),
            "terminal": (
                Entry(t.id, f"{t.title if t.number else 'the terminal'} at {place(t.at)}", (t.at,))
                for t in layout.terminals
            ),
        }[noun]
