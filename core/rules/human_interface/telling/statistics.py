"""A game in figures, from its events."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from core.play.events import Event
from core.play.presentation.statistics import Figures, Force, Measure, Standing, Statistics
from core.play.presentation.status import Goal
from core.play.refereeing.endings import closing_words
from core.play.refereeing.telling import MissionEvents
from core.play.refereeing.terms import neutral_of, opponent_card
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import OPFOR, State
from core.rules.human_interface.telling.goals import goals
from core.rules.human_interface.telling.tallies import Tallies
from core.rules.human_interface.view import SideView

COUNTS = {
    "attacks": Measure("Attacks", "Shots, blows and grenades, with those made as a reaction."),
    "hits": Measure("Hits", "Whether or not armour stopped them. A grenade or a mine can hit several models."),
    "dealt": Measure("Wounds dealt", "By hits, and in full, even where fewer would have been enough."),
    "taken": Measure("Wounds taken", "From any cause, and in full, even where fewer would have been enough."),
    "downed": Measure("Models downed", "Models that its hits eliminated or knocked unconscious."),
    "squares": Measure("Squares moved", "On foot, with steps into cover."),
    "hacks": Measure("Network attacks", "On terminals and on a rival’s network."),
    "battles": Measure("Battles won", "Battles between programs, in attack or in defence."),
}
_LUCK = Measure(
    "Luck",
    "How much better or worse than the deck’s average its CanDo cards were, per card, in attacks, defences, tests and "
    "battles. In a standard test, low is better. A card counts as its text or a redraw left it.",
    signed=True,
)


def statistics(setup: Setup, state: State, events: Sequence[Event]) -> Statistics:
    end = next((event for event in reversed(events) if event.kind == "end"), None)
    return Statistics(
        turns=state.turn,
        verdict=MissionEvents(setup).on_end(**end.facts).sentence if end else "",
        story=closing_words(setup, state.world),
        standings=tuple(_standing(SideView(setup, state, side), events) for side in setup.sides),
        measures=(*COUNTS.values(), _LUCK),
        forces=tuple(_forces(setup, Tallies(setup, events))),
    )


def _standing(view: SideView, events: Sequence[Event]) -> Standing:
    shown = (event.facts for event in events if event.kind == "agenda" and event.facts["side"] == view.side)
    agendas = (Goal(f"Secret Agenda: {view.setup.cards.name(each['card'])}.", each["achieved"]) for each in shown)
    return Standing(view.side, view.world.progress[view.side].score, (*goals(view), *agendas))


def _forces(setup: Setup, tallies: Tallies) -> Iterator[Force]:
    """A character counts for the team that it began in. The OPFOR come and go, so they are taken by kind."""
    for team, side in enumerate(setup.sides):
        members = {each.name: [tallies.models[model]] for model, each in setup.recruits.items() if each.side == side}
        yield _force(tallies, team, setup.side_name(side), members, tallies.networks[side])
    kinds = defaultdict(list)
    for model, tally in tallies.models.items():
        if model not in setup.recruits and not neutral_of(model):
            kinds[opponent_card(model)].append(tally)
    members = {setup.cards.name(card) + f" × {len(each)}" * (len(each) > 1): each for card, each in kinds.items()}
    if programs := tallies.networks[OPFOR]:
        members["Terminals’ programs"] = [programs]
    if members:
        yield _force(tallies, None, "OPFOR", members, Counter())


def _force(
    tallies: Tallies, team: int | None, name: str, members: dict[str, list[Counter[str]]], besides: Counter[str]
) -> Force:
    def figures(label: str, parts: list[Counter[str]]) -> Figures:
        tally = sum(parts, Counter[str]())
        return Figures(label, (*(tally[count] for count in COUNTS), tallies.luck(tally)))

    total = figures(name, [besides, *(part for parts in members.values() for part in parts)])
    return Force(team, total, tuple(figures(label, parts) for label, parts in members.items()))
