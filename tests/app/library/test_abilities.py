import os

import pytest
from PySide6.QtWidgets import QComboBox, QMenu

from app.missions import rules_in_force
from core.content.cards import Origin
from core.content.catalogue import Key
from editor.widgets.actions import label_of
from tests.app.library.test_cards import named, picture
from tests.core.rules.human_interface.positions import figure, position
from tests.ui import settle

BATON, KRUGER = Key("cards", "riot-baton"), Key("cards", "kruger-r7")


def show(librarian, key):
    librarian.show_requested.emit(key)
    settle()


def pick(user, button, path):
    user.will_choose(path)
    user.press(button)
    user.until_answered()


def offered(user, button):
    labels = []

    def read(menu):
        labels.extend(label_of(item) for each in (menu, *menu.findChildren(QMenu)) for item in each.actions())
        menu.close()

    user.will(read)
    user.press(button)
    user.until_answered()
    return labels


def choices(user, name):
    box = user.find(name, QComboBox)
    return [box.itemText(row) for row in range(box.count())]


@pytest.fixture
def unfinished(user, librarian):
    """The baton's one ability tests its target, which cannot be done all the time."""
    show(librarian, BATON)
    user.press("Ability 1")
    user.select("Moment", "Always")


def test_an_ability_built_for_a_new_weapon_is_on_its_card_and_works_in_a_game(user, librarian, ruleset):
    named(user, "Zapper", "Add", "Weapon")
    user.press("New card")
    user.fill("Effective range", 5)
    assert "If your card has text" in user.sees
    pick(user, "Add ability", "On a hit > Models > Stun models")
    assert "On a hit: stun this model." in picture(user)
    user.select("Who", "The target")
    user.fill("Ability name", "Porażenie <b>&")
    assert "Porażenie <b>&: On a hit: stun the target." in picture(user)

    librarian.save()
    zapper = rules_in_force(ruleset.id).cards["my-zapper"]
    for weapon, is_stunned in ((zapper, True), (zapper.but(abilities=()), False)):
        game = position("B A . a", A=figure(equipment=[weapon.id]), a=figure(opfor_wounds=9), cards=[weapon])
        assert game.do("activate", "A").do("attack", "a", draws=[10, 1, 5, 5])["a"].stunned is is_stunned


def test_each_change_is_one_step_of_the_librarys_undo(user, librarian):
    show(librarian, KRUGER)
    shipped = librarian.library[KRUGER]
    pick(user, "Add ability", "When used > Models > Heal N wounds on models")
    user.fill("Ability name", "Stim")
    user.fill("Cost in AP", 1)
    user.fill("Uses a game", 2)
    assert "Stim: When used (1 AP, twice a game): heal 1 wound on this model." in picture(user)
    user.select("Moment", "When wounded")
    assert "Stim: When wounded: heal 1 wound on this model." in picture(user)
    pick(user, "More for ability 2", "Move up")
    assert [ability.name for ability in librarian.library[KRUGER].abilities] == ["Stim", "Laser Sight"]
    pick(user, "More for ability 2", "Delete")
    assert "Laser Sight" not in picture(user)
    assert librarian.history.index() == 7
    for _ in range(7):
        user.keys("Ctrl+Z")
    assert librarian.library[KRUGER] == shipped
    assert "Stim" not in user.sees


def test_it_offers_only_what_that_kind_of_card_can_do_and_nothing_of_a_mission(user, librarian, ruleset):
    show(librarian, BATON)
    labels = " ".join(offered(user, "Add ability"))
    assert "On a hit" in labels
    assert not any(word in labels for word in ("When drawn", "a door", "a room", "flag", "counter", "objective"))
    pick(user, "Add ability", "When used > The board > Change the alarms here by ±N")
    assert not {"Room", "Team"} & {box.accessibleName() for box in user.window.findChildren(QComboBox)}
    conditions = offered(user, "Add condition")
    assert ("While Crippled" in conditions, "To the head" in conditions) == (True, False)

    show(librarian, next(Key.of(card) for card in ruleset.cards if card.kind == "cando" and card.abilities))
    user.press("Ability 1")
    assert choices(user, "Moment") == ["Optional, when drawn for your test"]
    assert [field in user.sees for field in ("Cost in Adrenaline", "Cost in AP", "Used on")] == [True, False, False]


def test_an_unfinished_ability_stays_in_the_builder_and_off_the_card(user, librarian, ruleset, unfinished):
    assert "“Make a Physical, Speed or Mental test for models” cannot be done at “Always”." in user.sees
    assert "The card keeps the abilities that it had." in user.sees
    user.fill("Ability name", "Lights Out")
    show(librarian, KRUGER)
    assert "unfinished" not in user.sees
    show(librarian, BATON)
    assert "Lights Out" in user.sees
    librarian.save()
    assert rules_in_force(ruleset.id).cards[BATON.id] == ruleset.cards[BATON.id]

    user.press("Ability 1")
    user.select("Moment", "When attacking")
    assert "Lights Out: When attacking: make a Physical test" in picture(user)
    assert "unfinished" not in user.sees
    user.keys("Ctrl+Z")
    assert "Knockout: On a hit" in picture(user)
    assert "An ability is unfinished." in user.sees


def test_discarding_it_can_be_undone(user, librarian, unfinished):
    user.press("Discard changes")
    assert user.find("Moment").currentText() == "On a hit"
    user.keys("Ctrl+Z")
    assert user.find("Moment").currentText() == "Always"


def test_it_outlasts_another_programs_change_to_the_packs(user, librarian, home, unfinished):
    user.fill("Cost", 7)
    librarian.save()
    (pack,) = home.rglob("*.pack.json")
    pack.write_text(pack.read_text(encoding="utf-8").replace("7", "18"), encoding="utf-8")
    os.utime(pack, (1, 1))
    librarian.catch_up()
    assert librarian.library[BATON].cost == 18
    assert user.find("Moment").currentText() == "Always"


def test_the_window_asks_before_it_closes_on_one(user, librarian, unfinished):
    show(librarian, KRUGER)
    user.keys("Ctrl+1")
    user.will_press("Go back")
    assert not user.window.close()
    assert "“Riot Baton”" in user.read[-1]
    assert "An ability is unfinished." in user.sees
    user.will_press("Discard them")
    assert user.window.close()


def test_invented_abilities_keep_their_mark_until_each_is_changed_or_all_are_confirmed(user, librarian, ruleset):
    key = Key("cards", "len-ka")
    show(librarian, key)
    for number, origin in ((1, Origin.PLACEHOLDER), (2, Origin.OWNER)):
        user.press(f"Ability {number}")
        user.fill("Ability name", f"Skill {number}")
        assert librarian.library[key].origin("abilities") is origin
        assert ("They keep their *" in user.sees) is (origin is Origin.PLACEHOLDER)
    pick(user, "Origin of abilities", "Revert")
    assert librarian.library[key] == ruleset.cards[key.id]
    assert user.find("Ability name").text() == "Deep Dive"
    pick(user, "Origin of abilities", "This matches my card")
    assert user.find("Origin of abilities").text() == "Yours"
