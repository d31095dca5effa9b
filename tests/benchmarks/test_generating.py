"""The generator: a preview, and the whole command with the start of its workers. The aim for that is 30 s."""

import subprocess
import sys
from itertools import count

import pytest

from core.board.work import finished
from core.lab.generating.building import SIZES
from core.lab.generating.drafting import drafted
from tests.samples import PROJECT


@pytest.mark.parametrize("size", SIZES)
def test_a_draft(benchmark, ruleset, size):
    seeds = count()
    benchmark.pedantic(lambda: finished(drafted(ruleset, next(seeds), size)), rounds=10)


@pytest.mark.parametrize("size", SIZES)
def test_the_command_on_two_workers(benchmark, tmp_path, size):
    """A hard rescue has the longest games."""
    choices = "--size", size, "--style", "rescue", "--difficulty", "hard", "--workers", "2"
    command = [sys.executable, "-m", "app", "generate", "-o", tmp_path / "out.mission.json", *choices]
    benchmark.pedantic(lambda: subprocess.check_output(command, cwd=PROJECT), rounds=1)
