"""A few cards side by side, a line for each thing that they print."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QWidget

from app.cards.strokes import marked
from app.cards.widget import placeholder_legend
from app.roster.market.offer import kit_of
from app.roster.results.lines import Scroll, prose
from app.roster.team.deals import Deal
from core.content.cards import Card, Fact
from editor.widgets.dialogs import Message
from editor.widgets.labels import Label

MOST_COMPARED = 4
_COLUMN, _LABELS = 210, 130
_TALLEST = 510


def compare(parent: QWidget, offers: Sequence[tuple[Card, Deal]], buyer: str) -> Deal | None:
    """Returns the deal that the user chooses, if any. `buyer` is whom equipment would be for."""
    dialog, chosen = Message(parent, "Side by side", "What is the same on every card is dimmed.", "Close"), list[Deal]()
    sheet = QFrame()
    grid = QGridLayout(sheet)
    grid.setContentsMargins(0, 4, 0, 4)
    grid.setHorizontalSpacing(16)
    grid.setVerticalSpacing(9)
    grid.setColumnMinimumWidth(0, _LABELS - 16)
    columns = [_by_label(card, deal, buyer) for card, deal in offers]
    labels = sorted(dict.fromkeys(label for column in columns for label in column), key=lambda label: label[0])
    for row, label in enumerate(labels, 1):
        cells = [column.get(label, "–") for column in columns]
        grid.addWidget(Label(label[1], "muted"), row, 0, Qt.AlignmentFlag.AlignTop)
        for place, cell in enumerate(cells, 1):
            grid.addWidget(prose(cell, "muted" if len(set(cells)) == 1 else ""), row, place, Qt.AlignmentFlag.AlignTop)

    def choose(deal: Deal) -> None:
        chosen.append(deal)
        dialog.accept()

    for place, (card, deal) in enumerate(offers, 1):
        button = QPushButton(f"{deal.verb} anyway…" if deal.quote.refusal else deal.verb, autoDefault=False)
        button.setAccessibleName(f"{deal.verb} {card.name}")
        button.clicked.connect(lambda _=False, deal=deal: choose(deal))
        grid.addWidget(prose(card.name, "heading"), 0, place, Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(button, len(labels) + 1, place)
        grid.setColumnStretch(place, 1)
    width = _LABELS + _COLUMN * len(offers)
    scroller = Scroll("Comparison")
    scroller.hold(sheet)
    scroller.setFixedHeight(min(_TALLEST, sheet.heightForWidth(width - 16) + 12))
    dialog.setMinimumWidth(width + 48)
    dialog.content.addWidget(scroller)
    dialog.content.addWidget(placeholder_legend())
    dialog.ask()
    return next(iter(chosen), None)


def _by_label(card: Card, deal: Deal, buyer: str) -> dict[tuple[int, str], str]:
    """The number keeps like lines together. Abilities go by other names on each card, so they share a line."""
    cells: dict[tuple[int, str], list[str]] = {}
    for rank, label, text in _lines(card, deal, buyer):
        cells.setdefault((rank, label), []).append(text)
    return {label: "\n".join(texts) for label, texts in cells.items()}


def _lines(card: Card, deal: Deal, buyer: str) -> Iterator[tuple[int, str, str]]:
    face, quote = card.face(), deal.quote
    yield 0, "Price", "Not for sale" if card.cost is None else deal.price
    yield 0, "Type", marked(face.subtitle, face.subtitle_is_placeholder)
    yield from ((1, fact.label, _value(fact)) for fact in face.stats)
    yield from ((2, "Text", f"{fact.label}: {_value(fact)}") for fact in face.notes)
    yield from ((3, fact.label, _value(fact)) for fact in kit_of(card, quote.roster.cards))
    yield from ((4, f"For {buyer}", effect) for effect in deal.effects)
    yield from ((5, "The rules", trouble) for trouble in (quote.refusal, *quote.advice) if trouble)


def _value(fact: Fact) -> str:
    return marked(fact.value, fact.placeholder)
