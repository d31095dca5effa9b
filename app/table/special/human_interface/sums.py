"""Paints a battle's two sums: as odds before it is fought, and term by term as it is."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.table.special.human_interface.ink import CENTRE, RIGHT, heading, plate, wrap, wrapped_height, write
from app.table.tones import tone_colour
from core.content.cards import MARK
from core.play.presentation.lines import Line
from core.rules.human_interface.telling.cyber_lessons import PRIMER
from core.rules.human_interface.telling.cyber_odds import Forecast
from core.rules.human_interface.telling.cyber_sums import BattleLine, Sum, Upshot
from core.script.wording import percent, signed
from editor.drawing.colours import current_colours, faded, mixed
from editor.drawing.fonts import BLACK, BOLD, MEDIUM, font

_TERM, _TITLE, _TOTAL, _GAP = 15, 21, 24, 5


@dataclass(frozen=True)
class Report:
    """A battle, with what else has come of the action that it was part of."""

    battle: BattleLine
    story: tuple[Line, ...]

    @staticmethod
    def after(lines: list[Line], earlier: "Report | None" = None) -> "Report | None":
        """With no new battle in `lines`, `earlier` is given whatever more has come of it."""
        story = [*(earlier.story if earlier else ()), *(n for n in lines if isinstance(n, BattleLine | Upshot))]
        fought = [number for number, line in enumerate(story) if isinstance(line, BattleLine)]
        if not fought:
            return None
        battle = story[fought[-1]]
        assert isinstance(battle, BattleLine)
        return Report(battle, tuple(story[fought[-1] :][:3]))

    @property
    def words(self) -> str:
        return " ".join(line.sentence for line in self.story)

    def height(self, width: float) -> float:
        told = sum(wrapped_height(width, line.sentence, font(12, MEDIUM)) + 2 for line in self.story)
        return 18 + _height(self.battle.attack, self.battle.defence) + _GAP + told


def paint_report(painter: QPainter, rect: QRectF, report: Report, progress: float = 1) -> None:
    """`progress`, from 0 to 1, brings in the terms one by one, then the cards, and then what came of them."""
    battle, colours = report.battle, current_colours()
    heading(painter, QRectF(rect.left(), rect.top(), rect.width(), 16), "The last battle")
    sums = (battle.attack, battle.defence)
    winner = None if progress < 1 else battle.attack if battle.won else battle.defence
    top = rect.top() + 18 + _paint_sums(painter, rect.adjusted(0, 18, 0, 0), sums, winner, progress) + _GAP
    for line in report.story if winner else ():
        room = QRectF(rect.left(), top, rect.width(), rect.bottom() - top)
        top += wrap(painter, room, line.sentence, font(12, MEDIUM), tone_colour(line.tone, colours)) + 2


def paint_odds(painter: QPainter, rect: QRectF, odds: Forecast) -> float:
    """Returns the height that it took."""
    colours, left, top, width = current_colours(), rect.left(), rect.top(), rect.width()
    tint = colours.good if odds.chance >= 0.6 else colours.warning if odds.chance >= 0.35 else colours.danger
    title = odds.subject if odds.best_cost is None else f"{odds.subject} · best for {odds.best_cost} SR"
    heading(painter, QRectF(left, top, width, 16), title)
    write(painter, QRectF(left, top + 15, 84, 34), percent(odds.chance), font(30, BLACK), tint)
    write(
        painter, QRectF(left + 84, top + 17, width - 84, 16), odds.proviso or "to win", font(12, MEDIUM), colours.text
    )
    bar = QRectF(left + 84, top + 36, width - 84, 6)
    plate(painter, bar, colours.line, radius=3)
    plate(painter, QRectF(bar.left(), bar.top(), bar.width() * odds.chance, bar.height()), tint, radius=3)
    sums = (odds.theirs, odds.ours) if odds.defending else (odds.ours, odds.theirs)
    top += 52 + _paint_sums(painter, rect.adjusted(0, 52, 0, 0), sums) + _GAP
    for word, colour, stake in (("Win", colours.good, odds.if_won), ("Lose", colours.danger, odds.if_lost)):
        if top + wrapped_height(width - 34, stake, font(11)) <= rect.bottom():
            write(painter, QRectF(left, top, 34, 13), word, font(11, BOLD), colour)
            top += wrap(painter, QRectF(left + 34, top, width - 34, 60), stake, font(11), colours.text) + 3
    for note in odds.notes:
        if top + wrapped_height(width, note, font(11)) <= rect.bottom():
            top += wrap(painter, QRectF(left, top, width, 60), note, font(11), colours.muted) + 3
    return top - rect.top()


def _height(*sums: Sum) -> float:
    return _TITLE + _TERM * (1 + max(len(each.terms) + bool(each.spread) for each in sums)) + _TOTAL


def _paint_sums(
    painter: QPainter, rect: QRectF, sums: tuple[Sum, Sum], winner: Sum | None = None, progress: float = 1
) -> float:
    """The attacker's is at the left."""
    colours, width, height = current_colours(), (rect.width() - _GAP) / 2, _height(*sums)
    for column, (each, role) in enumerate(zip(sums, ("Attack", "Defence"), strict=True)):
        box = QRectF(rect.left() + column * (width + _GAP), rect.top(), width, height)
        won = each is winner
        fill = mixed(colours.raised, colours.accent, 0.14) if won else colours.raised
        plate(painter, box, fill, colours.accent if won else colours.line, 5)
        _paint_sum(painter, box.adjusted(6, 0, -6, 0), each, f"{role} wins" if won else role, progress)
    return height


def _paint_sum(painter: QPainter, box: QRectF, each: Sum, role: str, progress: float) -> None:
    colours = current_colours()
    write(painter, QRectF(box.left(), box.top() + 2, box.width(), _TITLE - 2), each.title, font(12, BOLD), colours.text)
    rows = [(term.name + MARK * term.placeholder, signed(term.amount)) for term in each.terms]
    if each.spread:
        rows = [("Strength" + MARK * each.spread_is_invented, each.figure)]
    rows.append(("CanDo card", "?" if each.card is None else signed(each.card)))
    for number, (name, amount) in enumerate(rows[: int(progress * (len(rows) + 1))]):
        line = QRectF(box.left(), box.top() + _TITLE + number * _TERM, box.width(), _TERM)
        write(painter, line.adjusted(0, 0, -20, 0), name, font(11), colours.muted)
        write(painter, line, amount, font(12, BOLD), colours.text, RIGHT)
    foot = QRectF(box.left(), box.bottom() - _TOTAL + 2, box.width(), _TOTAL - 3)
    painter.fillRect(QRectF(foot.left(), foot.top(), foot.width(), 1), faded(colours.muted, 0.4))
    write(painter, foot, role, font(11, MEDIUM), colours.muted)
    if progress >= 1:
        total = f"{each.figure} + ?" if each.card is None else each.figure
        write(painter, foot, total, font(13 if each.spread else 15, BLACK), colours.text, RIGHT)


def paint_primer(painter: QPainter, rect: QRectF) -> None:
    """For when there are neither odds nor a battle to show."""
    colours, top = current_colours(), rect.top() + 24
    heading(painter, QRectF(rect.left(), rect.top(), rect.width(), 16), "How a battle goes")
    for number, sentence in enumerate(PRIMER, 1):
        badge = QRectF(rect.left(), top, 18, 18)
        plate(painter, badge, colours.raised, colours.line, 9)
        write(painter, badge, str(number), font(11, BOLD), colours.accent, CENTRE)
        room = QRectF(rect.left() + 26, top + 1, rect.width() - 26, 90)
        top += wrap(painter, room, sentence, font(12), colours.text) + 12
