"""What never changes in a game, worked out once from the mission and the cards."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from core.board.bits import Cell, Cells, Doors, bits_of
from core.board.board import Board
from core.board.grid import Grid
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.recall import recall_for
from core.play.refereeing.terms import Terms
from core.play.scripts import trigger_name
from core.rules.human_interface.abilities import Standing, standing
from core.rules.human_interface.cards import AdrenalineCard, CanDoCard, EventCard, IdCard, Printed, Program
from core.rules.human_interface.options import HouseRules
from core.rules.human_interface.profile import Profile, Sheet, Tokens
from core.rules.human_interface.state import NEUTRAL, OPFOR, Aura, Item
from core.rules.human_interface.words import VOCABULARY
from core.script.rule import Rule

BLANK = "blank"
_BLANKS = 2  # HI-ADV-1


@dataclass(frozen=True, slots=True)
class TerminalSite:
    id: str
    title: str
    cell: Cell
    strength: int
    security: bool
    zone: Cells
    locks: Doors
    """The doors that share its number (HI-TERM-4)."""
    zone_doors: Doors
    """The doors that open into its zone."""


class Setup(Terms):
    opposition_name = "the OPFOR"

    def __init__(self, mission: Mission, cards: Catalogue, board: Board) -> None:
        self.rules = HouseRules.of(mission.options)
        grid = Grid(board, strict_corners=self.rules.strict_corners)
        super().__init__(mission, cards, grid, VOCABULARY)
        self.every_side = (*self.sides, OPFOR, NEUTRAL)
        self.hackers = {card.id for card in cards.of(IdCard) if "Hacker" in card.classes}
        hunted = (goal.target for goal in mission.objectives if goal.kind == "eliminate")
        self.marks = {target for target in hunted if self.glossary.force_noun(target) == "neutral"}
        """The neutral models that an objective is to eliminate."""
        self.profile = lru_cache(maxsize=1024)(self._profile)
        self.sheet = lru_cache(maxsize=1024)(self._sheet)
        self.outside = lru_cache(maxsize=256)(self._outside)
        self.recall = recall_for(self, 8192)

        self.programs = {card.id: card for card in cards.of(Program)}
        self.fighters = {name for name, program in self.programs.items() if program.fights}
        self.blanks = self.skirmish and self.rules.blank_cards
        self.program_decks = {side: self._program_deck(side) for side in self.sides} | {OPFOR: self.deck("opfor")}
        self.event_decks = [
            name
            for name, deck in cards.decks.items()
            if deck.cards and all(cards.find(c, EventCard) for c in deck.cards)
        ]
        self.cando_deck = self.deck("cando")
        self.cando_cards = {card.id: card for card in cards.of(CanDoCard)}
        self.cando_value = {name: card.value for name, card in self.cando_cards.items()}
        self.cando_values = tuple(sorted(self.cando_value[card] for card in self.cando_deck))
        self.adrenaline_points = {card.id: card.points for card in cards.of(AdrenalineCard)}
        self.bot_sums: defaultdict[object, dict[Hashable, Any]] = defaultdict(dict)
        """What the bots have worked out, by the function that did so. See `bot.memo`."""

        layout = mission.board
        self.door_ids = [door.id for door in layout.doors]
        self.doors_at: dict[Cell, Doors] = {}
        """The doors that can be worked from each doorway square (R-5)."""
        for (cell, _), door in grid.door_between.items():
            self.doors_at[cell] = self.doors_at.get(cell, 0) | grid.door_bit[door]
        self.wide_doors = {door.id: door for door in layout.doors if len(door.edges) > 1}
        self.terminals = self._terminals()
        self.lifts = grid.cells(marker.at for marker in layout.markers_of("lift"))
        self.tac_at = {grid.cell(square): tile.tac for square, tile in board.plan.tile_at.items()}
        self.tac_cells = self._tac_cells()
        """Each TAC value on the board with its squares, highest first."""
        self.tac_along = lru_cache(maxsize=4096)(self._tac_along)

    def deck(self, deck_id: str) -> list[str]:
        """Every card of a deck. One that the cards in force lack is empty."""
        return self.cards.decks[deck_id].copies() if deck_id in self.cards.decks else []

    def loadout(self, card: str, equipment: tuple[str, ...] | None) -> tuple[Item, ...]:
        return tuple(Item(item.id) for item in self.cards.loadout(card, equipment))

    def _profile(self, side: str, card: str, equipment: tuple[Item, ...], auras: tuple[Aura, ...]) -> Profile:
        return Profile(self.cards, card, equipment, self.outside(side, auras))

    def _sheet(
        self,
        side: str,
        card: str,
        equipment: tuple[Item, ...],
        auras: tuple[Aura, ...],
        crippled: bool,
        tokens: Tokens,
    ) -> Sheet:
        return Sheet(self.profile(side, card, equipment, auras), crippled, tokens)

    def _outside(self, side: str, auras: tuple[Aura, ...]) -> tuple[Standing, ...]:
        """The standing effects on a whole side."""
        named = tuple(rule.but(name=trigger_name(rule, number)) for number, rule in self.triggers.get("always", ()))
        effects = list(standing(self._meant_for(side, named), "", by_mission=True))
        for card_id, when in auras:
            card = self.cards.get(card_id, Printed)
            rules = self._meant_for(side, card.abilities) if when == "always" else card.abilities
            effects += standing(rules, card.name, when)
        return tuple(effects)

    def _meant_for(self, side: str, rules: tuple[Rule, ...]) -> Iterator[Rule]:
        """Each rule, with only those of its effects whose `who` and `team` take in that side."""
        who = {OPFOR: "opfor", NEUTRAL: "neutrals"}.get(side, "players")
        for rule in rules:
            effects = [
                e for e in rule.do if (e.who or "players") == who and self.side_of.get(e.team or "", side) == side
            ]
            yield rule.model_copy(update={"do": tuple(effects)})

    def _program_deck(self, side: str) -> list[str]:
        cards = (self.cards.get(recruit.card, IdCard) for recruit in self.recruits.values() if recruit.side == side)
        deck = next((self.deck(card.programs) for card in cards if card.programs), [])
        return deck + [BLANK] * _BLANKS if deck and self.blanks else deck

    def _terminals(self) -> dict[str, TerminalSite]:
        grid, layout, sites = self.grid, self.mission.board, {}
        for terminal in layout.terminals:
            zone = sum(grid.area_cells[area] for area in grid.board.zone(terminal))
            sites[terminal.id] = TerminalSite(
                id=terminal.id,
                title=terminal.title,
                cell=grid.cell(terminal.at),
                strength=terminal.strength,
                security=terminal.number is not None,
                zone=zone,
                locks=grid.doors(d.id for d in layout.doors if d.terminal and d.terminal == terminal.number),
                zone_doors=grid.doors(door for (cell, _), door in grid.door_between.items() if zone >> cell & 1),
            )
        return sites

    def _tac_cells(self) -> list[tuple[int, Cells]]:
        cells: dict[int, list[Cell]] = {}
        for cell, tac in self.tac_at.items():
            cells.setdefault(tac, []).append(cell)
        return [(tac, bits_of(cells[tac])) for tac in sorted(cells, reverse=True)]

    def _tac_along(self, origin: Cell, target: Cell) -> int:
        line = self.grid.between(origin, target) | 1 << origin | 1 << target
        return next(tac for tac, cells in self.tac_cells if cells & line)
