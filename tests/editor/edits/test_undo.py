from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from core.board.squares import Edge, Square
from core.content.tiles import TileCard
from core.files.errors import RefusedError
from core.mission.file import mission_bytes
from editor.document import Document, Edit
from editor.edits import areas, edges, floor, placing
from editor.edits.boxed_tiles import flipped, tile_fragment
from editor.edits.fragments import copied, cut, pasted
from editor.edits.growing import trimmed
from editor.edits.motion import Box, Motion
from editor.edits.moving import Load, move
from editor.edits.removing import remove_all
from editor.edits.things import Change, Thing, board_of, everything_placed

DANGLING = {"overlap", "off-board", "bad-edge", "duplicate-id", "unknown-reference", "door-without-terminal"}


def random_edit(draw, mission, rules):
    def one_of(things):
        return draw(st.sampled_from(list(things)))

    plan, everything = board_of(mission.board).plan, everything_placed(mission)
    square = draw(st.sampled_from(list(plan.tile_at)) | st.builds(Square, st.integers(-4, 34), st.integers(-4, 26)))
    side = Edge.between(square, square.shifted(*one_of([(1, 0), (0, 1)])))
    offset = draw(st.tuples(st.integers(-3, 3), st.integers(-3, 3)) | st.sampled_from([(0, 24), (-33, 0)]))
    patch = Box.round((square, square.shifted(*offset))).squares()
    tiles = [Thing("tiles", index) for index in range(len(mission.board.tiles))]
    some = st.lists(st.sampled_from(tiles) | st.sampled_from(everything), min_size=1, max_size=3, unique=True)
    load = Load(mission, tuple(draw(some)))
    motion = draw(st.builds(Motion, st.just(offset), st.integers(0, 3), st.booleans())).about(load.box)
    edits = [
        lambda: move(load, motion),
        lambda: move(load, Motion(offset)),
        lambda: pasted(mission, copied(load), motion, rules),
        lambda: pasted(cut(load), copied(load), motion, rules),
        lambda: pasted(mission, tile_fragment(one_of(rules.cards.of(TileCard)), 0), Motion((-9, square.row)), rules),
        lambda: flipped(mission, tiles[-1], rules),
        lambda: remove_all(mission, load.selection, rules),
        lambda: trimmed(mission, ()),
        lambda: floor.lay_floor(mission, "room", square, patch),
        lambda: floor.lift_floor(mission, patch, rules),
        lambda: areas.join_area(mission, one_of(tiles), one_of([None, *plan.areas]), rules),
        lambda: areas.merge(mission, draw(st.lists(st.sampled_from(tiles), min_size=2, unique=True)), rules),
        lambda: areas.separate(mission, tiles),
        lambda: areas.split(mission, side),
        lambda: edges.add_walls(mission, [side]),
        lambda: edges.add_openings(mission, [side]),
        lambda: edges.add_door(mission, [side]),
        lambda: placing.add_terminal(mission, square),
        lambda: placing.add_marker(mission, one_of(rules.marker_kinds), square),
        lambda: placing.add_opposition(mission, "tanken-n1", square),
        lambda: placing.add_neutral(mission, "civilian", square),
        lambda: placing.add_label(mission, draw(st.text(max_size=4)), square),
        lambda: mission.but(title=draw(st.text(max_size=4))),
    ]
    outcome = edits[draw(st.integers(0, len(edits) - 1))]()
    return outcome if isinstance(outcome, Change) else Change(outcome)


@settings(max_examples=80)
@given(data=st.data())
def test_random_edits_leave_nothing_dangling_and_undo_to_the_original_bytes(qapp, cold_storage, ruleset, data):
    original = cold_storage.but(notes="a field from a later version")
    document = Document(ruleset)
    document.load(original, ruleset)
    for _ in range(10):
        with suppress(RefusedError):
            edit = Edit("Edit", *random_edit(data.draw, document.mission, ruleset))
            assert set(edit.selection) <= set(everything_placed(edit.mission))
            if len(edit.mission.board.tiles) > 1:
                document.push(edit, gesture=data.draw(st.sampled_from([None, "typing"])))
    edited = mission_bytes(document.mission)
    assert b"a field from a later version" in edited
    assert [problem for problem in document.problems if problem.code in DANGLING] == []

    document.history.setIndex(0)
    assert mission_bytes(document.mission) == mission_bytes(original)
    assert not document.is_modified
    document.history.setIndex(document.history.count())
    assert mission_bytes(document.mission) == edited
