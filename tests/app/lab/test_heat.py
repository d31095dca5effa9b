import pytest

from app.lab.heat import heat_key
from core.board.squares import Square
from core.play.observation import Heat


def test_with_nothing_counted_the_key_gives_no_figure():
    assert heat_key(Heat.TRAFFIC, {}) == "No steps by the teams have been counted."


@pytest.mark.parametrize(("most", "figure"), [(12.34, "12.3"), (0.004, "0.004")])
def test_the_largest_mark_never_stands_for_nothing(most, figure):
    assert f"stands for {figure} wounds" in heat_key(Heat.WOUNDS, {Square(0, 0): most})
