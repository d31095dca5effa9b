"""The Table at 1600×900, in Cold Storage. Each time includes laying out and painting whatever has changed."""

import pytest

from app.shell.views import View
from app.table.moment import Phase
from core.play.bots import bot_answer
from core.play.sitting import Span
from tests.benchmarks.timing import frame, report, timed

_SEED = 1


@pytest.fixture
def host(user, ruleset, cold_storage):
    user.window.resize(1600, 900)
    user.window.show_view(View.TABLE)
    user.window.table.start(cold_storage, ruleset, _SEED)
    run_on(user.window.table.host)
    return user.window.table.host


def run_on(host):
    host.skip()
    frame()
    while host.phase is Phase.PLAYING:
        frame()


def answer_everything(host):
    times = []
    while host.question:
        times.append(timed(host.reply, bot_answer(host.sitting.game, "scripted")))
        run_on(host)
    return times


@pytest.mark.parametrize("animated", [True, False], ids=["animated", "not-animated"])
def test_every_click_of_a_game(benchmark, host, animated):
    """To the next question, or to the first frame of what is acted out before it."""
    host.animated = animated
    report(benchmark, lambda: answer_everything(host))


def test_undoing_the_last_sixty_answers(benchmark, host):
    answer_everything(host)
    report(benchmark, lambda: [timed(host.go_to, host.sitting.timeline.previous_stop) for _ in range(60)])


def test_the_gaps_in_which_the_window_is_deaf_while_a_bot_plays_a_whole_game(benchmark, host):
    def gaps():
        host.animated = False
        times = [timed(host.lend_seat, Span.GAME)]
        while host.phase is Phase.PLAYING:
            times.append(timed(lambda: None))
        return times

    report(benchmark, gaps)
