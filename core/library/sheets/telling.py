"""An import in words, for the preview and the command line alike."""

import re
from collections.abc import Iterator

from core.content.cards import MARK, Card
from core.content.catalogue import Catalogue
from core.files.delimited import CODE_PAGES
from core.library.cells import to_text
from core.library.fields import CardField, Sort
from core.library.placeholders import placeholders
from core.library.sheets.importing import Outcome
from core.library.sheets.tables import Table
from core.script.wording import listed

_ACCENTED_WORD = re.compile(r"\w{0,20}[^\x00-\x7f]\S{0,20}")


def worded(field: CardField, card: Card, cards: Catalogue) -> str:
    """On one line, with a placeholder's mark. What is JSON in a sheet is told as the card's face tells it."""
    text = to_text(field, field.of(card), cards) if field.sort is not Sort.OTHER else ""
    if field.sort in (Sort.ABILITIES, Sort.OTHER):
        facts = (fact for fact in card.face().notes if field.name in fact.fields or field.sort is Sort.OTHER)
        text = " ".join(f"{fact.label}: {fact.value.removesuffix('.')}." for fact in facts) or text
    return (one_line(text) or "none") + MARK * (field in placeholders(card))


def glance(card: Card) -> str:
    face = card.face()
    stats = (f"{fact.label} {fact.value}{MARK * fact.placeholder}" for fact in face.stats)
    return one_line(", ".join([face.subtitle + MARK * face.subtitle_is_placeholder, *stats]))


def remarks(table: Table, outcome: Outcome) -> Iterator[str]:
    """What was assumed or passed over."""
    if outcome.ignored:
        yield f"Left out, as these cards have no such value: {listed([f'“{each}”' for each in outcome.ignored])}."
    if encoding := table.sheet.guessed_encoding:
        words = (found[0] for row in table.sheet.rows for cell in row.cells if (found := _ACCENTED_WORD.search(cell)))
        alphabet = CODE_PAGES.get(encoding, encoding)
        yield f"The file does not say which letters it uses. They were read as {alphabet}, as in “{next(words, '')}”."


def one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))
