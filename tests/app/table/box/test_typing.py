"""Typing in haste."""

import pytest
from PySide6.QtWidgets import QLineEdit

from tests.ui import settle


@pytest.mark.parametrize("clicks_away", [False, True])
def test_erasing_a_typo_never_takes_back_a_card(typist, user, clicks_away):
    for name in ("styx", "vector", "zzz"):
        typist.enter(name)
    for _ in range(5):
        if clicks_away:
            user.click("C11")
        typist.keys("Backspace")
    assert (typist.hand, user.find("Card name").text()) == (["styx", "vector"], "")
    typist.enter("botnet")
    typist.keys("Backspace")
    assert typist.hand == ["styx", "vector"]


@pytest.mark.parametrize("focused", ["the map", "Log"])
def test_a_name_goes_to_the_field_wherever_the_focus_is(typist, user, focused):
    def leave_the_field():
        user.click("C11") if focused == "the map" else user.find(focused).setFocus()
        assert not user.find("Card name").hasFocus()

    seen = user.sees
    leave_the_field()
    typist.keys("Return")
    assert user.sees == seen
    for key in ("l", "o", "c", "k", "Return"):
        leave_the_field()
        typist.keys(key)
    assert (len(typist.hand), typist.hand[0].startswith("lock")) == (1, True)
    assert user.menu_item("View > Cyber board")


def test_another_field_keeps_what_is_typed_in_it(typist, user):
    field = QLineEdit(typist.table)
    field.show()
    field.setFocus()
    typist.enter("styx")
    assert (field.text(), typist.hand) == ("styx", [])


def test_a_quick_one_and_nought_are_a_ten_and_the_one_leaves_no_trace(typist, user):
    timeline = typist.until("attack").table.host.sitting.timeline
    place = timeline.place
    user.type("1")
    assert timeline.place == place + 1
    user.type("0")
    assert (timeline.place, timeline.end, timeline.others) == (place + 1, place + 1, [])
    typist.keys("2")
    assert typist.last("attack")["cards"] == [10, 2]


def test_a_ten_is_a_ten_even_when_the_one_would_have_settled_it(typist, user):
    typist.until("attack").keys("5")
    user.type("10")
    typist.player.wait()
    assert (typist.last("attack")["cards"], typist.last("attack")["hit"]) == ([5, 10], False)


def test_a_ten_can_be_typed_while_a_hit_is_acted_out(typist, user):
    typist.until("attack").keys("9")
    user.type("210")
    typist.player.wait()
    assert typist.last("hit")["card"] == 10


def test_a_ten_that_is_doubted_is_taken_when_it_is_typed_again(typist, user):
    typist.until("attack")
    user.type("1010")
    assert "every 10 has been drawn" in user.sees
    user.type("10")
    assert typist.last("attack")["cards"] == [10, 10]


def test_a_one_and_after_a_pause_a_nought_are_two_cards(typist):
    typist.until("attack").keys("1", "0")
    assert typist.last("attack")["cards"] == [1, 10]


def test_the_ten_has_room_to_name_its_key(typist):
    typist.until("attack")
    settle()
    assert typist.cap("10").width() > typist.cap("9").width() + 20
