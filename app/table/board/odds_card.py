"""The odds of a test: the chances, both sums, the cards that are left, and what a hit would do."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from app.table.board.sheet import BODY, LINE, SMALL, STRONG, Sheet
from core.content.cards import MARK
from core.play.presentation.previews import Addend, Injury, Likelihood, Odds, Score
from core.script.wording import counted, numeral, signed
from editor.drawing.colours import faded
from editor.drawing.fonts import BLACK, BOLD
from editor.drawing.lettering import Lettering

_FIGURE, _TOTAL, _TINY = Lettering(26, BLACK), Lettering(13, BOLD), Lettering(10, SMALL.weight)
_GAP = 12
_TALLEST_BAR = 16
_CHANCES_ACROSS, _INJURIES_ACROSS = 3, 4


def write_odds(sheet: Sheet, odds: Odds) -> None:
    for start in range(0, len(odds.chances), _CHANCES_ACROSS):
        _write_chances(sheet, odds.chances[start : start + _CHANCES_ACROSS])
    if any(_is_wordy(score, (sheet.width - _GAP) / 2) for score in odds.scores):
        for score in odds.scores:
            _write_scores(sheet, score)
    else:
        _write_scores(sheet, *odds.scores)
    if odds.deck or odds.injuries or odds.injuries_key or odds.notes:
        sheet.rule()
    else:
        sheet.y += 4
    if odds.deck:
        _write_deck(sheet, odds.deck)
    sheet.y += 3 if odds.injuries else 0
    sheet.paragraph(odds.injuries_key, sheet.colours.muted, SMALL)
    sheet.y += 2 if odds.injuries else 0
    for start in range(0, len(odds.injuries), _INJURIES_ACROSS):
        _write_injuries(sheet, odds.injuries[start : start + _INJURIES_ACROSS])
    for note in odds.notes:
        sheet.paragraph(note, sheet.colours.muted, SMALL)


def has_placeholders(odds: Odds) -> bool:
    values: tuple[Addend | Injury, ...] = (*(term for score in odds.scores for term in score.terms), *odds.injuries)
    return any(value.placeholder for value in values) or any(MARK in note for note in odds.notes)


def _columns(sheet: Sheet, count: int, gap: float = _GAP) -> list[tuple[float, float]]:
    """The left and the right of each."""
    width = (sheet.width - gap * (count - 1)) / count
    return [(number * (width + gap), number * (width + gap) + width) for number in range(count)]


def _write_chances(sheet: Sheet, chances: Sequence[Likelihood]) -> None:
    """Their names are beside their figures, or under them if any has no room."""
    colours, columns = sheet.colours, _columns(sheet, len(chances))
    widest = max(_FIGURE.width(each.figure) + 6 + STRONG.width(each.name) for each in chances)
    drop = LINE if widest > columns[0][1] + _GAP / 2 else 0
    for (left, right), each in zip(columns, chances, strict=True):
        hope = 1 - each.chance if each.unwanted else each.chance
        colour = colours.good if hope >= 0.6 else colours.warning if hope >= 0.3 else colours.danger
        sheet.write(each.figure, left, 19, _FIGURE, colour)
        start = left if drop else left + _FIGURE.width(each.figure) + 6
        sheet.write(STRONG.elided(each.name, right + _GAP / 2 - start), start, 24 + drop, STRONG, colours.text)
        sheet.box(QRectF(left, 35 + drop, right - left, 4), colours.line, 2)
        sheet.box(QRectF(left, 35 + drop, (right - left) * each.chance, 4), colour, 2)
        sheet.write(each.aside, left, 49 + drop, SMALL, colours.muted)
    sheet.y += drop + (61 if any(each.aside for each in chances) else 47)


def _is_wordy(score: Score, room: float) -> bool:
    """Whether its figure would crowd its title out of a column."""
    return bool(score.figure) and STRONG.width(score.title) + _TOTAL.width(score.figure) + 16 > room


def _write_scores(sheet: Sheet, *scores: Score) -> None:
    colours, rows = sheet.colours, max(len(_working(score)) for score in scores)
    for (left, right), score in zip(_columns(sheet, len(scores)), scores, strict=True):
        sheet.box(QRectF(left, 0, right - left, 20), colours.raised if colours.dark else colours.ground, 4)
        total = score.figure or numeral(score.total)
        room = right - left - max(34, _TOTAL.width(total) + 16)
        sheet.write(STRONG.elided(score.title, room), left + 6, 10, STRONG, colours.text)
        sheet.write(total, right - 6, 10, _TOTAL, colours.text, anchor=1)
        for row, term in enumerate(_working(score)):
            y, amount = 30 + row * (LINE - 1), term.figure or (signed if row else numeral)(term.amount)
            name = BODY.elided(term.name, right - left - max(40, BODY.width(amount) + 22)) + MARK * term.placeholder
            sheet.write(name, left + 6, y, BODY, colours.muted)
            sheet.write(amount, right - 6, y, BODY, colours.text, anchor=1)
    sheet.y += 22 + rows * (LINE - 1)


def _working(score: Score) -> Sequence[Addend]:
    """Nothing, where its only term would say again what its heading does."""
    said = [(term.name, term.figure, term.placeholder) for term in score.terms]
    return () if score.figure and said == [(score.title, score.figure, False)] else score.terms


def _write_deck(sheet: Sheet, deck: Sequence[tuple[str, int]]) -> None:
    colours, start, most = sheet.colours, 84, max(1, *(copies for _, copies in deck))
    sheet.write(counted(sum(copies for _, copies in deck), "card"), 0, 12, STRONG, colours.text)
    sheet.write("left to draw", 0, 27, SMALL, colours.muted)
    step, floor = (sheet.width - start) / len(deck), 10 + _TALLEST_BAR
    for number, (value, copies) in enumerate(deck):
        left, height = start + number * step, max(1, _TALLEST_BAR * copies / most)
        ink = colours.accent if copies else colours.line
        sheet.box(QRectF(left + 2, floor - height, step - 4, height), faded(ink, 0.75), 1.5)
        sheet.write(value, left + step / 2, floor + 8, SMALL, colours.text if copies else colours.muted, anchor=0.5)
        if copies:
            sheet.write(f"×{copies}", left + step / 2, floor - height - 6, _TINY, colours.muted, anchor=0.5)
    sheet.y += floor + 16


def _write_injuries(sheet: Sheet, injuries: Sequence[Injury]) -> None:
    colours = sheet.colours
    for (left, right), injury in zip(_columns(sheet, _INJURIES_ACROSS, 4), injuries, strict=False):
        middle, ink = (left + right) / 2, colours.text if injury.wounds else colours.muted
        sheet.box(QRectF(left, 0, right - left, 47), colours.raised if colours.dark else colours.ground, 4)
        sheet.write(injury.place, middle, 10, SMALL, colours.muted, anchor=0.5)
        sheet.write(counted(injury.wounds, "wound"), middle, 24, STRONG, ink, anchor=0.5)
        sheet.write(injury.working + MARK * injury.placeholder, middle, 38, _TINY, colours.muted, anchor=0.5)
    sheet.y += 51
