"""Chooses where the team comes in and what it is after, and puts locks in between."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations

import networkx as nx

from core.lab.generating.packing import Laid, Size
from core.lab.generating.wiring import Pair, Ways, without
from core.play.plotting.plotter import Fittings
from core.play.plotting.whim import Whim

_MOST_DOORS_TO_A_LOCK = 3
_LEAST_SAVING = 5
"""In steps, for a shortcut to be worth a lock."""
_USUAL_DETOUR, _USUAL_WAY_OUT = 10, 16
_TRIES = 6


@dataclass(frozen=True)
class Seal:
    room: int
    """Where its terminal is."""
    pairs: tuple[Pair, ...]
    """Each with its near side first."""
    is_shortcut: bool = False


@dataclass(frozen=True)
class Puzzle:
    entrance: int
    goal: int
    way_out: int
    seals: tuple[Seal, ...]
    """In an order in which they can be opened."""


class Locksmith:
    def __init__(self, tiles: Sequence[Laid], ways: Ways, fittings: Fittings, whim: Whim) -> None:
        self._tiles, self._ways, self._fittings, self._whim = tiles, ways, fittings, whim
        self._rooms = [place for place, laid in enumerate(tiles) if not laid.face.is_hallway]
        self._apart: dict[int, dict[int, int]] = {
            place: {other: int(length) for other, length in lengths.items()}
            for place, lengths in nx.all_pairs_dijkstra_path_length(ways, weight="steps")
        }

    def puzzle(self, size: Size) -> Puzzle | None:
        """It has fewer locks than the size asks for if no more will fit, but never none."""
        ends = sorted(self._whim.shuffled(permutations(self._rooms, 2)), key=self._suitability, reverse=True)
        for entrance, goal in ends[:_TRIES]:
            for gates in range(min(size.gates, self._fittings.terminals), 0, -1):
                if seals := self._gates(entrance, goal, gates):
                    if size.shortcuts and (shortcut := self._shortcut(entrance, goal, seals)):
                        seals.insert(0, shortcut)
                    return Puzzle(entrance, goal, self._way_out(entrance, goal, seals), tuple(seals))
        return None

    def _suitability(self, ends: Pair) -> int:
        """They are far apart, the goal has the more cover, and there is more than one way out of each."""
        entrance, goal = ends
        cover = self._tiles[goal].face.printed.tac - self._tiles[entrance].face.printed.tac
        return (
            self._apart[entrance][goal] + 2 * max(-3, min(3, cover)) + 3 * sum(self._ways.degree[n] > 1 for n in ends)
        )

    def _gates(self, entrance: int, goal: int, count: int) -> list[Seal] | None:
        """The last shuts off the goal, and one before it a wing that holds the last one's terminal."""
        vault = self._shut_off(entrance, {goal})
        for parts in [[vault]] if count == 1 else ([wing, vault] for wing in self._wings(entrance, vault)):
            seals: list[Seal] = []
            for outer, inner in pairwise([set(self._rooms) - {entrance}, *parts]):
                doors = sorted((near, far) for far, near in nx.edge_boundary(self._ways, inner))
                if not (rooms := outer.intersection(self._rooms) - inner) or self._doors(doors) > _MOST_DOORS_TO_A_LOCK:
                    break
                seals.append(Seal(self._detour(rooms, seals[-1].room if seals else entrance, goal), tuple(doors)))
            if len(seals) == count and self._can_afford(seals):
                return seals
        return None

    def _wings(self, entrance: int, vault: set[int]) -> Iterator[set[int]]:
        """Each is one tile larger than the last, and has every door of the vault inside it."""
        wing = vault | nx.node_boundary(self._ways, vault)
        while entrance not in wing:
            yield (wing := self._shut_off(entrance, wing))
            wing = wing | {max(sorted(nx.node_boundary(self._ways, wing)), key=self._apart[entrance].__getitem__)}

    def _shortcut(self, entrance: int, goal: int, gates: Sequence[Seal]) -> Seal | None:
        """A door on the quickest way that the team can either unlock or walk round.

        Its terminal is not just behind it, where only those who had already walked round would find it.
        """
        shut = [pair for gate in gates for pair in gate.pairs]
        open_ground = self._reached(entrance, shut)
        for target in (goal, gates[0].room):
            for near, far in pairwise(nx.shortest_path(self._ways, entrance, target, weight="steps")):
                if not {near, far} <= open_ground or self._reached(entrance, [*shut, (near, far)]) != open_ground:
                    continue
                round_it = nx.shortest_path_length(without(self._ways, [(near, far)]), entrance, target, weight="steps")
                rooms = open_ground.intersection(self._rooms) - {gates[0].room, far}
                room = min(sorted(rooms), key=lambda room: (room == entrance, self._apart[near][room]))
                seal = Seal(room, ((near, far),), is_shortcut=True)
                if round_it >= self._apart[entrance][target] + _LEAST_SAVING and self._can_afford([seal, *gates]):
                    return seal
        return None

    def _detour(self, rooms: Collection[int], start: int, goal: int) -> int:
        """One that is a little off the straight way."""
        straight = self._apart[start][goal]

        def merit(room: int) -> int:
            return -abs(self._apart[start][room] + self._apart[room][goal] - straight - _USUAL_DETOUR)

        return self._whim.best(sorted(rooms), merit, leeway=6)

    def _way_out(self, entrance: int, goal: int, seals: Sequence[Seal]) -> int:
        def merit(room: int) -> int:
            busy = 30 * (room == entrance) + 10 * any(seal.room == room for seal in seals)
            return -abs(self._apart[goal][room] - _USUAL_WAY_OUT) - busy

        return self._whim.best((room for room in self._rooms if room != goal), merit, leeway=4)

    def _can_afford(self, seals: Sequence[Seal]) -> bool:
        doors = sum(self._doors(seal.pairs) for seal in seals)
        return len(seals) <= self._fittings.terminals and doors <= self._fittings.doors

    def _doors(self, pairs: Collection[Pair]) -> int:
        return sum(len(self._ways.edges[pair]["doorways"]) for pair in pairs)

    def _shut_off(self, entrance: int, tiles: set[int]) -> set[int]:
        """Those, and all that can be reached only through them."""
        return set(self._ways) - self._reached(entrance, list(nx.edge_boundary(self._ways, tiles)))

    def _reached(self, entrance: int, shut: Collection[Pair]) -> set[int]:
        return set(nx.node_connected_component(without(self._ways, shut), entrance))
