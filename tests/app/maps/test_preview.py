import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from app.maps import loading
from app.maps.canvas import PreviewCanvas
from app.maps.preview import import_map
from app.shell import waiting
from app.shell.errand import Errand
from core.board.plan import FloorPlan
from core.board.squares import Square
from tests.app.maps.pictures import halves
from tests.core.interchange.maps import dungeon, tiles, tmx, two_rooms, written
from tests.ui import LEFT, settle, words_in


@pytest.fixture
def importing(user, tmp_path, monkeypatch):
    monkeypatch.setattr(waiting, "_PATIENCE", 60_000)

    def run(text, answer):
        user.will(answer)
        return import_map(user.window, written(tmp_path, text))

    return run


def click(dialog, square):
    canvas = dialog.findChild(PreviewCanvas)
    QTest.mouseClick(canvas.viewport(), LEFT, pos=canvas.point_of(Square.named(square)))
    settle()


def floor(mission):
    return len(FloorPlan(mission.board).tile_at)


def test_the_preview_tells_what_was_changed_and_fits_a_small_screen(user, importing):
    def answer(dialog):
        assert dialog.minimumSizeHint().width() <= 900
        assert dialog.width() <= 1366
        assert dialog.height() <= 720
        user.press("Import", dialog)

    assert floor(importing(dungeon(5, title="<b>&" + "Long " * 99), answer)) == 21
    assert all(words in user.read[0] for words in ("<b>&Long", "One Page Dungeon", "1 locked door", "2 rooms"))


def test_cancelling_gives_nothing(importing):
    assert importing(dungeon(), lambda dialog: QTest.keyClick(dialog, Qt.Key.Key_Escape)) is None


def test_a_click_turns_a_region_from_void_to_floor_and_back(user, importing):
    def answer(dialog):
        click(dialog, "A1")
        assert "24 squares of floor" in words_in(dialog)
        user.press("Start again", dialog)
        click(dialog, "B2")
        click(dialog, "E3")
        assert "nothing to import" in words_in(dialog)
        assert not user.find("Import", QPushButton, dialog).isEnabled()
        user.press("Make it all floor", dialog)
        click(dialog, "B2")
        user.press("Import", dialog)

    assert floor(importing(two_rooms(), answer)) == 20


def test_the_picture_is_kept_unless_it_is_not_wanted(user, importing):
    def without(dialog):
        user.press("Keep the picture as a backdrop", dialog)
        user.press("Import", dialog)

    assert importing(two_rooms(image=halves()), lambda dialog: user.press("Import", dialog)).board.backdrop
    assert importing(two_rooms(image=halves()), without).board.backdrop is None


def test_a_layer_can_be_marked_as_wall(user, importing):
    def answer(dialog):
        user.select("Rock", "Wall", dialog)
        user.press("Import", dialog)

    assert floor(importing(tmx(tiles("1,1,1,1,1,1"), tiles("1,1,0,0,0,0", name="Rock")), answer)) == 4


def test_a_map_that_is_refused_is_explained(user, importing):
    assert importing(tmx(orientation="hexagonal"), lambda dialog: user.press("OK", dialog)) is None
    assert "map.txt: this is a hexagonal map" in user.read[0]


def test_a_long_wait_can_be_given_up(user, importing, monkeypatch):
    released = threading.Event()
    monkeypatch.setattr(waiting, "_PATIENCE", 0)
    monkeypatch.setattr(loading, "backdrop_of", lambda _: released.wait() and None)
    try:
        assert importing(dungeon(), lambda dialog: user.press("Cancel", dialog)) is None
    finally:
        released.set()
        for errand in QApplication.instance().findChildren(Errand):
            errand.conclude()
    assert "Reading the map" in user.read[0]


def test_the_mission_is_of_the_game_that_is_chosen(user, importing, snowballs):
    def answer(dialog):
        user.select("Game", "Snowballs", dialog)
        user.press("Import", dialog)

    mission = importing(two_rooms(), answer)
    assert (mission.ruleset, mission.mode, floor(mission)) == ("snowballs", "skirmish", 8)
