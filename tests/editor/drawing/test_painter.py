from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QIcon, QImage, QPainter

from core.board.board import Board
from core.board.squares import Square
from core.mission.scene import DoorState, Litter, Piece, Scene, opening_scene
from editor.drawing.colours import DARK, LIGHT, PAPER
from editor.drawing.icons import UNKNOWN_GLYPH, card_glyph, icon, marker_glyph
from editor.drawing.painter import BoardPainter
from editor.drawing.shapes import centre_of, grown, joined_spans, line_of, outline, rect_of
from editor.drawing.stretches import stretches_of
from editor.drawing.thumbnail import thumbnail
from editor.drawing.walls import Walls
from tests.editor.drawing.boards import mission, shambles

pytestmark = pytest.mark.usefixtures("qapp")

ROOM = {"id": "room", "at": "A1", "size": [6, 4]}
HERO = Piece("hero", "Hero", Square(1, 1), "hacker", team=0, tag="H", health=4, full_health=4)


def picture(scene=None, *, colours=DARK, zoom=32, tile=ROOM, teams=(), **board):
    """In greys, since nothing may be told by colour alone."""
    image = QImage(6 * zoom, 4 * zoom, QImage.Format.Format_RGB32)
    image.fill(QColor(colours.ground))
    with QPainter(image) as painter:
        painter.scale(zoom, zoom)
        plan = BoardPainter(Board(mission([tile], board=board).board), teams)
        plan.paint(painter, scene or Scene({}), colours, zoom)
    return image.convertToFormat(QImage.Format.Format_Grayscale8)


def all_differ(pictures):
    return all(one != other for one, other in combinations(pictures, 2))


@pytest.mark.parametrize("colours", [DARK, LIGHT, PAPER])
def test_a_door_shows_its_state_and_its_number_even_when_all_doors_are_one_colour(colours):
    colours = replace(colours, terminals=(colours.door,) * 4)
    assert all_differ(
        picture(Scene({"d": state}), colours=colours, doors=[{"id": "d", "edges": [["A1", "B1"]], "terminal": number}])
        for state in (DoorState(True, False), DoorState(False, False), DoorState(False, True))
        for number in (None, 1, 2)
    )


def test_each_state_of_a_piece_looks_different():
    changes = [{}, {"team": None}, {"tag": "X"}, {"icon": "drone"}, {"health": 3}]
    changes += [{state: True} for state in ("hurt", "down", "spent", "reacted")]
    assert all_differ(picture(Scene({}, (replace(HERO, **change),))) for change in changes)


def test_each_marker_and_terminal_looks_different_and_changes_when_won(ruleset):
    things = [{"markers": [{"id": "x", "kind": kind, "at": "A1"}]} for kind in [*ruleset.marker_kinds, "unheard-of"]]
    things += [{"terminals": [{"id": "x", "at": "A1", "number": number}]} for number in (None, 1, 2, 3, 4)]
    won = Scene({}, taken_terminals=frozenset("x"), secured_markers=frozenset("x"))
    assert all_differ(picture(scene, **thing) for thing in things for scene in (None, won))


@pytest.mark.parametrize("kind", ["start", "exit"])
@pytest.mark.parametrize("colours", [DARK, PAPER])
def test_a_pad_shows_whose_it_is_when_there_are_several_teams_even_if_all_are_one_colour(kind, colours):
    colours = replace(colours, teams=(colours.good,))

    def pad(team, *teams):
        return picture(colours=colours, teams=teams, markers=[{"id": "x", "kind": kind, "at": "A1", "team": team}])

    assert all_differ(pad(team, "red", "blue") for team in (None, "red", "blue"))
    assert pad("blue", "red", "blue") == pad("red", "blue", "red")
    assert pad("red", "red") == pad("gone", "red", "blue") == pad(None, "red", "blue")


@pytest.mark.parametrize("kind", ["start", "exit"])
def test_a_teams_pad_has_the_colour_of_its_models(ruleset, kind):
    markers = [{"id": "x", "kind": kind, "at": "A1", "team": "blue"}]
    skirmish = mission([ROOM], board={"markers": markers}, teams=[{"id": "red"}, {"id": "blue"}])
    image = thumbnail(skirmish, ruleset.cards, QSize(800, 600), DARK)
    on_a_bracket = (113, 120)
    assert image.pixelColor(*on_a_bracket) == QColor(DARK.side(1))


@given(st.data())
def test_the_walls_that_are_drawn_are_the_plans(data):
    squares = st.builds(Square, st.integers(0, 5), st.integers(0, 5))
    tile = st.fixed_dictionaries(
        {"id": st.sampled_from("abc"), "at": squares, "size": st.just((3, 2)), "tac": st.integers(0, 1)}
    )
    edges = st.lists(st.builds(lambda at, way: (at, at.shifted(*way)), squares, st.sampled_from([(0, 1), (1, 0)])))
    doors = [{"id": "d", "edges": [edge]} for edge in data.draw(edges)]
    fittings = {"walls": data.draw(edges), "openings": data.draw(edges), "doors": doors}
    plan = Board(mission(data.draw(st.lists(tile, max_size=6)), board=fittings).board).plan
    borders = [stretch.floor.border for area in plan.areas.values() for stretch in stretches_of(plan, area)]
    drawn = Walls(plan, borders).near(QRectF(0, 0, 10, 10))
    assert drawn.inner == joined_spans(edge for edge in plan.walls if plan.is_inner(edge))
    assert drawn.outer == joined_spans(edge for edge in plan.walls if not plan.is_inner(edge))


def test_a_name_moves_off_a_new_wall_while_the_board_without_it_is_still_in_use():
    plain = BoardPainter(Board(mission([ROOM]).board))
    [before] = plain.labels(Scene({}))
    [after] = BoardPainter(Board(mission([ROOM], board={"walls": [["C2", "C3"]]}).board)).labels(Scene({}))
    assert before.centre != after.centre
    assert plain.labels(Scene({})) == [before]


def test_floors_and_alarm_counts_look_different():
    alarms = [picture(Scene({}, alarms={"room": count})) for count in (0, 1, 2, 12)]
    assert all_differ([*alarms, picture(tile={**ROOM, "kind": "hallway"})])


def test_names_fade_out_as_the_view_zooms_out():
    renamed = {**ROOM, "name": "Vault"}
    assert picture(zoom=20) != picture(zoom=20, tile=renamed)
    assert picture(zoom=6) == picture(zoom=6, tile=renamed)


def test_every_room_is_named_in_full_and_a_tile_with_another_tac_says_so(cold_storage, ruleset):
    board = Board(cold_storage.board)
    labels = BoardPainter(board).labels(opening_scene(cold_storage, ruleset.cards))
    expected = [(area.name.upper(), f"TAC {area.tiles[0].tac}") for area in board.plan.areas.values()]
    assert [(label.name, label.tac) for label in labels] == [*expected, ("", "TAC 2")]


@settings(max_examples=25)
@given(st.data())
def test_a_label_covers_no_token_wall_door_or_other_label(cold_storage, data):
    board = Board(cold_storage.board)
    crowd = data.draw(st.sets(st.sampled_from(sorted(board.plan.tile_at)), min_size=30, max_size=120))
    pieces = tuple(replace(HERO, at=square) for square in sorted(crowd)[::2])
    litter = tuple(Litter(square, "mine", "Mine") for square in sorted(crowd)[1::2])
    labels = BoardPainter(board).labels(Scene({}, pieces, litter=litter))
    tokens = crowd | {thing.at for thing in board.layout.markers + board.layout.terminals}
    obstacles = [rect_of(square) for square in tokens]
    edges = [*board.plan.walls, *board.plan.door_at]
    obstacles += [grown(QRectF(line.p1(), line.p2()), 0.1) for line in map(line_of, edges)]
    assert labels
    assert not any(label.rect.intersects(obstacle) for label in labels for obstacle in obstacles)
    assert not any(one.rect.intersects(other.rect) for one, other in combinations(labels, 2))


def test_a_name_too_long_for_its_room_is_cut_short():
    board = Board(mission([{**ROOM, "name": "Observation gallery " * 50}]).board)
    [label] = BoardPainter(board).labels(Scene({}))
    assert label.name.startswith("OBSERVATION")
    assert label.name.endswith("…")
    assert QRectF(0, 0, 6, 4).contains(label.rect)


@given(st.sets(st.builds(Square, st.integers(0, 5), st.integers(0, 5))), st.sampled_from([0, 0.25]))
def test_an_outline_holds_exactly_its_squares(squares, inset):
    path = outline(squares, inset, bevel=inset / 2)
    every = [Square(column, row) for column in range(6) for row in range(6)]
    assert {square for square in every if path.contains(centre_of(square))} == squares


@pytest.mark.parametrize("colours", [DARK, LIGHT, PAPER])
def test_a_faulty_mission_is_drawn_with_what_lies_off_the_floor(ruleset, colours):
    faulty = shambles()
    bounds = BoardPainter(Board(faulty.board)).bounds(opening_scene(faulty, ruleset.cards))
    assert bounds == QRectF(0, 0, 16, 11)
    image = thumbnail(faulty, ruleset.cards, QSize(18 * 40, 13 * 40), colours)
    on_the_stray_terminal = (16 * 40 + 8, 6 * 40 + 12)
    assert image.pixelColor(*on_the_stray_terminal) == QColor(colours.terminal(3))


def test_an_empty_board_is_bare_ground(ruleset):
    bare = QImage(60, 40, QImage.Format.Format_RGB32)
    bare.fill(QColor(DARK.ground))
    assert thumbnail(mission(), ruleset.cards, bare.size(), DARK) == bare


def test_every_shipped_card_and_marker_has_an_icon_that_draws(ruleset):
    glyphs = {card_glyph(card.icon) for card in ruleset.cards if card.icon} | set(
        map(marker_glyph, ruleset.marker_kinds)
    )
    assert UNKNOWN_GLYPH not in glyphs
    assert all_differ(icon(glyph).pixmap(24).toImage() for glyph in glyphs)


def test_an_icon_survives_being_copied_and_changed():
    original = icon("pistol")
    copy = QIcon(original)
    copy.setIsMask(True)
    assert copy.pixmap(24).toImage() == original.pixmap(24).toImage()
