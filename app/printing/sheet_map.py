"""The map on a setup sheet: how large it is, where its legend goes, and whether it needs enlargements."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from app.printing.blocks import Block, Cell, grid, height_of, shrunk, spaced
from app.printing.edition import Edition
from app.printing.legend import legend
from app.printing.maps import LEGIBLE, Map
from app.printing.pages import Pages
from app.printing.text import ASIDE, SMALL, paragraph, section

_LEAST_MAP, _SNUG_MAP = 0.6, 0.8
_KEY_WIDTH = 140


class SheetMap:
    def __init__(self, edition: Edition, pages: Pages) -> None:
        self.edition, self.pages, self.width = edition, pages, pages.width
        self.map = self._map_of(self.width)

    def add(self, following: float) -> list[Block]:
        """With its legend. If it is too small to read, returns enlargements of its parts."""
        whole, pages = self.map.bounds, self.pages
        if whole.isEmpty():
            pages.add(section("Map", self.width, paragraph("No rooms have been drawn.", self.width, ASIDE)))
            return []
        entries = [entry.blocks for entry in legend(self.edition.mission, self.edition.scene, self.edition.rules)]
        key = spaced(8, list(grid(entries, 3, self.width, pages.tallest, gap=4)))
        if self.map.scale(whole, pages.height) < LEGIBLE:
            key = [*paragraph("Later pages show this map in parts, enlarged.", self.width, ASIDE), *key]
        beside = min(height_of(key), self.pages.height / 4) + 10
        scale = self.map.scale(whole, pages.height - beside)
        squeezed = self.map.scale(whole, pages.room_left - beside)
        # A map shares the briefing's page unless that makes it illegible. One that is so anyway may shrink a little.
        if squeezed >= (LEGIBLE if scale >= LEGIBLE else scale * _LEAST_MAP):
            scale = squeezed
            # It gives up a little more, if that keeps what is `following` beside it.
            snug = self.map.scale(whole, pages.room_left - beside - following)
            scale = snug if snug >= max(LEGIBLE, scale * _SNUG_MAP) else scale
        elif scale >= LEGIBLE and (block := self._map_beside(entries)):
            pages.add(spaced(8, [block]))
            self._add_labels(LEGIBLE)
            return []
        pages.add([*spaced(8, [self.map.block(whole, scale)]), *key])
        self._add_labels(scale)
        if scale >= LEGIBLE:
            return []
        return [
            block
            for name, part in self.map.legible_parts(pages.tallest)
            for block in section(
                f"Map: {name}", self.width, [self.map.block(part, self.map.scale(part, pages.tallest))]
            )
        ]

    def _map_beside(self, entries: Sequence[Cell]) -> Block | None:
        """A tall map with its legend at its side, if they fit legibly in what is left of the page."""
        narrow = self._map_of(self.width - _KEY_WIDTH - 8)
        key, room = (
            shrunk([line for entry in entries for line in spaced(5, entry(_KEY_WIDTH))]),
            self.pages.room_left - 10,
        )
        if (scale := narrow.scale(narrow.bounds, room)) < LEGIBLE or key.height > room:
            return None
        plan = narrow.block(narrow.bounds, scale)

        def paint(painter: QPainter) -> None:
            plan.paint_at(painter, 0, 0)
            key.paint_at(painter, self.width - _KEY_WIDTH, 0)

        return Block(max(plan.height, key.height), paint)

    def _add_labels(self, scale: float) -> None:
        for label in self.map.unclear_labels(scale):
            self.pages.add(spaced(4, paragraph(label.text, self.width, SMALL, lead=f"Written at {label.at}:")))

    def _map_of(self, width: float) -> Map:
        edition = self.edition
        return Map(edition.board, edition.scene, edition.mission.team_ids, edition.rules, width)
