"""The Security Protocol of a generated mission, and the steps by which it is made harder."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice

from core.board.layout import Marker, Terminal, Tile
from core.board.squares import Square
from core.files.errors import RefusedError
from core.mission.model import Opposition
from core.rules.human_interface.cards import OpforCard
from core.rules.human_interface.plotting.plot import GUARDS, Plot

_STEPS = "GTGTHGTGHTGTHGHGTHGSGHGHTGSGHGS"
"""From the easiest: one more Guard, a Turn less, a guard swapped for a Heavy, or a Stronger terminal."""
_MOST_ENTRIES = 3


@dataclass(frozen=True)
class Pressure:
    guards: int = 1
    heavies: int = 0
    turns_cut: int = 0
    defenders: int = 0
    """Added to the terminals that the team has to take."""


class Garrison:
    """It adds the entries to the plot."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        self._spare = {
            card.id: plot.cards.owned(card.miniatures or 0, card.box)
            for card in plot.cards.of(OpforCard)
            if card.opposition
        }
        called = sum(
            (effect.amount or effect.times) for rule in plot.triggers for effect in rule.do if effect.group == GUARDS
        )
        owned = [plot.cards.get(card, OpforCard) for card, count in self._spare.items() if count]
        if not (enough := [card for card in owned if self._spare[card.id] > called]):
            raise RefusedError("You own too few OPFOR models. Say what you own under My boxes, in the Library.")
        self.guard = plot.whim.best(enough, lambda card: min(self._spare[card.id], 4) - 4 * card.opfor_wounds)
        tougher = [card for card in owned if card.opfor_wounds > self.guard.opfor_wounds]
        self.heavy = plot.whim.pick(tougher) if tougher else None
        self._spare[self.guard.id] -= called
        rooms = self._rooms_to_enter_by()
        for number, room in enumerate(rooms, 1):
            plot.markers.append(Marker(id=f"entry-{number}", kind="entry", at=plot.site.spot(room, "outer wall")))
        self.entries = [room.name for room in rooms]
        self._posts = list(self._find_posts())

    def pressures(self) -> Iterator[Pressure]:
        """Each is a step harder. A step that takes a model which the user lacks is left out."""
        yield (now := Pressure())
        for step in _STEPS:
            if step == "G" and now.guards < self._spare[self.guard.id]:
                now = replace(now, guards=now.guards + 1)
            elif step == "H" and self.heavy and now.guards > 1 and now.heavies < self._spare[self.heavy.id]:
                now = replace(now, guards=now.guards - 1, heavies=now.heavies + 1)
            elif step == "T":
                now = replace(now, turns_cut=now.turns_cut + 1)
            elif step == "S":
                now = replace(now, defenders=now.defenders + 1)
            else:
                continue
            yield now

    def opposition(self, pressure: Pressure) -> Iterator[Opposition]:
        """Heavies take the first posts. Any model that has none starts at an entry."""
        posts, heavies = self._posts[: pressure.heavies + pressure.guards], pressure.heavies
        yield Opposition(id=GUARDS, card=self.guard.id, count=pressure.guards, at=tuple(posts[heavies:]))
        if self.heavy and heavies:
            yield Opposition(id="heavies", card=self.heavy.id, count=heavies, at=tuple(posts[:heavies]))

    def terminals(self, pressure: Pressure) -> list[Terminal]:
        """Those that have to be taken share the added defenders, the last first.

        One that stands alone has one more, or it would fall to a hack from the doorstep in the first turn.
        """
        terminals = self._plot.terminals
        spare = [terminal for lock, terminal in self._plot.site.terminals.items() if lock.is_shortcut]
        vital = [terminal.id for terminal in reversed(terminals) if terminal not in spare]
        defenders = pressure.defenders + 1 if len(vital) == 1 else pressure.defenders
        added = Counter(islice(cycle(vital), defenders))
        return [terminal.but(strength=terminal.strength + added[terminal.id]) for terminal in terminals]

    def _rooms_to_enter_by(self) -> list[Tile]:
        """They lie apart, and away from where the team starts and where it has to finish."""
        building, site = self._plot.building, self._plot.site
        tiles = [tile for tile in building.by_distance if tile != building.goal and site.has_space(tile)]
        busy = building.way_out, *(lock.room for lock in building.gates)
        keep_from = [self._plot.starts[0], next(building.goal.squares())]
        wanted, rooms = min(_MOST_ENTRIES, max(2, len(tiles) // 3), max(1, self._plot.owned("entry"))), list[Tile]()

        def merit(tile: Tile) -> int:
            return min(site.steps(square, next(tile.squares())) for square in keep_from) - 6 * (tile in busy)

        while tiles and len(rooms) < wanted:
            rooms.append(room := self._plot.whim.best(tiles, merit, leeway=3))
            tiles.remove(room)
            keep_from.append(next(room.squares()))
        return rooms

    def _find_posts(self) -> Iterator[Square]:
        """First what is worth guarding, then the rest of the building, and none in sight of the start."""
        building, site = self._plot.building, self._plot.site
        vital = [building.goal, *(lock.room for lock in reversed(building.gates))]
        rooms = [*vital, *self._plot.whim.shuffled(tile for tile in building.by_distance[1:] if tile not in vital)]
        seen = site.seen_from(self._plot.starts)
        for room in (rooms * 2)[: _STEPS.count("G") + 1]:
            if site.has_space(room) and (post := site.spot(room, "middle")) not in seen:
                yield post
