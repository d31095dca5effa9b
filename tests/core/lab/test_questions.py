"""Comparing, sweeping and tuning."""

import random
from collections import Counter
from concurrent.futures import Future
from math import exp

import pytest

from core.lab import games
from core.lab.comparison import Comparison
from core.lab.games import Yield
from core.lab.knobs import knob_called, knobs_called, knobs_of
from core.lab.simulation import Simulation
from core.lab.sweep import Sweep
from core.lab.tally import Ending
from core.lab.tuning import USUAL_GAMES, Tuning, usual_families
from core.lab.workers import InProcess
from core.mission.model import Mission
from tests.core.lab.missions import errand, finish, sealed, stroll, subject


def test_a_mission_does_not_differ_from_itself_in_a_single_game():
    study = finish(Comparison(subject(), subject(errand(title="Renamed")), 20))
    assert (study.difference.gained, study.difference.lost, study.difference.of) == (0, 0, 20)
    assert study.headline == "No real difference shows in 20 finished pairs of games."


def test_a_real_difference_is_called_real():
    study = finish(Comparison(subject(stroll()), subject(sealed()), 10))
    assert study.headline == "The difference is real: the bot wins the second 100 points less often than the first."
    assert [study.as_json()[name] for name in ("only_first", "only_second", "real")] == [10, 0, True]


def test_errors_are_no_difference_and_no_verdict(monkeypatch):
    answer = games.bot_answer
    monkeypatch.setattr(games, "bot_answer", lambda game, bot: 1 / 0 if bot == "random" else answer(game, bot))
    broken = subject(stroll(), bot="random")
    assert finish(Comparison(subject(stroll()), broken, 10)).difference.of == 0
    assert finish(Simulation(broken, 10)).verdict == "No verdict"


def test_each_point_of_a_sweep_is_the_simulation_of_that_value(ruleset):
    knob = knob_called("turn-limit", knobs_of(errand(), ruleset))
    points = finish(Sweep(subject(), knob, [4, 1], 20, seed=2)).points
    assert points == {turns: finish(Simulation(subject(errand(turn_limit=turns)), 20, 2)).tally for turns in (1, 4)}
    assert points[1].rate.count < points[4].rate.count


def true_rate(mission):
    guards, locks = sum(g.total for g in mission.opposition), sum(t.strength for t in mission.board.terminals)
    return 1 / (1 + exp(-(0.9 - 0.45 * (guards - 6) - 0.3 * (locks - 5) + 8 * (1 / 14 - 1 / mission.turn_limit))))


class Dice(InProcess):
    """Stands in for the games with a known law, so that a tuning can be held against the truth."""

    def __init__(self):
        self.seeds = Counter()

    def submit(self, lot):
        harvest = Yield.of_nothing(len(lot.variants))
        self.seeds.update(lot.seeds)
        for variant, tally in zip(lot.variants, harvest.tallies, strict=True):
            rate = true_rate(Mission.model_validate_json(variant.text))
            for seed in lot.seeds:
                tally.note(seed, Ending("win" if random.Random(f"{seed}{rate}").random() < rate else "loss", 1))
        (future := Future()).set_result(harvest)
        return future


def tuned(mission, target, families=None, dice=None, seed=0):
    knobs = knobs_called(families or usual_families(subject()), knobs_of(mission, subject().rules))
    return finish(Tuning(subject(mission), target, knobs, USUAL_GAMES, seed), dice or Dice())


@pytest.mark.slow
@pytest.mark.parametrize(("target", "seed"), [(0.2, 0), (0.9, 0), *((0.5, seed) for seed in (0, 8, 12, 13, 14, 19))])
def test_tuning_lands_within_five_points_of_the_truth(cold_storage, target, seed):
    study = tuned(cold_storage, target, seed=seed)
    assert study.best.size == min(each.size for each in study.proposals)
    seeds = [seed for each in study.tried for seed in each.tally.examples.values()]
    assert len(set(seeds)) == len(seeds)
    assert true_rate(study.best.mission) == pytest.approx(target, abs=0.05)


def test_a_proposal_turns_only_what_is_allowed_and_is_confirmed_on_seeds_used_for_nothing_else(cold_storage):
    study = tuned(cold_storage, 0.5, ["turn-limit"], dice := Dice())
    assert study.best.mission.but(turn_limit=14) == cold_storage != study.best.mission
    assert study.best.tally.games == USUAL_GAMES
    assert all(dice.seeds[seed] == 1 for seed in study.best.tally.examples.values())


def test_a_mission_that_is_on_target_is_left_alone(cold_storage):
    study = tuned(cold_storage, true_rate(cold_storage))
    assert study.best.changes == ()
    assert study.headline.endswith("already.")


def test_a_target_out_of_reach_is_not_claimed(cold_storage):
    study = tuned(cold_storage, 0.95, ["turn-limit"])
    assert study.proposals == []
    assert "No change that was tried reaches 95%" in study.headline
