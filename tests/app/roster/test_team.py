"""The Team page: members, their equipment, the rules, the clinic and loadouts."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QImage, QPainter
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSpinBox

from app.roster.grid import CardGrid
from app.roster.team.crew import Crew
from app.roster.team.dragging import card_cargo, item_cargo
from app.roster.team.tile import MemberTile
from campaign.quotes import Override
from tests.campaign.heist import play
from tests.ui import LEFT, settle, words_in


@pytest.fixture
def desk(user, open_at):
    """Qt keeps a bare pointer to whatever a drag is over, so none may be left under way for a later test to trip on."""
    yield open_at("Team")
    QApplication.sendEvent(user.window.windowHandle(), QDragLeaveEvent())


@pytest.fixture
def crew(desk, user):
    return user.window.findChild(Crew)


def tile(user, name):
    return user.find(name, MemberTile)


def hover(user, cargo, target):
    """Through the window, which finds who takes it, as in a real drag."""
    settle()
    at = QPointF(target.mapTo(user.window, target.rect().center()))
    QApplication.sendEvent(user.window.windowHandle(), QDragEnterEvent(at, Qt.CopyAction, cargo, LEFT, Qt.NoModifier))
    return at


def drop(user, cargo, target):
    at = hover(user, cargo, target)
    QApplication.sendEvent(user.window.windowHandle(), QDropEvent(at, Qt.CopyAction, cargo, LEFT, Qt.NoModifier))
    settle()


def file_cargo(path):
    cargo = QMimeData()
    cargo.setUrls([QUrl.fromLocalFile(str(path))])
    return cargo


def pick(user, button, label, within, then=None):
    """From the menu that a button opens. `then` answers the dialog that follows."""

    def choose(menu):
        (item,) = (action for action in menu.actions() if action.text() == label)
        assert item.isEnabled()
        menu.close()
        QTimer.singleShot(0, item.trigger)  # A dialog that it opened here could not be answered.

    user.will(choose)
    if then:
        user.will(then)
    user.press(button, within)
    settle()


def test_every_target_says_what_a_dragged_card_would_do(user, desk):
    hover(user, card_cargo("great-sword"), tile(user, "Morgan"))
    assert "Buy Great Sword for Morgan\nCosts 30 credits*, and leaves 80 credits." in words_in(tile(user, "Morgan"))
    assert "Len.Ka cannot use Great Sword" in words_in(tile(user, "Len.Ka"))
    assert "Buy Great Sword for the armoury" in words_in(user.find("Armoury"))
    assert desk.roster.balance == 110


def test_dragging_buys_moves_and_hires(user, desk, crew):
    drop(user, card_cargo("great-sword"), user.find("Armoury"))
    (sword,) = desk.roster.armoury
    drop(user, item_cargo(sword.id), tile(user, "Morgan"))
    assert (desk.roster.balance, desk.roster.armoury) == (80, ())
    assert user.find("Great Sword", within=tile(user, "Morgan"))
    desk.do(lambda: desk.team.adjust(25, ""))
    drop(user, card_cargo("bombshell"), tile(user, "Morgan"))
    assert tile(user, "Bombshell")
    assert desk.roster.balance == 0
    assert "Costs" not in words_in(crew)


def test_taking_an_item_away_shows_its_effect(user, desk):
    hover(user, item_cargo(desk.roster.member("morgan").equipment[1].id), user.find("Armoury"))
    assert "Morgan: " in words_in(user.find("Armoury"))
    assert "→" in words_in(user.find("Armoury"))


def test_a_refused_drop_says_why_and_can_be_overridden(user, desk):
    user.will_cancel()
    drop(user, card_cargo("great-sword"), tile(user, "Len.Ka"))
    assert "Len.Ka cannot use Great Sword" in user.read[-1]
    assert desk.roster.balance == 110
    user.will_press("Buy")
    drop(user, card_cargo("great-sword"), tile(user, "Len.Ka"))
    assert "Against the rules" in desk.entries[-1].override
    assert "Len.Ka cannot use Great Sword" in words_in(tile(user, "Len.Ka"))


def test_a_large_team_scrolls_under_a_drag(user, desk, crew):
    for _ in range(6):
        desk.do(lambda: desk.team.hire("u-bolt", override=Override(price=0)))
    (members,) = (grid for grid in crew.findChildren(CardGrid) if grid.isAncestorOf(tile(user, "Morgan")))
    hover(user, cargo := card_cargo("baseball-bat"), tile(user, "Morgan"))
    foot = QPointF(members.mapTo(user.window, members.rect().bottomLeft())) + QPointF(60, -10)
    for _ in range(3):
        QApplication.sendEvent(
            user.window.windowHandle(), QDragMoveEvent(foot, Qt.CopyAction, cargo, LEFT, Qt.NoModifier)
        )
    assert members.verticalScrollBar().value() > 0


def test_a_long_name_does_not_widen_its_tile(user, desk):
    width = tile(user, "Len.Ka").width()
    desk.do(lambda: desk.team.buy("great-sword", "len-ka", Override(break_rules=True)))
    desk.do(lambda: desk.team.describe("len-ka", name="Щ" * 60))
    settle()
    assert tile(user, "Щ" * 60).width() == width


def test_a_drop_of_something_unknown_does_nothing(user, desk):
    for cargo in (card_cargo("no-such-card"), item_cargo(999), QMimeData()):
        drop(user, cargo, tile(user, "Morgan"))
    assert len(desk.entries) == 3


def test_an_items_menu_gives_stows_and_sells(user, desk):
    desk.do(lambda: desk.team.buy("nakamura-kahaku"))
    pick(user, "Nakamura Kahaku", "Give to Len.Ka", user.find("Armoury"))
    pick(user, "Nakamura Kahaku", "Put in the armoury", tile(user, "Len.Ka"))

    def ask_for_40(form):
        user.find("Price", QSpinBox, form).setValue(40)
        user.press("Sell", form)

    pick(user, "Nakamura Kahaku", "Sell at a custom price…", user.find("Armoury"), ask_for_40)
    assert (desk.roster.balance, desk.roster.armoury) == (135, ())


def test_a_member_is_dismissed_and_brought_back(user, desk, crew):
    pick(user, "More for Morgan", "Dismiss, for 100 credits back", crew)
    assert desk.roster.balance == 210
    pick(user, "Former members", "Bring back Morgan for 100 credits", crew)
    assert desk.roster.balance == 110
    assert user.find("Baseball Bat", within=tile(user, "Morgan"))


def test_details_are_saved_together(user, desk):
    desk.do(lambda: desk.team.describe("len-ka", player="Ольга"))

    def fill(form):
        user.find("Name", QLineEdit, form).setText("Żaneta <b>&")
        player = user.find("Player", QLineEdit, form)
        player.completer().setCompletionPrefix("ол")
        player.setText(player.completer().currentCompletion())
        user.find("Notes", QPlainTextEdit, form).setPlainText("Owes a favour.")
        user.press("Save", form)

    user.will(fill)
    user.press("Details of Morgan")
    member = desk.roster.member("morgan")
    assert (member.name, member.player, member.notes) == ("Żaneta <b>&", "Ольга", "Owes a favour.")
    assert "Played by Ольга" in user.find("Details of Żaneta <b>&").accessibleDescription()


def test_a_dropped_photograph_is_turned_upright_and_cropped(user, desk, tmp_path):
    photo = QImage(1600, 800, QImage.Format_RGB32)
    photo.fill(QColor("blue"))
    with QPainter(photo) as painter:
        painter.fillRect(0, 0, 800, 800, QColor("red"))
    photo.save(str(path := tmp_path / "photo.jpg"))
    turned_right = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
    path.write_bytes(b"\xff\xd8" + turned_right + path.read_bytes()[2:])
    drop(user, file_cargo(path), tile(user, "Morgan"))
    portrait = desk.portrait(desk.roster.member("morgan")).toImage()
    assert portrait.size().toTuple() == (256, 256)
    assert portrait.pixelColor(240, 10).red() > 200
    assert portrait.pixelColor(10, 240).blue() > 200


def test_a_file_that_cannot_be_a_portrait_is_explained(user, desk, tmp_path):
    (tmp_path / "words.png").write_text("Not a picture", encoding="utf-8")
    with (tmp_path / "heavy.png").open("wb") as file:
        file.truncate(50_000_000)
    QImage(9000, 9000, QImage.Format_Mono).save(str(tmp_path / "vast.bmp"))
    faults = {"words.png": "not a picture", "heavy.png": "50 MB", "vast.bmp": "9,000 by", "gone": "cannot be read"}
    for name, fault in faults.items():
        user.will_press("OK")
        drop(user, file_cargo(tmp_path / name), tile(user, "Morgan"))
        assert fault in user.read[-1]
    assert desk.roster.member("morgan").portrait is None


def test_the_checklist_follows_the_team_and_the_mode(user, desk, crew):
    assert "A team needs a Team Leader." in words_in(crew)
    assert "only advise" in words_in(crew)
    desk.do(lambda: desk.team.hire("bombshell"))
    desk.do(lambda: desk.campaign.configure(mode="skirmish"))
    assert "A team needs a Team Leader." not in words_in(crew)
    assert "They bind" in words_in(crew)


def test_a_retired_team_says_so(user, desk, crew):
    desk.do(lambda: desk.team.set_retired(True))
    assert "has retired" in words_in(crew)
    user.press("Bring the team back", crew)
    assert "has retired" not in words_in(crew)


def test_the_hurt_are_treated_and_lie_low(user, campaign, open_at):
    play(campaign, "vault", "win", morgan={"wounds": 2})
    desk = open_at("Team")
    assert "2 wounds" in words_in(tile(user, "Morgan"))
    assert "1 game: 1 won" in user.find("Details of Morgan").accessibleDescription()
    user.will(lambda clinic: (user.press("Treat Morgan: Heal 1 wound", clinic), user.press("Done", clinic)))
    user.press("Treat Morgan")
    assert "house rules" in user.read[-1]
    assert "1 wound" in words_in(tile(user, "Morgan"))
    user.will_press("Lie low")
    user.choose("Team > Lie low")
    assert "Morgan: 1 wound → fit" in user.read[-1]
    assert desk.roster.member("morgan").fitness.ailments == ()
    assert user.menu_item("Team > Clinic").reason == "Nobody needs treatment."


def test_everyone_is_treated_at_the_price_shown_and_undone_in_one_step(user, campaign, open_at):
    play(campaign, "vault", "win", morgan={"state": 1, "wounds": 1}, len_ka={"wounds": 2})
    desk = open_at("Team")
    before = desk.roster
    user.will(lambda clinic: (user.press("Treat everyone", clinic), user.press("Done", clinic)))
    user.choose("Team > Clinic")
    assert all(words in user.read[-1] for words in ("Len.Ka: Heal 2 wounds", "Morgan: Turn Healthy", "35 credits"))
    assert [member.condition for member in desk.roster.members] == [{}, {}]
    assert [entry.amount for entry in desk.entries[-2:]] == [-10, -25]
    user.keys("Ctrl+Z")
    assert (desk.roster.members, desk.roster.balance) == (before.members, before.balance)


def test_a_lost_member_is_offered_a_successor(user, campaign, open_at):
    play(campaign, "vault", "win", morgan={"cybershock": 99})
    asked = []
    open_at("Team").replacement_requested.connect(asked.append)
    assert "Lost to" in words_in(tile(user, "Morgan"))
    user.press("Replace Morgan", tile(user, "Morgan"))
    assert asked == ["morgan"]


def test_a_loadout_is_saved_over_another_after_a_warning(user, desk, crew):
    desk.do(lambda: desk.campaign.save_loadout("Brawler", ["great-sword"]))

    def name_it(form):
        user.find("Name", QLineEdit, form).setText("brawler")
        assert "This replaces “Brawler”: Great Sword." in words_in(form)
        user.press("Save", form)

    pick(user, "More for Morgan", "Save as a loadout…", crew, name_it)
    assert desk.overview.loadouts == {"brawler": desk.roster.member("morgan").carried}


def test_a_loadout_is_previewed_and_applied_even_after_a_slip(user, desk, crew):
    desk.do(lambda: desk.team.buy("great-sword"))
    desk.do(lambda: desk.campaign.save_loadout("Brawler", ["great-sword", "nakamura-kahaku"]))

    def delete_restore_and_apply(form):
        user.press("Delete", form)
        assert not desk.overview.loadouts
        user.press("Undo delete", form)
        assert "From the armoury: Great Sword\nTo buy: Nakamura Kahaku\nTo the armoury: Baseball Bat" in words_in(form)
        assert "leaves 65 credits" in words_in(form)
        user.press("Apply", form)

    pick(user, "More for Morgan", "Apply a loadout…", crew, delete_restore_and_apply)
    assert (desk.roster.member("morgan").carried, desk.roster.balance) == (("great-sword", "nakamura-kahaku"), 65)


def test_tab_reaches_a_new_item_before_the_next_member(user, desk):
    desk.do(lambda: desk.team.buy("nakamura-kahaku", "len-ka"))
    user.find("NetSec One", within=tile(user, "Len.Ka")).setFocus()
    user.keys("Tab")
    assert QApplication.focusWidget().text() == "Nakamura Kahaku"
    user.keys("Tab")
    assert QApplication.focusWidget().accessibleName() == "Details of Morgan"
