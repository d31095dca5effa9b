"""Missions that play in a few milliseconds, and a way to run a study to its end."""

from core.lab.batch import Bench
from core.lab.study import Subject
from core.lab.workers import InProcess
from core.mission.model import Mission
from core.rules.registry import find_ruleset
from tests.core.mission.drafts import draft, marker

HALL = {"id": "hall", "name": "Hall", "at": "A1", "size": [3, 3]}
VAULT = {"id": "vault", "name": "Vault", "at": "D1", "size": [3, 3]}
SHED = {"id": "shed", "name": "Shed", "at": "D4", "size": [3, 2]}


def errand(**changes):
    """One hacker must open a locked vault past a guard. Nobody has any reason to go to the shed."""
    usual = {
        "title": "The Errand",
        "turn_limit": 4,
        "tiles": [HALL, VAULT, SHED],
        "doors": [
            {"id": "door", "edges": [["C2", "D2"]], "terminal": 1, "locked": True},
            {"id": "hatch", "edges": [["F3", "F4"]]},
        ],
        "terminals": [{"id": "terminal", "at": "A3", "number": 1, "strength": 2}],
        "markers": [marker("start", "A1"), marker("objective", "F1"), marker("entry", "D5")],
        "opposition": [{"card": "black-site-agent", "at": ["E1"]}],
    }
    return Mission.model_validate(draft(**usual | changes))


def sealed(**changes):
    """The terminal cannot be taken, and nobody is there to fight."""
    terminal = {"id": "terminal", "at": "A3", "number": 1, "strength": 40}
    return errand(**{"terminals": [terminal], "opposition": [], "turn_limit": 2} | changes)


def stroll(**changes):
    """Nothing stands in the way, but it is too far for one turn."""
    tiles = [HALL, VAULT | {"size": [14, 3]}, SHED]
    usual = {"tiles": tiles, "markers": [marker("start", "A1"), marker("objective", "Q2")], "turn_limit": 8}
    doors = [{"id": "door", "edges": [["C2", "D2"]]}, {"id": "hatch", "edges": [["F3", "F4"]]}]
    return errand(**usual | {"doors": doors, "terminals": [], "opposition": []} | changes)


def subject(mission=None, **more):
    return Subject(mission or errand(), find_ruleset("human-interface"), **more)


def finish(study, workers=None):
    for _ in study.run(Bench(workers or InProcess())):
        pass
    return study
