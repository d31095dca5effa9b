"""Any of a batch's games, played again for the Table."""

from core.board.work import Work
from core.files.errors import BreachplanError
from core.lab.study import Subject
from core.play.bots import bot_answer
from core.play.decisions import Decision
from core.play.game import Game
from core.play.sitting import Sitting
from core.play.timeline import Branch, Timeline

_USUAL_TURNS = 15


def replayed(subject: Subject, seed: int) -> Work[Sitting]:
    """It is the same game, because the seed decides every card and every choice."""
    game = Game.new(subject.rules.prepare(subject.mission), seed)
    seats = subject.variant.seats(game.scenario)
    while isinstance(game.pending, Decision):
        yield min(0.99, game.state.turn / (subject.mission.turn_limit or _USUAL_TURNS))
        try:
            game.answer(bot_answer(game, seats[game.pending.side]))
        except Exception as error:  # It is one of the games that the batch counted as an error.
            raise BreachplanError(f"The game with seed {seed} stops in turn {game.state.turn}. {error}") from error
    return Sitting(Timeline(Branch(game)), seats, notes=subject.mission.notes)
