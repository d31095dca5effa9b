"""The fields of each kind of thing on the board, for one of them or for many at once."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from core.board.layout import MOST_INCHES, Door
from core.content.cards import ModelCard
from core.content.tiles import TileCard
from core.mission.features import Feature
from core.mission.model import Mission
from editor.document import Document
from editor.edits.areas import join_area
from editor.edits.placing import TERMINAL_NUMBERS, renumber_terminal
from editor.edits.things import Part, Thing, listed, with_list
from editor.edits.tile_sources import fitting_sides, side_of, side_title, with_side
from editor.naming import area_title, team_title
from editor.panels.binding import MIXED, Binding, Subjects, common
from editor.panels.equipment import card_choices
from editor.panels.form import Choices, Form
from editor.panels.opposition import add_group_fields
from editor.widgets.labels import muted, tooltip


@dataclass(frozen=True)
class Batch:
    """Whichever things of one kind are selected at the moment."""

    document: Document
    part: Part

    @property
    def indices(self) -> list[int]:
        return list(dict.fromkeys(thing.index for thing in self.document.selection if thing.part == self.part))

    @cached_property
    def subjects(self) -> Subjects:
        return Subjects(self.records, lambda **changes: self.each(lambda record: record.but(**changes)))

    def __getitem__(self, field: str) -> Binding:
        return self.subjects[field]

    def records(self) -> list[Any]:
        records = listed(self.document.mission, self.part)
        return [records[index] for index in self.indices]

    def each(self, change: Callable[[Any], object]) -> Mission:
        """The mission with each record replaced by what `change` makes of it."""
        records = list(listed(self.document.mission, self.part))
        for index in self.indices:
            records[index] = change(records[index])
        return with_list(self.document.mission, self.part, records)

    def in_turn(self, edit: Callable[[Mission, Thing, Any], Mission], value: object) -> Mission:
        """For an edit that reaches beyond the thing's own record."""
        mission = self.document.mission
        for index in self.indices:
            mission = edit(mission, Thing(self.part, index), value)
        return mission


def _add_if_used(form: Form, things: Batch, feature: Feature, field: str, build: Callable[[Form], None]) -> None:
    if feature in things.document.ruleset.features:
        build(form)
    else:
        _add_while_set(form, things, field, build)


def _add_while_set(form: Form, things: Batch, field: str, build: Callable[[Form], None]) -> None:
    """A field that the game has no use for shows only so that what a file has put in it can be taken out."""

    def is_set() -> bool:
        return any(getattr(each, field) != type(each).model_fields[field].default for each in things.records())

    form.nest(tuple, build, is_set)


def _tiles(form: Form, tiles: Batch) -> None:
    document = tiles.document

    def joined() -> object:
        sizes = Counter(tile.area_id for tile in document.mission.board.tiles)
        return common(tile.area_id if sizes[tile.area_id] > 1 else None for tile in tiles.records())

    def areas() -> Choices:
        alone = tuple(tiles.records()) if len(tiles.indices) == 1 else ()
        others = [area for area in document.board.plan.areas.values() if area.tiles != alone]
        return [("Nothing", None), *((area_title(area), area.id) for area in others)]

    form.add(form.line("Name", tiles["name"]))
    form.add(form.choice("Kind", tiles["kind"], lambda: [("Room", "room"), ("Hallway", "hallway")]))
    _add_if_used(form, tiles, Feature.TAC, "tac", lambda inner: inner.add(inner.number("TAC", tiles["tac"], -99, 99)))
    join = form.choice(
        "Joined to",
        Binding(joined, lambda area: tiles.in_turn(partial(join_area, rules=tiles.document.ruleset), area)),
        areas,
    )
    join.setToolTip(tooltip("Tiles that are joined make one room, with no wall between them."))
    form.add(join)
    if document.ruleset.cards.of(TileCard):
        _box_tile(form, tiles)
    else:
        _add_while_set(form, tiles, "source", partial(_box_tile, tiles=tiles))


def _box_tile(form: Form, tiles: Batch) -> None:
    cards = tiles.document.ruleset.cards

    def read() -> Any:
        return common(map(side_of, tiles.records()))

    def sides() -> Choices:
        first, *others = tiles.records()
        fitting = list(fitting_sides(first, cards))
        for tile in {(tile.size, tile.shape): tile for tile in others}.values():
            fitting = [side for side in fitting if side in fitting_sides(tile, cards)]
        own = [] if read() in (None, MIXED, *fitting) else [read()]
        return [("None: drawn by hand", None), *((side_title(side, cards), side) for side in (*own, *fitting))]

    binding = Binding(read, lambda side: tiles.each(lambda tile: with_side(tile, side, cards)))
    field = form.choice("Box tile", binding, sides)
    field.setToolTip(tooltip("The tile from the box that it stands for. Those that have its shape are listed."))
    form.add(field)


def _doors(form: Form, doors: Batch) -> None:
    document = doors.document

    def terminals() -> Choices:
        numbers = {terminal.number for terminal in document.mission.board.terminals if terminal.number}
        return [("None", None), *((f"Terminal {number}", number) for number in sorted(numbers))]

    def is_locked(door: Door) -> bool:
        return document.mission.board.starts_locked(door)

    def with_lock(door: Door, locked: bool) -> Door:
        plain = door.but(locked=None)
        return plain if is_locked(plain) == locked else door.but(locked=locked)

    def warning() -> str:
        if not any(door.locked and not is_locked(door.but(locked=None)) for door in doors.records()):
            return ""
        which = "this door" if len(doors.indices) == 1 else "some of these doors"
        return f"No terminal can unlock {which}. Place one on the board, and choose it above."

    locked = Binding(
        lambda: common(map(is_locked, doors.records())), lambda lock: doors.each(lambda door: with_lock(door, lock))
    )
    terminal = form.choice("Terminal", doors["terminal"], terminals, "Terminal {} (not on the board)")
    terminal.setToolTip(tooltip("Whoever controls a door’s terminal works its lock."))
    form.add(terminal)
    form.rows.addRow(form.tick("Starts locked", locked))
    form.rows.addRow(form.tick("Starts open", doors["open"]))
    form.add_note(warning, "warning")


def _terminals(form: Form, terminals: Batch) -> None:
    title = terminals.document.ruleset.terminal_title
    numbers = [*((f"{title} {number}", number) for number in TERMINAL_NUMBERS), ("Basic terminal", None)]
    number = Binding(terminals["number"].read, lambda to: terminals.in_turn(renumber_terminal, to))
    form.add(form.choice("Number", number, lambda: numbers))

    def add_strength(inner: Form) -> None:
        inner.add(inner.number("Strength", terminals["strength"], 0, 99))
        inner.rows.addRow(muted("Strength is how many programs defend it."))

    _add_if_used(form, terminals, Feature.TERMINAL_STRENGTH, "strength", add_strength)


def _markers(form: Form, markers: Batch) -> None:
    document = markers.document
    kinds = document.ruleset.marker_kinds

    def meaning() -> str:
        kind = markers["kind"].read()
        return kinds[kind].meaning if kind is not MIXED and kind in kinds else ""

    def teams() -> Choices:
        named = ((team_title(team, index), team.id) for index, team in enumerate(document.mission.teams))
        return [("Any team", None), *named]

    def team_matters() -> bool:
        rivals = len(document.mission.teams) > 1
        return any(m.team or m.kind == "start" or (m.kind == "exit" and rivals) for m in markers.records())

    form.add(form.line("Name", markers["name"], "Such as “the drive”"))
    labels = [(kind.label, name) for name, kind in kinds.items()]
    form.add(form.choice("Kind", markers["kind"], lambda: labels, "{} (unknown)"))
    tag = form.line("Tag", markers["tag"], "A letter or a number")
    tag.setMaxLength(3)
    form.add(tag)
    form.nest(
        tuple, lambda inner: inner.add(inner.choice("Team", markers["team"], teams, "{} (no such team)")), team_matters
    )
    form.add_note(meaning)


def _labels(form: Form, labels: Batch) -> None:
    form.add(form.line("Text", labels["text"]))
    form.rows.addRow(muted("A label is written on the map, and makes no difference in play."))


def _heights(form: Form, heights: Batch) -> None:
    form.add(form.number("Inches", heights["inches"], 1, MOST_INCHES))
    form.rows.addRow(form.tick("Sheer", heights["sheer"]))
    form.rows.addRow(muted("The sides of a sheer height cannot be climbed, up or down."))


def _neutrals(form: Form, neutrals: Batch) -> None:
    cards = card_choices([card for card in neutrals.document.ruleset.cards.of(ModelCard) if card.neutral])
    form.add(form.line("Name", neutrals["name"], "As on the card"))
    form.add(form.choice("Card", neutrals["card"], lambda: cards, "{} (unknown)"))
    form.rows.addRow(muted("It belongs to nobody, until a team takes it under escort."))


def _opposition(form: Form, groups: Batch) -> None:
    add_group_fields(form, groups.document, groups.subjects)


def _only(words: str) -> Callable[[Form, Batch], None]:
    return lambda form, _: form.rows.addRow(muted(words))


FIELDS: Mapping[Part, Callable[[Form, Batch], None]] = {
    "tiles": _tiles,
    "doors": _doors,
    "terminals": _terminals,
    "markers": _markers,
    "labels": _labels,
    "opposition": _opposition,
    "neutrals": _neutrals,
    "heights": _heights,
    "obstacles": _only("A low obstacle can be seen over, and gives cover to a model beside it."),
    "walls": _only("A wall blocks movement and sight."),
    "openings": _only("An opening is a gap in the wall between two rooms."),
    "teams": _only("Teams are edited in the Mission tab."),
    "objectives": _only("Objectives are edited in the Rules tab."),
    "triggers": _only("Triggers are edited in the Rules tab."),
}
"""In the order in which the inspector shows them."""
