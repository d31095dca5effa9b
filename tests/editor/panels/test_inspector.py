import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from core.board.layout import TileSource
from core.content.tiles import TileCard
from editor.edits.things import Thing, everything_placed
from editor.panels.inspector import Inspector
from tests.editor.drawing.boards import mission, shambles
from tests.editor.panels.driving import AWKWARD, open_tab, pick_card

OFFICE = mission(
    [
        {"id": "lobby", "name": "Lobby", "at": "A1", "size": [4, 4], "tac": 0},
        {"id": "vault", "name": "Vault", "at": "E1", "size": [4, 4], "tac": 2},
        {"id": "annex", "at": "A5", "size": [8, 2], "tac": 3},
    ],
    board={
        "doors": [{"id": "in", "edges": [["D2", "E2"]], "terminal": 1}, {"id": "out", "edges": [["B4", "B5"]]}],
        "terminals": [{"id": "desk", "at": "B2", "number": 1}],
        "markers": [{"id": "go", "kind": "start", "at": "A1"}, {"id": "loot", "kind": "objective", "at": "G2"}],
        "labels": [{"at": "C3", "text": "Mind the step"}],
    },
    teams=[{"id": "crew", "name": "The crew"}],
    opposition=[{"card": "black-site-agent", "at": ["F3", "G3"]}, {"card": "tanken-n1", "at": ["H4"]}],
    neutrals=[{"id": "clerk", "card": "civilian", "at": "C1"}],
    objectives=[{"id": "grab", "kind": "secure", "target": "loot"}],
    triggers=[
        {"name": "Tripwire", "when": "marker-secured", "marker": "loot", "do": [{"verb": "unlock", "door": "in"}]}
    ],
)


@pytest.fixture
def office(load):
    return load(OFFICE)


def things(part, *indices):
    return [Thing(part, index) for index in indices]


def test_a_tile_is_edited(user, office):
    office.select(Thing("tiles", 1))
    user.fill("Name", AWKWARD)
    user.select("Kind", "Hallway")
    user.fill("TAC", -3)
    assert AWKWARD in user.sees
    assert user.find("Joined to").findText("Room at A5") > 0
    user.select("Joined to", "Lobby")
    tile = office.mission.board.tiles[1]
    assert (tile.name, tile.kind, tile.tac, len(office.board.plan.areas)) == (AWKWARD, "hallway", -3, 2)
    office.select(Thing("tiles", 0))
    user.select("Joined to", "Nothing")
    assert len(office.board.plan.areas) == 3


def test_the_same_field_of_another_thing_is_another_step(user, office):
    for index in (0, 1):
        office.select(Thing("tiles", index))
        assert user.find("Name").text() == OFFICE.board.tiles[index].name
        user.fill("Name", "Store")
    user.keys("Ctrl+Z")
    assert [tile.name for tile in office.mission.board.tiles] == ["Store", "Vault", ""]


def test_a_tile_may_stand_for_a_box_tile_of_its_shape(user, document, load):
    card = next(c for c in document.ruleset.cards.of(TileCard) if len(c.sides[1].shape) != len(c.sides[1].shape[0]))
    face = card.sides[1]
    turned = ["".join(column) for column in zip(*reversed(face.shape), strict=True)]
    load(mission([{"id": "a", "at": "C3", "shape": turned}, {"id": "b", "at": "A1", "size": [1, 1]}]))
    document.select(Thing("tiles", 0))
    user.select("Box tile", f"{face.name} (side B)")
    assert document.mission.board.tiles[0].source == TileSource(tile=card.id, side="B", rotation=90)
    document.select(*things("tiles", 0, 1))
    assert user.find("Box tile").count() == 1
    user.select("Box tile", "None: drawn by hand")
    assert document.mission.board.tiles[0].source is None


def test_a_door_is_locked_by_a_terminal_and_follows_its_number(user, office):
    office.select(Thing("doors", 1))
    user.press("Starts locked")
    assert "No terminal can unlock this door" in user.sees
    user.select("Terminal", "Terminal 1")
    assert "No terminal can unlock this door" not in user.sees
    user.press("Starts locked")
    user.press("Starts open")
    office.select(Thing("terminals", 0))
    user.select("Number", "Security Terminal 3")
    user.fill("Strength", 2)
    door, (terminal,) = office.mission.board.doors[1], office.mission.board.terminals
    assert (door.terminal, door.locked, door.open, terminal.number, terminal.strength) == (3, False, True, 3, 2)
    user.press("Door at B4–B5")
    assert office.selection == (Thing("doors", 1),)


def test_a_marker_is_edited_and_only_some_ask_whose_they_are(user, office):
    office.select(Thing("markers", 1))
    user.select("Kind", "Token")
    user.fill("Tag", "ABCD")
    user.fill("Name", "the drive")
    assert "Team" not in user.sees.splitlines()
    user.select("Kind", "Start")
    user.select("Team", "The crew")
    marker = office.mission.board.markers[1]
    assert (marker.kind, marker.tag, marker.name, marker.team) == ("start", "ABC", "the drive", "crew")


def test_labels_neutrals_and_opposition_are_edited(user, office):
    office.select(Thing("labels", 0))
    user.fill("Text", AWKWARD)
    office.select(Thing("neutrals", 0))
    user.select("Card", "Defecting Scientist")
    user.fill("Name", "Dr Voss")
    office.select(Thing("opposition", 0, 1))
    user.fill("Count", 5)
    user.press("Losses are replaced")
    user.press("Remove Banelli Googles")
    assert "2 on the board, 3 from entry markers." in user.sees
    (label,), (neutral,), group = office.mission.board.labels, office.mission.neutrals, office.mission.opposition[0]
    assert (label.text, neutral.card, neutral.name) == (AWKWARD, "defecting-scientist", "Dr Voss")
    assert (group.total, group.reinforce, group.equipment) == (5, False, ("nakamura-hotoke",))


@pytest.mark.parametrize("tac", [0, 2, -12])
def test_values_that_differ_show_as_mixed_and_are_set_together(user, office, tac):
    office.select(*things("tiles", 0, 1, 2))
    name, number = user.find("Name"), user.find("TAC").findChild(QLineEdit)
    assert [(field.text(), field.placeholderText()) for field in (name, number)] == [("", "Mixed")] * 2
    assert user.find("Kind").currentText() == "Room"
    user.fill("TAC", tac)
    assert [tile.tac for tile in office.mission.board.tiles] == [tac] * 3
    assert (number.text(), office.history.count()) == (str(tac), 1)
    user.keys("Ctrl+Z")
    assert (office.mission, number.text()) == (OFFICE, "")


def test_passing_through_mixed_fields_changes_nothing(user, office):
    office.select(*things("tiles", 0, 1, 2))
    user.find("Name").setFocus()
    for key in ("Return", "Tab", "Tab", "Return", "Tab"):
        user.keys(key)
    assert (office.mission, user.find("TAC").text()) == (OFFICE, "")
    user.find("TAC").setFocus()
    user.keys("Up")
    assert [tile.tac for tile in office.mission.board.tiles] == [1] * 3


def test_several_tiles_are_joined_and_parted_at_once(user, office):
    office.select(*things("tiles", 0, 1, 2))
    user.select("Joined to", "Vault")
    assert list(office.board.plan.areas) == ["vault"]
    user.select("Joined to", "Nothing")
    assert (len(office.board.plan.areas), office.history.count()) == (3, 2)


def test_several_doors_are_locked_at_once(user, office):
    office.select(*things("doors", 0, 1))
    locked, layout = user.find("Starts locked"), lambda: office.mission.board
    assert (user.find("Terminal", QComboBox).currentIndex(), locked.checkState()) == (
        -1,
        Qt.CheckState.PartiallyChecked,
    )
    for expected in (True, False, True):
        user.press("Starts locked")
        assert [layout().starts_locked(door) for door in layout().doors] == [expected] * 2
    user.select("Terminal", "Terminal 1")
    assert ([door.terminal for door in layout().doors], office.history.count()) == ([1, 1], 4)


def test_several_groups_are_equipped_once_they_are_alike(user, office):
    office.select(Thing("opposition", 0, 0), Thing("opposition", 0, 1), Thing("opposition", 1))
    assert {"3 enemy models", "They carry different equipment."} <= set(user.sees.splitlines())
    user.select("Card", "Tanken N1")
    pick_card(user, "Add equipment", "blast vest")
    assert [group.equipment for group in office.mission.opposition] == [("nakamura-chain-gun", "blast-vest")] * 2


def test_mixed_kinds_have_a_section_each(user, office):
    office.select(Thing("labels", 0), *things("doors", 0, 1), Thing("terminals", 0))
    user.press("Starts open")
    user.fill("Text", "Run")
    assert [door.open for door in office.mission.board.doors] == [True, True]
    assert office.mission.board.labels[0].text == "Run"
    user.press("2 doors")
    shown = [
        box.accessibleName() for box in user.window.findChild(Inspector).findChildren(QComboBox) if box.isVisible()
    ]
    assert shown == ["Number"]


@pytest.mark.parametrize(
    ("link", "user_of_it"),
    [("Tripwire", Thing("triggers", 0)), ("Secure the objective at G2 (Vault).", Thing("objectives", 0))],
)
def test_what_uses_a_thing_is_a_link_to_it(user, office, link, user_of_it):
    office.select(Thing("markers", 0))
    assert "No objective or trigger." in user.sees
    office.select(Thing("markers", 1))
    user.press(link)
    assert office.selection == (user_of_it,)


@pytest.mark.parametrize(("part", "field"), [("tiles", "name"), ("markers", "name"), ("labels", "text")])
def test_the_keyboard_is_put_in_the_name_to_type_over_it(user, office, part, field):
    office.select(Thing(part, 0))
    open_tab(user, "Mission")
    user.keys("F2")
    user.keys("X")
    assert getattr(getattr(office.mission.board, part)[0], field) == "x"


def test_a_thing_with_no_name_takes_the_keyboard_in_its_first_field(user, office):
    office.select(Thing("doors", 0))
    user.window.findChild(Inspector).focus_name()
    assert QApplication.focusWidget() is user.find("Terminal", QComboBox)


def test_everything_in_a_faulty_mission_can_be_inspected_and_stays_as_it_is(user, load):
    document = load(shambles())
    every = (*everything_placed(document.mission), Thing("opposition", 1), Thing("teams", 0), Thing("objectives", 0))
    for selection in (*((thing,) for thing in every), every):
        document.select(*selection)
        open_tab(user, "Selection")
        assert "Nothing is selected" not in user.sees
    assert document.mission == shambles()
