import pytest


@pytest.fixture(autouse=True)
def haste(monkeypatch):
    """For tests that are not about how good the mission is: it is the first building, in three versions."""
    monkeypatch.setattr("core.lab.generating.building._SKETCHES", 1)
    monkeypatch.setattr("core.rules.human_interface.plotting.garrison._STEPS", "GT")
