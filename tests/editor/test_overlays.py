import re
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel, QProgressBar

from core.board.board import Board
from core.board.squares import Square
from core.board.work import finished
from core.mission.file import read_mission, shipped_missions
from core.mission.scene import opening_scene
from core.rules.registry import find_ruleset
from editor.document import Document, Edit
from editor.drawing import marks
from editor.drawing.painter import BoardPainter
from editor.drawing.pointer import Pointer
from editor.drawing.shapes import centre_of
from editor.edits.growing import with_room_for
from editor.overlays import layer as layers
from editor.overlays.clearings import Clearings
from editor.overlays.overlay import Diagram, Overlay
from editor.overlays.question import Question
from editor.overlays.repertoire import overlays_for
from editor.overlays.sight import SIGHT
from editor.overlays.turns import turns_overlay
from editor.overlays.zones import ZONES
from editor.tools.sight import SightTool
from tests.editor.drawing.boards import mission, shambles
from tests.soak.missions import mission as random_mission

OVERLAYS = overlays_for(find_ruleset("human-interface"))
every_overlay = pytest.mark.parametrize("overlay", OVERLAYS, ids=lambda overlay: overlay.title)


@pytest.fixture(autouse=True)
def _answers_come_at_once(monkeypatch):
    """However busy the machine is."""
    monkeypatch.setattr(layers, "_FIRST_SLICE", 60)


@pytest.fixture
def sample(user, document, cold_storage, ruleset):
    document.load(cold_storage, ruleset)
    return document


@pytest.fixture
def said(user, monkeypatch):
    """What is written beside the pointer."""

    def said():
        written = []
        with monkeypatch.context() as patch:
            patch.setattr(marks, "callout", lambda painter, at, text, colour=None: written.append(text))
            user.canvas.viewport().grab()
        return "".join(written)

    return said


def colour_at(user, place):
    return user.canvas.viewport().grab().toImage().pixelColor(user.point(place)).name()


def reading(user, place):
    QApplication.processEvents()
    user.hover(place)
    return user.sees


def legend(user):
    return user.find("Legend").accessibleDescription()


def test_the_sight_tool_stops_at_a_closed_door_unless_all_are_open(user, sample, said):
    user.keys("S")
    near, far = colour_at(user, "E10"), colour_at(user, "G12")
    user.hover("D12")
    assert said() == "D12 sees 35 squares"
    assert (colour_at(user, "E10") != near, colour_at(user, "G12") != far) == (True, False)
    user.press("All doors open")
    user.hover("D12")
    assert colour_at(user, "G12") != far


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "end", "words"),
    [
        ("M12", "W11", "Range 10 · TAC 1\nM12 sees W11"),
        ("N9", "R15", "Range 6 · TAC 1\nBlocked by the wall at O10–O11"),
        ("N11", "S11", "Range 5 · TAC 1\nBlocked by Black Site Agent at Q11"),
        ("U11", "Z11", "Range 5 · TAC 3\nBlocked by the closed door at X11–Y11"),
        ("B10", "B6", "No floor here\nBlocked by the wall at B9"),
    ],
)
def test_a_drag_with_the_sight_tool_is_a_ruler(user, sample, said, start, end, words):
    user.keys("S")
    user.hold(start)
    user.hover(end)
    assert said() == words
    user.let_go(end)
    assert (said(), sample.history.count()) == ("", 0)


def test_sight_follows_the_pointer_with_any_tool_in_hand(user, sample):
    user.choose("View > Sight")
    user.keys("W")
    assert "N12 sees 64 squares; models hide 5 more" in reading(user, "N12")


def test_movement_is_from_the_start_or_the_pointer_for_whoever_is_chosen(user, sample):
    user.keys("Alt+2")
    assert "From B11, Len.Ka can reach" in user.sees
    assert legend(user) == "1 AP, 2 AP"
    assert "From N12, Len.Ka can reach 40 squares for 1 AP and 26 more for 2 AP." in reading(user, "N12")
    user.select("Character", "Tanken N1")
    assert "From N12, Tanken N1 can reach" in user.sees


def test_turns_tell_what_locks_cost_and_what_is_too_late(user, sample):
    user.keys("Alt+3")
    assert "AC10 (Vault): behind locks; turn 4 with every door open." in reading(user, "AC10")
    assert legend(user) == "Turn, Behind locks"
    user.press("All doors open")
    sample.push(Edit("Hurry", sample.mission.but(turn_limit=3)))
    assert "AC10 (Vault): turn 4, past the limit of 3." in reading(user, "AC10")
    assert legend(user) == "Turn, Too late"


def test_exposure_follows_an_edit_and_its_undoing(user, rooms):
    user.keys("Alt+4")
    assert "is seen from 15 squares" in reading(user, "B3")
    user.keys("O")
    user.click("E3|F3")
    seen = len(rooms.board.sight_from(Square.named("B3")))
    assert seen > 15
    assert f"is seen from {seen} squares" in reading(user, "B3")
    user.keys("Ctrl+Z")
    assert "is seen from 15 squares" in user.sees


def test_zones_name_an_overlap(user, sample):
    user.keys("Z")
    assert "Zones cover 9 of 15 rooms, and overlap in 1." in user.sees
    assert "Atrium is in the zones of Terminals 1 and 2." in reading(user, "N9")
    assert "Garage is in no zone." in reading(user, "H21")


def test_each_zone_is_washed_with_a_hatch_of_its_own(qapp, cold_storage, ruleset):
    board = Board(cold_storage.board)
    shapes = finished(ZONES.draw(Question(cold_storage, ruleset, board))).figures.shapes
    assert len({tint.hatch for tint, _, _ in shapes}) == 2
    for terminal, (_, path, _) in zip(board.layout.terminals, shapes, strict=True):
        washed = {board.plan.area_at[square] for square in board.plan.tile_at if path.contains(centre_of(square))}
        assert sorted(washed) == board.zone(terminal)


def test_the_room_graph_counts_ways_and_loops(user, sample):
    user.keys("Alt+6")
    assert "15 rooms, 19 ways, 5 loops and 1 dead end." in user.sees
    assert "Vault leads to Server room and East hall." in reading(user, "Z9")


def test_a_choke_point_shows_what_hangs_on_it(user, sample):
    user.keys("Alt+7")
    assert "The door at P5–Q5 is the only way to 42 squares, in Offices." in reading(user, "P5")
    user.press("All doors open")
    assert "1 choke point." in user.sees


def test_doors_and_objectives_each_tell_of_the_other(user, sample):
    user.keys("Alt+8")
    assert "2 is behind Terminal 2" in user.sees
    assert "The door at F11–G11 is on every route to objectives 1, 2 and 3." in reading(user, "F12")
    assert "The door at AA7–AA8 is one of the locks before objective 2." in reading(user, "AA7")
    assert "every route passes 1 door and one of 2 locks" in reading(user, "AC10")


def test_an_alarm_sounds_in_the_room_under_the_pointer(user, sample):
    user.keys("Alt+5")
    assert "Alarm in Cryo lab: 1 there now, 2 in turn 1, 1 in turn 2 and 2 in turn 3" in reading(user, "V16")
    assert "Alarm in Loading dock" in reading(user, "B10")


def test_washes_exclude_each_other_but_not_lines(user, sample):
    for keys in ("Alt+3", "Alt+6", "Z"):
        user.keys(keys)
    assert [o.title for o in OVERLAYS if user.menu_item(f"View > {o.title}").isChecked()] == [
        "Terminal zones",
        "Room graph",
    ]
    user.press("Hide Room graph")
    assert ("Terminal zones" in user.sees, "Room graph" in user.sees) == (True, False)
    user.keys("Alt+0")
    assert "Terminal zones" not in user.sees
    assert not user.menu_item("View > Hide all overlays").isEnabled()


@pytest.mark.slow
@every_overlay
def test_an_overlay_paints_the_board_and_keeps_the_key_still(user, sample, overlay):
    user.keys(overlay.shortcut)
    user.hover("N12")
    size = user.canvas.size()
    reading(user, "AC10")
    assert user.canvas.size() == size
    user.canvas.setFixedSize(size)
    shown = user.canvas.viewport().grab().toImage()
    user.menu_item(f"View > {overlay.title}").trigger()
    hidden = user.canvas.viewport().grab().toImage()
    assert (hidden.size(), hidden != shown) == (shown.size(), True)


@pytest.mark.parametrize(
    ("keys", "lack"),
    [
        ("Alt+3", "has no start"),
        ("Z", "There is no Security Terminal"),
        ("Alt+8", "has no start"),
        ("Alt+5", "Place some opposition"),
    ],
)
def test_the_key_says_what_a_mission_lacks(user, document, keys, lack):
    user.keys(keys)
    assert "There is no floor yet" in user.sees
    user.drag("B2", "E5")
    assert lack in user.sees


def test_long_work_shows_its_progress_and_then_its_answer(user, sample, qtbot, monkeypatch):
    monkeypatch.setattr(layers, "_FIRST_SLICE", 0)
    user.menu_item("View > Exposure").trigger()
    bar = user.find("Progress", QProgressBar)
    qtbot.waitUntil(bar.isHidden, timeout=60_000)
    assert "The most exposed is" in user.sees


def test_a_layer_works_only_while_it_shows_and_only_on_what_it_reads(qapp, cold_storage, ruleset):
    asked = []

    def draw(question):
        asked.append(question.mission.title)
        yield 0
        return Diagram("")

    document = Document(ruleset)
    document.load(cold_storage, ruleset)
    layer = layers.Layer(Overlay("Titles", "", "", "", draw, reads=lambda mission: mission.title), document)
    document.push(Edit("", document.mission.but(title="One")))
    layer.show(True)
    layer.hover(Pointer(centre_of(Square(2, 11))))
    document.push(Edit("", document.mission.but(briefing="")))
    document.push(Edit("", document.mission.but(title="Two")))
    layer.show(False)
    document.push(Edit("", document.mission.but(title="Three")))
    assert asked == ["One", "Two"]


@pytest.fixture
def layer_of(qapp, cold_storage, ruleset):
    def layer_of(overlay):
        document = Document(ruleset)
        document.load(cold_storage, ruleset)
        layer = layers.Layer(overlay, document)
        layer.show(True)
        return document, layer

    return layer_of


def test_the_pointer_stays_over_its_square_when_the_board_grows_under_it(layer_of):
    document, layer = layer_of(SIGHT)
    layer.hover(Pointer(centre_of(Square.named("N12"))))
    grown, shift = with_room_for(document.mission, [Square(-2, -1)])
    document.push(Edit("Grow", grown, shift=shift))
    assert layer.diagram.summary == f"{Square.named('N12').shifted(*shift)} sees 64 squares; models hide 5 more"
    document.history.undo()
    assert layer.diagram.summary == "N12 sees 64 squares; models hide 5 more"


def test_writing_the_story_costs_an_overlay_nothing(layer_of):
    document, layer = layer_of(turns_overlay("turn"))
    diagram = layer.diagram
    document.push(Edit("Write", document.mission.but(title="Thaw", briefing="It is cold.")))
    assert layer.diagram is diagram


def test_a_fault_leaves_no_answer_about_an_earlier_mission(layer_of):
    def draw(question):
        yield 0
        return Diagram(str(60 // len(question.mission.objectives)))

    document, layer = layer_of(Overlay("Shares", "", "", "", draw))
    document.blockSignals(True)
    document.push(Edit("Clear", document.mission.but(objectives=[])))
    with pytest.raises(ZeroDivisionError):
        layer.choose("")
    assert (layer.diagram.summary, layer.progress) == ("This could not be worked out.", None)


@pytest.mark.parametrize("interruption", ["edit", "undo", "other tab"])
@every_overlay
def test_work_that_is_interrupted_ends_with_the_mission_in_front(layer_of, qtbot, monkeypatch, overlay, interruption):
    document, layer = layer_of(overlay)
    first, ruleset, square = document.mission, document.ruleset, Square.named("N12")
    other = first.but(board=first.board.but(tiles=first.board.tiles[:-3], doors=first.board.doors[1:]))
    layer.hover(Pointer(centre_of(square)))
    monkeypatch.setattr(layers, "_FIRST_SLICE", 0)
    document.push(Edit("Demolish", first.but(board=first.board.but(tiles=first.board.tiles[:-1]))))
    assert layer.progress is not None
    if interruption == "edit":
        document.push(Edit("Demolish", other))
    elif interruption == "undo":
        document.history.undo()
    else:
        document.load(other, ruleset)
    qtbot.waitUntil(lambda: layer.progress is None, timeout=60_000)
    fresh = finished(overlay.draw(Question(document.mission, ruleset, Board(document.mission.board), square)))
    assert layer.diagram.summary == fresh.summary
    assert [bounds for *_, bounds in layer.diagram.figures.shapes] == [bounds for *_, bounds in fresh.figures.shapes]


def test_the_manual_gives_each_overlays_keys(user, sample):
    manual = (Path(__file__).parents[2] / "docs" / "overlays.md").read_text(encoding="utf-8")
    listed = dict(re.findall(r"^\| ([^|]+) \| (\S+) \|", manual, re.MULTILINE)[1:])
    assert listed == {o.title: user.menu_item(f"View > {o.title}").shortcut().toString() for o in OVERLAYS}
    assert f"{user.menu_item('View > Hide all overlays').shortcut().toString()} hides them all" in manual
    assert f"**{SightTool.label}** tool ({SightTool.key})" in manual


def test_a_rooms_name_stays_text_in_the_key(user, document, ruleset):
    document.load(shambles(), ruleset)
    user.keys("Alt+6")
    assert "<b>Żółć & Склад</b>" in reading(user, "B2")
    labels = user.find("Room graph key").findChildren(QLabel)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def faulty_missions():
    room = [{"id": "a", "at": "B2", "size": [2, 1]}]
    starts = [{"id": "s", "kind": "start", "at": at, "team": team} for at, team in (("B2", "x"), ("Z9", None))]
    entries = [{"id": "e", "kind": "entry", "at": at} for at in ("B2", "C2", "H8")]
    crowd = {"card": "black-site-agent", "at": ["B2"] * 4, "count": 9}
    nonsense = [{"when": "always", "do": [{"verb": "dance"}, {"verb": "modify"}]}, {"when": "never", "do": []}]
    yield shambles()
    yield mission([{"id": "a", "at": "A1", "size": [1, 1]}])
    yield mission(room, teams=[{"id": "x", "members": [{"card": "nobody"}, {"card": "kruger-r7"}]}])
    yield mission(room, board={"markers": starts + entries}, opposition=[crowd], teams=[{"id": "x"}, {"id": "x"}])
    yield mission(room, board={"markers": starts}, mode="skirmish", triggers=nonsense, options={"master-key": 7})
    yield mission(
        room, board={"markers": starts}, neutrals=[{"id": "n", "card": c, "at": "C2"} for c in ("morgan", "x")]
    )


@pytest.mark.slow
@every_overlay
def test_any_mission_gets_an_answer_for_every_choice_and_square(qapp, ruleset, overlay):
    for each in (*faulty_missions(), *map(random_mission, range(8))):
        board = Board(each.board)
        for square in (None, *list(board.plan.tile_at)[::40]):
            first = finished(overlay.draw(Question(each, ruleset, board, square)))
            others = (Question(each, ruleset, board, square, choice, True) for choice in first.choices if not square)
            for diagram in (first, *(finished(overlay.draw(question)) for question in others)):
                assert diagram.summary
                readings = [diagram.read(Pointer(centre_of(at))) for at in (Square(-1, 0), *board.plan.tile_at)]
                assert all(reading.text for reading in readings if reading)


@pytest.mark.parametrize("path", shipped_missions("human-interface"), ids=lambda path: path.name)
def test_overlays_find_the_names_of_rooms_where_the_painter_writes_them(qapp, ruleset, path):
    each = read_mission(path)
    board = Board(each.board)
    clearings = Clearings(Question(each, ruleset, board))
    written = BoardPainter(board).labels(opening_scene(each, ruleset.cards))
    assert [rect for area in board.plan.areas for rect in clearings.names(area)] == [label.rect for label in written]
