"""The card that floats over the board, beside what is being pointed at."""

from collections.abc import Collection, Iterator, Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.table.board.canvas import PlayBoard
from app.table.board.focus import Focus
from app.table.board.odds_card import has_placeholders, write_odds
from app.table.board.placement import place
from app.table.board.sheet import BODY, LINE, SMALL, STRONG, TITLE, Sheet
from app.table.tones import tone_colour
from core.board.squares import Square
from core.content.cards import MARK
from core.play.presentation.previews import Hazard, Preview
from editor.drawing import marks
from editor.drawing.colours import Colours, current_colours, faded
from editor.drawing.navigation import RULER
from editor.drawing.shapes import bounds_of, centre_of, grown, pen, rect_of, square_at

_WIDTH, _ODDS_WIDTH, _PADDING = 250, 296, 10
_COLUMN = 39
_MOST_HAZARDS = 4


class Tip(QWidget):
    """It never covers its own square, and keeps off the marks that go with it where it can."""

    def __init__(self, board: PlayBoard) -> None:
        super().__init__(board)
        self.setAccessibleName("Preview")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._board = board
        self._focus: Focus | None = None
        self._reach: Collection[Square] = ()
        self._menu = QRect()
        self._sheet = Sheet(0, current_colours())
        self._picture: QPixmap | None = None
        self.hide()
        board.zoom_changed.connect(self._move_into_place)
        for bar in (board.horizontalScrollBar(), board.verticalScrollBar()):
            bar.valueChanged.connect(self._move_into_place)

    def tell_of(self, focus: Focus | None, reach: Collection[Square], menu: QWidget | None = None) -> None:
        """It would rather keep off the squares in `reach`, and the `menu`, too."""
        self._focus, self._reach, self._picture = focus, reach, None
        self._menu = QRect(self._board.mapFromGlobal(menu.pos()), menu.size()) if menu else QRect()
        self._sheet = _written(focus, current_colours()) if focus else Sheet(0, current_colours())
        self.setAccessibleDescription(" ".join(self._sheet.words))
        self._move_into_place()
        self.setVisible(bool(self._sheet.words))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._focus and self._sheet.colours is not current_colours():
            self._sheet, self._picture = _written(self._focus, current_colours()), None
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.size() != self.size() * ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                self._paint_card(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    @property
    def _full_size(self) -> QSizeF:
        return QSizeF(self._sheet.widest + 2 * _PADDING, self._sheet.y + 2 * _PADDING - 4)

    def _paint_card(self, painter: QPainter) -> None:
        colours, focus, size = self._sheet.colours, self._focus, self._full_size
        refused, hinted = bool(focus and focus.refusal), bool(focus and focus.hinted)
        edge = colours.danger if refused else colours.objective if hinted else faded(colours.muted, 0.6)
        with marks.saved(painter):
            painter.scale(self.width() / size.width(), self.height() / size.height())
            painter.setBrush(QColor(colours.panel))
            painter.setPen(pen(edge, 1))
            painter.drawRoundedRect(grown(QRectF(0, 0, size.width(), size.height()), -0.5), 7, 7)
            painter.translate(_PADDING, _PADDING - 2)
            self._sheet.paint(painter)

    def _move_into_place(self) -> None:
        board, focus = self._board, self._focus
        if focus is None or not self._sheet.words:
            return
        pixels = board.viewportTransform().mapRect
        door = [square for edge in focus.spot.door.edges for square in edge] if focus.spot.door else []
        subject = pixels(grown(bounds_of([focus.spot.square, *door]), 0.2))
        neighbours = board.parentWidget().children() if board.parentWidget() else []
        covers = [each for each in neighbours if isinstance(each, QWidget) and each is not board and each.isVisible()]
        shunned = [
            *((pixels(rect_of(square)), 12.0) for square in _marked(focus)),
            *((pixels(rect_of(piece.at)), 2.0) for piece in board.shown_scene.pieces),
            *((pixels(rect_of(square)), 0.5) for square in self._reach),
            *((QRectF(each.geometry().translated(QPoint() - board.pos())), 12.0) for each in covers),
            (QRectF(self._menu), 40.0),
        ]
        room = QRectF(board.viewport().rect()).adjusted(RULER + 4, RULER + 4, -4, -4)
        self.setGeometry(place(self._full_size, subject, room, shunned).toRect())


def _marked(focus: Focus) -> set[Square]:
    squares: set[Square] = set()
    if preview := focus.preview:
        squares.update(preview.path, preview.area, _along(preview.shot))
    if focus.journey:
        squares.update(focus.journey.onlookers, *(_along((each.source, each.at)) for each in focus.journey.hazards))
    if focus.refusal:
        squares.update(_along(focus.refusal.line), *focus.refusal.edges, filter(None, [focus.refusal.blocker]))
    return squares


def _along(line: tuple[Square, Square] | None) -> Iterator[Square]:
    if line:
        start, end = map(centre_of, line)
        steps = max(1, round((end - start).manhattanLength()))
        yield from (square_at(start + (end - start) * (step / steps)) for step in range(steps + 1))


def _written(focus: Focus, colours: Colours) -> Sheet:
    preview = focus.preview
    odds = preview.odds if preview else None
    sheet = Sheet(_ODDS_WIDTH if odds else _WIDTH, colours)
    if focus.hinted:
        sheet.paragraph("The bot would choose", colours.objective, STRONG, glyph="lightbulb-on-outline")
    _write_heading(sheet, focus.title, preview)
    if odds:
        write_odds(sheet, odds)
    elif preview:
        for detail in preview.details:
            sheet.paragraph(detail, colours.muted)
    if focus.refusal:
        sheet.paragraph(focus.refusal.text, colours.danger, STRONG, glyph="cancel")
    _write_hazards(sheet, focus.journey.hazards if focus.journey else ())
    for remark in focus.remarks:
        sheet.paragraph(remark.text, tone_colour(remark.tone, colours))
    if len(focus.previews) > 1:
        _write_options(sheet, focus.previews, focus.foremost)
    if odds and has_placeholders(odds):
        sheet.paragraph(f"{MARK} Placeholder, not the printed value.", colours.muted, SMALL)
    return sheet


def _write_heading(sheet: Sheet, title: str, preview: Preview | None) -> None:
    colours, label = sheet.colours, preview.label if preview and preview.label != title else ""
    odds = preview.odds if preview else None
    aside = " · ".join(filter(None, (odds.setting, odds.cost))) if odds else preview.summary if preview else ""
    heading = TITLE.elided(title or label, sheet.width - (BODY.width(aside) + 12 if odds else 0))
    if not heading:
        return
    sheet.write(heading, 0, 10, TITLE, colours.text)
    if odds:
        sheet.write(aside, sheet.width, 11, BODY, colours.muted, anchor=1)
    sheet.y += 20
    sheet.paragraph(": ".join(filter(None, (label if title else "", "" if odds else aside))), colours.accent, STRONG)


def _write_hazards(sheet: Sheet, hazards: Sequence[Hazard]) -> None:
    lines = [hazard.text for hazard in hazards[:_MOST_HAZARDS]]
    if unlisted := len(hazards[_MOST_HAZARDS:]):
        lines.append(f"And {unlisted} more, marked on the way.")
    for line in lines:
        sheet.paragraph(line, sheet.colours.warning, glyph="lightning-bolt")


def _write_options(sheet: Sheet, previews: Sequence[Preview], foremost: int) -> None:
    colours = sheet.colours
    sheet.rule()
    if shown := previews[foremost].odds:
        for place_from_end, each in enumerate(reversed(shown.chances)):
            heading = each.name.removeprefix("to ")
            sheet.write(heading, sheet.width - _COLUMN * place_from_end, 5, SMALL, colours.muted, anchor=1)
        sheet.write("Click to choose", 0, 5, SMALL, colours.muted)
        sheet.y += 12
    for number, preview in enumerate(previews):
        odds, ink = preview.odds, colours.accent if number == foremost else colours.text
        figures = [odds.cost, *(each.figure for each in odds.chances)] if odds else [preview.summary]
        room = _COLUMN * len(figures) if odds else BODY.width(preview.summary) + 8
        sheet.write(BODY.elided(preview.label, sheet.width - room), 0, LINE / 2, BODY, ink)
        for place_from_end, figure in enumerate(reversed(figures)):
            sheet.write(figure, sheet.width - _COLUMN * place_from_end, LINE / 2, BODY, ink, anchor=1)
        sheet.y += LINE
