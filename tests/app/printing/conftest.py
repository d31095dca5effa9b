import pytest

from app.printing.paper import Order, Paper
from tests.app.printing.reading import print_and_read, text_of

SIZES = {Paper.A4: (595, 842), Paper.LETTER: (612, 792)}
UNPRINTABLE_EDGE = 12


@pytest.fixture
def read(qapp, tmp_path):
    """Prints a job, and holds every page to its size and its margins."""

    def read(job, **order):
        pages = print_and_read(job, order := Order(**order), tmp_path / "out.pdf")
        for page in pages:
            width, height = page.size
            assert (page.size, page.pictures) == (SIZES[order.paper], 0)
            assert page.text
            for left, bottom, right, top in page.boxes:
                assert UNPRINTABLE_EDGE <= left <= right <= width - UNPRINTABLE_EDGE
                assert UNPRINTABLE_EDGE <= bottom <= top <= height - UNPRINTABLE_EDGE
        assert "an unofficial tool" in text_of(pages)
        return pages

    return read
