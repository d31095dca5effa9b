import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.mission.squads import squad_cost
from editor.edits.teams import with_mode
from editor.edits.things import Thing
from tests.editor.drawing.boards import shambles
from tests.editor.panels.driving import AWKWARD, caption, open_tab, pick_card
from tests.ui import LEFT

SKIRMISH, CO_OP = "Skirmish, team against team", "Co-op, against the game"


@pytest.fixture
def teams(user, document):
    user.press("Teams")
    return document


def test_a_team_is_named_limited_and_staffed(user, teams):
    user.fill("Team name", AWKWARD)
    user.fill("Budget", 450)
    user.fill("Size", 5)
    user.press("Remove member 1")
    user.press("Member 1")
    user.select("Member 1 card", "Karo")
    user.fill("Member 1 name", "Kay")
    assert "With it: 400* of 450 credits, 50 left" in pick_card(user, "Add member", "len")
    (team,) = teams.mission.teams
    assert (team.name, team.budget, team.size) == (AWKWARD, 450, 5)
    assert [member.card for member in team.members] == ["karo", "u-bolt", "morgan", "len-ka"]
    assert caption(user, "Member 1") == "Kay: 115*"
    assert "At placeholder prices" in user.sees
    assert "Allowed in co-op, but not in a skirmish: A team needs a Team Leader." in user.sees
    assert user.find("Member 1 card").findText("Subject Zero") == -1


def test_equipment_is_priced_against_the_budget(user, teams):
    user.fill("Budget", 400)
    user.press("Member 1")
    assert "With it: 405* of 400 credits, 5 over" in pick_card(user, "Add equipment", "field medkit")
    assert teams.mission.teams[0].members[0].equipment == ("kruger-r7", "netsec-one", "field-medkit")
    assert "The team costs more than its budget." in user.sees
    assert "may carry only one Field Medkit" in pick_card(user, "Add equipment", "field medkit")
    assert "may carry only one Field Medkit" in user.sees
    assert user.find("Member 1").warns
    user.press("Use standard equipment")
    assert teams.mission.teams[0].members[0].equipment is None
    assert not user.find("Teams").warns


def test_equipment_that_is_back_to_the_cards_own_is_not_written_down(user, teams):
    before = teams.mission
    user.press("Member 1")
    user.press("Remove Kruger R7")
    assert teams.mission.teams[0].members[0].equipment == ("netsec-one",)
    pick_card(user, "Add equipment", "kruger")
    assert teams.mission == before


def test_a_card_is_picked_by_arrows_or_a_click_or_not_at_all(user, teams):
    def by_arrows(picker):
        for key in (Qt.Key.Key_Down, Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Return):
            QTest.keyClick(user.find("Search the cards", within=picker), key)

    def by_click(picker):
        cards = user.find("Cards", within=picker)
        QTest.mouseClick(cards.viewport(), LEFT, pos=cards.visualItemRect(cards.topLevelItem(4)).center())

    def in_vain(picker):
        field = user.find("Search the cards", within=picker)
        QTest.keyClicks(field, "nobody")
        QTest.keyClick(field, Qt.Key.Key_Return)
        assert picker.isVisible()
        QTest.keyClick(field, Qt.Key.Key_Escape)

    for answer in (by_arrows, by_click, in_vain):
        user.will(answer)
        user.press("Add member")
        user.until_answered()
    assert [member.card for member in teams.mission.teams[0].members[4:]] == ["bombshell", "karo"]


def test_a_skirmish_brings_a_legal_second_team_that_needs_only_its_starts(user, sample):
    user.select("Mode", SKIRMISH)
    first, rivals = sample.mission.teams
    assert len(rivals.members) == len(first.members)
    assert list(sample.ruleset.bars_to_play(sample.mission, sample.ruleset.cards)) == []
    assert [problem.code for problem in sample.problems if problem.is_error] == ["no-start"]
    assert user.status == "Added a second team, Rival crew. It needs start markers."
    assert sample.history.count() == 1


def test_rivals_keep_to_the_first_teams_limits(cold_storage, ruleset):
    poor = cold_storage.but(teams=[cold_storage.teams[0].but(budget=280, size=3)])
    rivals = with_mode(poor, ruleset, "skirmish").teams[1]
    assert (rivals.budget, rivals.size, len(rivals.members)) == (280, 3, 3)
    assert squad_cost(rivals.members, ruleset.cards) <= 280


def test_rivals_leave_with_the_skirmish_unless_they_have_been_worked_on(user, teams):
    before = teams.mission
    user.select("Mode", SKIRMISH)
    user.select("Mode", CO_OP)
    assert teams.mission == before
    user.select("Mode", SKIRMISH)
    open_tab(user, "Rival crew")
    user.fill("Team name", "Jackals")
    user.select("Mode", CO_OP)
    assert [team.name for team in teams.mission.teams] == ["The crew", "Jackals"]
    assert "all the teams play on one side" in user.status


def test_teams_are_added_and_removed_but_one_stays(user, teams):
    assert not user.find("Remove team").isEnabled()
    user.press("Add team")
    assert user.find("Team name").text() == "Team 2"
    user.keys("Ctrl+Z")
    assert user.find("Team name").text() == "The crew"
    user.keys("Ctrl+Y")
    open_tab(user, "The crew")
    user.press("Remove team")
    assert [team.name for team in teams.mission.teams] == ["Team 2"]


def test_what_refers_to_a_team_follows_its_name_and_is_flagged_when_it_goes(user, sample, load):
    mission = with_mode(sample.mission, sample.ruleset, "skirmish")
    own = mission.teams[0].id
    load(mission.but(triggers=[{"when": "model-down", "team": own, "do": [{"verb": "score", "count": 1}]}]))
    user.press("Teams")
    user.fill("Team name", "Jackals")
    assert sample.glossary.name("team", sample.mission.triggers[0].team) == "Jackals"
    user.press("Remove team")
    assert user.status == "Removed Jackals. It is still named by 1 trigger: see Problems."
    assert {marker.team for marker in sample.mission.board.markers} == {None}
    user.press("Add team")
    assert "unknown-reference" in [problem.code for problem in sample.problems]


def test_a_selected_team_is_shown_and_is_deselected_when_it_leaves(user, document):
    user.select("Mode", SKIRMISH)
    document.select(Thing("teams", 1))
    assert user.find("Team name").text() == "Rival crew"
    user.select("Mode", CO_OP)
    assert document.selection == ()


def test_a_mission_with_no_team_is_given_one_by_the_first_edit(user, document, load):
    load(document.mission.but(teams=()))
    user.press("Teams")
    pick_card(user, "Add member", "karo")
    assert [member.card for member in document.mission.teams[0].members] == ["karo"]


def test_unknown_cards_are_shown_and_can_be_put_right(user, load):
    document = load(shambles())
    user.press("Teams")
    user.press("Member 1")
    assert "There is no model card “nobody”" in user.sees
    user.select("Member 1 card", "Karo")
    user.press("Member 2")
    assert "There is no equipment “spoon”" in user.sees
    user.press("Remove spoon")
    assert [(m.card, m.equipment) for m in document.mission.teams[0].members] == [("karo", None), ("morgan", ())]
