import pytest

from campaign.store import Campaign
from tests.campaign.heist import heist, send, shipped, told
from tests.campaign.prices import fix_prices


@pytest.fixture(autouse=True)
def prices(ruleset, monkeypatch):
    fix_prices(ruleset, monkeypatch)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "crew.campaign"


@pytest.fixture
def team(path, ruleset):
    return Campaign.create(path, ruleset, 300).team()


@pytest.fixture
def campaign(path, ruleset):
    """At the start of the heist, with Len.Ka and Morgan hired and 110 credits left."""
    campaign = Campaign.create(path, ruleset, 300, design=heist())
    campaign.team().hire("len-ka")
    campaign.team().hire("morgan")
    return campaign


@pytest.fixture
def seasoned(campaign):
    """With something in every table: a second team, a lost game and its replay, a portrait, a sale and an undo."""
    team = campaign.team()
    campaign.add_team("Żółwie 忍者", 200).hire("karo")
    campaign.add_side_job(shipped("second-opinion"))
    campaign.save_loadout("Brawler", ["baseball-bat"])
    team.describe("len-ka", name="Żaneta", player="Zoë", notes='Says "no",\nthen goes.', portrait=b"\x89PNG\0")
    team.sell(team.buy("great-sword"))
    team.undo()
    sortie = send(campaign, "vault")
    campaign.games.record(sortie, told(campaign, sortie, "loss", loot=["kruger-r7"], morgan={"wounds": 2}), b"replay")
    team.buy("nakamura-kahaku", "len-ka")
    return campaign
