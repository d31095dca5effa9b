from functools import partial

import pytest
from PySide6.QtWidgets import QPushButton

from app.table.asking.prompt_bar import Choice, PromptBar
from core.play.presentation.previews import Preview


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
