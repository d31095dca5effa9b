import pytest

from app.printing.objectives import how_to_win


@pytest.mark.parametrize(
    ("mode", "optional", "words"),
    [
        ("co-op", 0, "To win, meet every objective by the end of turn 14."),
        ("co-op", 1, "To win, meet every objective that is not optional by the end of turn 14."),
        ("co-op", 3, "Only a special rule can win the game."),
        ("skirmish", 0, "To win, meet every objective by the end of turn 14. Failing that, the higher score wins."),
        ("skirmish", 3, "The higher score at the end of turn 14 wins."),
    ],
)
def test_the_sheet_says_how_the_game_is_won(cold_storage, ruleset, mode, optional, words):
    goals = [goal.but(optional=place < optional) for place, goal in enumerate(cold_storage.objectives)]
    assert how_to_win(cold_storage.but(mode=mode, objectives=goals), ruleset) == words
