"""A tile of the user's own in missions: its art, its openings, and swapping it in."""

from contextlib import closing

import pypdfium2 as pdfium
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor

from app.printing.jobs import for_a_mission
from app.printing.paper import Matter, Order
from app.printing.pictures import MapPicture
from campaign.design.file import read_design, write_design
from campaign.design.model import Chapter, Design, Link
from campaign.store import Campaign
from core.content.catalogue import Key
from core.mission.file import read_mission, write_mission
from core.mission.model import Note
from core.mission.scene import opening_scene
from tests.app.library.photographs import QUARTERS, hue, quartered_art
from tests.app.printing.reading import print_and_read
from tests.editor.edits.boards import room, written
from tests.samples import COLD_STORAGE
from tests.ui import settle, words_in

DOCK, POST = Key("cards", "my-dock"), "tile-guard-post"


@pytest.fixture
def rules(librarian):
    """With a tile of 4 by 4 squares that has art on its front."""
    front = {"name": "Dock", "shape": ["####"] * 4, "art": quartered_art(), "openings": [{"at": "D2", "edge": "right"}]}
    values = {"kind": "tile", "name": "Dock", "copies": 9, "sides": [front, {"name": "Shaft", "shape": ["##"] * 2}]}
    librarian.do("Add", lambda library: library.changed({DOCK: values}))
    librarian.save()
    return librarian.library.rules


def docked(rotation=0, columns=4):
    return written(tiles=[room("dock", "B2", columns, 4, source={"tile": DOCK.id, "side": "A", "rotation": rotation})])


def open_mission(user, mission, tmp_path):
    write_mission(mission, tmp_path / "a.mission.json")
    user.window.open_file(tmp_path / "a.mission.json")
    settle()
    return user.window.editor.document


def test_art_shows_in_the_editor_turns_with_its_tile_and_goes_with_its_shape(user, rules):
    user.new_mission()
    user.open_tab("Tiles")
    user.bring("Dock", "F6")
    document = user.window.editor.document
    (tile,) = document.mission.board.tiles
    corners = [tile.at.shifted(3 * across, 3 * down) for across, down in QUARTERS.values()]
    user.keys("Ctrl+R")
    user.keys("Esc")
    user.leave_board()
    assert [hue(user.colour_at(corner)) for corner in corners] == ["yellow", "red", "lime", "blue"]
    assert not opening_scene(docked(columns=5), rules.cards).art


def test_art_shows_at_the_table(user, rules, tmp_path):
    mission = read_mission(COLD_STORAGE)
    tiles = [*mission.board.tiles, room("mine", "A24", 4, 4, source={"tile": DOCK.id})]
    open_mission(user, mission.but(board=mission.board.but(tiles=tiles)), tmp_path)
    user.press("Play")
    settle()
    assert user.window.table.isAncestorOf(user.canvas)
    assert hue(user.colour_at("D27")) == "blue"


@pytest.mark.parametrize("greyscale", [False, True])
def test_art_is_on_exported_maps_and_on_the_printed_board(rules, tmp_path, greyscale):
    picture = MapPicture(docked(180), rules, greyscale=greyscale).image(40)
    corner = picture.pixelColor(QPoint(60, 60))
    assert (corner.saturation() == 0 and corner.value() < 100) if greyscale else hue(corner) == "blue"

    job = for_a_mission(docked(), rules)[Matter.BOARD]
    pages = print_and_read(job, Order(greyscale=greyscale), tmp_path / "board.pdf")
    assert pages[-1].pictures == 1
    with closing(pdfium.PdfDocument(tmp_path / "board.pdf")) as document:
        page = document[len(pages) - 1].render(scale=0.05, rev_byteorder=True).to_numpy().tolist()
    hues = {hue(QColor(*pixel)) for row in page for pixel in row}
    assert hues - {None} == (set() if greyscale else set(QUARTERS))


def test_damaged_art_leaves_a_plain_floor(librarian, rules):
    sides = [side.but(art=art).to_json() for side, art in zip(rules.cards[DOCK.id].sides, ("AAAA", "é"), strict=True)]
    for order in (sides, [sides[0] | {"art": "é"}, sides[1]]):
        cards = librarian.library.changed({DOCK: {"sides": order}}).cards
        assert MapPicture(docked(), rules.with_cards(cards)).image(40).pixelColor(QPoint(60, 60)).name() == "#ffffff"


def test_a_gap_opens_onto_a_tile_that_is_placed_later_and_closes_when_its_tile_is_flipped(user, rules, tmp_path):
    document = open_mission(user, docked(), tmp_path)
    user.open_tab("Tiles")
    user.bring("Guard post", "H4")
    assert [str(edge) for edge in document.mission.board.openings] == ["E3–F3"]
    user.click("B2")
    user.keys("F")
    assert not document.mission.board.openings


def test_a_placeholder_is_swapped_throughout_from_the_editor_in_one_step(user, rules, tmp_path):
    def swap(dialog):
        user.select("Sides", "Shaft up", dialog)
        listed = user.find("What no longer fits", within=dialog)
        assert listed.item(0).text() == "By hand: 2 tiles, 1 new problem"
        assert "has no floor under it" in listed.item(1).text()
        user.press("Swap", dialog)

    posts = [room(name, at, 4, 4, source={"tile": POST}) for name, at in (("one", "B2"), ("two", "H2"))]
    markers = [{"id": name, "kind": "token", "at": name} for name in ("B2", "E5")]
    document = open_mission(user, before := written(tiles=posts, markers=markers), tmp_path)
    user.click("I3")
    user.will(swap)
    user.choose("Arrange > Swap for another tile")
    assert [(tile.id, tile.name) for tile in document.mission.board.tiles] == [("one", "Shaft"), ("two", "Shaft")]
    assert len(document.mission.board.markers) == 2
    assert "off-board" in [problem.code for problem in document.problems]
    user.keys("Ctrl+Z")
    assert document.mission == before


def test_a_redrawn_tile_offers_to_update_the_open_mission(user, librarian, rules, tmp_path):
    document = open_mission(user, docked(90), tmp_path)
    user.keys("Ctrl+6")
    librarian.show_requested.emit(DOCK)
    assert "not as it is drawn" not in user.sees
    user.press("Wall")
    user.click("A1|B1")
    assert "In “By hand”, this tile is not as it is drawn here" in user.sees
    user.will_press("Swap")
    user.press("Update")
    assert [str(wall) for wall in document.mission.board.walls] == ["E2–E3"]
    assert "not as it is drawn" not in user.sees


def test_a_design_and_its_missions_files_are_swapped_and_a_campaign_is_offered_it(
    qtbot, user, librarian, rules, tmp_path
):
    def sources(mission):
        return [tile.source.tile for tile in mission.board.tiles if tile.source]

    def swap(dialog):
        assert "own file is changed" in words_in(dialog)
        qtbot.waitUntil(lambda: "Trying mission" not in words_in(dialog))
        user.press("Swap", dialog)

    plain = read_mission(COLD_STORAGE)
    tiles = [*plain.board.tiles, room("post", "A24", 4, 4, source={"tile": POST})]
    mission, file, path = (
        plain.but(board=plain.board.but(tiles=tiles)),
        tmp_path / "a.mission.json",
        tmp_path / "d.design.json",
    )
    original = write_mission(mission.but(notes=[Note(text="Too easy")]), file)
    chapters = [
        Chapter(id="a", mission=mission, source=file.name, opening=True),
        Chapter(id="b", mission=mission, source="gone.mission.json"),
    ]
    write_design(Design(chapters=chapters, links=[Link(after="a", unlocks="b")]), path)
    librarian.history.undo()
    librarian.save()
    campaign = Campaign.create(
        tmp_path / "crew.campaign", rules.shipped, 600, design=read_design(path), design_path=path
    )
    librarian.history.redo()
    user.window.open_file(path)
    user.will(swap)
    user.choose("Design > Swap a tile throughout")
    assert "Swapped 2 tiles in 2 missions" in user.status
    assert (sources(read_mission(file)), read_mission(file).notes[0].text) == ([DOCK.id], "Too easy")
    user.keys("Ctrl+Z")
    assert file.read_bytes() == original
    user.choose("Edit > Redo Swap a tile")
    user.keys("Ctrl+S")
    saved = read_design(path).chapters
    assert [(sources(each.mission), each.source) for each in saved] == [([DOCK.id], file.name), ([DOCK.id], "")]
    cards, update = campaign.updates.offers()
    assert "Dock" in cards.changes[0]
    assert update.changes == ("“Cold Storage” differs in its map.",) * 2
