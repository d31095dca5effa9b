"""One game in full."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtWidgets import QWidget

from app.roster.history.standing import RESULT_COLOURS, Standing
from app.roster.interlude.telling import tell_changes, tell_happening
from app.roster.listing import day_and_time
from app.roster.results.lines import card, marked, priced, prose, stack, subheading
from app.roster.results.questions import Goal, goals
from campaign.charter import Charter
from campaign.design.outcomes import flags_that_matter
from campaign.design.wording import flag_words
from campaign.figures import figure, times
from campaign.games import Sortie
from campaign.history import PlayedGame, Seat
from campaign.interludes.outcome import Outcome
from core.script.wording import counted, sentence_case
from editor.widgets.labels import section

_DIE_SIZE = 24


def tell_figures(figures: Mapping[str, int]) -> str:
    """Those that are not nought."""
    return " · ".join(
        f"{label} {figure(number)}".replace(" ", "\N{NO-BREAK SPACE}") for label, number in figures.items() if number
    )


def game_detail(standing: Standing, sortie: Sortie, charter: Charter) -> QWidget:
    game, objectives = standing.game, goals(sortie, charter.rules)
    facts = [f"Game {standing.number}", day_and_time(game.time)]
    facts += [counted(game.debrief.turns, charter.rules.turn_word)] if game.debrief.turns else []
    marks = (marked(mark.glyph, mark.colour, mark.meaning, mark.colour) for mark in standing.marks)
    parts = [stack(prose(game.title, "sum"), prose(" · ".join(facts), "muted"), *marks, spacing=4)]
    for seat, team in zip(game.seats, standing.teams, strict=True):
        parts.append(card(*_seat(seat, team, objectives[seat.side], sortie, charter)))
        if charter.steps.interlude_title and (game.counts or seat.interlude):
            parts.append(card(*_interlude(seat.interlude, charter.steps.interlude_title)))
    if flags := [flag for flag in flags_that_matter(sortie.mission, charter.design) if flag in game.debrief.flags]:
        happened = (marked("flag-outline", "accent", sentence_case(flag_words(flag))) for flag in flags)
        parts.append(stack(section("What else happened"), *happened))
    return stack(*parts, *_note(game), spacing=12)


def _note(game: PlayedGame) -> list[QWidget]:
    return [stack(section("Note"), prose(game.debrief.note))] if game.debrief.note else []


def _seat(seat: Seat, team: str, objectives: Sequence[Goal], sortie: Sortie, charter: Charter) -> Iterator[QWidget]:
    told, cards = seat.debrief, sortie.cards
    score = f", {counted(told.score, 'point')}" if told.score else ""
    yield priced(prose(team, "heading"), told.result.capitalize() + score, RESULT_COLOURS[told.result])
    for goal in objectives:
        if goal.id in told.met:
            yield marked("check", "good", goal.sentence)
        else:
            yield marked("close", "muted", f"Not met: {goal.sentence}", "muted")
    yield from _tallies(seat, sortie, charter)
    yield subheading("The squad")
    for fielded, fate in seat.fates():
        yield priced(prose(cards.name_of(fielded.member)), charter.steps.tell_fate(fate))
        if figures := tell_figures(fate.figures):
            yield prose(figures, "footnote")
    if seat.award.pay:
        yield subheading("Pay")
        yield from (priced(prose(line.reason), figure(line.amount, sign=True)) for line in seat.award.pay)
    if len(seat.award.pay) > 1:
        yield priced(prose("In all", "muted"), charter.money(seat.award.amount), "muted")
    for title, items in (("Loot carried out", told.loot), ("To the armoury", seat.award.items)):
        if items:
            yield subheading(title)
            yield prose(", ".join(times(cards.name(item), items.count(item)) for item in dict.fromkeys(items)))


def _tallies(seat: Seat, sortie: Sortie, charter: Charter) -> Iterator[QWidget]:
    """Those that are not nought."""
    squad = next(squad for squad in sortie.squads() if squad.id == seat.side)
    for gauge in charter.rules.campaign_steps(charter.settings, sortie.cards).tallies(squad):
        if reading := seat.debrief.tallies.get(gauge.id):
            yield priced(prose(gauge.label, "muted"), dict(enumerate(gauge.words)).get(reading, figure(reading)))


def _interlude(outcome: Outcome | None, title: str) -> Iterator[QWidget]:
    if outcome is None:
        yield priced(prose(title, "heading"), "Yet to be played", "muted")
        return
    how = "Skipped" if outcome.skipped else "Own dice" if outcome.typed else ""
    yield priced(prose(title, "heading"), how, "muted")
    yield from (tell_happening(happening, _DIE_SIZE) for happening in outcome.happenings)
    if outcome.changes:
        yield subheading("What changed")
        yield from tell_changes(outcome.changes)
