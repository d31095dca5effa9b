import pytest

from app.table.board.legend import Legend
from campaign.design.file import read_design
from campaign.format import STARTER
from core.mission.scene import opening_scene


@pytest.fixture
def about(ruleset):
    """What is said of one of the starter campaign's markers."""

    def about(chapter, name):
        mission = read_design(STARTER).chapter(chapter).mission
        (square,) = (marker.at for marker in mission.board.markers if name in marker.name)
        remarks = Legend(mission, ruleset).at(square, opening_scene(mission, ruleset.cards))
        return " ".join(remark.text for remark in remarks)

    return about


def test_a_marker_gives_its_name_and_its_rule_but_keeps_its_story(about):
    words = about("service-wash", "steam valve")
    assert words.startswith("The steam valve. Secure it")
    assert "2 wounds" in words
    assert "Twelve machines" not in words


def test_a_marker_that_only_secret_rules_name_gives_nothing_away(about):
    assert about("service-wash", "coal hatch") == "Token C."
