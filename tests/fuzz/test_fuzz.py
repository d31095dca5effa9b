"""A slice of the fuzzing, and proof that it can fail. `python -m tests.fuzz` runs more of it."""

from random import Random

import pytest
from PySide6.QtCore import QTimer

from app.cli import check
from core.files.errors import UnreadableError
from tests.fuzz import damage, originals, readers
from tests.fuzz.limits import HAS_LIMITS, Hang, memory_limit, time_limit
from tests.fuzz.running import READERS, run_case
from tests.ui import settle

SEEDS = dict.fromkeys(READERS, range(2, 18, 4))
"""Every fourth is of one game, so that few sound files have to be made."""
SEEDS |= dict.fromkeys(("design", "campaign", "campaign-export", "xlsx", "extreme-cards"), (2, 6))
SEEDS |= dict.fromkeys(("opened", "settings", "recovery", "clipboard"), (2,))


@pytest.mark.parametrize("name", READERS)
def test_a_slice_of_the_fuzzing_finds_nothing_wrong(qapp, tmp_path, name):
    for seed in SEEDS[name]:
        run_case(READERS[name], seed, tmp_path / str(seed))


def test_a_seed_gives_the_same_damage_to_the_same_file(qapp):
    sound = originals.campaign("human-interface")[1]
    assert originals.campaign.__wrapped__("human-interface")[1] == sound
    once, again, other = (damage.of_json(sound, Random(seed)) for seed in (1, 1, 2))
    assert once == again
    assert len({sound, once, other}) == 3


def refuse(message):
    raise UnreadableError(message)


def spin():
    while True:
        pass


@pytest.fixture
def planted(qapp, tmp_path, monkeypatch):
    """Runs a case in which `check` also does something that it should not."""

    def run(fault):
        def faulty(path):
            fault(path)
            return []

        monkeypatch.setattr(check, "_of_a_mission", faulty)
        run_case(readers.mission, 2, tmp_path)

    return run


@pytest.mark.parametrize(
    ("fault", "report"),
    [
        (lambda path: {}["lost"], "lost"),
        (lambda path: refuse("No."), "does not name the file"),
        (lambda path: (path.parent.parent / "out" / "half").touch() or refuse(path), "fails, and yet changes a file"),
        (lambda path: (path.parent.parent.parent / "stray").touch(), "stray is written outside the target"),
        (lambda path: path.write_bytes(path.read_bytes() + b" "), "the input a.mission.json is changed"),
    ],
)
def test_a_planted_fault_is_found(planted, fault, report):
    with pytest.raises(Exception, match=report):
        planted(fault)


def test_a_fault_in_a_slot_is_found_even_after_a_command(qapp, tmp_path):
    def reader(case):
        case.command("--version")
        QTimer.singleShot(0, lambda: 1 / 0)
        settle()

    with pytest.raises(ZeroDivisionError):
        run_case(reader, 0, tmp_path)


@pytest.mark.skipif(not HAS_LIMITS, reason="There are no limits here.")
def test_a_planted_hang_and_a_planted_hoard_are_stopped(planted):
    with pytest.raises(Hang), time_limit(0.05):
        spin()
    with pytest.raises(MemoryError), memory_limit(1024):
        planted(lambda path: bytes(2**31))
