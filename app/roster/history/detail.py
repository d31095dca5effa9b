"""One game in full."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtWidgets import QWidget

from app.roster.history.standing import RESULT_COLOURS, Standing
from app.roster.listing import day_and_time, figure
from app.roster.results.lines import card, marked, priced, prose, stack, times
from app.roster.results.questions import Goal, goals
from campaign.charter import Charter
from campaign.design.outcomes import flags_that_matter
from campaign.design.wording import flag_words
from campaign.games import Sortie
from campaign.history import PlayedGame, Seat
from core.content.catalogue import Catalogue
from core.script.wording import counted, sentence_case
from editor.widgets.labels import Label, section


def tell_figures(figures: Mapping[str, int]) -> str:
    """Those that are not nought."""
    return " · ".join(
        f"{label} {figure(number)}".replace(" ", "\N{NO-BREAK SPACE}") for label, number in figures.items() if number
    )


def game_detail(standing: Standing, sortie: Sortie, charter: Charter) -> QWidget:
    game, objectives = standing.game, goals(sortie, charter.rules)
    facts = [f"Game {standing.number}", day_and_time(game.time)]
    facts += [counted(game.debrief.turns, "turn")] if game.debrief.turns else []
    marks = (marked(mark.glyph, mark.colour, mark.meaning, mark.colour) for mark in standing.marks)
    parts = [stack(prose(game.title, "sum"), prose(" · ".join(facts), "muted"), *marks, spacing=4)]
    for seat, team in zip(game.seats, standing.teams, strict=True):
        parts.append(card(*_seat(seat, team, objectives[seat.side], sortie.cards, charter)))
    if flags := [flag for flag in flags_that_matter(sortie.mission, charter.design) if flag in game.debrief.flags]:
        happened = (marked("flag-outline", "accent", sentence_case(flag_words(flag))) for flag in flags)
        parts.append(stack(section("What else happened"), *happened))
    return stack(*parts, *_note(game), spacing=12)


def _note(game: PlayedGame) -> list[QWidget]:
    return [stack(section("Note"), prose(game.debrief.note))] if game.debrief.note else []


def _seat(seat: Seat, team: str, objectives: Sequence[Goal], cards: Catalogue, charter: Charter) -> Iterator[QWidget]:
    told = seat.debrief
    score = f", {counted(told.score, 'point')}" if told.score else ""
    yield priced(prose(team, "heading"), told.result.capitalize() + score, RESULT_COLOURS[told.result])
    for goal in objectives:
        if goal.id in told.met:
            yield marked("check", "good", goal.sentence)
        else:
            yield marked("close", "muted", f"Not met: {goal.sentence}", "muted")
    yield _title("The squad")
    for fielded, fate in seat.fates():
        yield priced(prose(fielded.member.name or cards.name(fielded.member.card)), charter.steps.tell_fate(fate))
        if figures := tell_figures(fate.figures):
            yield prose(figures, "footnote")
    if seat.award.pay:
        yield _title("Pay")
        yield from (priced(prose(line.reason), figure(line.amount, sign=True)) for line in seat.award.pay)
    if len(seat.award.pay) > 1:
        yield priced(prose("In all", "muted"), charter.money(seat.award.amount), "muted")
    for title, items in (("Loot carried out", told.loot), ("To the armoury", seat.award.items)):
        if items:
            yield _title(title)
            yield prose(", ".join(times(cards.name(item), items.count(item)) for item in dict.fromkeys(items)))


def _title(text: str) -> Label:
    title = section(text)
    title.setContentsMargins(0, 8, 0, 0)
    title.setIndent(0)
    return title
