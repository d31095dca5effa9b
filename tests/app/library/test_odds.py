import pytest
from PySide6.QtWidgets import QApplication

from core.content.catalogue import Key
from editor.widgets.plot import Plot

BY_RANGE = "Chance to wound, by range"


@pytest.fixture(autouse=True)
def odds(user, librarian):
    user.open_tab("Odds")


def charts(user):
    return {p.accessibleName(): p.accessibleDescription() for p in user.window.findChildren(Plot) if p.isVisible()}


def test_an_attack_is_answered_as_it_is_asked(user):
    assert "Len.Ka attacks Black Site Agent with Kruger R7" in user.sees
    user.press("Count CanDo card text")
    user.select("Attacker: Action", "Aimed Attack")
    assert {"68.7%", "9 + card", "7 + card"} <= set(user.sees.splitlines())
    user.fill("Setting: TAC", 1)
    assert "55.7%" in user.sees
    assert charts(user)["Wounds dealt, 1.13 on average"] == "Miss: 44.29%. 2 wounds: 54.25%. 3 wounds: 1.46%"
    assert QApplication.focusWidget() is user.find("Setting: TAC")


def test_a_shot_that_is_out_of_range_says_so_until_it_is_not(user):
    user.fill("Setting: Range", 12)
    assert "the range is more than 8 squares" in user.sees
    assert not charts(user)
    user.select("Attacker: Weapon", "Archer AR-15")
    assert "16: " in charts(user)[BY_RANGE]


def test_the_target_is_offered_only_its_own_reactions_and_a_weapon_to_fire_back(user):
    reactions = user.find("Target: Reaction")
    assert [reactions.itemText(n) for n in range(reactions.count())] == ["Dodge", "Instinctive"]
    user.select("Target: Model", "U-Bolt")
    user.select("Target: Reaction", "Fast Attack")
    reactions.setFocus()
    user.keys("Tab")
    assert QApplication.focusWidget().currentText() == "Archer AR-15"
    assert "to be hit instead" in user.sees


def test_tab_leads_through_the_form_and_the_arrow_keys_pass_over_a_lists_headings(user):
    user.find("Question").setFocus()
    for key in (*["Tab"] * 4, "Up", "Down", "Down"):
        user.keys(key)
    assert "with Archer AR-15" in user.sees


def test_a_placeholder_is_corrected_from_the_answer_which_then_follows_it(user):
    assert "These odds rest on 15 placeholders" in user.sees
    user.will_choose("Len.Ka: physical")
    user.press("Correct a placeholder")
    user.fill("Physical", 7)
    user.fill("Name", "<b>Żaneta & Щ")
    user.open_tab("Odds")
    assert {"9 + card", "<b>Żaneta & Щ attacks Black Site Agent with Kruger R7"} <= set(user.sees.splitlines())
    assert "These odds rest on 14 placeholders" in user.sees


def test_a_chosen_card_that_is_undone_gives_way_to_another(user, librarian):
    librarian.do("Copy", lambda library: library.copied(Key("cards", "kruger-r7"), Key("cards", "my-gun"), "W" * 200))
    user.select("Attacker: Weapon", "W" * 200)
    user.fill("Setting: Range", 9)
    assert user.window.minimumSizeHint().width() <= 1366
    user.fill("Setting: Range", 2)
    user.find("Question").setFocus()
    user.choose("Edit > Undo Copy")
    assert "with Kruger R7" in user.sees


def test_each_question_keeps_what_it_was_told(user):
    user.select("Attacker: Model", "Karo")
    user.open_tab("Two programs")
    user.select("Attacker: Program", "Styx")
    user.select("Setting: Reach", "Remote")
    assert {"Styx against Bunker Door", "Remote", "−3"} <= set(user.sees.splitlines())
    assert "Tie: " in charts(user)["The attacker’s total less the defender’s"]
    user.open_tab("A blast")
    assert "on target" in user.sees
    user.open_tab("An attack")
    assert "Karo attacks" in user.sees
