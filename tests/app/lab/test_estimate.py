from PySide6.QtTest import QTest

from app.shell.views import View
from campaign.store import Campaign
from core.mission.file import write_mission
from tests.core.lab.missions import errand, sealed, stroll
from tests.dice_games import THE_YARD
from tests.ui import settle


def until_it_says(qtbot, estimate, words):
    qtbot.waitUntil(lambda: estimate.button.isVisible() and words in estimate.button.text(), timeout=60_000)


def switch_on(user):
    for _ in range(2):
        user.choose("View > Estimate in the background")


def test_the_editors_estimate_follows_edits_and_leads_to_the_lab(user, qtbot, tmp_path):
    write_mission(stroll(), path := tmp_path / "errand.mission.json")
    user.window.open_file(path)
    editor = user.window.editor
    switch_on(user)
    until_it_says(qtbot, editor.estimate, "A walkover: the bot wins 89% to 100%")
    editor.document.change("Break", errand(markers=[]))
    qtbot.waitUntil(editor.estimate.button.isHidden)
    editor.document.change("Seal", sealed())
    until_it_says(qtbot, editor.estimate, "Brutal: the bot wins 0% to 11%")
    user.press("Estimate")
    assert user.window.view is View.LAB
    assert user.window.lab.page.watch.study.subject.mission == sealed()


def test_a_skirmishs_estimate_says_whose_rate_it_is(user, qtbot, snowballs):
    user.window.open_file(THE_YARD)
    switch_on(user)
    until_it_says(qtbot, user.window.editor.estimate, ": the first side wins ")


def test_it_can_be_switched_off(user, qtbot, tmp_path):
    write_mission(stroll(), path := tmp_path / "errand.mission.json")
    user.window.open_file(path)
    switch_on(user)
    until_it_says(qtbot, user.window.editor.estimate, "100%")
    user.choose("View > Estimate in the background")
    user.window.editor.document.change("Seal", sealed())
    QTest.qWait(20)
    assert user.window.editor.estimate.button.isHidden()
    assert user.window.settings.now.estimates is False


def test_a_campaign_gives_the_chances_of_the_squad_that_is_going(user, qtbot, tmp_path, ruleset):
    campaign = Campaign.create(tmp_path / "crew.campaign", ruleset, 900)
    campaign.team().hire("morgan")
    campaign.add_side_job(stroll(), None)
    user.window.open_file(campaign.path)
    user.open_tab("Missions")
    switch_on(user)
    settle()
    qtbot.waitUntil(lambda: "The bot wins 89% to 100%" in user.find("Estimate").text(), timeout=60_000)
    user.press("Estimate")
    squad = user.window.lab.page.watch.study.subject.mission.first_team.members
    assert [member.card for member in squad] == ["morgan"]
