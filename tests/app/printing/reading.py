"""Prints to a PDF, and reads that back."""

from contextlib import closing
from dataclasses import dataclass

import pypdfium2 as pdfium

from app.printing.press import write_pdf
from core.board.work import finished

FOOTNOTE = "* A placeholder"


@dataclass
class Page:
    size: tuple[int, int]
    lines: list[str]
    boxes: list[tuple[float, float, float, float]]
    pictures: int

    @classmethod
    def read(cls, page):
        text = page.get_textpage()
        return cls(
            tuple(round(side) for side in page.get_size()),
            [line.strip() for line in text.get_text_range().splitlines()],
            [text.get_rect(index) for index in range(text.count_rects())],
            len(list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))),
        )

    @property
    def text(self):
        return " ".join(self.lines)

    @property
    def body(self):
        """Without the footnote and the footer."""
        return self.text.split(FOOTNOTE)[0].split("Made with Breachplan")[0].strip()


def print_and_read(job, order, path):
    finished(write_pdf(finished(job.lay_out(order)), path))
    return read(path)


def read(path):
    with closing(pdfium.PdfDocument(path)) as document:
        return [Page.read(page) for page in document]


def text_of(pages):
    return " ".join(page.text for page in pages).replace("\xa0", " ")
