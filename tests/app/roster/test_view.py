import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QTabBar

from app.roster.market import Offer
from app.roster.view import CampaignView
from app.shell.settings import Settings
from app.shell.window import Window
from campaign.store import Campaign
from core.content.catalogue import Catalogue
from core.files.errors import UnreadableError
from editor.widgets.actions import label_of
from tests.campaign.prices import fix_prices
from tests.ui import User


@pytest.fixture(autouse=True)
def prices(ruleset, monkeypatch):
    fix_prices(ruleset, monkeypatch)


@pytest.fixture
def view(qtbot):
    view = CampaignView()
    qtbot.addWidget(view)
    view.resize(1296, 700)
    return view


@pytest.fixture
def user(view):
    user = User(view)
    yield user
    user.leave()


@pytest.fixture
def team(view, tmp_path, ruleset):
    """Open in the view, with Len.Ka and Morgan hired and 110 credits left."""
    path = tmp_path / "crew.campaign"
    team = Campaign.create(path, ruleset, 300).team()
    team.hire("len-ka")
    team.hire("morgan")
    view.open(path)
    return team


def will_choose(user, label):
    def choose(menu):
        (action,) = (action for action in menu.actions() if label_of(action) == label)
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())

    user.will(choose)


def will_answer(user, name, button):
    def answer(dialog):
        QTest.keyClicks(dialog.focusWidget(), name)
        user.press(button, dialog)

    user.will(answer)


def ledger(user):
    model = user.find("Ledger").model()
    return [[model.index(row, column).data() for column in range(3)] for row in range(model.rowCount())]


def test_a_new_campaign_is_named_funded_and_ready_to_hire(user, tmp_path):
    assert "Build a team" in user.sees
    will_answer(user, "Night Shift", "Create")
    user.will_pick(tmp_path / "ours")
    user.press("New campaign")
    user.press("Hire Len.Ka")
    roster = Campaign.open(tmp_path / "ours.campaign").team().roster()
    assert (roster.name, roster.balance) == ("Night Shift", 410)
    assert ledger(user) == [["Hired Len.Ka", "−90", "410"], ["Starting budget", "+500", "500"]]
    assert "A team needs a Team Leader." in user.sees


def test_a_file_that_is_not_a_campaign_is_explained(user, tmp_path):
    (tmp_path / "notes.campaign").write_text("milk, eggs")
    user.will_pick(tmp_path / "notes.campaign")
    user.will_press("OK")
    user.press("Open campaign")
    assert "is not a Breachplan campaign" in user.read[-1]


def test_a_failed_opening_keeps_what_was_open(view, team, user, tmp_path):
    with pytest.raises(UnreadableError):
        view.open(tmp_path / "absent.campaign")
    user.press("Hire U-Bolt")
    assert len(team.squad()) == 3


def test_the_market_previews_the_balance_and_says_why_not(team, user):
    assert "Leaves 15 credits" in user.sees
    assert "That costs 115 credits, and the team has 110." in user.sees
    assert not user.find("Hire Karo").isEnabled()
    user.press("Buy for Len.Ka")
    assert "Len.Ka cannot use Great Sword" in user.sees
    user.select("Buy for", "Morgan")
    user.press("Buy Great Sword")
    assert "great-sword" in team.squad()[1].equipment
    assert "Morgan can carry 4 equipment cards, not 5." in user.sees


def test_an_item_is_bought_given_stored_and_sold(team, user):
    tabs = user.find("Market shelves", QTabBar)
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(1).center())
    user.press("Buy Nakamura Kahaku")
    will_choose(user, "Give to Len.Ka")
    user.press("Nakamura Kahaku")
    assert "nakamura-kahaku" in team.squad()[0].equipment
    will_choose(user, "Put in the armoury")
    user.press("Nakamura Kahaku")
    assert user.find("Nakamura Kahaku", within=user.find("Armoury"))
    will_choose(user, "Sell for 15 credits")
    user.press("Nakamura Kahaku")
    assert ledger(user)[0] == ["Sold Nakamura Kahaku", "+15", "110"]


def test_a_dismissal_can_be_undone(team, user):
    user.press("Dismiss Morgan")
    assert len(team.squad()) == 1
    user.press("Undo")
    assert user.find("Morgan")
    assert ledger(user)[0] == ["Undid: Dismissed Morgan", "−100", "110"]


def test_names_stay_text(view, team, user, cold_storage):
    view.set_mission(cold_storage.but(title="R&D <i>"))
    will_answer(user, "<b>&", "Rename")
    user.press("Rename team")
    will_answer(user, "<i>A&B", "Rename")
    user.press("Rename Len.Ka")
    will_choose(user, "Give to <i>A&B")
    user.press("Baseball Bat")
    assert "<b>&" in user.sees
    assert user.find("Take into R&D <i>", QAbstractButton).isEnabled()
    assert "baseball-bat" in team.squad()[0].equipment


def test_a_squad_goes_only_when_it_fits_the_mission(view, team, user, cold_storage):
    deployed = []
    view.deploy_requested.connect(lambda *squad: deployed.append(squad))
    assert "Open a mission in the Editor first." in user.sees
    view.set_mission(cold_storage.but(teams=[cold_storage.teams[0].but(size=1)]))
    assert "Leave 1 behind." in user.sees
    assert not user.find("Take into Cold Storage").isEnabled()
    user.press("Take Len.Ka")
    user.press("Take into Cold Storage")
    assert deployed == [(team.squad()[1:], "The Crew")]


def test_money_spent_elsewhere_is_noticed(team, user):
    team.hire("u-bolt")
    user.will_press("OK")
    user.press("Hire Bombshell")
    assert "the team has 15" in user.read[-1]
    assert user.find("U-Bolt")


def test_a_campaign_opens_when_its_cards_are_gone(view, team, user, ruleset, monkeypatch):
    monkeypatch.setattr(ruleset, "cards", Catalogue(c for c in ruleset.cards if c.id not in ("morgan", "kruger-r7")))
    view.open(view.path)
    assert "No card pack has “morgan” any more." in user.sees
    user.press("Dismiss Morgan")
    assert team.roster().balance == 210


def test_the_market_is_two_cards_wide_when_a_file_opens_the_view(team, view, qtbot):
    window = Window(Settings(None))
    qtbot.addWidget(window)
    window.setFixedSize(1366, 768)
    window.show()
    window.open_file(view.path)
    first, second, *_ = window.findChildren(Offer)
    qtbot.waitUntil(lambda: first.geometry().right() < second.x())
