"""Lengths on paper, measured from the PDF."""

from contextlib import closing

import numpy as np
import pypdfium2 as pdfium
import pytest
from PySide6.QtPrintSupport import QPrinter

from app.printing.dialogs.printing import printer_for
from app.printing.jobs import for_a_mission
from app.printing.paper import Matter, Order, Paper
from app.printing.press import print_pages
from core.board.work import finished
from tests.app.printing.reading import print_and_read
from tests.editor.drawing.boards import mission

PIXELS_PER_MM = 20
HALL = mission([{"id": "hall", "at": "A1", "size": [40, 40]}])


def rendered(path, number):
    with closing(pdfium.PdfDocument(path)) as document:
        return document[number].render(scale=PIXELS_PER_MM * 25.4 / 72, grayscale=True).to_numpy().squeeze().copy()


def lines_in(strip, lighter_than=225):
    """The middle of each dark run, in millimetres."""
    edges = np.flatnonzero(np.diff(np.concatenate([[0], strip < lighter_than, [0]])))
    return (edges[::2] + edges[1::2]) / 2 / PIXELS_PER_MM


def inner_page(pages):
    return next(
        n for n, page in enumerate(pages) if all(side in page.text for side in ("Above:", "Left:", "Right:", "Below:"))
    )


def assert_squares_are(millimetres, picture):
    inside = round((15 + millimetres / 2) * PIXELS_PER_MM)
    across = lines_in(picture[inside])
    down = lines_in(picture[: -30 * PIXELS_PER_MM, round((across[-2] - millimetres / 2) * PIXELS_PER_MM)])
    for lines in (across[-4:], down[-4:]):
        assert np.diff(lines) == pytest.approx([millimetres] * 3, abs=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("millimetres", [30, 25.4, 40])
def test_a_square_is_its_stated_size(qapp, ruleset, tmp_path, paper, millimetres):
    job, path = for_a_mission(HALL, ruleset)[Matter.BOARD], tmp_path / "board.pdf"
    pages = print_and_read(job, Order(paper=paper, square_mm=millimetres), path)
    assert f"{millimetres:g} MM A SQUARE" in pages[0].text
    assert_squares_are(millimetres, rendered(path, inner_page(pages)))


@pytest.mark.slow
def test_a_printer_gets_the_same_size(qapp, ruleset, tmp_path):
    job = for_a_mission(HALL, ruleset)[Matter.BOARD]
    number, printout = inner_page(print_and_read(job, Order(), tmp_path / "a.pdf")), finished(job.lay_out(Order()))
    printer = printer_for(printout, two_sided=False)
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    finished(print_pages(printout.pages[number : number + 1], printer))
    assert np.abs(rendered(tmp_path / "printed.pdf", 0).astype(int) - rendered(tmp_path / "a.pdf", number)).mean() < 0.1
    assert_squares_are(30, rendered(tmp_path / "printed.pdf", 0))


def test_neighbours_overlap_with_their_crosses_at_the_same_place(qapp, ruleset, cold_storage, tmp_path):
    pages = print_and_read(for_a_mission(cold_storage, ruleset)[Matter.BOARD], Order(), tmp_path / "board.pdf")
    assert "Right: 7" in pages[6].text
    left, right = (rendered(tmp_path / "board.pdf", number).astype(int) for number in (6, 7))
    join, rows = round((595 * 25.4 / 72 / 2 - 90) * PIXELS_PER_MM), slice(11 * PIXELS_PER_MM, 259 * PIXELS_PER_MM)
    strips = [page[rows, at - 90 : at + 90] for page, at in ((left, join + 180 * PIXELS_PER_MM), (right, join))]
    assert strips[0].std() > 40
    assert np.abs(strips[0] - strips[1]).mean() < 4


def test_pages_with_no_floor_are_skipped(qapp, ruleset, tmp_path):
    corners = mission([{"id": "a", "at": "C3", "size": [2, 2]}, {"id": "b", "at": "AZ60", "size": [1, 1]}])
    pages = print_and_read(for_a_mission(corners, ruleset)[Matter.BOARD], Order(), tmp_path / "board.pdf")
    assert (len(pages), "2 PAGES" in pages[0].text) == (3, True)


def test_the_ruler_is_true(qapp, ruleset, tmp_path):
    print_and_read(for_a_mission(HALL, ruleset)[Matter.BOARD], Order(), tmp_path / "board.pdf")
    rows = (lines_in(row, 128) for row in rendered(tmp_path / "board.pdf", 0)[::10])
    ticks = next(lines for lines in rows if len(lines) == 161)
    assert ticks[-1] - ticks[0] == pytest.approx(160, abs=0.1)


@pytest.mark.parametrize("paper", Paper)
def test_cards_are_63_by_88_and_each_back_lies_behind_its_front(qapp, ruleset, cold_storage, tmp_path, paper):
    path = tmp_path / "cards.pdf"
    print_and_read(for_a_mission(cold_storage, ruleset)[Matter.CARDS], Order(paper=paper), path)
    front = rendered(path, 0)
    top = round(front.shape[0] / 2 - 135 * PIXELS_PER_MM)
    right = round(front.shape[1] / 2 + 97.5 * PIXELS_PER_MM)
    assert np.diff(lines_in(front[top])) == pytest.approx([63] * 3, abs=0.1)
    assert np.diff(lines_in(front[:, right])) == pytest.approx([88] * 3, abs=0.1)
    with closing(pdfium.PdfDocument(path)) as document:
        (width, _), places = document[0].get_size(), []
        for page in (document[0], document[1]):
            text = page.get_textpage()
            places.append(text.get_charbox(text.search("Len.Ka").get_next()[0]))
    card = 63 * 72 / 25.4
    assert (places[1][0] - places[0][0], places[1][1]) == pytest.approx((2 * card, places[0][1]), abs=0.1)
    assert places[0][0] < width / 3
