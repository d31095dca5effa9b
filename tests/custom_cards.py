"""A custom pack, and a mission that needs some of it."""

import json

from core.mission.file import read_mission, write_mission
from tests.samples import COLD_STORAGE

_BODY = dict.fromkeys(("physical", "speed", "mental", "wounds"), 3)
RAT = {
    "id": "dock-rat",
    "kind": "opfor",
    "name": "Dock Rat",
    "faction": "Docks",
    "equipment": ["rivet-gun", "baseball-bat"],
    **_BODY,
    **{f"crippled_{stat}": 2 for stat in _BODY},
    **{f"armour_{place}": 1 for place in ("head", "chest", "arms", "legs")},
}
_GUN = {"kind": "weapon", "type": "Tool", "effective_range": 3, "effective_damage": 4}
RIVET_GUN = {"id": "rivet-gun", "name": "Rivet Gun", **_GUN}
HARPOON = {"id": "harpoon", "name": "Harpoon", "cost": 25, **_GUN}
PROTOTYPE = {"id": "prototype", "name": "Prototype", **_GUN}
CARDS = (RAT, RIVET_GUN, HARPOON, PROTOTYPE, {"id": "len-ka", "speed": 6})


def write_pack(folder, cards=CARDS, name="docks", **fields):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.pack.json"
    path.write_text(json.dumps({"format": "breachplan-pack", "version": 1, "cards": cards, **fields}), encoding="utf-8")
    return path


def docks(**changes):
    mission = read_mission(COLD_STORAGE)
    opposition = [group.but(card="dock-rat", equipment=None) for group in mission.opposition]
    return mission.but(**{"title": "The Docks", "packs": ["docks"], "opposition": opposition, **changes})


def write_docks(folder, **changes):
    """With its pack beside it."""
    write_pack(folder)
    write_mission(docks(**changes), path := folder / "docks.mission.json")
    return path
