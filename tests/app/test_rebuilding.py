"""Cold Storage, drawn from nothing with the mouse and the keys."""

import json
import re

import pytest

from core.board.board import Board
from core.mission.file import read_mission
from tests.app.cli.test_missions import unordered
from tests.samples import DATA

ROOMS = [
    ("Loading dock", "R", "A9", "F14", 1),
    ("West hall", "H", "G11", "L12", 0),
    ("Security office", "R", "G5", "L10", 2),
    ("Locker room", "R", "G13", "L17", 1),
    ("Atrium", "R", "M8", "S15", 1),
    ("North hall", "H", "O3", "P7", 0),
    ("Offices", "R", "Q2", "W7", 3),
    ("Barracks", "R", "I1", "N4", 1),
    ("East hall", "H", "T11", "X12", 0),
    ("Cryo lab", "R", "T13", "Z16", 2),
    ("Vault", "R", "Y8", "AD12", 3),
    ("Server room", "R", "X2", "AC7", 2),
    ("South hall", "H", "O16", "P20", 0),
    ("Garage", "R", "G18", "N22", 1),
    ("Lift lobby", "R", "Q19", "V22", 1),
    ("Lift lobby", "R", "W20", "X22", 2),
]
STROKES = {
    "W": "O10|O11>P10|P11 P13|P14>Q13|Q14 S2|T2>S3|T3 U5|U6>V5|V6 J20|K20>J21|K21",
    "O": "O7|O8>P7|P8 S11|T11>S12|T12 O15|O16>P15|P16",
    "D": "F11|G11>F12|G12 L11|M11>L12|M12 X11|Y11>X12|Y12 I10|I11 J12|J13 K4|K5 N3|O3 P5|Q5 W4|X4 AA7|AA8 V12|V13 "
    "S14|T14 U18|U19 I17|I18 N19|O19 P20|Q20",
    "T": "H6 Y15",
    "L": "Y15>W4|X4 Y15>AA7|AA8 Y15>X11|Y11 Y15>U18|U19 H6>L11|M11 H6>K4|K5 H6>V12|V13 H6>S14|T14",
    "1": "B11 B12 C11 C12",
    "2": "J1 AB2 G22",
    "3": "AC10",
    "4": "X21 X22",
    "P": "K7 Q11 U3 W14",
}
"""By the tool's key. A drag is written with `>`."""


def draw_the_floor(user):
    for name, tool, corner, opposite, tac in ROOMS:
        user.keys(tool)
        user.drag(corner, opposite)
        user.keys("F2")
        user.type(name)
        user.fill("TAC", tac)
        user.keys("Return")
    user.drag("T16", "W18")
    with user.holding("Shift"):
        user.click("V15")
    user.keys("V")
    user.drag("P23", "Y18")
    user.keys("M")


def furnish(user):
    for tool, strokes in STROKES.items():
        user.keys(tool)
        for stroke in strokes.split():
            start, *onward = stroke.split(">")
            user.drag(start, *onward or [start])
    user.press("Tanken N1")
    user.click("L20", "AA10")
    user.keys("V")
    user.click("S14|T14")
    user.press("Starts locked")
    user.click("Y15")
    user.fill("Strength", 2)


def write_the_rules(user):
    user.open_tab("Rules")
    user.will_choose("Control a terminal")
    user.press("Add objective")
    user.press("Pick the terminal on the map")
    user.click("Y15")
    user.press("Objective 3")
    user.fill("How many", 2)
    user.open_tab("Mission")
    user.fill("Turn limit", 14)


def in_the_ids_of(sample, rebuilt, answer):
    """The editor chooses ids itself, so rooms and terminals are matched by where they are."""
    theirs = Board(sample.board).plan.area_at
    ids = {area: theirs[square] for square, area in Board(rebuilt.board).plan.area_at.items()}
    ids |= {
        own.id: other.id for own in rebuilt.board.terminals for other in sample.board.terminals if own.at == other.at
    }
    return json.loads(re.sub(r'"([\w-]+)"', lambda word: f'"{ids.get(word[1], word[1])}"', answer))


def particulars(mission):
    board = mission.board
    return (
        {square: (tile.name, tile.kind, tile.tac) for square, tile in Board(board).plan.tile_at.items()},
        {(door.edges, door.terminal, board.starts_locked(door)) for door in board.doors},
        {(terminal.at, terminal.number, terminal.strength) for terminal in board.terminals},
        {(marker.at, marker.kind) for marker in board.markers},
        [(group.card, group.total, group.at) for group in mission.opposition],
        {(goal.kind, goal.count) for goal in mission.objectives},
        (mission.turn_limit, mission.first_team.members),
    )


@pytest.mark.slow
def test_cold_storage_is_rebuilt_and_inspect_agrees_with_the_sample(user, breachplan, cold_storage, tmp_path):
    user.new_mission()
    user.keys("Ctrl+-")
    user.keys("Ctrl+-")
    draw_the_floor(user)
    furnish(user)
    write_the_rules(user)
    assert "Ready to play" in user.sees
    user.will_pick(path := tmp_path / "rebuilt.mission.json")
    user.keys("Ctrl+S")

    rebuilt = read_mission(path)
    assert particulars(rebuilt) == particulars(cold_storage)
    for doors in ("closed", "open"):
        expected = json.loads((DATA / f"cold-storage.inspect-{doors}.json").read_bytes())
        origins = [word for square in expected["from"] for word in ("--from", square)]
        answer = breachplan("inspect", path, *origins, "--doors", doors, "--json").out
        assert unordered(in_the_ids_of(cold_storage, rebuilt, answer)) == unordered(expected)
