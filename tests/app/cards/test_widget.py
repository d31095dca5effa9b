import pytest
from PySide6.QtGui import QColor

from app.cards.strokes import STAT_HEIGHT
from app.cards.widget import CARD_WIDTH, CardButton, CardWidget
from core.content.cards import LEGEND, Card, CardFace, Fact, Origin
from editor.drawing.colours import current_colours

pytestmark = pytest.mark.usefixtures("qapp")


def official(card):
    return card.but(origins=dict.fromkeys(type(card).model_fields, Origin.RULEBOOK))


def shows_a_mark(widget):
    widget.resize(widget.sizeHint())
    image, mark = widget.grab().toImage(), QColor(current_colours().warning)
    pixels = {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}
    return any(abs(colour.hue() - mark.hue()) < 8 and colour.saturation() > 120 for colour in map(QColor, pixels))


@pytest.mark.parametrize("form", [CardWidget, CardButton])
def test_a_mark_is_painted_only_where_there_is_a_placeholder(ruleset, form):
    card = ruleset.cards["backdoor"]
    assert shows_a_mark(form(card))
    assert not shows_a_mark(form(official(card)))


def test_its_words_mark_placeholders_and_explain_the_mark(ruleset):
    card = ruleset.cards["len-ka"].but(cost=90, speed=5)
    lines = CardWidget(card, price=True).accessibleDescription().splitlines()
    assert {"Len.Ka", "Cost: 90*", "Speed: 5*", "Mental: 7", LEGEND} <= set(lines)
    assert "*" not in CardWidget(official(card), price=True).accessibleDescription()


def test_every_card_is_drawn_differently(ruleset):
    images = [CardWidget(card).grab().toImage() for card in ruleset.cards]
    assert len({bytes(image.constBits()) for image in images}) == len(images)


def test_a_narrow_card_grows_to_hold_its_words(ruleset):
    widget = CardWidget(ruleset.cards["stressmayer-sg4-custom"])
    assert widget.heightForWidth(220) > widget.heightForWidth(600)


def test_a_disabled_card_says_why_in_plain_text(ruleset):
    button = CardButton(ruleset.cards["styx"])
    button.disable_because("<b>& no resources")
    assert not button.isEnabled()
    assert "&lt;b&gt;&amp; no resources" in button.toolTip()


def test_values_that_are_too_many_for_one_row_take_a_second(qapp):
    class Trooper(Card):
        def face(self):
            return CardFace("Trooper", tuple(Fact(label, "13", placeholder=True) for label in "ABCDEFGHI"))

    widget = CardWidget(Trooper(id="a", kind="trooper", name="A"))
    assert widget.heightForWidth(CARD_WIDTH) == widget.heightForWidth(500) + STAT_HEIGHT + 3
