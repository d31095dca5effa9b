"""Each kind of objective on Cold Storage's board, behind its locks, with nobody in the way and time in hand."""

from core.mission.file import read_mission, shipped_missions
from core.mission.model import Neutral, Objective

TURNS = 30
GOALS = {
    "control-terminal": {"target": "lab-terminal"},
    "hack": {"target": "lab-terminal"},
    "secure": {"target": "drive"},
    "carry": {"target": "drive"},
    "escort": {"target": "patient"},
    "eliminate": {"target": "patient"},
    "reach": {"target": "vault", "count": 4},
    "hold": {"target": "servers", "turns": 3},
    "survive": {"count": 4, "turns": 10},
    "extract": {"count": 4},
}


def unopposed(kind):
    mission = read_mission(
        next(path for path in shipped_missions("human-interface") if path.name.startswith("cold-storage"))
    )
    return mission.but(
        turn_limit=TURNS,
        opposition=(),
        neutrals=(Neutral.model_validate({"id": "patient", "card": "civilian", "at": "AB9"}),),
        objectives=(Objective(id="goal", kind=kind, **GOALS[kind]),),
    )
