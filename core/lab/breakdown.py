"""A batch's tables. Averages are over the games that finished."""

from collections import Counter
from collections.abc import Mapping

from core.board.board import Board
from core.lab.rates import Rate
from core.lab.study import RATE_COLUMNS, rate_cells
from core.lab.tables import Share, Table
from core.lab.tally import Tally, percentile
from core.play.observation import Deed, Topic
from core.script.wording import sentence_case

LENGTH = "Game length"


def causes(tally: Tally) -> Table:
    losses = tally.ended_in("loss")
    rows = [(sentence_case(cause.in_full), count, Share(count / losses)) for cause, count in tally.causes()]
    return Table("Why games are lost", ("Losses that", "Games", "Share"), rows)


def objectives(tally: Tally, names: Mapping[str, str], turn_word: str) -> Table:
    """Four in five of the games that meet one do so from its early turn to its late one."""
    turns: dict[str, Counter[int]] = {goal: tally.about(Topic.MET, goal) for goal in names}
    rows = [
        (names[goal], Share(met.total() / tally.finished), *(percentile(met, share) for share in (0.1, 0.5, 0.9)))
        for goal, met in turns.items()
        if tally.finished
    ]
    return Table(f"The {turn_word} in which objectives fall", ("Objective", "Met", "Early", "Usual", "Late"), rows)


def models(tally: Tally) -> Table:
    deeds, games = tally.about(Topic.MODEL), tally.finished
    labels = sorted({key[:2] for key in deeds}, key=lambda label: (deeds[*label, Deed.FIELDED] > games, label))
    rows = [
        (
            name,
            force,
            deeds[force, name, Deed.FIELDED] / games,
            Share(deeds[force, name, Deed.FELL] / max(1, deeds[force, name, Deed.FIELDED])),
            deeds[force, name, Deed.DEALT] / games,
            deeds[force, name, Deed.TOOK] / games,
        )
        for force, name in labels
    ]
    return Table("Casualties and wounds, in a game", ("Model", "Force", "Fielded", "Fall", "Dealt", "Taken"), rows)


def weapons(tally: Tally) -> Table:
    uses = tally.about(Topic.WEAPON)
    totals = {key[:2]: uses[*key[:2], True] + uses[*key[:2], False] for key in uses}
    rows = [
        (name, force, count / tally.finished, Share(uses[force, name, True] / count))
        for (force, name), count in sorted(totals.items(), key=lambda each: (each[0][0], -each[1]))
    ]
    return Table("Weapons, in a game", ("Weapon", "Force", "Attacks", "Hit"), rows)


def terminals(tally: Tally) -> Table:
    hacks, games = tally.about(Topic.HACK), tally.finished
    rows = [
        (
            sentence_case(name),
            hacks[name, "tried"] / games,
            Share(min(1, hacks[name, "taken"] / hacks[name, "tried"])) if hacks[name, "tried"] else None,
            Share(hacks[name, "held"] / games),
        )
        for name in dict.fromkeys(name for name, _ in hacks)
    ]
    return Table("Hacking", ("Terminal", "Attacks", "Succeed", "Taken"), rows)


def first_mover(tally: Tally) -> Rate:
    """Of the games that someone won."""
    results = tally.about(Topic.FIRST_MOVER)
    return Rate(results["win"], results["win"] + results["loss"])


def first_player(tally: Tally) -> Table:
    rate = first_mover(tally)
    rows = [("Whoever activates first", *rate_cells(rate))] if rate.of else []
    return Table("First-player advantage, draws aside", ("Side", *RATE_COLUMNS), rows)


def lengths(tally: Tally, turn_word: str) -> Table:
    wins, losses, draws = tally.lengths("win"), tally.lengths("loss"), tally.lengths("draw")
    rows = [(turn, wins[turn], losses[turn], draws[turn]) for turn in sorted(wins + losses + draws)]
    return Table(LENGTH, (turn_word.capitalize(), "Wins", "Losses", "Draws"), rows)


def rooms(tally: Tally, board: Board, *, with_alarms: bool) -> Table:
    entered, alarms, games = tally.about(Topic.ENTERED), tally.about(Topic.ALARM), tally.finished
    areas = board.plan.areas.values() if games else ()
    rows = [(area.name, Share(entered[area.id] / games), alarms[area.id] / games) for area in areas]
    columns = 3 if with_alarms else 2
    return Table("Rooms", ("Room", "Entered", "Alarms")[:columns], [row[:columns] for row in rows])
