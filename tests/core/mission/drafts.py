"""A small sound mission as JSON, for tests to spoil."""

import json


def draft(**changes):
    """`changes` replace fields of the mission, or of its board if that has one of the name."""
    mission = {
        "format": "breachplan-mission",
        "version": 1,
        "title": "Two rooms",
        "turn_limit": 6,
        "board": {
            "tiles": [{"id": "west", "at": "A1", "size": [3, 3]}, {"id": "east", "at": "D1", "size": [3, 3]}],
            "walls": [],
            "openings": [],
            "doors": [{"id": "door", "edges": [["C2", "D2"]]}],
            "terminals": [{"id": "terminal", "at": "A3", "number": 1}],
            "markers": [marker("start", "A1"), marker("objective", "F1"), marker("exit", "F3")],
        },
        "teams": [{"id": "crew", "members": [{"card": "len-ka"}]}],
        "objectives": [{"id": "steal", "kind": "secure", "target": "objective"}],
    }
    for field, value in changes.items():
        (mission["board"] if field in mission["board"] else mission)[field] = value
    return mission


def marker(kind, at, **more):
    return {"id": kind, "kind": kind, "at": at, **more}


def saved(folder, content, name="draft.mission.json"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path
