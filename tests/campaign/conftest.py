import pytest

from campaign.store import Campaign
from tests.campaign.heist import heist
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
