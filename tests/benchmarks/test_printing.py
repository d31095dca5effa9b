"""From a mission in memory to its PDF on disk."""

import pytest

from app.printing.jobs import for_a_design, for_a_mission
from app.printing.paper import Matter, Order
from app.printing.press import write_pdf
from core.board.work import finished
from tests.benchmarks.timing import report, timed
from tests.campaign.design.test_progress import design_of
from tests.campaign.heist import shipped
from tests.editor.drawing.boards import city_block


def times(jobs, matter, path):
    """The jobs are made anew each time, so that nothing is kept from the last."""
    return [timed(lambda: finished(write_pdf(finished(jobs()[matter].lay_out(Order())), path))) for _ in range(7)]


@pytest.mark.parametrize("matter", [Matter.SHEET, Matter.BOARD, Matter.CARDS])
@pytest.mark.parametrize("make", [lambda: shipped("cold-storage"), city_block], ids=["cold-storage", "100x100"])
def test_a_mission(benchmark, qapp, ruleset, tmp_path, make, matter):
    report(benchmark, lambda: times(lambda: for_a_mission(make(), ruleset), matter, tmp_path / "out.pdf"))


def test_a_booklet_of_ten_missions(benchmark, qapp, ruleset, tmp_path):
    missions = ("cold-storage", "second-opinion", "closing-bell") * 4
    chapters = {name: {"mission": shipped(mission)} for name, mission in zip("abcdefghij", missions, strict=False)}
    design = design_of("a>b", "a>c", "b>d", "c>d", "d>e", "e>f", "f>g", "g>h", "h>i", "i>j", "j>end", **chapters)
    report(benchmark, lambda: times(lambda: for_a_design(design, ruleset), Matter.BOOKLET, tmp_path / "out.pdf"))
