from typing import Literal

import pytest

from core.mission.model import Endings
from core.mission.options import Options
from editor.edits.whole import new_mission
from tests.editor.panels.driving import AWKWARD, caption, open_tab, pick_card


def test_the_story_is_written(user, document):
    user.fill("Author", AWKWARD)
    user.press("Endings")
    for name in ("Victory", "Defeat", "Draw"):
        user.fill(name, f"{name}!")
    assert document.mission.author == AWKWARD
    assert document.mission.endings == Endings(win="Victory!", loss="Defeat!", draw="Draw!")
    assert (caption(user, "Endings"), document.history.count()) == ("Endings: 3 of 3 written", 4)


def test_the_panel_shows_the_mission_in_front(user, sample, load):
    first = sample.draft
    load(sample.mission.but(title="Other"))
    user.fill("Author", "Me")
    sample.bring_to_front(first)
    assert (user.find("Title").text(), user.find("Author").text()) == ("Cold Storage", first.mission.author)
    assert not sample.is_modified


def test_the_security_protocol_is_a_list_of_groups(user, document):
    user.press("Security Protocol")
    pick_card(user, "Add opposition", "tanken")
    user.fill("Count", 3)
    user.press("Losses are replaced")
    pick_card(user, "Add equipment", "blast vest")
    assert "can carry 2 equipment cards, not 3" in pick_card(user, "Add equipment", "riot baton")
    assert "can carry 2 equipment cards, not 3" in user.sees
    user.press("Remove Nakamura Chain Gun")
    (group,) = document.mission.opposition
    assert (group.card, group.total, group.reinforce) == ("tanken-n1", 3, False)
    assert group.equipment == ("blast-vest", "riot-baton")
    assert caption(user, "Security Protocol") == "Security Protocol: 3 models"
    assert user.find("Card").findText("Karo") == -1
    user.select("Card", "Black Site Agent")
    assert document.mission.opposition[0].equipment is None
    user.press("Remove group 1")
    assert document.mission.opposition == ()


def test_removing_a_group_says_what_still_names_it(user, sample, load):
    hunt = {"id": "hunt", "kind": "eliminate", "target": "guards"}
    load(sample.mission.but(opposition=[{"id": "guards", "card": "tanken-n1"}], objectives=[hunt]))
    user.press("Security Protocol")
    user.press("Remove group 1")
    assert user.status == "Removed 1 × Tanken N1. It is still named by 1 objective: see Problems."
    assert "unknown-reference" in [problem.code for problem in sample.problems]


def test_every_option_of_the_ruleset_has_a_field_and_its_meaning(user, document):
    user.press("House rules")
    user.press("Decks and packs")
    sees = user.sees
    for meaning in document.ruleset.options.meanings().values():
        assert meaning.partition(" (")[0].removesuffix(".") in sees
    assert "(R-" not in sees
    assert "(HI-" not in sees


def test_only_options_that_differ_from_the_book_are_kept(user, document):
    user.press("House rules")
    user.press("OPFOR hunt")
    user.press("Master key")
    user.fill("Extra OPFOR", 2)
    user.press("Decks and packs")
    user.press("Secret Agenda deck")
    user.press("Core")
    options = {"opfor-hunt": True, "master-key": False, "extra-opfor": 2, "secret-agendas": True}
    assert (document.mission.options, document.mission.packs) == (options, ("core",))
    assert caption(user, "House rules") == "House rules: 3 changed"
    assert caption(user, "Decks and packs") == "Decks and packs: 2 chosen"
    for name in ("OPFOR hunt", "Master key", "Secret Agenda deck", "Core"):
        user.press(name)
    user.fill("Extra OPFOR", 0)
    assert document.mission == new_mission(document.ruleset)


def test_options_and_packs_that_cannot_be_used_are_shown_and_can_be_dropped(user, document, load):
    load(document.mission.but(options={"strict_corners": True, "lootng": True}, packs=["night-city"]))
    user.press("House rules")
    assert "There is no “lootng” option." in user.sees
    user.press("Remove “lootng”")
    user.press("Strict corners")
    user.press("Decks and packs")
    user.press("Night city (not installed)")
    assert (document.mission.options, document.mission.packs) == ({}, ())


def test_another_ruleset_gets_fields_for_its_own_options(user, document):
    class Weather(Options):
        sky: Literal["clear", "acid-rain"] = "clear"
        """What falls from it."""
        password: str = ""
        """What the guards ask for."""

    class Outdoors(type(document.ruleset)):
        options = Weather

    document.load(document.mission, Outdoors())
    user.press("House rules")
    user.select("Sky", "Acid rain")
    user.fill("Password", "swordfish")
    assert document.mission.options == {"sky": "acid-rain", "password": "swordfish"}


@pytest.mark.parametrize("section", ["Teams", "Security Protocol", "Endings", "House rules", "Decks and packs"])
def test_looking_changes_nothing(user, sample, section):
    user.press(section)
    assert user.find(section).isChecked()
    open_tab(user, "History")
    open_tab(user, "Mission")
    assert user.find(section).isChecked()
    user.press(section)
    assert not user.find(section).isChecked()
    assert sample.history.count() == 0
