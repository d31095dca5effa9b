"""What the card beside the pointer says."""

from collections.abc import Sequence

from app.table.board.focus import Focus
from app.table.board.odds_card import has_placeholders, write_odds
from app.table.board.sheet import BODY, LINE, SMALL, STRONG, TITLE, Sheet
from app.table.tones import tone_colour
from core.content.cards import MARK
from core.play.presentation.previews import Hazard, Preview
from editor.drawing.colours import Colours

_WIDTH, _ODDS_WIDTH, _COLUMN = 250, 296, 39
_MOST_HAZARDS, _MOST_OPTIONS = 4, 6


def sheet_for(focus: Focus, colours: Colours) -> Sheet:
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
    """A long list is cut to those round the `foremost`. Chances have columns only if they are of the same things."""
    colours, start = sheet.colours, max(0, min(foremost - _MOST_OPTIONS // 2, len(previews) - _MOST_OPTIONS))
    kinds = {tuple(each.name.removeprefix("to ") for each in p.odds.chances) for p in previews if p.odds}
    is_tabular = len(kinds) == 1 and all(SMALL.width(heading) < _COLUMN for heading in min(kinds))
    sheet.rule()
    if previews[foremost].odds:
        for place_from_end, heading in enumerate(reversed(min(kinds)) if is_tabular else ()):
            sheet.write(heading, sheet.width - _COLUMN * place_from_end, 5, SMALL, colours.muted, anchor=1)
        sheet.write("Click to choose", 0, 5, SMALL, colours.muted)
        sheet.y += 12
    for number, preview in enumerate(previews[start : start + _MOST_OPTIONS], start):
        odds, ink = preview.odds if is_tabular else None, colours.accent if number == foremost else colours.text
        summary = BODY.elided(preview.summary, max(sheet.width / 2, sheet.width - BODY.width(preview.label) - 9))
        figures = [odds.cost, *(each.figure for each in odds.chances)] if odds else [summary]
        room = _COLUMN * len(figures) if odds else BODY.width(summary) + 8
        sheet.write(BODY.elided(preview.label, sheet.width - room), 0, LINE / 2, BODY, ink)
        for place_from_end, figure in enumerate(reversed(figures)):
            sheet.write(figure, sheet.width - _COLUMN * place_from_end, LINE / 2, BODY, ink, anchor=1)
        sheet.y += LINE
    if unlisted := len(previews[_MOST_OPTIONS:]):
        sheet.paragraph(f"And {unlisted} more.", colours.muted, SMALL)
