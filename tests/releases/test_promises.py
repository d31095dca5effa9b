"""A script that was written for any release still runs."""

import json
from typing import Annotated

import pytest
import typer

from tests.releases import RELEASES
from tests.releases.promises import broken, commands, promises, signature


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_name_is_still_there(release):
    assert list(broken(json.loads((release / "promises.json").read_bytes()), promises())) == []


def promised_by(function):
    (program := typer.Typer(add_completion=False)).command()(function)
    return {"commands": dict(commands(typer.main.get_command(program), "go")), "python": {"go": signature(function)}}


def before(path: str, seed: int = 1): ...
def added(path: str, seed: int = 1, quiet: bool = False): ...
def loosened(path: Annotated[str, typer.Argument()] = "", seed: int = 1): ...
def removed(path: str): ...
def renamed(path: str, luck: int = 1): ...
def demanding(path: str, seed: int = 1, *, out: Annotated[str, typer.Option()]): ...


@pytest.mark.parametrize(("after", "faults"), [(added, 0), (loosened, 0), (removed, 2), (renamed, 2), (demanding, 2)])
def test_an_addition_passes_and_a_removal_fails_as_a_flag_and_as_an_argument(after, faults):
    assert len(list(broken(promised_by(before), promised_by(after)))) == faults
