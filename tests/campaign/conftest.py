import pytest

from campaign.store import Campaign


@pytest.fixture
def path(tmp_path):
    return tmp_path / "crew.campaign"


@pytest.fixture
def team(path, ruleset):
    return Campaign.create(path, ruleset, 300).team()
