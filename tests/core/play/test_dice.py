import icepool
import pytest

from core.play import dice
from core.play.presentation.draws import die_draw


def as_floats(die):
    return pytest.approx({outcome: float(die.probability(outcome)) for outcome in die})


def test_sums_and_pools_agree_with_icepool():
    assert dice.total_of(3, 8) == as_floats(3 @ icepool.d8)
    assert dice.successes(5, 0.4) == as_floats(5 @ (icepool.d10 <= 4))
    assert dice.followed_by(dice.total_of(1, 4), lambda n: dice.total_of(n, 6)) == as_floats(icepool.d4 @ icepool.d6)
    assert dice.mean(dice.total_of(2, 6)) == pytest.approx(7)


def test_each_die_of_a_roll_is_asked_for_by_itself():
    rolling = dice.roll(20, 2, "Burst")
    first, second = next(rolling), rolling.send("17")
    assert [die_draw(chance, "Burst").title for chance in (first, second)] == ["Burst, die 1 of 2", "Burst, die 2 of 2"]
    assert (first.stream, dice.sides_of(first.stream), first.outcomes[-1]) == ("d20", 20, "20")
    with pytest.raises(StopIteration) as end:
        rolling.send("3")
    assert end.value.value == [17, 3]
