from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.board.motion import Box, Motion
from core.board.squares import Edge, Square
from core.content.tiles import TileCard
from core.files.errors import RefusedError
from core.mission.file import mission_bytes, read_mission
from editor.document import Document, Edit
from editor.edits import areas, edges, floor, goals, placing, teams, terrain, triggers
from editor.edits.boxed_tiles import flipped, tile_fragment
from editor.edits.fragments import copied, cut, pasted
from editor.edits.growing import trimmed
from editor.edits.moving import Load, move
from editor.edits.removing import remove_all
from editor.edits.scopes import MissionScope
from editor.edits.spots import Spot
from editor.edits.things import Change, Thing, board_of, everything_placed, listed
from editor.edits.trials import starting_at
from tests.editor.edits.boards import AT_THE_LIMIT, FAULTY, with_terrain

DANGLING = {"overlap", "off-board", "bad-edge", "duplicate-id", "unknown-reference", "door-without-terminal"}
DANGLING |= {"stray-terrain"}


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
        lambda: terrain.add_obstacles(mission, patch),
        lambda: terrain.raise_floor(mission, patch, one_of([1, 3]), sheer=draw(st.booleans())),
        lambda: terrain.cleared(mission, set(patch)),
        lambda: starting_at(mission, square, rules),
        lambda: mission.but(title=draw(st.text(max_size=4))),
    ]
    outcome = edits[draw(st.integers(0, len(edits) - 1))]()
    return outcome if isinstance(outcome, Change) else Change(outcome)


def spots_in(mission, parent, fields=("objectives", "triggers")):
    """At any depth, with the end of each list."""
    for field in (field for field in fields if field in type(parent.read(mission)).model_fields):
        end = parent.end_of(mission, field)
        yield end
        for spot in (parent.child(field, index) for index in range(end.index)):
            yield spot
            yield from spots_in(mission, spot, ("conditions", "do", "reward", "options"))


def random_writing(draw, mission, rules):
    """An edit to the objectives, the triggers or the teams."""

    def one_of(things):
        if not (things := list(things)):
            raise RefusedError("There is none to choose.")
        return draw(st.sampled_from(things))

    def index_in(part):
        return one_of(range(len(listed(mission, part))))

    def add_objective():
        return goals.add_objective(mission, kind, goals.likely_target(mission, rules, kind))

    def wait_for_another():
        index = index_in("objectives")
        earlier = mission.objectives[one_of(goals.could_come_before(mission, index))]
        return Spot().child("objectives", index).changed(mission, after=[earlier.id])

    def reword(edit, spot):
        return edit(mission, scope, spot, one_of(triggers.words_for(mission, scope, spot)))

    def fill_a_slot():
        spot = one_of(spot for spot in written if spot in terms and triggers.word_at(mission, scope, spot))
        word = triggers.word_at(mission, scope, spot)
        slot = one_of(sorted(word.takes))
        return triggers.with_slot(mission, spot, slot, one_of(triggers.values_for(mission, rules, word, slot)))

    def copy_a_rule():
        spot = one_of(written).rule
        return pasted(mission, copied(Load(mission, (Thing(spot.field, spot.index),))), Motion(), rules).mission

    scope, kind, spots = MissionScope(rules), one_of(rules.objective_kinds), list(spots_in(mission, Spot()))
    written = [spot for spot in spots if spot.exists(mission)]
    terms = [spot for spot in spots if spot.field not in ("objectives", "options")]
    edits = [
        add_objective,
        wait_for_another,
        fill_a_slot,
        copy_a_rule,
        lambda: goals.with_kind(mission, rules, index_in("objectives"), kind),
        lambda: goals.with_target(mission, index_in("objectives"), goals.likely_target(mission, rules, kind)),
        lambda: reword(triggers.add_term, one_of(terms)),
        lambda: reword(triggers.add_term, one_of(terms[::-1])),
        lambda: reword(triggers.reworded, one_of(spot for spot in written if spot in terms)),
        lambda: triggers.duplicated(mission, one_of(written)),
        lambda: triggers.deleted(mission, one_of(written)),
        lambda: triggers.renamed_everywhere(mission, rules, "flag", "flag 1", draw(st.text(max_size=4))),
        lambda: teams.add_team(mission, rules),
        lambda: teams.remove_team(mission, index_in("teams")),
        lambda: teams.change_team(mission, 0, name=draw(st.text(max_size=4))),
        lambda: teams.with_mode(mission, rules, one_of(["skirmish", "co-op"])),
    ]
    return Change(edits[draw(st.integers(0, len(edits) - 1))]())


@pytest.mark.slow
@settings(max_examples=80)
@given(data=st.data())
def test_random_edits_leave_nothing_dangling_and_undo_to_the_original_bytes(qapp, cold_storage, ruleset, data):
    document = after_random_edits(with_terrain(cold_storage), ruleset, data, [random_edit])
    assert len(set(document.mission.board.obstacles)) == len(document.mission.board.obstacles)
    assert [problem for problem in document.problems if problem.code in DANGLING] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["sound", "faulty", "at the limit"])
@settings(max_examples=20)
@given(data=st.data())
def test_random_edits_to_the_rules_and_the_board_undo_to_the_original_bytes(
    qapp, cold_storage, ruleset, tmp_path_factory, name, data
):
    original = {"sound": cold_storage, "faulty": FAULTY, "at the limit": AT_THE_LIMIT}[name]
    document = after_random_edits(original, ruleset, data, [random_writing, random_edit])
    document.save(path := tmp_path_factory.mktemp("edited") / "edited.mission.json")
    assert read_mission(path) == document.mission


def after_random_edits(mission, rules, data, kinds):
    """Checks that they undo and redo to the byte."""
    original = mission.but(later="a field from a later version", notes=[{"text": "Too quiet", "at": "C3", "turn": 1}])
    document = Document(rules)
    document.load(original, rules)
    for _ in range(10):
        with suppress(RefusedError):
            edit = Edit("Edit", *data.draw(st.sampled_from(kinds))(data.draw, document.mission, rules))
            assert set(edit.selection) <= set(everything_placed(edit.mission))
            if len(edit.mission.board.tiles) > 1:
                document.push(edit, gesture=data.draw(st.sampled_from([None, "typing"])))
    edited = mission_bytes(document.mission)
    assert b"a field from a later version" in edited

    document.history.setIndex(0)
    assert mission_bytes(document.mission) == mission_bytes(original)
    assert not document.is_modified
    document.history.setIndex(document.history.count())
    assert mission_bytes(document.mission) == edited
    return document
