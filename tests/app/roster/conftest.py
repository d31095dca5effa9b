import pytest

from campaign.store import Campaign
from tests.campaign.heist import heist
from tests.campaign.prices import fix_prices


@pytest.fixture(autouse=True)
def prices(ruleset, monkeypatch):
    fix_prices(ruleset, monkeypatch)


@pytest.fixture
def campaign(tmp_path, ruleset):
    """At the start of the heist, with Len.Ka and Morgan hired and 110 credits left."""
    campaign = Campaign.create(tmp_path / "crew.campaign", ruleset, 300, design=heist())
    campaign.team().hire("len-ka")
    campaign.team().hire("morgan")
    return campaign


@pytest.fixture
def open_at(user, campaign):
    """Opens the campaign at one of its pages, and returns the desk."""

    def open_at(page):
        user.window.open_file(campaign.path)
        user.open_tab(page)
        return user.window.campaign.desk

    return open_at
