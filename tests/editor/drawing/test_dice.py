from dataclasses import replace
from typing import get_args

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter

from core.board.squares import Square
from core.mission.scene import Mark, Piece
from core.play.presentation.dice import Die, Outcome, Throw
from editor.drawing.brushwork import Brushwork
from editor.drawing.colours import DARK
from editor.drawing.dice import paint_die
from editor.drawing.fixtures import paint_terminal
from editor.drawing.pieces import paint_piece
from editor.widgets.dice import DiceView

pytestmark = pytest.mark.usefixtures("qapp")

WHITE = "#ffffff"
ONE_INK = replace(DARK, wall=WHITE, good=WHITE, objective=WHITE, muted=WHITE, danger=WHITE, teams=(WHITE, WHITE))


def picture(paint):
    image = QImage(64, 64, QImage.Format.Format_RGB32)
    image.fill(QColor(DARK.panel))
    with QPainter(image) as painter:
        painter.translate(32, 32)
        paint(painter)
    return bytes(image.constBits())


def die_picture(die):
    return picture(lambda painter: paint_die(painter, die, QPointF(), 40, ONE_INK))


def token_picture(paint):
    def scaled(painter):
        painter.scale(40, 40)
        paint(Brushwork(painter, ONE_INK, 40))

    return picture(scaled)


def test_every_kind_of_die_looks_different_in_one_colour():
    dice = [
        Die(sides, 3, outcome, special)
        for sides in (4, 6, 8, 10, 12, 20)
        for outcome in get_args(Outcome)
        for special in (False, True)
    ]
    assert len(set(map(die_picture, dice))) == len(dice)


def test_a_terminals_holder_is_told_by_more_than_colour():
    def terminal(holder):
        return token_picture(lambda work: paint_terminal(work, QPointF(), 1, taken=True, holder=holder))

    assert terminal(0) != terminal(1)


def test_a_token_shows_each_mark_until_it_has_no_more_room():
    marks = [Mark(icon, icon) for icon in ("fire", "poison", "isolated", "targeted", "aim")]

    def token(count):
        piece = Piece("a", "A", Square(0, 0), "soldier", 0, tag="A", marks=tuple(marks[:count]))
        return token_picture(lambda work: paint_piece(work, piece, QPointF()))

    assert len({token(count) for count in range(5)}) == 5
    assert token(4) == token(5)


def test_the_view_wraps_a_pool_and_says_it_in_words():
    pool = Throw("Ada", (Die(10, 3, "hit", special=True), *[Die(10, 9, "miss")] * 9), "1 Hit")
    view = DiceView([Throw("Bo", (Die(6, 2), Die(8, 7)))])
    assert view.accessibleDescription() == "Bo, 1d6 + 1d8: 2, 7"
    view.show_throws([pool])
    assert view.accessibleDescription().startswith("Ada, 10d10: 3 (special, hit), 9 (miss), ")
    assert view.heightForWidth(200) > view.heightForWidth(600)
