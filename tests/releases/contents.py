"""All that Breachplan understands of a file, as plain data."""

import hashlib
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import datetime
from enum import Enum

from pydantic import BaseModel

from app.bundling import open_bundle
from app.missions import open_mission
from app.shell.settings import Settings
from campaign.design.file import read_design
from campaign.exchange import import_campaign
from campaign.store import Campaign
from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.content.custom import OWN, Entry
from core.content.shelf import SHELF_FORMAT, Shelf
from core.mission.packs import overlaid_with, read_custom_pack
from core.play.plan import Plan
from core.play.save_format import Summary
from core.play.saves import read_save
from core.play.snapshots import Snapshot
from core.rules.registry import find_ruleset

_WORKED_OUT = {"Charter": {"rules"}, "Roster": {"charter", "why_not_undo"}, "Recruit": {"fitness"}}
"""These are not in the file, and a later release may word them otherwise."""


def plain(value):
    """Defaults are written out. A field that is only carried along, as one that is no longer known would be, is not."""
    if isinstance(value, Square | datetime):
        return str(value)
    if isinstance(value, Enum):
        return value.value
    if (parts := _parts(value)) is not None:
        return {name: plain(part) for name, part in parts.items() if part is not None}
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value))
    return [*map(plain, value)] if isinstance(value, list | tuple) else value


def _parts(value):
    if isinstance(value, BaseModel):
        known = {field.alias or name: getattr(value, name) for name, field in type(value).model_fields.items()}
        return known | (value.given if isinstance(value, Entry) else {})
    if isinstance(value, Catalogue):  # Each is read as a pack is, and the packs have a card of every kind.
        return {"cards": " ".join(card.id for card in value), "own": _own(value), "decks": " ".join(value.decks)}
    if is_dataclass(value):
        left_out = _WORKED_OUT.get(type(value).__name__, ())
        return {field.name: getattr(value, field.name) for field in fields(value) if field.name not in left_out}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return value._asdict()
    return {str(key): part for key, part in value.items()} if isinstance(value, Mapping) else None


def _own(cards):
    return [each for each in (*cards, *cards.decks.values()) if each.id.startswith(OWN)]


def losses(then, now, place=""):
    """Each value that has gone or changed. An object may have gained fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, part in then.items():
            yield from losses(part, now[name], f"{place}/{name}") if name in now else [f"{place}/{name} has gone"]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for number, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{place}/{number}")
    elif then != now:
        yield f"{place} was {then!r}, and is {now!r}"


def files_in(folder):
    return sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))


def contents_of(path):
    """Opening may write beside it."""
    return plain(_READERS[path.name.partition(".")[2]](path))


def _mission(path):
    mission, rules = open_mission(path)
    return {"mission": mission, "own": _own(rules.cards)}


def _pack(path):
    pack = read_custom_pack(path)
    return {"pack": pack.contents, "own": _own(overlaid_with(find_ruleset(pack.contents.ruleset), [pack]).cards)}


def _bundle(path):
    document = open_bundle(path)
    return {each.name: contents_of(each) for each in (document, *sorted(document.parent.glob("*.pack.json")))}


def _save(path):
    snapshot = Snapshot.of(sitting := read_save(path, find_ruleset).sitting)
    pending = sitting.game.pending
    setting = {"mission": snapshot.scenario.mission, "cards": snapshot.scenario.cards}
    asks = pending.side, pending.kind, pending.actor
    return _parts(snapshot) | {"scenario": setting, "summary": Summary.read(path), "asks": asks}


def _campaign(campaign):
    overview = campaign.overview()
    games, members = overview.history.games, [each for roster in overview.rosters.values() for each in roster.members]
    kept = [campaign.games.replay(game.id) for game in games if game.has_replay]
    kept += [campaign.portrait(member.portrait) for member in members if member.portrait]
    return _parts(overview) | {
        "history": {"side_jobs": overview.history.side_jobs, "games": games, "progress": overview.history.progress},
        "replays and portraits": [hashlib.sha256(content).hexdigest() for content in kept],
    }


def _settings(path):
    now = Settings(path).now
    return _parts(now) | {"plans": {name: Plan.model_validate(plan) for name, plan in now.plans.items()}}


_READERS = {
    "mission.json": _mission,
    "pack.json": _pack,
    "shelf.json": lambda path: Shelf.model_validate(SHELF_FORMAT.read(path)),
    "bundle": _bundle,
    "game.json": _save,
    "design.json": read_design,
    "campaign": lambda path: _campaign(Campaign.open(path)),
    "campaign.json": lambda path: _campaign(import_campaign(path, path.with_name("imported.campaign"))),
    "json": _settings,
}
