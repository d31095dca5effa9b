"""A study's answer on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.lab.heat import HEATS, heat_key, paint_heat
from app.printing.blocks import Block, column_width, grid, hanging, kept, spaced
from app.printing.maps import LEGIBLE, Map
from app.printing.masthead import masthead
from app.printing.pages import Pages
from app.printing.paper import Order
from app.printing.printout import Printout, notice, one_line
from app.printing.special_rules import Step, bulleted
from app.printing.text import ASIDE, NAME, SMALL, SUBHEADING, paragraph, section
from core.lab.rates import Rate
from core.lab.simulation import Simulation
from core.lab.study import Study
from core.lab.sweep import Sweep
from core.lab.tables import Table, shown
from core.mission.scene import opening_scene
from core.play.observation import Heat
from editor.drawing.colours import PAPER, mixed
from editor.drawing.fonts import BOLD
from editor.drawing.shapes import NO_PEN, pen

_NUMBER_COLUMN, _BAR_LABELS, _BAR = 52, 90, 15
_USUAL_MAP, _SHORT_TABLE = 215, 16
_CAPTIONS = 40
"""The height of a heat map's title and key."""
_HEAD = replace(ASIDE.lettering, weight=BOLD)


def lab_report(study: Study, order: Order) -> Printout:
    pages, subject = Pages(order), study.subject
    width, kicker = pages.width, f"{subject.rules.title} · {study.kind} · seed {study.seed}"
    title, word = one_line(subject.mission.title, "Untitled"), subject.rules.turn_word
    pages.add(masthead(kicker, title, subject.last_turn, width, turn_word=word))
    pages.add(
        [*spaced(10, paragraph(study.headline, width, NAME)), *spaced(3, paragraph(subject.caveat, width, ASIDE))]
    )
    pages.add(section("Findings", width, bulleted(map(Step, study.remarks()), width)))
    if isinstance(study, Simulation):
        pages.add(section("On the board", width, _heat_maps(study, pages)))
    if isinstance(study, Sweep):
        bars = [
            _bar(study.knob.words(value), tally.rate, width) for value, tally in study.points.items() if tally.games
        ]
        pages.add(section("Win rate, with its 95% interval", width, bars))
    for table in study.tables():
        rows = list(_rows(table, width))
        pages.add(section(table.title, width, [*kept(rows[:-1]), *rows[-1:]] if len(rows) <= _SHORT_TABLE else rows))
    names = ", ".join(record.name for record in subject.invented)
    pages.add(section("Placeholders that it relies on", width, paragraph(f"{names}.", width, ASIDE) if names else []))
    return pages.printout(subject.title, notice(subject.rules))


def _heat_maps(study: Simulation, pages: Pages) -> list[Block]:
    """Two abreast, if the rooms' names can be read at that size."""
    half = _bare_map(study, column_width(pages.width, 2))
    columns = 2 if half.scale(half.bounds, pages.tallest - _CAPTIONS) >= LEGIBLE else 1
    plan = half if columns == 2 else _bare_map(study, pages.width)
    scale = min(max(LEGIBLE, plan.scale(plan.bounds, _USUAL_MAP)), plan.scale(plan.bounds, pages.tallest - _CAPTIONS))

    def captioned(heat: Heat, width: float) -> list[Block]:
        values = study.heat(heat)
        picture = plan.block(plan.bounds, scale, partial(paint_heat, heat=heat, values=values, colours=PAPER))
        return [
            *paragraph(HEATS[heat][0], width, SUBHEADING),
            picture,
            *paragraph(heat_key(heat, values), width, ASIDE),
        ]

    return list(grid([partial(captioned, heat) for heat in study.heats], columns, pages.width, pages.tallest, gap=8))


def _bare_map(study: Simulation, width: float) -> Map:
    """Markers, models and tags are left off, as they would pass for heat."""
    mission, rules = study.subject.mission, study.subject.rules
    markers = frozenset(marker.id for marker in mission.board.markers)
    scene = replace(opening_scene(mission, rules.cards), pieces=(), art=(), lifted_markers=markers)
    return Map(study.board, scene, (), rules, width, tagged=False)


def _bar(label: str, rate: Rate, width: float) -> Block:
    def paint(painter: QPainter) -> None:
        SMALL.lettering.draw(painter, label, QPointF(_BAR_LABELS - 8, _BAR / 2), PAPER.text, anchor=1)
        painter.translate(_BAR_LABELS, 0)
        length, (low, high) = width - _BAR_LABELS - 30, rate.interval
        painter.fillRect(QRectF(0, 2, length, _BAR - 4), QColor(PAPER.panel))
        painter.fillRect(QRectF(0, 2, length * rate.value, _BAR - 4), mixed(PAPER.ground, PAPER.accent, 0.4))
        painter.setPen(pen(PAPER.text, 0.9))
        painter.drawLine(QLineF(length * low, _BAR / 2, length * high, _BAR / 2))
        painter.setPen(NO_PEN)
        _HEAD.draw(painter, str(rate), QPointF(length + 28, _BAR / 2), PAPER.text, anchor=1)

    return Block(_BAR, paint)


def _rows(table: Table, width: float) -> Iterator[Block]:
    """The first column wraps, and the others are a line each."""
    widths = [_NUMBER_COLUMN * (1 if table.is_numeric(n) else 1.6) for n in range(1, len(table.columns))]
    first = width - sum(widths)

    def paint(cells: Sequence[str], is_head: bool, painter: QPainter) -> None:
        right, lettering = first, _HEAD if is_head else SMALL.lettering
        for cell, room in zip(cells, widths, strict=True):
            right += room
            lettering.draw(painter, lettering.elided(cell, room - 4), QPointF(right, 5.3), PAPER.text, anchor=1)
        if not is_head:
            painter.setPen(pen(PAPER.line, 0.4))
            painter.drawLine(QLineF(0, -1.5, width, -1.5))

    head = paragraph("", first, SMALL, lead=table.columns[0])
    yield from kept(hanging(partial(paint, table.columns[1:], True), 0, head))
    for name, *cells in ([*map(shown, row)] for row in table.rows):
        yield from spaced(3, hanging(partial(paint, cells, False), 0, paragraph(name or "–", first - 6, SMALL)))
