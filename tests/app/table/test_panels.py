import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from app.cards.widget import CardWidget
from app.table.panels.tracker import Tracker
from core.play.bots import bot_answer
from core.play.decisions import Answer
from core.play.orders import Order
from tests.ui import settle, words_in


def tip_at(widget, point):
    QApplication.sendEvent(widget, QHelpEvent(QEvent.Type.ToolTip, point, widget.mapToGlobal(point)))
    return QToolTip.text()


def dashboard(player, name):
    return player.user.find(f"{name}’s dashboard").accessibleDescription()


def cards_on_the_sheet(player):
    settle()
    cards = player.user.find("Model’s sheet").findChildren(CardWidget)
    return {card.accessibleName(): card.accessibleDescription() for card in cards}


def kinds_asked(player, turns):
    while (game := player.table.game).pending and game.state.turn <= turns:
        player.give(bot_answer(game, "scripted"))
    return player.kinds_met


def test_each_step_of_the_tracker_teaches_what_happens_in_it(sit):
    player = sit()
    tracker, steps = player.table.findChild(Tracker), player.table.host.moment.status.steps
    for step, (_, box) in zip(steps, tracker.boxes(), strict=True):
        assert step.lesson in tip_at(tracker, box.center().toPoint())
    QTest.keyClick(tracker, Qt.Key.Key_Right)
    assert "Step 1: Startup" in QToolTip.text()


@pytest.mark.parametrize("width", [1100, 1366, 1920])
def test_the_tracker_fits_the_room_that_it_is_given_and_names_the_current_step(sit, width):
    player = sit()
    player.user.window.resize(width, 768)
    settle()
    tracker = player.table.findChild(Tracker)
    assert (player.user.window.width(), tracker.boxes()[-1][1].right() <= tracker.width()) == (width, True)
    assert "Cyberwarfare" in tracker.boxes()[3][0]


def test_a_dashboard_follows_its_models_action_points_through_an_undo(sit):
    player = sit().at_morgans_move()
    player.give(next(answer for answer in player.table.game.pending.answers() if answer.verb == "move"))
    assert "Action points 1 of 2" in dashboard(player, "Morgan")
    player.user.keys("Ctrl+Z")
    assert "Action points 2 of 2" in dashboard(player, "Morgan")


def test_a_dial_explains_itself(sit):
    row = sit().user.find("Morgan’s dashboard")
    assert "joins the OPFOR" in tip_at(row, QPoint(row.width() - 30, 20))


def test_the_sheet_has_both_sides_of_the_card_and_all_that_the_model_holds(sit):
    player = sit().at_morgans_move()
    player.user.keys("I")
    cards, catalogue = cards_on_the_sheet(player), player.table.game.scenario.cards
    assert f"Physical: {catalogue['morgan'].physical}" in cards.pop("Morgan: Healthy · face up")
    assert f"Physical: {catalogue['morgan'].crippled_physical}*" in cards.pop("Morgan: Crippled")
    held = [catalogue.name(item.card) for item in player.table.game.state.world.models["morgan"].equipment]
    assert sorted(name.rpartition(":")[0] for name in cards) == sorted(held)


@pytest.mark.parametrize("key", ["Esc", "Return", "I"])
def test_a_key_that_puts_the_sheet_away_answers_nothing(sit, key):
    player = sit().at_morgans_move()
    given = len(player.table.game.replies)
    player.user.press("U-Bolt’s sheet")
    sheet = player.user.find("Model’s sheet")
    player.user.keys(key)
    assert (sheet.isVisible(), len(player.table.game.replies), player.table.board.hasFocus()) == (False, given, True)


def test_the_sheet_leafs_through_to_the_enemy_and_goes_with_the_next_answer(sit):
    player = sit().at_morgans_move()
    player.user.press("Morgan’s dashboard")
    sheet = player.user.find("Model’s sheet")
    player.user.press("Next model")
    assert "Black Site Agent #1" in words_in(sheet)
    assert "Crippled" not in "".join(cards_on_the_sheet(player))
    player.give(Answer("end"))
    assert not sheet.isVisible()


def test_a_right_click_on_a_model_offers_its_sheet(sit):
    player = sit().at_morgans_move()
    player.user.will_choose("Bombshell’s sheet")
    player.user.right_click("B12")
    assert "Bombshell: Crippled" in cards_on_the_sheet(player)


def test_standing_orders_are_given_to_one_character(sit):
    player = sit()
    player.user.will_choose("Only when attacked")
    player.user.press("Morgan’s standing orders")
    assert player.table.host.sitting.orders.reactions == {"morgan": Order.WHEN_ATTACKED}
    labels = [player.user.find(f"{name}’s standing orders").text() for name in ("Morgan", "U-Bolt")]
    assert labels == ["When attacked", "Always ask"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("order", "asked"),
    [("Always ask", {"watch", "defend"}), ("Only when attacked", {"defend"}), ("Automatic", set())],
)
def test_a_teams_orders_decide_which_reactions_it_is_asked_about(sit, order, asked):
    player = sit(2)
    player.user.will_choose(f"For the whole team > {order}")
    player.user.press("Morgan’s standing orders")
    assert kinds_asked(player, 2) & {"watch", "defend", "opfor-order"} == asked


def test_the_players_can_ask_to_choose_the_oppositions_order(sit):
    player = sit()
    player.user.choose("Game > Choose the opposition’s order")
    assert "opfor-order" in kinds_asked(player, 1)
    assert not sit().user.menu_item("Game > Choose the opposition’s order").isChecked()


def test_a_team_that_the_bot_plays_takes_no_orders(sit):
    button = sit(bots={"crew": "scripted"}).user.find("Len.Ka’s standing orders")
    assert (button.isEnabled(), "The bot plays this team" in button.toolTip()) == (False, True)


def test_a_panel_that_was_hidden_catches_up_when_it_is_shown(sit):
    player = sit().at_morgans_move()
    (panel,) = (each for each in player.table.panels if each.windowTitle() == "Models")
    panel.hide()
    player.give(Answer("end"))
    panel.show()
    assert "Activated" in dashboard(player, "Morgan")
