"""Results, and their correction."""

from dataclasses import replace

import pytest

from campaign.design.model import Requirement, Reward
from campaign.games import AlreadyRecordedError, NotOpenError
from campaign.quotes import Override
from campaign.store import Campaign
from core.files.errors import BreachplanError, RefusedError
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.ticket import Entrants
from tests.campaign.heist import correct, heist, play, send, shipped, told

KNOCKED_OUT = {"state": 2}


def conditions(campaign, team=None):
    return {member.id: member.condition for member in campaign.team(team).roster().members if member.condition}


def holdings(campaign):
    roster = campaign.team().roster()
    return roster.balance, sorted(item.card for item in roster.armoury), conditions(campaign)


def test_a_win_pays_rewards_wounds_and_opens_the_next_mission(campaign):
    goal = shipped("cold-storage").objectives[0].id
    settlement = play(campaign, "vault", "win", met=[goal], loot=["kruger-r7"], morgan={"wounds": 2})
    assert holdings(campaign) == (110 + 80 + 10 + 50, ["baseball-bat", "kruger-r7"], {"morgan": {"wounds": 2}})
    assert settlement.after.progress.open == {"finale"}
    assert settlement.accounts[0].lines == (
        *("Pay for a win: +80", "Pay for 1 objective: +10", "Reward: +50"),
        *("Kruger R7 goes to the armoury", "Baseball Bat goes to the armoury", "Morgan: 2 wounds"),
    )
    assert [member.condition for member in send(campaign, "finale").squads()[0].members] == [{}, {"wounds": 2}]


def test_a_ticket_is_taken_once_even_after_an_undo(campaign):
    sortie, before = send(campaign, "vault"), holdings(campaign)
    campaign.games.record(sortie, told(campaign, sortie, "win", loot=["kruger-r7"], morgan=KNOCKED_OUT))
    campaign.team().undo()
    with pytest.raises(AlreadyRecordedError):
        campaign.games.record(sortie, told(campaign, sortie, "win"))
    assert (holdings(campaign), campaign.games.history().progress.open) == (before, {"vault"})


def test_a_mission_that_has_closed_takes_a_result_only_on_request(campaign):
    second = send(campaign, "vault")
    play(campaign, "vault", "win")
    with pytest.raises(NotOpenError):
        campaign.games.record(second, told(campaign, second, "win"))
    campaign.games.record(second, told(campaign, second, "win"), anyway=True)
    entry = campaign.team().statement()[1][-1]
    assert (entry.amount, entry.override) == (80, "Against the rules: The mission was not open.")


def test_a_rehearsal_gives_the_real_answer_and_keeps_nothing(campaign, path):
    sortie, before = send(campaign, "vault"), path.read_bytes()
    debrief = told(campaign, sortie, "win", morgan=KNOCKED_OUT)
    rehearsed = campaign.games.record(sortie, debrief, b"replay", rehearsal=True)
    assert path.read_bytes() == before
    assert campaign.games.record(sortie, debrief, b"replay").accounts == rehearsed.accounts
    assert campaign.games.replay(1) == b"replay"


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda ticket, side: ticket.but(campaign="another"), "another campaign"),
        (
            lambda ticket, side: ticket.but(squads={side: Entrants(team=9, members=["len-ka"])}),
            "no longer has that team",
        ),
        (lambda ticket, side: ticket.but(squads={side: Entrants(team=1, members=["morgan", "len-ka"])}), "everyone"),
        (lambda ticket, side: ticket.but(squads={"nobody": ticket.squads[side]}), "teams are not those"),
    ],
)
def test_a_ticket_that_does_not_fit_is_refused(campaign, path, spoil, message):
    sortie, before = send(campaign, "vault"), path.read_bytes()
    forged = replace(sortie, ticket=spoil(sortie.ticket, sortie.squads()[0].id))
    with pytest.raises(RefusedError, match=message):
        campaign.games.record(forged, told(campaign, sortie, "win"))
    assert path.read_bytes() == before


@pytest.mark.parametrize(("how", "message"), [({"met": ["x"]}, "no objective “x”"), ({"loot": ["morgan"]}, "no item")])
def test_a_result_that_does_not_fit_the_mission_is_refused(campaign, how, message):
    with pytest.raises(BreachplanError, match=message):
        play(campaign, "vault", "win", **how)


def test_fielding_the_unfit_is_recorded(campaign):
    play(campaign, "vault", "loss", morgan=KNOCKED_OUT)
    assert "Morgan is recovering" in campaign.team().roster().why_not_deploy(shipped("second-opinion"), ["morgan"])
    play(campaign, "clinic", "win")
    assert "Morgan is recovering" in campaign.team().statement()[1][-1].override


@pytest.mark.parametrize(("price", "paid"), [(None, 15 + 25 + 30), (20, 20), (100, 100)])
def test_treating_everyone_costs_what_was_agreed_and_outlasts_a_correction(campaign, price, paid):
    play(campaign, "vault", "win", morgan=KNOCKED_OUT, len_ka={"wounds": 3})
    team = campaign.team()
    balance = team.roster().balance
    team.treat_everyone(Override(price))
    assert (balance - team.roster().balance, conditions(campaign)) == (paid, {})
    with pytest.raises(RefusedError, match="Nobody needs treatment"):
        team.treat_everyone()
    correct(campaign, 1, "win", morgan=KNOCKED_OUT, len_ka={"wounds": 4})
    assert conditions(campaign) == {}


def test_a_correction_after_later_games_settles_the_difference_and_keeps_them(campaign):
    play(campaign, "vault", "win", morgan={"state": 1, "wounds": 3}, len_ka={"wounds": 3})
    campaign.team().treat("morgan", "wound")
    play(campaign, "finale", "loss", ["len-ka"], len_ka={"wounds": 1})
    before = holdings(campaign)
    assert before == (110 + 130 - 5 + 30, ["baseball-bat"], {"len-ka": {"wounds": 1}, "morgan": {"crippled": 1}})

    settlement = correct(campaign, 1, "loss", morgan={"wounds": 4})
    assert holdings(campaign) == (110 + 30 - 5 + 30, [], {"morgan": {"wounds": 1}})
    assert settlement.after.progress.open == {"clinic"}
    assert [leg.off_the_path for leg in settlement.after.journey] == [False, True]
    campaign.team().undo()
    assert (holdings(campaign), campaign.games.history()) == (before, settlement.before)


def test_a_prize_that_was_sold_is_paid_back_if_it_was_never_won(campaign):
    play(campaign, "vault", "loss", loot=["great-sword"])
    campaign.team().sell(campaign.team().roster().armoury[0].id)
    assert holdings(campaign)[0] == 110 + 30 + 15
    correct(campaign, 1, "loss")
    assert holdings(campaign) == (110 + 30, [], {})


def test_a_correction_is_judged_by_the_house_rules_of_its_day(campaign):
    play(campaign, "vault", "win")
    campaign.configure(settings={"pay-for-a-loss": 999})
    correct(campaign, 1, "loss")
    assert holdings(campaign)[0] == 110 + 30


def test_a_game_can_be_struck_out_and_restored(campaign):
    start = holdings(campaign)
    game = play(campaign, "vault", "win", morgan={"cybershock": 10}).game
    after = holdings(campaign)
    campaign.games.correct(game.id, None)
    assert (holdings(campaign), campaign.games.history().careers(1)) == (start, {})
    with pytest.raises(RefusedError, match="changes nothing"):
        campaign.games.correct(game.id, None)
    campaign.games.correct(game.id, game.debrief)
    assert holdings(campaign) == after
    assert campaign.games.history().careers(1)["morgan"].results == {"win": 1}


def test_a_game_that_is_struck_out_takes_nothing_off_what_was_bought_before_it(campaign):
    def value():
        return campaign.team().roster().member("morgan").value

    paid, game = value(), play(campaign, "vault", "win").game
    used = value()
    campaign.games.correct(game.id, None)
    assert (used, value()) == (paid // 2, paid)


def test_a_reward_moves_to_the_first_game_that_earns_it(path, ruleset):
    vault = heist().chapters[0].but(rewards=[Reward(when=Requirement(flags=["seen"]), money=50)])
    campaign = Campaign.create(path, ruleset, 300, design=heist().but(chapters=[vault], links=[]))
    campaign.team().hire("len-ka")
    play(campaign, "vault", "loss", flags=["seen"])
    play(campaign, "vault", "loss", flags=["seen"])
    assert [game.seats[0].award.amount for game in campaign.games.history().games] == [80, 30]
    assert correct(campaign, 1, "loss").accounts[0].amount == 0
    assert [game.seats[0].award.amount for game in campaign.games.history().games] == [30, 80]


@pytest.mark.parametrize("sold", [False, True])
def test_a_prize_that_moves_to_another_game_is_left_where_it_is(campaign, sold):
    team = campaign.team()
    play(campaign, "vault", "loss")
    sortie = send(campaign, "vault")
    campaign.games.record(sortie, told(campaign, sortie, "win"), anyway=True)
    (bat,) = team.roster().armoury
    if sold:
        team.sell(bat.id)
    else:
        team.move(bat.id, "len-ka")
    before = team.roster()
    for result, pay in (("win", 80 - 30), ("loss", 0)):
        correct(campaign, 1, result)
        now = team.roster()
        assert (now.members, now.armoury, now.balance) == (before.members, (), before.balance + pay)
    campaign.games.correct(2, None)
    assert bat not in team.roster().items
    assert team.roster().balance == 110 + 30


def test_what_was_owned_before_a_game_sells_for_the_resale_share(campaign):
    team = campaign.team()
    old = team.buy("great-sword")
    play(campaign, "vault", "loss", len_ka={"cybershock": 10})
    new = team.buy("great-sword")
    roster = team.roster()
    assert {item.id: item.value for item in roster.armoury} == {old: 15, new: 30}
    assert {member.id: member.value for member in roster.members} == {"len-ka": 0, "morgan": 50}


def test_carried_cybershock_counts_against_a_purchase(campaign):
    play(campaign, "vault", "loss", len_ka={"cybershock": 8})
    with pytest.raises(RefusedError, match="would start with 10 Cybershock"):
        campaign.team().buy("jack-spike", "len-ka")
    campaign.team().treat("len-ka", "therapy")
    campaign.team().buy("jack-spike", "len-ka")


def test_lying_low_rests_everyone_and_survives_a_correction(campaign):
    with pytest.raises(RefusedError, match="any better"):
        campaign.team().rest()
    play(campaign, "vault", "loss", len_ka={"wounds": 3})
    campaign.team().rest()
    correct(campaign, 1, "loss", len_ka={"wounds": 3}, morgan={"wounds": 3})
    assert holdings(campaign) == (110, [], {"len-ka": {"wounds": 1}, "morgan": {"wounds": 1}})


@pytest.fixture
def skirmish(campaign):
    """The first team has beaten a second in a side job."""
    rivals, mission = campaign.add_team("Rivals", 100), shipped("closing-bell")
    rivals.hire("u-bolt")
    home, away = mission.team_ids
    squads = {away: Entrants(team=2, members=["u-bolt"]), home: Entrants(team=1, members=["morgan"])}
    sortie = campaign.games.dispatch(campaign.add_side_job(mission), squads)
    teams = {side: TeamDebrief(result=result, fates=[Fate()]) for side, result in ((home, "win"), (away, "loss"))}
    return campaign.games.record(sortie, Debrief(teams=teams))


def balances(campaign):
    return [roster.balance for roster in campaign.overview().rosters.values()]


def test_a_skirmish_pays_both_teams_and_is_undone_for_both(campaign, skirmish):
    assert (balances(campaign), skirmish.after.progress.open) == ([190, 35], {"vault"})
    campaign.team("Rivals").undo()
    assert balances(campaign) == [110, 5]


def test_a_result_is_not_undone_from_under_another_team(campaign, skirmish):
    campaign.team("Rivals").buy("great-sword")
    with pytest.raises(RefusedError, match="Another team has moved on"):
        campaign.team().undo()
    campaign.games.correct(skirmish.game.id, None)
    assert balances(campaign) == [110, -25]


def test_a_side_job_that_is_removed_keeps_its_games(campaign, skirmish):
    campaign.remove_side_job(skirmish.game.chapter)
    history = campaign.games.history()
    assert (history.side_jobs, history.games) == ((), (skirmish.game,))
