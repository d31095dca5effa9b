import pytest

from app.table.board.legend import Legend
from campaign.design.file import read_design
from campaign.format import STARTER
from core.mission.scene import opening_scene


@pytest.fixture
def about(ruleset):
    """What is said of the steam valve, in a mission whose rules are all as `secret` as that."""

    def about(secret):
        mission = read_design(STARTER).chapter("service-wash").mission
        mission = mission.but(triggers=[trigger.but(secret=secret) for trigger in mission.triggers])
        (square,) = (marker.at for marker in mission.board.markers if marker.id == "valve")
        remarks = Legend(mission, ruleset).at(square, opening_scene(mission, ruleset.cards))
        return " ".join(remark.text for remark in remarks)

    return about


def test_a_marker_gives_its_name_and_its_rule_but_keeps_its_story(about):
    words = about(secret=False)
    assert words.startswith("The steam valve. Secure it")
    assert "2 wounds" in words
    assert "Twelve machines" not in words


@pytest.mark.parametrize("secret", [True, None])
def test_a_marker_that_only_surprises_name_gives_nothing_away(about, secret):
    assert about(secret) == "Objective. Secure it or pick it up from this square or one beside it."
