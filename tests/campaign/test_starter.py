"""The campaign that ships."""

import pytest

from campaign.design.checks import check
from campaign.design.file import read_design
from campaign.design.outcomes import flags_that_follow
from campaign.design.progress import Progress
from campaign.format import STARTER, shipped_designs
from campaign.store import Campaign
from core.content.tiles import TileCard
from core.files.errors import RefusedError
from core.mission import checks
from core.mission.model import Member
from editor.edits.tile_sources import fitting_sides, side_of
from tests import campaign_trials
from tests.campaign.quartermaster import par_teams

ALL_SIX = "small-print exit-interview service-wash product-recall key-ceremony notice-period"
WON = "win"


@pytest.fixture(scope="module")
def design():
    return read_design(STARTER)


def followed(design, **games):
    """Each game is a result and its flags, and is a plain win unless given. Returns what was played, and the ending."""
    progress, played = Progress.at_the_start(design), []
    while progress.open:
        (chapter,) = progress.open
        assert chapter not in played
        played.append(chapter)
        mission, (result, *flags) = design.chapter(chapter).mission, games.get(chapter.replace("-", "_"), WON).split()
        met = [goal.id for goal in mission.objectives if result == WON and not goal.optional]
        progress, _ = progress.after(design, chapter, result, met, {*flags, *flags_that_follow(mission, met)})
    return " ".join(played), progress.ending


def test_neither_it_nor_any_mission_has_a_problem(design, ruleset):
    """The design's check also proves that every mission and ending can be reached."""
    assert STARTER in shipped_designs()
    assert check(design, ruleset) == []
    assert [checks.check(chapter.mission, ruleset, ruleset.cards) for chapter in design.chapters] == [[]] * 6


def test_every_room_is_a_tile_from_the_box(design, ruleset):
    for tile in (tile for chapter in design.chapters for tile in chapter.mission.board.tiles):
        card = ruleset.cards.get(tile.source.tile, TileCard)
        assert side_of(tile) in fitting_sides(tile, ruleset.cards)
        assert tile.tac == card.sides[card.side_up(tile.source)].tac


@pytest.mark.parametrize(
    ("games", "ending"),
    [
        ({}, "out-of-warranty"),
        ({"product_recall": "loss"}, "night-shift"),
        ({"key_ceremony": "loss"}, "by-hand"),
        ({"product_recall": "win abel-lives", "notice_period": "loss"}, "last-delivery"),
        ({"small_print": "loss proof", "service_wash": "loss", "notice_period": "loss"}, "stay-of-execution"),
        ({"exit_interview": "loss heard-of-abel", "notice_period": "loss"}, "end-of-support"),
    ],
)
def test_a_group_plays_all_six_whatever_it_loses_and_earns_its_ending(design, games, ending):
    assert followed(design, **games) == (ALL_SIX, ending)


def test_what_a_group_does_changes_its_way_through(design):
    swapped = ALL_SIX.replace("exit-interview service-wash", "service-wash exit-interview")
    assert followed(design, small_print="win traced") == (swapped, "out-of-warranty")
    assert followed(design, exit_interview="loss") == (ALL_SIX.replace(" product-recall", ""), "night-shift")
    sold_out = ALL_SIX.removesuffix(" notice-period"), "golden-handshake"
    assert followed(design, key_ceremony="loss sold-out") == sold_out


@pytest.mark.parametrize("chapter", ALL_SIX.split()[:-1])
def test_a_team_that_sets_out_to_can_meet_every_optional_objective_and_win(design, ruleset, chapter):
    mission = design.chapter(chapter).mission
    goals = tuple(goal.model_copy(update={"optional": False}) for goal in mission.objectives)
    assert goals != mission.objectives
    scenario = ruleset.prepare(mission.model_copy(update={"objectives": goals}))
    assert any(campaign_trials.is_won(campaign_trials.played(scenario, seed)) for seed in range(20))


def test_nobody_can_step_round_the_beams_to_the_vaults_door(design):
    board = design.chapter("key-ceremony").mission.board
    beams = {marker.at for marker in board.markers if marker.id.startswith("beam-")}
    (door,) = (door for door in board.doors if door.id == "vault-door")
    assert all(beams.intersection(edge) for edge in door.edges)


@pytest.mark.slow
def test_each_mission_lists_the_team_that_the_campaigns_money_buys(design, ruleset, tmp_path):
    def outfits(members):
        return [(each.card, ruleset.cards.loadout(each.card, each.equipment), each.condition) for each in members]

    for chapter, squad in par_teams(design, tmp_path / "par.campaign").items():
        assert outfits(design.chapter(chapter).mission.first_team.members) == outfits(squad)


@pytest.mark.slow
def test_a_bot_plays_it_to_an_ending_through_a_campaign_file(design, tmp_path):
    won, campaign = campaign_trials.play_through(design, tmp_path / "bot.campaign", iter(range(6)))
    history = campaign.games.history()
    assert design.ending(history.progress.ending)
    assert [game.chapter for game in history.games] == list(won)


def test_a_ready_made_member_may_leave_some_of_their_kit_behind(ruleset, tmp_path):
    morgan = Member(card="morgan", name="Mo", equipment=("kagoma-torso-v3-5", "bayonet"))
    roster = Campaign.create(tmp_path / "a.campaign", ruleset, 500, members=[morgan]).team().roster()
    assert [(each.name, each.carried) for each in roster.members] == [("Mo", morgan.equipment)]
    assert [item.card for item in roster.armoury] == ["baseball-bat", "kagoma-cyberarm-type-ii"]


def test_no_campaign_is_left_if_its_team_cannot_be_hired(ruleset, tmp_path):
    with pytest.raises(RefusedError, match="ready-made team could not be hired"):
        Campaign.create(tmp_path / "poor.campaign", ruleset, 1, members=[Member(card="morgan")])
    assert not list(tmp_path.glob("*poor*"))
