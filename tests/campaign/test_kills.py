import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="the writers are forked")
def test_a_kill_loses_no_confirmed_operation_and_leaves_no_half_of_one():
    """In a program of its own, since one that has Qt's threads cannot safely fork."""
    command = [sys.executable, "-m", "tests.campaign.kills", "6"]
    result = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stderr
    assert "kills: 6" in result.stdout.splitlines()
