import pytest

from core.board.motion import Motion
from core.mission.model import Note
from editor.edits.fragments import copied
from editor.edits.growing import trimmed
from editor.edits.moving import Load, move
from editor.edits.notes import with_change_to_notes
from editor.edits.things import Thing
from tests.editor.edits.boards import room, written

HERE, THERE, TURN = Note(text="Here", at="D4", turn=1), Note(text="There", at="L4", turn=2), Note(text="Slow", turn=3)
PLAYED = written(tiles=[room("a", "C3"), room("b", "K3")]).but(notes=(HERE, THERE, TURN))
FIRST_ROOM = (Thing("tiles", 0),)


def with_first_room_moved(columns, rows):
    return move(Load(PLAYED, FIRST_ROOM), Motion((columns, rows))).mission


def squares(mission):
    return [note.at and note.at.name for note in mission.notes]


@pytest.mark.parametrize(("shift", "expected"), [((0, 5), ["D9", "L4", None]), ((-4, 0), ["B4", "N4", None])])
def test_a_note_goes_with_its_floor_even_when_the_whole_board_has_to_make_room(shift, expected):
    assert squares(with_first_room_moved(*shift)) == expected


def test_notes_follow_a_trimmed_board_and_are_not_copied_with_a_room():
    assert squares(trimmed(PLAYED, ()).mission) == ["B2", "J2", None]
    assert copied(Load(PLAYED, FIRST_ROOM)).notes == ()


def test_a_note_from_a_game_lands_where_its_room_is_now():
    after = (HERE.but(text="Reworded"), THERE, TURN, Note(text="New", at="C3"))
    mission = with_change_to_notes(with_first_room_moved(0, 5), PLAYED, PLAYED.notes, after)
    assert squares(mission) == ["D9", "L4", None, "C8"]
    assert [note.text for note in mission.notes] == ["Reworded", "There", "Slow", "New"]


@pytest.mark.parametrize(
    ("editors", "games", "expected"),
    [
        ((HERE, THERE), (HERE, TURN), (HERE, TURN)),
        ((HERE,), (HERE, TURN), (HERE, TURN)),
        ((), (HERE, THERE, TURN), (TURN,)),
        ((HERE, THERE, TURN), (HERE, THERE, TURN), (HERE, THERE, TURN)),
        ((TURN, HERE, THERE), (THERE,), (TURN, THERE)),
        ((HERE, THERE), (HERE.but(at="C3"), THERE), (HERE.but(at="C3"), THERE)),
    ],
)
def test_only_what_the_game_changed_is_changed(editors, games, expected):
    assert with_change_to_notes(PLAYED.but(notes=editors), PLAYED, (HERE, THERE), games).notes == expected
