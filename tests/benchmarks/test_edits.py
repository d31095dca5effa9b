"""A whole edit in the real window: the history, the problems, the panels, an overlay and the painting."""

import pytest
from PySide6.QtWidgets import QProgressBar

from core.board.squares import Square
from editor.overlays.exposure import EXPOSURE
from editor.overlays.sight import SIGHT
from editor.overlays.turns import turns_overlay
from tests.benchmarks.studio import Site, Studio, every_edit
from tests.editor.drawing.boards import city_block
from tests.ui import user, window

__all__ = ["user", "window"]


def time_edits(benchmark, studio, edit, rounds):
    bars = studio.user.window.findChildren(QProgressBar)

    def finish():
        studio.frame()
        while any(bar.isVisible() for bar in bars):
            studio.frame()

    def prepare():
        fresh = studio.fresh_edit(edit)
        finish()
        return (fresh,), {}

    def push(fresh):
        studio.document.push(fresh)
        finish()

    benchmark.pedantic(push, setup=prepare, rounds=rounds)


@every_edit
@pytest.mark.parametrize("overlay", [SIGHT, turns_overlay("turn"), EXPOSURE], ids=lambda overlay: overlay.title)
def test_an_edit_to_cold_storage(benchmark, user, cold_storage, ruleset, overlay, edit):
    studio = Studio(user, Site(cold_storage, Square.named("K18")), ruleset)
    user.keys(overlay.shortcut)
    user.hover("N12")
    time_edits(benchmark, studio, edit, rounds=7)


@every_edit
def test_an_edit_to_100x100_with_no_overlay(benchmark, user, ruleset, edit):
    time_edits(benchmark, Studio(user, Site(city_block(), Square(54, 90)), ruleset), edit, rounds=3)
