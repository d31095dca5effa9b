"""A warm start: from launching a new Python to the window's first paint."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.samples import COLD_STORAGE


@pytest.mark.parametrize("files", [[], [COLD_STORAGE]], ids=["home-page", "cold-storage"])
def test_a_warm_start(benchmark, files):
    def start():
        return subprocess.check_output(
            [sys.executable, "-m", "tests.benchmarks.first_paint", *files],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONUTF8": "1"},
            encoding="utf-8",
            timeout=60,
        )

    title = benchmark.pedantic(start, rounds=9, warmup_rounds=1)
    assert "Breachplan" in title
    assert ("cold" in title.lower()) == bool(files)
