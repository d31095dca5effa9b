"""Backups, exports and imports from the window."""

import csv

from campaign.backups import Reason
from campaign.exchange import export_campaign
from campaign.store import Campaign
from tests.campaign.heist import play


def test_a_game_and_closing_each_bring_a_backup(user, open_at, campaign, qtbot):
    desk = open_at("Team")
    play(campaign, "vault", "win")
    desk.catch_up()
    qtbot.waitUntil(lambda: Reason.GAME in [backup.reason for backup in campaign.backups.listed()])
    user.press("Hire Bombshell")
    user.choose("File > Quit")
    assert campaign.backups.listed()[0].reason == Reason.CLOSING


def test_a_damaged_campaign_is_offered_its_backups(user, campaign):
    campaign.backups.take(Reason.ASKED)
    campaign.path.write_bytes(campaign.path.read_bytes()[:5000])
    user.will(lambda dialog: user.press("See its backups", dialog))
    user.will_press("Restore")
    user.window.offer_file(campaign.path)
    assert "is damaged" in user.read[0]
    assert user.find("Funds").text() == "110"


def test_a_backup_that_is_opened_becomes_a_copy_and_stays_as_it_was(user, campaign, tmp_path):
    backup = campaign.backups.take(Reason.ASKED)
    held = backup.path.read_bytes()
    user.will_pick(tmp_path / "what-if")
    user.window.open_file(backup.path)
    user.open_tab("Team")
    user.press("Hire Bombshell")
    assert (backup.path.read_bytes(), campaign.team().roster().balance) == (held, 110)
    assert Campaign.open(tmp_path / "what-if.campaign").team().roster().balance == 5


def test_a_campaign_goes_out_and_comes_back(user, open_at, tmp_path):
    desk = open_at("Team")
    before = desk.overview
    user.will_pick(tmp_path / "out")
    user.choose("Campaign > Export the campaign as JSON")
    user.will_pick(tmp_path / "out.campaign.json")
    user.will_pick(tmp_path / "back")
    user.choose("Campaign > Import a campaign")
    assert (desk.campaign.path.name, desk.overview.ledgers) == ("back.campaign", before.ledgers)


def test_an_import_is_offered_the_whole_of_its_name(user, campaign, tmp_path):
    export_campaign(campaign, export := tmp_path / "St. Elmo.campaign.json")
    user.will(lambda dialog: dialog.accept())
    user.window.open_file(export)
    assert user.window.campaign.desk.campaign.path == tmp_path / "St. Elmo.campaign"


def test_the_ledger_goes_to_a_spreadsheet(user, open_at, tmp_path):
    open_at("Ledger")
    user.will_pick(tmp_path / "ledger")
    user.choose("Campaign > Export the ledger as CSV")
    with (tmp_path / "ledger.csv").open(encoding="utf-8-sig", newline="") as file:
        assert sum(int(row["amount"]) for row in csv.DictReader(file)) == 110
