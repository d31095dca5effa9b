"""What a rule can name, and where on the board it is."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from core.board.squares import Square
from core.content.cards import ModelCard
from core.mission.glossary import FORCES, NOUNS, Entry, Glossary
from core.mission.model import Mission
from core.mission.rules import MissionRules
from editor.edits.references import new_id, references
from editor.edits.things import Part, Thing, board_of, changed

ON_THE_MAP = ("area", "at", "door", "force", "group", "marker", "neutral", "terminal")
MADE_BY_NAMING = ("flag", "counter")
CITED_AS: Mapping[Part, str] = {
    "tiles": "area",
    "doors": "door",
    "terminals": "terminal",
    "markers": "marker",
    "opposition": "group",
    "neutrals": "neutral",
    "teams": "team",
    "objectives": "objective",
}
"""The noun by which a rule names a thing of each list."""
_MADE_TO_BE_CITED = ("objective", "token")


def with_named_groups(mission: Mission) -> Mission:
    """A group of opposition needs no id until a rule is to name it."""
    for index, group in enumerate(mission.opposition):
        if group.id is None:
            mission = changed(mission, Thing("opposition", index), id=new_id(mission, "group"))
    return mission


def citable(mission: Mission, rules: MissionRules, noun: str) -> list[Entry]:
    """The likeliest come first. Groups have the ids that `with_named_groups` gives them."""
    if noun in MADE_BY_NAMING:
        names = dict.fromkeys(name for _, kind, name in references(mission, rules) if kind == noun)
        return [Entry(name, name) for name in names]
    if noun == "force":
        return [entry for each in FORCES for entry in citable(mission, rules, each)]
    if noun not in NOUNS:
        return []
    mission = with_named_groups(mission) if noun == "group" else mission
    entries = list(Glossary(mission, board_of(mission.board), rules.cards).entries(noun).values())
    if noun == "group":
        starts = {group.id: group.at for group in reversed(mission.opposition)}
        return [_placed(entry, starts[entry.id]) for entry in entries]
    if noun == "door":
        edges = {door.id: door.edges for door in reversed(mission.board.doors)}
        return [replace(entry, squares=tuple(at for edge in edges[entry.id] for at in edge)) for entry in entries]
    if noun == "marker":
        likely = {marker.id for marker in mission.board.markers if marker.kind in _MADE_TO_BE_CITED}
        entries.sort(key=lambda entry: entry.id not in likely)
    if noun == "card":
        entries.sort(key=lambda entry: not rules.cards.get(entry.id, ModelCard).opposition)
    return entries


def cited_squares(mission: Mission, rules: MissionRules, thing: Thing) -> tuple[Square, ...]:
    """Of everything on the board that an objective or a trigger names."""
    named = {(noun, name) for owner, noun, name in references(mission, rules) if owner == thing and noun in ON_THE_MAP}
    return tuple(sorted({square for noun, name in named for square in _squares(mission, rules, noun, name)}))


def square_named(name: str | None) -> tuple[Square, ...]:
    """The square, or nothing if the name is misspelt."""
    try:
        return (Square.named(name or ""),)
    except ValueError:
        return ()


def _squares(mission: Mission, rules: MissionRules, noun: str, name: str) -> Iterator[Square]:
    if noun == "at":
        yield from square_named(name)
    for entry in citable(mission, rules, noun):
        if entry.id == name:
            yield from entry.squares


def _placed(group: Entry, squares: tuple[Square, ...]) -> Entry:
    """Two groups may be of one card, and are then told apart by where they start."""
    return Entry(group.id, f"{group.title} at {squares[0]}", squares) if squares else group
