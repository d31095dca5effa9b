"""What never changes in a game, worked out once from the mission and the cards."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from core.board.bits import Cell, Cells, Doors, bits_of
from core.board.grid import Grid
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.rules.human_interface.cards import CanDoCard, IdCard, Program
from core.rules.human_interface.profile import Profile


@dataclass(frozen=True, slots=True)
class Recruit:
    """A team member before play begins."""

    name: str
    team: str
    card: str
    equipment: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class TerminalSite:
    id: str
    title: str
    cell: Cell
    strength: int
    zone: Cells
    locks: Doors
    """The doors that share its number (HI-TERM-4)."""
    zone_doors: Doors
    """The doors that open into its zone."""


class Setup:
    def __init__(self, mission: Mission, cards: Catalogue, grid: Grid) -> None:
        self.mission = mission
        self.cards = cards
        self.grid = grid
        self.side = mission.teams[0].id
        """In co-op, all the teams play as one side."""
        self.recruits = _recruits(mission, cards)
        self.profile = cache(self._profile)
        self.programs = {card.id: card for card in cards.of(Program)}
        hackers = (cards.get(recruit.card, IdCard) for recruit in self.recruits.values())
        self.program_deck = next((cards.decks[card.programs].copies() for card in hackers if card.programs), [])
        self.opfor_program_deck = cards.decks["opfor"].copies()
        self.cando_deck = cards.decks["cando"].copies()
        self.cando_value = {card.id: card.value for card in cards.of(CanDoCard)}
        self.cando_values = tuple(sorted(self.cando_value[card] for card in self.cando_deck))

        layout = mission.board
        self.door_ids = [door.id for door in layout.doors]
        self.doors_at: dict[Cell, Doors] = {}
        """The doors that can be worked from each doorway square (R-5)."""
        for (cell, _), door in grid.door_between.items():
            self.doors_at[cell] = self.doors_at.get(cell, 0) | grid.door_bit[door]
        self.terminals = self._terminals()
        self.marker_cells = {marker.id: grid.cell(marker.at) for marker in layout.markers}
        self.entries = [grid.cell(marker.at) for marker in layout.markers_of("entry")]
        self.exits = grid.cells(marker.at for marker in layout.markers_of("exit"))
        self.lifts = grid.cells(marker.at for marker in layout.markers_of("lift"))
        self.to_secure = list(dict.fromkeys(o.target for o in mission.objectives if o.kind == "secure" and o.target))
        self.tac_cells = self._tac_cells()
        """Each TAC value on the board with its squares, highest first."""

    def name(self, model_id: str) -> str:
        """Works for a model that has left the board too: an OPFOR model's id is its card, `#` and its number."""
        if model_id in self.recruits:
            return self.recruits[model_id].name
        card, _, number = model_id.partition("#")
        return f"{self.cards[card].name} #{number}"

    def loadout(self, card: str, equipment: tuple[str, ...] | None) -> tuple[str, ...]:
        return tuple(item.id for item in self.cards.loadout(card, equipment))

    def _profile(self, card: str, equipment: tuple[str, ...]) -> Profile:
        return Profile(self.cards, card, equipment)

    def _terminals(self) -> dict[str, TerminalSite]:
        grid, layout, sites = self.grid, self.mission.board, {}
        for terminal in layout.terminals:
            zone = sum(grid.area_cells[area] for area in grid.board.zone(terminal))
            sites[terminal.id] = TerminalSite(
                id=terminal.id,
                title=terminal.title,
                cell=grid.cell(terminal.at),
                strength=terminal.strength,
                zone=zone,
                locks=grid.doors(d.id for d in layout.doors if d.terminal and d.terminal == terminal.number),
                zone_doors=grid.doors(door for (cell, _), door in grid.door_between.items() if zone >> cell & 1),
            )
        return sites

    def _tac_cells(self) -> list[tuple[int, Cells]]:
        cells: dict[int, list[Cell]] = {}
        for square, tile in self.grid.board.plan.tile_at.items():
            cells.setdefault(tile.tac, []).append(self.grid.cell(square))
        return [(tac, bits_of(cells[tac])) for tac in sorted(cells, reverse=True)]


def _recruits(mission: Mission, cards: Catalogue) -> dict[str, Recruit]:
    """By model id, which is the card's id, numbered from the second copy."""
    recruits = {}
    cards_seen: Counter[str] = Counter()
    names_seen: Counter[str] = Counter()
    for team in mission.teams:
        for member in team.members:
            name = member.name or cards.name(member.card)
            cards_seen[member.card] += 1
            names_seen[name] += 1
            copy, namesake = cards_seen[member.card], names_seen[name]
            recruits[member.card if copy == 1 else f"{member.card}.{copy}"] = Recruit(
                name=name if namesake == 1 else f"{name} {namesake}",
                team=team.id,
                card=member.card,
                equipment=tuple(item.id for item in cards.loadout(member.card, member.equipment)),
            )
    return recruits
