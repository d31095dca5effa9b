import pytest

from campaign.store import Campaign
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
