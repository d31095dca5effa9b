import re
from contextlib import closing
from dataclasses import dataclass

import pypdfium2 as pdfium
import pytest

from app.printing.sheet import Paper, export_sheet
from core.files.errors import UnwritableError
from core.mission.model import Opposition, Team
from tests.editor.drawing.boards import city_block, mission, shambles

MARGIN = 24
HEADINGS = ("BRIEFING", "OBJECTIVES", "TERMINALS", "SECURITY PROTOCOL", "TEAM", "STILL TO FIX")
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


@pytest.fixture
def printed(qapp, tmp_path, ruleset):
    """Prints a mission, checks what must hold of every sheet, and gives its pages."""

    def print_and_read(mission, paper=Paper.A4):
        export_sheet(mission, ruleset, tmp_path / "sheet.pdf", paper)
        with closing(pdfium.PdfDocument(tmp_path / "sheet.pdf")) as document:
            pages = [Page.read(page) for page in document]
        for number, page in enumerate(pages, 1):
            width, height = page.size
            for left, bottom, right, top in page.boxes:
                assert MARGIN <= left <= right <= width - MARGIN
                assert MARGIN <= bottom <= top <= height - MARGIN
            assert page.pictures == 0
            assert "an unofficial tool" in page.text
            assert f"{number} / {len(pages)}" in page.text
            assert not page.body.endswith(HEADINGS)
        return pages

    return print_and_read


def text_of(pages):
    return " ".join(page.text for page in pages)


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792))])
def test_cold_storage_is_two_pages_with_the_map_on_the_first(printed, cold_storage, paper, size):
    front, back = printed(cold_storage, paper)
    assert front.size == back.size == size
    for words in ("COLD STORAGE", "TURN LIMIT 14", cold_storage.briefing, "SECURITY OFFICE", "AC AD", "Locked door."):
        assert words in front.text


def test_the_sheet_says_how_to_set_up_and_win(printed, cold_storage):
    text = text_of(printed(cold_storage))
    for words in (
        "Take control of Terminal 2 at Y15 (Cryo lab).",
        "At Y15 (Cryo lab). Strength 2.",
        "Unlocked doors: S14–T14.",
        "SECURITY PROTOCOL A 4 × Black Site Agent",
        "B 2 × Tanken N1 Set up at L20 (Garage) and AA10 (Vault). Losses are replaced.",
        "Nakamura Chain Gun",
        "Borg Squad. Set up at B11, B12, C11 and C12.",
        "Len.Ka",
    ):
        assert words in text


def test_placeholders_alone_are_marked_and_their_page_explains_the_mark(printed, cold_storage):
    front, back = printed(cold_storage)
    assert re.search(r"Kruger R7 · Range 4, Damage 5, Max range \d+\*", back.text)
    assert re.search(r"PHYSICAL \d\* SPEED 4 WOUNDS \d\*", back.text)
    assert FOOTNOTE in back.text
    assert "*" not in front.text


def test_the_legend_lists_only_what_is_used(printed):
    board = {"markers": [{"id": "up", "kind": "lift", "at": "A1"}], "terminals": [{"id": "t", "at": "B1"}]}
    text = text_of(printed(mission([{"id": "a", "at": "A1", "size": [5, 5]}], board=board)))
    labels = ["Lift.", "Basic terminal.", "Exit.", "Entry.", "Enemy.", "Security Terminal.", "door.", "Hallway."]
    assert [label for label in labels if label in text] == ["Lift.", "Basic terminal."]


def test_opposition_that_arrives_and_a_team_that_is_brought_are_explained(printed, cold_storage):
    arrivals = Opposition(card="tanken-n1", count=3, at=["L20"], reinforce=False)
    text = text_of(printed(cold_storage.but(opposition=[arrivals], teams=[Team(id="crew", budget=300, size=2)])))
    assert "Set up 2 more at the entries. Losses are not replaced." in text
    assert "the standard team is shown" in text
    assert "up to 2 members and 300 credits" in text


def test_long_text_and_long_lists_flow_on_and_nothing_is_lost(printed, cold_storage):
    title, briefing = ([f"{stem}{n}Z" for n in range(count)] for stem, count in (("T", 400), ("b", 2500)))
    crowded = cold_storage.but(
        title=" ".join(title),
        briefing=" ".join(briefing) + "\n\n" + "ю" * 400,
        opposition=[Opposition(card="tanken-n1", count=n) for n in range(100, 130)]
        + [Opposition(card="black-site-agent", equipment=["great-sword"] * 90)],
    )
    text = text_of(printed(crowded, Paper.LETTER))
    assert set(title + briefing) <= set(text.split())
    assert text.count("ю") == 400
    assert all(f"{n} × Tanken N1" in text for n in range(100, 130))
    assert text.count("Great Sword ·") == 90


@pytest.mark.parametrize("lines", range(30, 54, 3))
def test_a_heading_stays_with_its_text_wherever_the_page_ends(printed, lines):
    pages = printed(mission(briefing="Line\n" * lines))
    assert any("OBJECTIVES None has been set." in page.text for page in pages)


def test_a_board_too_large_to_read_is_also_printed_in_parts(printed):
    text = text_of(printed(city_block()))
    assert "MAP: A1 TO AG50" in text
    assert all(f"ROOM {n} " in text for n in range(100))


def test_an_empty_mission_prints(printed):
    text = text_of(printed(mission(title=" ")))
    assert "UNTITLED MISSION" in text
    assert "No rooms have been drawn." in text


def test_a_faulty_mission_prints_with_its_errors_and_its_text_as_typed(printed):
    text = text_of(printed(shambles().but(briefing="<b>Zażółć</b> &amp; Склад")))
    for words in ("<b>Zażółć</b> &amp; Склад", "3 × dragon", "spoon There is no such card.", "portal.", "STILL TO FIX"):
        assert words in text


def test_a_failed_write_is_reported_and_spares_the_old_sheet(qapp, tmp_path, monkeypatch, cold_storage, ruleset):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    sheet = tmp_path / "sheet.pdf"
    sheet.write_bytes(b"old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(UnwritableError, match="no space left"):
        export_sheet(cold_storage, ruleset, sheet, Paper.A4)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
