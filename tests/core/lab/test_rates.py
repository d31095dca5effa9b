from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.lab.rates import Difference, Rate


@pytest.mark.parametrize(
    ("count", "of", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_the_interval_is_that_of_newcombes_worked_examples(count, of, low, high):
    assert Rate(count, of).interval == pytest.approx((low, high), abs=5e-5)


@pytest.mark.parametrize("truth", [0.1, 0.5, 0.8])
def test_the_interval_holds_the_truth_about_nineteen_times_in_twenty(truth):
    holding = [wins for wins in range(201) if Rate(wins, 200).interval[0] <= truth <= Rate(wins, 200).interval[1]]
    chance = sum(comb(200, wins) * truth**wins * (1 - truth) ** (200 - wins) for wins in holding)
    assert chance == pytest.approx(0.95, abs=0.01)


def test_a_few_are_never_rounded_to_none():
    assert [str(Rate(count, 1000)) for count in (0, 3, 500, 998, 1000)] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_no_games_tell_nothing():
    assert (Rate(0, 0).interval, Difference(0, 0, 0).is_real) == ((0, 1), False)


@given(st.integers(0, 60), st.integers(0, 60))
def test_the_chance_of_luck_is_that_of_tossing_a_coin_for_each_game_that_went_differently(gained, lost):
    tosses = gained + lost
    as_wide = sum(comb(tosses, heads) for heads in range(tosses + 1) if abs(2 * heads - tosses) >= abs(gained - lost))
    assert Difference(gained, lost, 200).p == pytest.approx(as_wide / 2**tosses)


def test_a_difference_on_a_million_games_is_still_a_number():
    difference = Difference(101_000, 100_000, 1_000_000)
    assert difference.p == pytest.approx(0.0259, abs=0.0002)
    assert difference.interval == pytest.approx((0.00012, 0.00188), abs=1e-5)
