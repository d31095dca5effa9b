"""A mission as a tree of plain rows, and the part of that tree which a search leaves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from core.board.plan import Area
from core.board.squares import Square
from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.script.wording import counted
from editor.drawing.colours import Colours
from editor.edits.citable import square_named
from editor.edits.things import Part, Selection, Thing, listed, obstacles, tokens
from editor.naming import PART_GLYPHS, area_title, how_many, record_glyph, record_title, rule_sentence


class Row(NamedTuple):
    key: str
    """Stays the same from one edit to the next, so that the row stays open."""
    title: str
    note: str
    """Short, such as its square."""
    glyph: str = ""
    colour: str = ""
    things: Selection = ()
    """What choosing it selects. A heading has none."""
    squares: tuple[Square, ...] = ()
    details: str = ""
    """What else it can be found by, which is also its tooltip."""
    children: tuple["Row", ...] = ()
    found: bool = True
    """False if a search keeps it only for the sake of a row above or below it."""


def outline(mission: Mission, rules: MissionRules, glossary: Glossary, colours: Colours) -> tuple[Row, ...]:
    return _Outliner(mission, rules, glossary, colours).headings()


def matching(rows: Sequence[Row], words: Sequence[str]) -> tuple[Row, ...]:
    """The rows that have every word, and those that lead to them. A room's name counts for what stands in it."""
    return tuple(_matching(rows, {word.casefold(): next(iter(square_named(word)), None) for word in words}))


def _matching(rows: Sequence[Row], wanted: dict[str, Square | None]) -> Iterator[Row]:
    for row in rows:
        text = f"{row.title} {row.note} {row.details}".casefold() if row.things else ""
        # "B1" is a square, and must not find B12.
        missing = {word: at for word, at in wanted.items() if word not in (text.split() if at else text)}
        if not missing:
            yield row._replace(children=tuple(child._replace(found=False) for child in row.children))
        elif children := tuple(_matching(row.children, missing)):
            yield row._replace(children=children, note=row.note if row.things else str(len(children)), found=False)
        elif row.things and all(at in row.squares for at in missing.values()):
            yield row._replace(children=())


class _Outliner:
    def __init__(self, mission: Mission, rules: MissionRules, glossary: Glossary, colours: Colours) -> None:
        self._mission, self._rules, self._glossary, self._colours = mission, rules, glossary, colours
        self._plan = glossary.board.plan
        self._teams = {team.id: index for index, team in enumerate(mission.teams)}

    def headings(self) -> tuple[Row, ...]:
        standing = self._tokens_by_area()
        for area, row in self._terrain():
            standing[area].append(row)
        groups = {
            "Rooms": self._rooms(standing),
            "Off the floor": standing[None],
            "Doors": self._doors(),
            "Not yet on the board": self._waiting(),
            "Teams": self._team_rows(),
        } | self._rules_rows()
        return tuple(Row(title, title, str(len(rows)), children=tuple(rows)) for title, rows in groups.items() if rows)

    def _row(self, thing: Thing, record: Any, note: str, colour: str, squares: tuple[Square, ...], kind: str) -> Row:
        key = f"{thing.part} {getattr(record, 'id', None) or thing.index} {thing.model}"
        title, glyph = record_title(thing, record, self._rules), record_glyph(thing.part, record, self._rules)
        return Row(key, title, note, glyph, colour, (thing,), squares, kind)

    def _tokens_by_area(self) -> dict[str | None, list[Row]]:
        standing: dict[str | None, list[Row]] = defaultdict(list)
        records = {part: listed(self._mission, part) for part in PART_GLYPHS}
        for thing, at in tokens(self._mission):
            record = records[thing.part][thing.index]
            colour, kind = self._token_look(thing.part, record)
            standing[self._plan.area_at.get(at)].append(self._row(thing, record, at.name, colour, (at,), kind))
        return standing

    def _terrain(self) -> Iterator[tuple[str | None, Row]]:
        """Each row with its area. A room's obstacles, which may be many, fold away under one."""
        area_at, muted = self._plan.area_at.get, self._colours.muted
        for index, height in enumerate(listed(self._mission, "heights")):
            first = height.squares[0]
            yield (
                area_at(first),
                self._row(Thing("heights", index), height, first.name, muted, height.squares, "Terrain"),
            )
        by_area: dict[str | None, list[Row]] = defaultdict(list)
        for thing, at in obstacles(self._mission):
            by_area[area_at(at)].append(self._row(thing, at, at.name, muted, (at,), "Terrain"))
        for area, rows in by_area.items():
            things, squares = (*(row.things[0] for row in rows),), (*(row.squares[0] for row in rows),)
            title, glyph = how_many(len(rows), "obstacles"), PART_GLYPHS["obstacles"]
            heap = Row(f"obstacles in {area}", title, "", glyph, muted, things, squares, "Terrain", (*rows,))
            yield area, heap if rows[1:] else rows[0]

    def _token_look(self, part: Part, record: Any) -> tuple[str, str]:
        """Its colour on the board, and what kind of thing it is."""
        colours, rules = self._colours, self._rules
        match part:
            case "opposition":
                return colours.opposition, f"Opposition, under {rules.opposition_title}"
            case "neutrals":
                return colours.text, f"Neutral model: {rules.cards.name(record.card)}"
            case "terminals":
                return colours.terminal(record.number), rules.terminal_title if record.number else ""
            case "markers":
                kind = rules.marker_kinds.get(record.kind)
                owned = record.kind == "start" and record.team in self._teams
                colour = colours.side(self._teams[record.team]) if owned else colours.marker(record.kind)
                return colour, f"{kind.label if kind else record.kind} marker {record.tag}".strip()
        return colours.muted, "Label"

    def _rooms(self, standing: dict[str | None, list[Row]]) -> list[Row]:
        tiles: dict[str, list[Thing]] = defaultdict(list)
        for index, tile in enumerate(self._mission.board.tiles):
            tiles[tile.area_id].append(Thing("tiles", index))
        return [self._room(area, tiles[area.id], standing[area.id]) for area in self._plan.areas.values()]

    def _room(self, area: Area, tiles: list[Thing], contents: list[Row]) -> Row:
        first, muted = area.tiles[0], self._colours.muted
        if len(tiles) > 1:
            parts = [
                self._row(thing, tile, tile.at.name, muted, tuple(tile.squares()), "Tile")
                for thing, tile in zip(tiles, area.tiles, strict=True)
            ]
            contents = [*contents, *parts]
        glyph = record_glyph("tiles", first, self._rules)
        kind = first.kind.capitalize()
        return Row(f"area {area.id}", area_title(area), "", glyph, muted, (*tiles,), area.squares, kind, (*contents,))

    def _doors(self) -> list[Row]:
        rows, plan = [], self._plan
        names = {area.id: area_title(area) for area in plan.areas.values()}
        for index, door in enumerate(self._mission.board.doors):
            thing, edge = Thing("doors", index), door.edges[0]
            rooms = " – ".join(dict.fromkeys(names[plan.area_at[side]] for side in edge if side in plan))
            locked = self._mission.board.starts_locked(door)
            facts = (
                f"{record_title(thing, door, self._rules)} at {edge}",
                "locked" * locked,
                f"Terminal {door.terminal}" if door.terminal else "",
            )
            glyph = "lock" if locked else "door-open" if door.open else "door"
            colour, squares = self._colours.terminal(door.terminal), tuple(side for each in door.edges for side in each)
            note, details = str(door.terminal or ""), ", ".join(filter(None, facts))
            rows.append(Row(f"door {door.id}", rooms or facts[0], note, glyph, colour, (thing,), squares, details))
        return rows

    def _waiting(self) -> list[Row]:
        colour, kind = self._token_look("opposition", None)
        return [
            self._row(Thing("opposition", index), group, f"× {group.total}", colour, (), kind)
            for index, group in enumerate(self._mission.opposition)
            if not group.at
        ]

    def _team_rows(self) -> list[Row]:
        rows = []
        for index, team in enumerate(self._mission.teams):
            starts = tuple(marker.at for marker in self._mission.board.markers_of("start", team.id))
            names = ", ".join(self._rules.cards.name_of(member) for member in team.members)
            details = f"Team of {counted(len(team.members), 'member')}{': ' * bool(names)}{names}"
            rows.append(self._row(Thing("teams", index), team, "", self._colours.side(index), starts, details))
        return rows

    def _rules_rows(self) -> dict[str, list[Row]]:
        mission, colours = self._mission, self._colours

        def rule_row(thing: Thing, record: Any, colour: str, name: str = "") -> Row:
            sentence = rule_sentence(mission, thing, self._rules, self._glossary)
            row = self._row(thing, record, "", colour, (), "")
            details = f"Trigger: {sentence}" if name else row.title
            return row._replace(title=name or sentence, details=details)

        return {
            "Objectives": [
                rule_row(Thing("objectives", index), goal, colours.objective)
                for index, goal in enumerate(mission.objectives)
            ],
            "Triggers": [
                rule_row(Thing("triggers", index), trigger, colours.accent, trigger.name)
                for index, trigger in enumerate(mission.triggers)
            ],
        }
