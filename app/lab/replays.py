"""Any of a batch's games, played again for the Table."""

from core.board.work import Work
from core.files.errors import BreachplanError
from core.lab.games import playing_out
from core.lab.study import Subject
from core.play.game import Game
from core.play.sitting import Sitting
from core.play.timeline import Branch, Timeline

_USUAL_TURNS = 15


def replayed(subject: Subject, seed: int) -> Work[Sitting]:
    """It is the same game, because the seed decides all luck and every choice."""
    game = Game.new(subject.rules.prepare(subject.mission), seed)
    seats = subject.variant.seats(game.scenario)
    try:
        for turn in playing_out(game, seats):
            yield min(0.99, turn / (subject.last_turn or _USUAL_TURNS))
    except Exception as error:  # It is one of the games that the batch counted as an error.
        when = f"{subject.rules.turn_word} {game.state.turn}"
        raise BreachplanError(f"The game with seed {seed} stops in {when}. {error}") from error
    return Sitting(Timeline(Branch(game)), seats, notes=subject.mission.notes)
