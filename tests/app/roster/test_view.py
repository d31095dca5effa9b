"""The Campaign view as a whole: beginning, teams, undo, house rules and newer values."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QCheckBox

from campaign.design.edits import without
from campaign.design.file import write_design
from campaign.store import Campaign
from core.files.errors import UnreadableError
from tests.campaign.heist import heist
from tests.campaign.test_updates import change_the_pack


def will_type(user, text, button):
    def answer(dialog):
        QTest.keyClicks(dialog.focusWidget(), text)
        user.press(button, dialog)

    user.will(answer)


def funds(user):
    return user.find("Funds").text()


def test_a_new_campaign_is_named_funded_and_ready_to_hire(user, tmp_path):
    user.press("Campaign")
    will_type(user, "<b>Night & Day", "Create")
    user.will_pick(tmp_path / "night")
    user.press("New campaign")
    roster = Campaign.open(tmp_path / "night.campaign").team().roster()
    assert (roster.name, roster.balance, funds(user)) == ("<b>Night & Day", 500, "500")
    assert user.find("Teams").text() == "<b>Night && Day"
    assert user.find("Hire Len.Ka").isEnabled()


def test_a_design_gives_its_title_budget_and_house_rules(user, tmp_path):
    write_design(heist().but(budget=420, house_rules={"pay_for_a_win": 7}), tmp_path / "heist.design.json")
    user.press("Campaign")
    user.will_pick(tmp_path / "heist.design.json")
    user.will_press("Create")
    user.will_pick(tmp_path / "ours.campaign")
    user.press("Start from a design")
    user.open_tab("House rules")
    assert (user.window.campaign.caption, funds(user), user.find("For a win").value()) == ("The Heist", "420", 7)


def test_a_team_needs_a_name(user, open_at):
    def answer(dialog):
        dialog.focusWidget().clear()
        assert not user.find("Rename", QAbstractButton, dialog).isEnabled()
        dialog.reject()

    open_at("Team")
    user.will(answer)
    user.choose("Team > Rename the team")


def test_each_team_has_its_own_funds_and_its_own_undo(user, open_at):
    desk = open_at("Ledger")
    will_type(user, "Rivals", "Add")
    user.choose("Team > Add a team")
    assert (desk.roster.name, funds(user), user.menu_item("Edit > Undo").isEnabled()) == ("Rivals", "300", False)
    user.will_choose("The Crew")
    user.press("Teams")
    user.keys("Ctrl+Z")
    assert (funds(user), user.status) == ("210", "Undid: Hired Morgan.")


def test_a_retired_team_is_not_the_one_that_opens(user, open_at, campaign):
    campaign.add_team("Rivals", 77)
    open_at("Team")
    user.choose("Team > Retire the team")
    assert open_at("Team").roster.name == "Rivals"


def test_what_another_program_writes_appears_by_itself(user, open_at, campaign, qtbot):
    open_at("Team")
    campaign.team().adjust(-200, "A fine")
    qtbot.waitUntil(lambda: funds(user) == "−90")


def test_a_file_that_cannot_be_opened_leaves_the_campaign_that_was_open(user, open_at, tmp_path):
    open_at("Team")
    (tmp_path / "bad.campaign").write_text("?", encoding="utf-8")
    with pytest.raises(UnreadableError):
        user.window.open_file(tmp_path / "bad.campaign")
    assert funds(user) == "110"


def test_house_rules_are_saved_as_they_are_changed_and_can_be_put_back(user, open_at, campaign):
    open_at("House rules")
    assert "none of them is official" in user.sees
    user.fill("For a win", 125)
    user.keys("Return")
    user.find("Keep loot", QCheckBox).click()
    user.select("Played as", "Skirmish: the team rules bind")
    user.fill("Title", "Our year")
    user.keys("Return")
    charter = campaign.charter()
    assert (charter.settings["pay-for-a-win"], charter.settings["keep-loot"]) == (125, False)
    assert (charter.mode, charter.title) == ("skirmish", "Our year")
    user.press("Use the suggested values")
    assert (campaign.charter().settings["pay-for-a-win"], user.find("For a win").value()) == (80, 80)


def test_newer_cards_are_offered_and_can_be_taken_up_after_a_refusal(user, open_at, campaign, ruleset, monkeypatch):
    change_the_pack(ruleset, monkeypatch, karo=20)
    desk = open_at("House rules")
    assert "differs from the cards in force" in user.sees
    user.press("Keep ours")
    open_at("House rules")
    assert ("differs from" in user.sees, desk.charter.cards["karo"].cost) == (False, 115)

    def take(dialog):
        assert user.find("Changes: The cards in force", within=dialog).toPlainText() == "Karo: cost 115 → 20."
        user.press("Take them up", dialog)

    user.will(take)
    user.press("Review newer values")
    assert (desk.charter.cards["karo"].cost, user.find("Review newer values").isEnabled()) == (20, False)


def test_a_campaign_can_follow_another_design(user, open_at, tmp_path):
    write_design(without(heist(), "vault"), tmp_path / "short.design.json")
    desk = open_at("House rules")
    user.will_pick(tmp_path / "short.design.json")
    user.will_press("Take them up")
    user.press("Follow another design")
    assert desk.history.progress.open == {"clinic"}
