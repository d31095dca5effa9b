import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.board.squares import Square


@pytest.mark.parametrize(
    ("name", "square"), [("A1", (0, 0)), ("AA3", (26, 2)), ("z10", (25, 9)), (" b02 ", (1, 1)), ("IV256", (255, 255))]
)
def test_a_square_is_named_like_a_spreadsheet_cell(name, square):
    assert Square.named(name) == square


@given(st.integers(0, 255), st.integers(0, 255))
def test_a_name_leads_back_to_its_square(column, row):
    assert Square.named(Square(column, row).name) == (column, row)


@pytest.mark.parametrize("name", ["", "A", "7", "A0", "1A", "A-1", "A1.5", "Ä1", "A١"])
def test_anything_else_is_not_a_square(name):
    with pytest.raises(ValueError, match="is not a square"):
        Square.named(name)


@pytest.mark.parametrize("name", ["IW1", "A257", "AAAA1", "A" + "9" * 5000])
def test_a_square_past_the_limit_names_it(name):
    with pytest.raises(ValueError, match="256×256"):
        Square.named(name)
