from functools import partial

import pytest
from PySide6.QtWidgets import QPushButton

from app.table.asking.prompt_bar import Choice, PromptBar
from core.play.decisions import Answer
from core.play.presentation.previews import Preview
from tests.ui import settle


@pytest.mark.parametrize(("count", "has_a_menu"), [(5, False), (25, True)])
def test_choices_that_do_not_fit_are_all_listed_in_a_menu(qtbot, count, has_a_menu):
    qtbot.addWidget(bar := PromptBar())
    bar.resize(940, 105)
    chosen = []
    bar.ask("Hack", "", [Choice(Preview(f"Program {n}", "50%"), partial(chosen.append, n)) for n in range(count)])
    menus = [button.menu() for button in bar.findChildren(QPushButton) if button.menu()]
    assert len(menus) == has_a_menu
    for menu in menus:
        assert menu.actions()[-1].text() == "Program 24\t50%"
        menu.actions()[-1].trigger()
        assert chosen == [24]


def test_draw_and_skip_keep_their_places_from_the_first_turn_on(user, sit):
    def edges():
        settle()
        skip, draw = (user.find(label, QPushButton) for label in ("Skip Cyberwarfare", "Draw and go on"))
        return skip.mapToGlobal(skip.rect().topLeft()).x(), draw.mapToGlobal(draw.rect().topRight()).x()

    player = sit()
    first, game = edges(), player.table.game
    assert not player.table.findChild(PromptBar).has_usual
    player.give(Answer("skip"))
    while game.pending.kind != "refill":
        player.give(player.table.host.question.prompt.usual or game.pending.answers()[-1])
    assert (game.state.turn, edges()) == (2, first)
