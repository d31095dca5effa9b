import pytest

from tests.core.play.tabletop.boards import Play, drawn


@pytest.fixture
def yard(snowballs):
    """A game of Snowballs between big kids, on a board that is drawn in the test."""

    def begin(picture, board=None, **fields):
        members = {mark: "big-kid" for mark in picture if mark.isalpha()}
        return Play(snowballs, drawn(snowballs, picture, members, board, **fields))

    return begin
