import pytest

from core.content.shelf import SHELF_FORMAT, packs_folder, shelf_path
from core.lab.generating.generation import Generation
from core.mission.file import read_mission
from tests.core.lab.generating.haste import haste
from tests.custom_cards import write_pack

__all__ = ["haste"]

QUICKLY = "--size", "small", "--games", 3, "--workers", 1


@pytest.fixture
def out(tmp_path):
    return tmp_path / "tonight.mission.json"


def test_it_writes_a_mission_that_passes_check_and_is_the_same_each_time(breachplan, out):
    told = breachplan("generate", "-o", out, "--seed", 4, "--style", "escape", *QUICKLY)
    first = out.read_bytes()
    facts = breachplan("generate", "-o", out, "--seed", 4, "--style", "escape", *QUICKLY, "--json").json
    assert out.read_bytes() == first
    assert breachplan("check", out, "--json").json == {"problems": []}
    assert (told.status, facts["on_target"], facts["games"], facts["games_played"]) == (0, False, 1, 3)
    assert (facts["file"], facts["mission"], facts["style"]) == (str(out), read_mission(out).title, "escape")
    assert facts["summary"] in told.out
    assert "misses the target of 55%" in told.out


def test_it_builds_with_the_users_own_tiles_and_counts(breachplan, out, ruleset):
    side = {"name": "Pod", "shape": ["####"] * 4}
    mine = {"id": "my-pod", "kind": "tile", "name": "Pod", "sides": [side, side], "copies": 5}
    lost = [{"id": card.id, "copies": 0} for card in ruleset.cards if card.kind == "tile"]
    write_pack(packs_folder(), [mine, *lost], "pods", ruleset=ruleset.id)
    SHELF_FORMAT.write(shelf_path(ruleset.id), {"order": ["pods"]})
    assert breachplan("generate", "-o", out, *QUICKLY).status == 0
    mission = read_mission(out)
    assert ([tile.source.tile for tile in mission.board.tiles], mission.packs) == (["my-pod"] * 5, ("pods",))


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--ruleset", "fallout-factions"], 1, "cannot generate missions for Fallout"),
        (["--difficulty", "nightmare"], 2, "It can be easy, hard or middling."),
        (["--size", "huge"], 2, "There is no size “huge”."),
        (["--games", 0], 2, "--games"),
    ],
)
def test_what_cannot_be_done_is_explained_and_writes_nothing(breachplan, out, arguments, status, message):
    outcome = breachplan("generate", "-o", out, "--json", *arguments)
    assert (outcome.status, outcome.out, out.exists()) == (status, "", False)
    assert message in outcome.err


def test_ctrl_c_leaves_no_half_tuned_mission(breachplan, out, monkeypatch):
    def interrupted(study, bench, run=Generation.run):
        for news in run(study, bench):
            if study.games:
                raise KeyboardInterrupt
            yield news

    monkeypatch.setattr(Generation, "run", interrupted)
    outcome = breachplan("generate", "-o", out, *QUICKLY)
    assert (outcome.status, out.exists()) == (1, False)
    assert "nothing was written" in outcome.err
