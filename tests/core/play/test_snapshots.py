import json
import random

import pytest

from core.play.bots import BOTS
from core.play.decisions import NEXT_CARD, Chance, Intervention
from core.play.save_format import Summary
from core.play.saves import read_save, write_snapshot
from core.play.sitting import Sitting
from core.play.snapshots import SaveWriter, Snapshot
from core.rules.registry import find_ruleset
from tests.core.play.sittings import everything_in, play


@pytest.fixture
def path(tmp_path):
    return tmp_path / "kept.game.json"


@pytest.mark.slow
@pytest.mark.parametrize("typed", [False, True])
def test_a_sitting_comes_back_whole_wherever_it_wanders(scenario, path, tmp_path, typed):
    sitting, writer, luck = Sitting.new(scenario, 2, typed=typed), SaveWriter(scenario), random.Random(1)
    timeline = sitting.timeline
    for _ in range(14):
        play(sitting, luck.randint(1, 20), luck.choice(list(BOTS)))
        if luck.random() < 0.5:
            timeline.go_to(luck.choice(timeline.branch.stops))
        elif timeline.others and luck.random() < 0.3:
            timeline.switch_to(luck.choice(timeline.others))
        writer.write(path, Snapshot.of(sitting))
        saved = read_save(path, find_ruleset)
        assert (everything_in(saved.sitting), saved.notice) == (everything_in(sitting), "")
    assert len(timeline.others) > 1
    write_snapshot(afresh := tmp_path / "afresh.game.json", Snapshot.of(sitting))
    assert path.read_bytes() == afresh.read_bytes()


def test_a_snapshot_is_not_changed_by_playing_on(scenario, path):
    sitting = Sitting.new(scenario, 1)
    play(sitting, 10)
    snapshot, stops, then = Snapshot.of(sitting), list(sitting.timeline.branch.stops), everything_in(sitting)[0]
    play(sitting, 30)
    write_snapshot(path, snapshot)
    loaded = read_save(path, find_ruleset).sitting
    assert (everything_in(loaded)[0], loaded.timeline.branch.stops) == (then, stops)


def test_a_typed_draw_is_still_asked_for(scenario, path):
    sitting = Sitting.new(scenario, 1, typed=True)
    play(sitting, 2)
    write_snapshot(path, Snapshot.of(sitting))
    loaded = read_save(path, find_ruleset).sitting
    assert isinstance(loaded.game.pending, Chance)
    assert (loaded.game.pending, loaded.automatic_reply()) == (sitting.game.pending, None)


def test_a_designers_next_card_outlasts_the_action_in_which_it_was_chosen(scenario, path):
    sitting = Sitting.new(scenario, 1)
    play(sitting, 0)
    sitting.timeline.give(Intervention(NEXT_CARD, "cando", "cando-5"))
    sitting.timeline.give(sitting.game.pending.offered("skip")[0].answers()[0])
    write_snapshot(path, Snapshot.of(sitting))
    assert json.loads(path.read_bytes())["checkpoints"][-1]["next_cards"] == {"cando": "cando-5"}
    assert everything_in(read_save(path, find_ruleset).sitting) == everything_in(sitting)


def test_the_summary_tells_how_far_the_game_went_wherever_it_was_left(scenario, path):
    sitting = Sitting.new(scenario, 1)
    play(sitting, 10_000)
    outcome, turn = {"win": "Victory", "loss": "Defeat"}[sitting.game.result("crew")], sitting.game.state.turn
    sitting.timeline.go_to(0)
    write_snapshot(path, Snapshot.of(sitting))
    summary = Summary.read(path)
    assert (summary.title, summary.progress) == ("Cold Storage", f"{outcome} in turn {turn}")
