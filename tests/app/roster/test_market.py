"""The market: finding a card, knowing what it would do, and paying for it."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QSpinBox

from app.roster.market.offer import Offer
from tests.ui import settle, words_in


@pytest.fixture
def desk(open_at):
    return open_at("Team")


def offers(user):
    settle()
    showing = (offer for offer in user.window.findChildren(Offer) if offer.isVisible())
    return {offer.card.id: offer for offer in sorted(showing, key=lambda offer: (offer.y(), offer.x()))}


def verdict(user, card):
    offer = offers(user)[card]
    offer.preview()
    return words_in(offer)


def narrow(user, label):
    (action,) = (each for each in user.find("Filters").menu().actions() if each.text() == label)
    action.trigger()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "found"),
    [("LENKA", ["len-ka"]), ("  helmet  WW ", ["ww-c-helmet"]), ("locked doors", ["doorbreaker"]), ("<b>zz", [])],
)
def test_a_search_looks_on_every_shelf_and_in_the_text(user, desk, words, found):
    user.fill("Search the market", words)
    assert list(offers(user)) == found
    assert ("Nothing matches" in user.sees) == (not found)


def test_choosing_a_shelf_ends_the_search(user, desk):
    user.fill("Search the market", "helmet")
    user.open_tab("Characters")
    assert "karo" in offers(user)
    assert user.find("Search the market").text() == ""


def test_a_shelf_is_narrowed_by_type_and_put_in_order_of_price(user, desk):
    user.open_tab("Weapons")
    user.select("Type", "Sword")
    user.select("Order", "Dearest first")
    assert list(offers(user)) == ["nano-sword", "great-sword", "isetani-jokoto"]


def test_filters_leave_out_what_is_too_dear_or_against_the_rules(user, desk):
    assert {"karo", "bombshell", "black-site-agent"} <= set(offers(user))
    narrow(user, "Only what the team can afford")
    assert set(offers(user)) & {"karo", "bombshell", "black-site-agent"} == {"bombshell", "black-site-agent"}
    narrow(user, "Only what the rules allow")
    assert set(offers(user)) & {"karo", "bombshell", "black-site-agent"} == {"bombshell"}


def test_the_effect_that_is_shown_is_the_one_that_comes(user, desk):
    desk.shop_requested.emit("len-ka")
    user.fill("Search the market", "cold blood")
    cost = desk.roster.cards["cold-blood"].cost
    assert verdict(user, "cold-blood") == f"Leaves {110 - cost} credits\nMental 7 → 8*\nNeurochips 0 of 2 → 1 of 2"
    user.press("Buy Cold Blood")
    figures = {fact.label: fact.value for fact in desk.roster.figures(desk.roster.member("len-ka"))}
    assert (figures["Mental"], desk.roster.balance) == ("8", 110 - cost)
    assert verdict(user, "cold-blood").startswith("Len.Ka may carry only one Cold Blood.\nMental 8* → 9*")


@pytest.mark.every_frame
def test_an_offer_that_was_out_of_sight_is_current_when_it_is_scrolled_to(user, desk):
    user.open_tab("Weapons")
    user.press("Buy Baseball Bat")
    last = list(offers(user).values())[-1]
    user.window.campaign.binder.pages["Team"].market._grid.ensureWidgetVisible(last)
    settle()
    assert f"Leaves {105 - last.card.cost} credits" in words_in(last)


def test_what_is_refused_can_be_had_as_a_recorded_override(user, desk):
    assert "That costs 115 credits, and the team has 110." in verdict(user, "karo")

    def haggle(dialog):
        user.find("Price", QSpinBox, dialog).setValue(100)
        user.press("Hire", dialog)

    user.will(haggle)
    user.press("Hire Karo")
    assert (desk.roster.balance, desk.entries[-1].override) == (10, "For 100 credits; the usual price is 115.")


def test_what_is_not_for_sale_can_be_a_gift(user, desk):
    user.fill("Search the market", "grip hook")
    assert not offers(user)
    narrow(user, "Also what is not for sale")
    user.will_press("Buy")
    user.press("Buy Grip Hook on other terms")
    assert ([item.card for item in desk.roster.armoury], desk.roster.balance) == (["grip-hook"], 110)


def test_cards_of_different_shelves_are_compared_and_one_is_bought(user, desk):
    desk.shop_requested.emit("len-ka")
    user.press("Compare Baseball Bat")
    assert "Choose more to compare" in user.sees
    user.open_tab("Gear")
    user.press("Compare Blast Vest")
    user.will_press("Buy Baseball Bat")
    user.press("Compare")
    assert all(words in user.read[-1] for words in ("For Len.Ka", "Armour, chest", "5 credits*"))
    assert desk.entries[-1].text == "Bought Baseball Bat for Len.Ka"
    user.press("Clear")
    assert not user.find("Compare Blast Vest", QAbstractButton).isChecked()


def test_a_successor_is_paid_for_with_what_the_leaver_returns(user, desk):
    desk.replacement_requested.emit("morgan")
    assert verdict(user, "karo") == "Leaves 95 credits"
    user.press("Hire Karo")
    assert ([member.id for member in desk.roster.members], desk.roster.balance) == (["len-ka", "karo"], 95)
    assert "Choose who replaces" not in user.sees
