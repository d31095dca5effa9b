"""Filling a rule's slots by clicking the map, and seeing on the map what a rule names."""

import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QApplication

from editor.edits.things import Thing
from editor.logic.rows import Card

STORY = {"verb": "story", "text": "Hello"}
PICKED = {
    "room": ("area-entered", "E1", {"area": "east"}),
    "door": ("door-opened", "C3|D3", {"door": "gate"}),
    "terminal": ("terminal-taken", "A3", {"terminal": "terminal"}),
    "marker": ("marker-secured", "F1", {"marker": "objective"}),
    "neutral": ("model-down", "D1", {"neutral": "doctor"}),
    "group": ("model-down", "E2", {"group": "group-1"}),
}


def picking(designer, noun="door", moment="door-opened", **changes):
    designer.open(triggers=[{"when": moment, "do": [STORY]}], **changes).press("Trigger 1")
    designer.press(f"Pick the {noun} on the map")


def is_picking(user):
    return "that the rule should name" in user.sees


@pytest.mark.slow
@pytest.mark.parametrize("noun", PICKED)
def test_one_click_fills_the_slot_and_puts_the_tool_down(designer, user, noun):
    moment, place, slots = PICKED[noun]
    picking(designer, noun, moment)
    assert is_picking(user)
    user.click(place)
    assert designer.triggers == [{"when": moment, "do": [STORY], **slots}]
    assert (designer.document.selection, designer.steps) == ((Thing("triggers", 0),), 1)
    assert not is_picking(user)
    assert not designer.document.problems


def test_a_square_and_an_objectives_target_are_picked_too(designer, user):
    designer.open(triggers=[{"when": "game-start", "do": [{"verb": "spawn"}]}]).press("Trigger 1")
    designer.press("Effect 1")
    designer.press("Pick the square on the map")
    user.click("B2")
    assert designer.box("Square").currentText() == "B2 (West)"
    designer.pick("Add objective", "Eliminate enemies")
    designer.press("Pick the target on the map")
    user.click("E2")
    assert "Eliminate 1 model of the Black Site Agent group." in designer.sees
    assert not designer.document.problems


def test_of_two_doors_beside_one_square_the_nearer_is_picked(designer, user):
    doors = [{"id": "side", "edges": [["C2", "D2"]]}, {"id": "top", "edges": [["C1", "C2"]]}]
    picking(designer, doors=doors)
    user.click("C2|C1")
    assert designer.mission.triggers[0].door == "top"


def test_a_miss_says_so_and_can_be_tried_again(designer, user):
    picking(designer)
    user.click("A2")
    assert (user.status, designer.steps) == ("There is no door here.", 0)
    user.click("D2")
    assert designer.mission.triggers[0].door == "door"
    designer.press("Pick the door on the map")
    user.click("D2")
    assert not is_picking(user)


@pytest.mark.parametrize("way", ["Esc", "the button", "another tab", "deleting the rule"])
def test_picking_can_be_given_up(designer, user, way):
    picking(designer)
    {
        "Esc": lambda: user.keys("Esc"),
        "the button": lambda: designer.press("Pick the door on the map"),
        "another tab": lambda: designer.tab("Mission"),
        "deleting the rule": lambda: designer.pick("More for trigger 1", "Delete"),
    }[way]()
    assert not is_picking(user)
    if way == "Esc":
        assert designer.document.selection == (Thing("triggers", 0),)
        assert not user.find("Pick the door on the map").isChecked()


def test_the_candidates_are_picked_out_on_the_map(designer, user):
    designer.open(triggers=[{"when": "door-opened", "do": [STORY]}]).press("Trigger 1")
    before = user.canvas.viewport().grab().toImage()
    designer.press("Pick the door on the map")
    after = user.canvas.viewport().grab().toImage()
    changed = [before.pixel(user.point(place)) != after.pixel(user.point(place)) for place in ("C2|D2", "C3|D3", "B2")]
    assert changed == [True, True, False]


def test_with_nothing_to_pick_the_button_says_why(designer, user):
    designer.open(doors=[], triggers=[{"when": "door-opened", "do": [STORY]}]).press("Trigger 1")
    button = user.find("Pick the door on the map")
    assert not button.isEnabled()
    assert "There is no door on the map." in button.toolTip()


def test_a_rule_that_is_hovered_or_selected_lights_up_what_it_names(designer):
    lit = []
    designer.open(triggers=[{"when": "door-opened", "door": "door", "do": [{"verb": "spawn", "at": "B1"}]}])
    designer.document.spotlit.connect(lambda squares: lit.append(sorted(square.name for square in squares)))
    designer.press("Trigger 1")
    card = next(card for card in designer.panel.findChildren(Card) if card.head.accessibleName() == "Objective 1")
    QApplication.sendEvent(card, QEnterEvent(QPointF(), QPointF(), QPointF()))
    QApplication.sendEvent(card, QEvent(QEvent.Type.Leave))
    designer.tab("Mission")
    assert lit == [["B1", "C2", "D2"], ["F1"], ["B1", "C2", "D2"], []]
