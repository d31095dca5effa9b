import pytest

from core.play.bots import bot_answer
from core.play.decisions import Answer, Chance
from core.play.game import Game, IllegalAnswerError
from core.play.timeline import MOST_BRANCHES, Branch, Timeline
from tests.core.play.checker import record


@pytest.fixture
def timeline(ruleset, cold_storage):
    return Timeline(Branch(Game.new(ruleset.prepare(cold_storage), 3)))


def decide(timeline, answer=None):
    timeline.note_stop()
    timeline.give(answer or bot_answer(timeline.game, "scripted"))
    while isinstance(timeline.game.pending, Chance):
        timeline.give(timeline.game.outcome_of(timeline.game.pending))


def played(timeline, decisions):
    """What the game was at each stop, and at its end."""
    records = []
    for _ in range(decisions):
        records.append(record(timeline.game))
        decide(timeline)
    return [*records, record(timeline.game)]


def another_answer(timeline):
    return next(answer for answer in timeline.game.pending.answers() if answer != timeline.next_reply)


@pytest.mark.slow
def test_undo_and_redo_visit_every_stop_with_its_decks_and_chance(timeline):
    records = played(timeline, 100)
    assert timeline.game.state.turn > 2
    for expected in reversed(records[:-1]):
        timeline.go_to(timeline.previous_stop)
        assert record(timeline.game) == expected
    assert timeline.previous_stop is None
    for expected in records[1:]:
        timeline.go_to(timeline.next_stop)
        assert record(timeline.game) == expected
    assert timeline.next_stop is None


def test_playing_the_same_again_draws_the_same_and_makes_no_branch(timeline):
    records = played(timeline, 40)
    end = timeline.end
    timeline.go_to(timeline.branch.stops[10])
    assert played(timeline, 20) == records[10:31]
    assert (timeline.others, timeline.end) == ([], end)
    played(timeline, 15)
    assert timeline.place == timeline.end > end


def test_a_different_answer_begins_a_branch_and_the_old_one_can_be_gone_back_to(timeline):
    *_, old_end = played(timeline, 30)
    old, fork = timeline.branch, timeline.branch.stops[12]
    timeline.go_to(fork)
    decide(timeline, another_answer(timeline))
    new_end = record(timeline.game)
    assert (timeline.others, old.parts_from(timeline.branch), timeline.next_reply) == ([old], fork, None)
    assert timeline.branch.stops == old.stops[:13]
    timeline.switch_to(old)
    assert record(timeline.game) == old_end
    timeline.switch_to(timeline.others[0])
    assert record(timeline.game) == new_end


def test_a_refused_answer_loses_nothing(timeline):
    played(timeline, 5)
    timeline.go_to(timeline.previous_stop)
    before = record(timeline.game), timeline.end
    with pytest.raises(IllegalAnswerError):
        timeline.give(Answer("fly"))
    assert (record(timeline.game), timeline.end, timeline.others) == (*before, [])


def test_many_small_changes_of_mind_do_not_push_out_a_long_branch(timeline):
    played(timeline, 60)
    long = timeline.branch
    timeline.go_to(long.stops[0])
    decide(timeline, Answer("skip") if timeline.next_reply != Answer("skip") else Answer("draw"))
    decide(timeline, Answer("activate", "morgan"))
    fork = timeline.place
    for move in timeline.game.pending.answers()[: MOST_BRANCHES + 5]:
        timeline.go_to(fork)
        decide(timeline, move)
    assert len(timeline.others) == MOST_BRANCHES
    assert long in timeline.others


def test_in_a_game_that_only_bots_played_undo_goes_by_their_decisions(timeline):
    played(timeline, 6)
    stops, timeline.branch.stops = timeline.branch.stops, []
    assert timeline.previous_stop == stops[-1]
