import json
from typing import NamedTuple

import pytest

from app.cli.main import run
from tests.ui import user, window

__all__ = ["user", "window"]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def breachplan(capsys):
    """Runs a command line in this process."""

    def command(*arguments):
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return command
