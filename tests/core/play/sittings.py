"""Plays at a sitting as the Table would, and says all that one holds."""

from core.files.versions import fingerprint
from core.play.bots import bot_answer
from core.play.decisions import Chance
from tests.core.play.checker import record


def play(sitting, answers, bot="scripted"):
    """A bot stands in for the people, for so many of their replies or to the end."""
    timeline = sitting.timeline
    while pending := sitting.game.pending:
        if reply := sitting.automatic_reply():
            timeline.give(reply)
        elif answers:
            answers -= 1
            timeline.note_stop()
            timeline.give(pending.outcomes[-1] if isinstance(pending, Chance) else bot_answer(sitting.game, bot))
        else:
            return


def everything_in(sitting):
    timeline = sitting.timeline
    branches = [
        (played(branch.game), branch.stops, branch.game.turn_starts) for branch in (timeline.branch, *timeline.others)
    ]
    return played(sitting.game), branches, sitting.bots, sitting.typed, sitting.orders, sitting.notes


def played(game):
    return game.seed, fingerprint(record(game).encode()), dict(game.next_cards)
