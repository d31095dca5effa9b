"""A game in figures, from its events.

For these and for the Lab, a game records each attack as `attack`, with at least its `model`, its `weapon` (a card's id,
or nothing), whether it `hit` and its `line` of two squares. It records each loss of health as `harm`, with the `model`,
where it is `at`, whom it was dealt `by` (or None) and the `wounds`. A try at a terminal is `hack`, with the `terminal`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from core.play.events import Event
from core.play.presentation.statistics import Figures, Force, Measure, Standing, Statistics
from core.play.refereeing.endings import closing_words
from core.play.refereeing.telling import MissionEvents
from core.play.refereeing.terms import NEUTRAL, OPPOSITION
from core.play.tabletop.position import Position
from core.play.tabletop.setup import Setup
from core.play.tabletop.showing.goals import goals
from core.play.tabletop.state import World

MEASURES = {
    "attacks": Measure("Attacks", "Each target of a shot, a blow or the like, with those made as a reaction."),
    "hits": Measure("Hits", "Attacks that landed, whether or not they did any harm."),
    "dealt": Measure("Damage dealt", "In full, even where less would have been enough."),
    "taken": Measure("Damage taken", "From any cause."),
    "downed": Measure("Models downed", "Those that it put out of the fight."),
    "squares": Measure("Squares moved", "Of its own accord or not."),
}


def statistics(setup: Setup[Any], world: World[Any], events: Sequence[Event]) -> Statistics:
    end = next((event for event in reversed(events) if event.kind == "end"), None)
    standings = (
        Standing(side, progress.score, tuple(goals(Position(setup, world, side))))
        for side, progress in world.progress.items()
    )
    verdict = MissionEvents(setup).on_end(**end.facts).sentence if end else ""
    forces = tuple(_forces(setup, world, tallies(events)))
    return Statistics(world.turn, verdict, closing_words(setup, world), tuple(standings), (*MEASURES.values(),), forces)


def tallies(events: Sequence[Event]) -> defaultdict[str, Counter[str]]:
    """By model, and then as in `MEASURES`."""
    found: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for event in events:
        facts = event.facts
        if event.kind == "attack":
            found[facts["model"]].update(attacks=1, hits=int(facts["hit"]))
        elif event.kind == "harm":
            found[facts["model"]]["taken"] += facts["wounds"]
            found[facts["by"]]["dealt"] += facts["wounds"]
        elif event.kind == "down":
            found[facts["by"]]["downed"] += 1
        elif event.kind == "move":
            found[facts["model"]]["squares"] += len(facts["path"]) - 1
    return found


def _forces(setup: Setup[Any], world: World[Any], deeds: Mapping[str, Counter[str]]) -> Iterator[Force]:
    """A member counts for the team that it began in. Other models come and go, so they are taken by kind."""
    forces: dict[str, defaultdict[str, Counter[str]]] = {s: defaultdict(Counter) for s in (*setup.sides, OPPOSITION)}
    for name, model in world.models.items():
        side, label = (
            (who.side, who.name) if (who := setup.recruits.get(name)) else (model.side, setup.cards.name(model.card))
        )
        if side != NEUTRAL:
            forces[side][label].update(deeds[name])
    for side, members in forces.items():
        if members:
            total = _figures(setup.side_name(side) if side else "Opposition", sum(members.values(), Counter[str]()))
            yield Force(setup.team_number(side), total, tuple(_figures(*member) for member in members.items()))


def _figures(name: str, tally: Counter[str]) -> Figures:
    return Figures(name, tuple(tally[measure] for measure in MEASURES))
