"""Results stay fair when a design is revised, or when things change while a game is under way."""

import pytest

from campaign.design import edits
from campaign.design.file import refreshed, write_design
from campaign.design.model import Requirement, Reward
from campaign.store import Campaign
from core.files.errors import RefusedError
from core.mission.file import write_mission
from core.script.rule import Effect, Rule
from tests.campaign.design.test_progress import design_of
from tests.campaign.heist import correct, heist, play, send, shipped, told


@pytest.fixture
def follow(tmp_path, ruleset):
    """The first call starts a campaign from the design, and later ones revise it."""
    path, made = tmp_path / "story.design.json", []

    def follow(design):
        write_design(design, path)
        if made:
            made[0].updates.take(made[0].updates.design_in(path))
        else:
            made.append(Campaign.create(tmp_path / "c.campaign", ruleset, 900, design=design, design_path=path))
            made[0].team().hire("morgan")
        return made[0]

    return follow


def rewards_in(settlement):
    return [line.amount for line in settlement.game.seats[0].award.pay if line.reason == "Reward"]


def test_a_reward_is_had_once_though_others_come_and_go(follow):
    never, prize = Reward(when=Requirement(results=("draw",)), money=1), Reward(money=500)
    design = design_of("a>a", ("a>end", Requirement(results=("loss",))), a={"rewards": [never, prize]})
    campaign = follow(design)
    assert rewards_in(play(campaign, "a", "win")) == [500]
    follow(edits.changed(design, "a", rewards=[edits.named_rewards([never, prize])[1], Reward(id="new", money=7)]))
    assert rewards_in(play(campaign, "a", "win")) == [7]


def test_a_correction_takes_back_nothing_for_a_revision_of_the_design(follow):
    flagging = shipped("cold-storage").but(triggers=[Rule(when="turn-end", do=[Effect(verb="set-flag", flag="seen")])])
    bonus = Reward(when=Requirement(flags=("seen",)), money=300)
    design = design_of("a>b", "b>end", a={"mission": flagging}, b={"rewards": [bonus]})
    campaign = follow(design)
    play(campaign, "a", "win", flags=["seen"])
    game, balance = play(campaign, "b", "win").game, campaign.team().roster().balance
    follow(edits.without(design, "a"))
    campaign.games.correct(game.id, game.debrief.but(note="A typo."))
    assert campaign.team().roster().balance == balance


def test_a_design_with_errors_is_neither_offered_nor_taken(follow):
    campaign = follow(heist())
    with pytest.raises(RefusedError, match="cannot be played yet"):
        follow(edits.changed(heist(), "vault", mission=shipped("cold-storage").but(objectives=[])))
    assert campaign.updates.offers() == []


def test_a_strangers_file_of_the_same_name_is_not_taken_for_a_revision(tmp_path):
    write_mission(shipped("second-opinion"), tmp_path / "m.mission.json")
    chapter = heist().chapters[0].but(source="m.mission.json")
    assert refreshed(chapter, tmp_path) is chapter


def test_missions_with_titles_in_other_scripts_have_ids_of_their_own():
    designs = (edits.with_chapter(heist(), shipped("cold-storage").but(title=title)) for title in ("Ночь", "День"))
    assert [design.chapters[-1].id for design in designs] == ["ночь", "день"]


def test_a_result_that_comes_late_does_not_heal_what_has_happened_since(follow):
    campaign = follow(heist())
    job = campaign.add_side_job(shipped("cold-storage"))
    early = send(campaign, job)
    play(campaign, job, "loss", morgan={"state": 2, "cybershock": 8})
    hurt = campaign.team().roster().member("morgan").condition
    campaign.games.record(early, told(campaign, early, "win"))
    assert campaign.team().roster().member("morgan").condition == hurt != {}


def test_selling_what_is_in_play_is_noted_with_the_result(follow):
    campaign = follow(heist())
    item = campaign.team().buy("bayonet", "morgan")
    sortie = send(campaign, "vault")
    campaign.team().sell(item)
    campaign.games.record(sortie, told(campaign, sortie, "win"))
    assert "parted with Bayonet while the game was under way" in campaign.team().statement()[1][-1].override


def test_resale_goes_by_the_games_that_count(follow):
    campaign = follow(heist())
    paid, game = campaign.team().roster().member("morgan").paid, play(campaign, "vault", "win").game
    campaign.games.correct(game.id, None)
    assert campaign.team().roster().member("morgan").value == paid
    correct(campaign, game.id, "win")
    assert campaign.team().roster().member("morgan").value == paid // 2


def test_undo_does_not_give_two_teams_one_name(follow):
    campaign = follow(heist())
    campaign.team().rename("Others")
    campaign.add_team("The Crew", 1)
    with pytest.raises(RefusedError, match="The Crew"):
        campaign.team().undo()
    assert campaign.team().roster().name == "Others"
