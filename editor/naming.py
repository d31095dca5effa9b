"""What the editor calls the things in a mission, and the icon that it shows for each."""

from collections.abc import Callable, Mapping
from typing import Any

from core.board.layout import Marker, Tile
from core.board.plan import Area
from core.content.catalogue import Catalogue
from core.mission.glossary import Glossary
from core.mission.model import Mission, Team
from core.mission.narration import Narrator
from core.mission.rules import MissionRules
from core.script.wording import counted, sentence_case
from editor.drawing.icons import TERMINAL_GLYPH, card_glyph, marker_glyph
from editor.edits.things import Part, Selection, Thing, listed

_NOUNS: Mapping[Part, str] = {
    "tiles": "tile",
    "walls": "wall",
    "openings": "opening",
    "doors": "door",
    "terminals": "terminal",
    "markers": "marker",
    "labels": "label",
    "obstacles": "low obstacle",
    "heights": "height",
    "opposition": "enemy model",
    "neutrals": "neutral model",
    "teams": "team",
    "objectives": "objective",
    "triggers": "trigger",
}
PART_GLYPHS: Mapping[Part, str] = {
    "tiles": "floor-plan",
    "walls": "wall",
    "openings": "arrow-expand-horizontal",
    "doors": "door",
    "terminals": TERMINAL_GLYPH,
    "markers": "map-marker",
    "labels": "format-text",
    "obstacles": "cube-outline",
    "heights": "stairs",
    "opposition": "incognito",
    "neutrals": "account",
    "teams": "account-group",
    "objectives": "bullseye-arrow",
    "triggers": "lightning-bolt",
}
_TITLES: Mapping[Part, Callable[[Any, int, MissionRules], str]] = {
    "tiles": lambda tile, *_: tile_title(tile),
    "walls": lambda *_: "Wall",
    "openings": lambda *_: "Opening",
    "obstacles": lambda *_: "Low obstacle",
    "heights": lambda height, *_: f"{'Sheer height' if height.sheer else 'Height'} of {height.inches}″",
    "doors": lambda door, *_: "Double door" if len(door.edges) > 1 else "Door",
    "terminals": lambda terminal, *_: terminal.title if terminal.number else "Basic terminal",
    "markers": lambda marker, _, rules: _marker_title(marker, rules),
    "labels": lambda label, *_: f"“{label.text}”" if label.text.strip() else "Empty label",
    "opposition": lambda group, _, rules: rules.cards.name(group.card),
    "neutrals": lambda neutral, _, rules: rules.cards.name_of(neutral),
    "teams": lambda team, index, _: team_title(team, index),
    "objectives": lambda _, index, __: f"Objective {index + 1}",
    "triggers": lambda trigger, index, _: trigger.name or f"Trigger {index + 1}",
}


def thing_title(mission: Mission, thing: Thing, rules: MissionRules) -> str:
    return record_title(thing, listed(mission, thing.part)[thing.index], rules)


def selection_title(mission: Mission, selection: Selection, rules: MissionRules) -> str:
    return thing_title(mission, selection[0], rules) if len(selection) == 1 else counted(len(selection), "thing")


def record_title(thing: Thing, record: Any, rules: MissionRules) -> str:
    """`thing_title`, for a caller that has the thing's record to hand."""
    return _TITLES[thing.part](record, thing.index, rules)


def record_glyph(part: Part, record: Any, rules: MissionRules) -> str:
    if part == "markers":
        kind = rules.marker_kinds.get(record.kind)
        return marker_glyph(record.kind, kind.icon if kind else "")
    if part in ("opposition", "neutrals"):
        return glyph_of_card(record.card, rules.cards)
    return "road-variant" if part == "tiles" and record.kind == "hallway" else PART_GLYPHS[part]


def glyph_of_card(card: str, cards: Catalogue) -> str:
    return card_glyph(cards[card].icon if card in cards else "")


def how_many(count: int, part: Part) -> str:
    """Such as "3 doors"."""
    return counted(count, _NOUNS[part])


def rule_sentence(mission: Mission, thing: Thing, rules: MissionRules, glossary: Glossary) -> str:
    """What an objective asks, or what a trigger does."""
    narrator, record = Narrator(glossary, rules), listed(mission, thing.part)[thing.index]
    return narrator.goal(record) if thing.part == "objectives" else narrator.rule(record)


def tile_title(tile: Tile) -> str:
    return tile.name or tile.kind.capitalize()


def area_title(area: Area) -> str:
    first = area.tiles[0]
    return next((tile.name for tile in area.tiles if tile.name), f"{tile_title(first)} at {first.at}")


def team_title(team: Team, index: int) -> str:
    return team.name or f"Team {index + 1}"


def _marker_title(marker: Marker, rules: MissionRules) -> str:
    kind = rules.marker_kinds.get(marker.kind)
    return sentence_case(marker.name) or f"{kind.label if kind else marker.kind} {marker.tag or 'marker'}"
