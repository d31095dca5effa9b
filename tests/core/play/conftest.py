import pytest


@pytest.fixture(scope="session")
def scenario(ruleset, cold_storage):
    return ruleset.prepare(cold_storage)
