"""What follows a game in a ruleset that has an interlude."""

import json

import pytest

from campaign.backups import Reason
from campaign.exchange import export_campaign, import_campaign
from campaign.quotes import Override, Quotes
from campaign.restoring import restore
from campaign.sheets import export_roster
from campaign.store import Campaign
from core.files.errors import BreachplanError, RefusedError, UnreadableError
from core.mission.file import read_mission
from core.play.debrief import Debrief
from core.play.ticket import Entrants
from core.rules.registry import RULESETS
from tests.campaign.downtime import FEE, FIND, Downtime, add_downtime, gone_through, spend_downtime
from tests.campaign.files import rows, second_version, sql
from tests.campaign.heist import correct, play, send, shipped, told
from tests.campaign.seasons import play_a_season

EVERYTHING = ("gamble", "hurt", "strip", "promote", "find", "recruit", "bury", "hurt")


@pytest.fixture(autouse=True)
def downtime(ruleset, monkeypatch):
    add_downtime(ruleset, monkeypatch)


@pytest.fixture
def game(campaign):
    """The vault has been lost, with 2 wounds for Len.Ka, and the team has 140 credits."""
    return play(campaign, "vault", "loss", len_ka={"wounds": 2}).game.id


def roster(campaign):
    return campaign.team().roster()


def wounds(campaign):
    return {member.id: member.condition.get("wounds", 0) for member in roster(campaign).members}


def test_it_is_pending_from_the_result_until_it_is_kept(campaign):
    with pytest.raises(RefusedError, match="has no Downtime to play"):
        campaign.interludes.begin(1)
    play(campaign, "vault", "loss")
    assert roster(campaign).reminder == "The Crew has yet to play the Downtime after Cold Storage."
    before = rows(campaign.path)
    interlude = gone_through(campaign, "gamble")
    assert rows(campaign.path) == before
    campaign.interludes.keep(interlude)
    assert not roster(campaign).pending


def test_one_entry_posts_the_whole_difference_and_one_undo_takes_it_back(campaign, game):
    before, entries = campaign.team().statement()
    pot = spend_downtime(campaign, *EVERYTHING).camp.money - 140 + FEE
    after, (*earlier, entry) = campaign.team().statement()
    assert earlier == entries
    assert (entry.text, entry.amount, after.balance) == ("Downtime after Cold Storage", pot - FEE, 140 + pot - FEE)
    assert 2 <= pot <= 12
    assert after.stores == {"favours": 1}
    assert wounds(campaign) == {"morgan": 1, "karo": 1}
    assert after.member("karo").carried == after.cards["karo"].equipment
    assert [item.card for item in after.armoury] == [*before.member("len-ka").carried, FIND]
    campaign.team().undo()
    assert roster(campaign) == before


def test_its_changes_are_told_before_it_is_kept_and_stay_in_the_history(campaign, game):
    interlude = spend_downtime(campaign, "gamble", "find", "recruit", "bury")
    assert [(change.subject, change.words) for change in interlude.changes] == [
        ("", ("Favours 0 → 1", "The armoury gains Great Sword")),
        ("Len.Ka", ("Gone for good",)),
        ("Karo", ("Joins the team",)),
    ]
    kept = Campaign.open(campaign.path).games.history().game(game).seats[0].interlude
    heading, pot = kept.happenings
    assert (heading.sentence, pot.sentence) == ("Gamble", f"It pays {sum(die.face for die in pot.throws[0].dice)}.")
    assert kept.changes == interlude.changes


def test_nothing_rolls_its_dice_again(campaign, game, tmp_path):
    def rolls(campaign):
        return gone_through(campaign, *["gamble"] * 8).happenings

    first = rolls(campaign)
    assert gone_through(campaign, "find", *["gamble"] * 8).back().back().after("gamble").happenings == first
    spend_downtime(campaign, "gamble")
    campaign.team().undo()
    campaign.team().buy("baseball-bat")
    correct(campaign, game, "win")
    export_campaign(campaign, tmp_path / "out.json")
    assert rolls(campaign) == rolls(import_campaign(tmp_path / "out.json", tmp_path / "copy.campaign")) == first
    spend_downtime(campaign)
    play(campaign, "finale", "loss")
    assert rolls(campaign) != first


def test_players_may_type_their_own_dice_and_leave_any_to_the_seed(campaign, game):
    seeded = gone_through(campaign, "gamble").camp.lines[0].throws[0].dice
    asked = campaign.interludes.begin(1, typed=True).after("gamble")
    with pytest.raises(BreachplanError, match="“7” is not an answer"):
        asked.after("7")
    with pytest.raises(RefusedError, match="not over yet"):
        campaign.interludes.keep(asked)
    campaign.interludes.keep(asked.after("6").rolled().after("done"))
    assert roster(campaign).balance == 140 + 6 + seeded[1].face
    assert campaign.games.history().game(game).seats[0].interlude.typed


@pytest.mark.parametrize(
    ("meanwhile", "why"),
    [
        (lambda campaign: campaign.team().buy("baseball-bat"), "has changed since"),
        (lambda campaign: correct(campaign, 1, "loss", len_ka={"wounds": 2}, flags=["seen"]), "has changed since"),
        (lambda campaign: campaign.games.correct(1, None), "has changed since"),
        (lambda campaign: spend_downtime(campaign), "already had that Downtime"),
    ],
)
def test_it_is_refused_if_it_has_been_overtaken(campaign, game, meanwhile, why):
    interlude = gone_through(campaign, "gamble")
    meanwhile(campaign)
    before = rows(campaign.path)
    for operation in (campaign.interludes.keep, campaign.interludes.skip):
        with pytest.raises(RefusedError, match=why):
            operation(interlude)
    assert rows(campaign.path) == before


def test_one_that_overdraws_the_stores_changes_nothing(campaign, game):
    before = rows(campaign.path)
    with pytest.raises(RefusedError, match="would leave -1 of “favours”"):
        spend_downtime(campaign, "find", "spend")
    assert rows(campaign.path) == before


def test_several_are_taken_in_order_and_any_can_be_skipped(campaign, game):
    play(campaign, "clinic", "win")
    assert roster(campaign).reminder.endswith("after Cold Storage, and 1 more.")
    balance, first = roster(campaign).balance, gone_through(campaign, "gamble")
    campaign.interludes.skip(first)
    assert (roster(campaign).undoable, roster(campaign).balance) == ("Skipped the Downtime after Cold Storage", balance)
    aftermaths = first.terms.aftermath, campaign.interludes.begin(1).terms.aftermath
    assert [(each.number, each.own.result) for each in aftermaths] == [(1, "loss"), (2, "win")]


def test_correcting_or_striking_out_the_game_leaves_what_its_interlude_did(campaign, game):
    gain = spend_downtime(campaign, "gamble", "hurt", "find", "recruit").camp.money - 140
    assert wounds(campaign) == {"len-ka": 3, "morgan": 0, "karo": 1}
    correct(campaign, game, "draw", len_ka={"wounds": 1})
    assert (roster(campaign).balance, wounds(campaign)) == (160 + gain, {"len-ka": 2, "morgan": 0, "karo": 1})
    campaign.games.correct(game, None)
    after, entries = campaign.team().statement()
    assert after.balance == 110 + gain == sum(entry.amount for entry in entries)
    assert wounds(campaign) == {"len-ka": 1, "morgan": 0, "karo": 1}
    assert (after.stores, [item.card for item in after.armoury]) == ({"favours": 1}, [FIND])
    correct(campaign, game, "loss", len_ka={"wounds": 2})
    assert (wounds(campaign)["len-ka"], roster(campaign).pending) == (3, ())


def test_one_that_is_pending_follows_its_result(campaign, game):
    campaign.games.correct(game, None)
    assert not roster(campaign).pending
    correct(campaign, game, "draw")
    assert campaign.interludes.begin(1).terms.aftermath.own.result == "draw"


def test_the_dead_take_what_they_carry_and_cannot_be_brought_back(campaign, game):
    team = campaign.team()
    team.buy("baseball-bat", "len-ka")
    lent = roster(campaign).member("len-ka").equipment[0]
    team.move(lent.id, None, Override(break_rules=True))
    spend_downtime(campaign, "bury")
    assert [(item.id, item.came_with) for item in roster(campaign).armoury] == [(lent.id, None)]
    with pytest.raises(RefusedError, match="gone for good"):
        team.recall("len-ka")


def test_a_moved_item_keeps_its_price_a_find_sells_as_loot_and_scrapped_kit_stays_scrapped(campaign, game):
    team = campaign.team()
    bat = team.buy("baseball-bat", "len-ka")
    spend_downtime(campaign, "strip", "find")
    cards, values = roster(campaign).cards, {item.id: item.value for item in roster(campaign).armoury}
    assert (values[bat], values[max(values)]) == (cards["baseball-bat"].cost, cards[FIND].cost // 2)
    team.undo()
    spend_downtime(campaign, "strip", "scrap")
    team.dismiss("len-ka")
    team.recall("len-ka")
    assert roster(campaign).member("len-ka").carried == ()


def test_nobody_who_played_and_nothing_of_theirs_is_taken_out_of_its_way(campaign, game):
    team = campaign.team()
    sword = team.buy(FIND, "morgan", Override(0, break_rules=True))
    for dodge in (
        lambda: team.dismiss("morgan"),
        lambda: team.hire("karo", override=Override(0), replacing="morgan"),
        lambda: team.move(sword, None),
        lambda: team.sell(sword),
        lambda: team.refit("morgan", "Nothing", ()),
    ):
        with pytest.raises(RefusedError, match="The Downtime comes first, since it may change Morgan"):
            dodge()
    team.dismiss(team.hire("karo", override=Override(0)))
    team.sell(sword, Override(break_rules=True))
    assert team.statement()[1][-1].override.startswith("Against the rules: The Downtime comes first")
    spend_downtime(campaign)
    team.dismiss("morgan")


def test_loot_that_it_used_up_is_not_given_again_when_the_result_is_restored(campaign):
    game = play(campaign, "vault", "loss").game
    (seat,) = game.seats
    looted = game.debrief.but(teams={seat.side: seat.debrief.but(loot=(FIND,))})
    campaign.games.correct(game.id, looted)
    assert [item.card for item in roster(campaign).armoury] == [FIND]
    spend_downtime(campaign, "scrap")
    for debrief in (None, looted, None, looted):
        campaign.games.correct(game.id, debrief)
        assert roster(campaign).armoury == ()


def test_a_game_may_close_the_market_to_recruits(campaign, game, monkeypatch):
    monkeypatch.setattr(Downtime, "why_not_hire", lambda _, stores: "Nobody will join." if stores else "")
    assert Quotes(roster(campaign)).hire(roster(campaign).cards["karo"]).breaches == ()
    spend_downtime(campaign, "gamble")
    with pytest.raises(RefusedError, match="Nobody will join"):
        campaign.team().hire("karo", override=Override(0))


def test_stores_are_corrected_within_their_limits(campaign, game):
    team = campaign.team()
    spend_downtime(campaign, "gamble")
    for counts, why in (({"favours": 10}, "Favours is from 0 to 9"), ({"luck": 1}, "no store “luck”")):
        with pytest.raises(BreachplanError, match=why):
            team.correct_stores(counts)
    for _ in range(2):
        team.correct_stores({"favours": 4})
    assert (roster(campaign).stores, roster(campaign).undoable) == (
        {"favours": 4},
        "Corrected the stores: Favours 1 → 4",
    )
    team.undo()
    assert roster(campaign).stores == {"favours": 1}


def test_stores_go_into_the_next_game_and_a_promotion_meanwhile_does_not_lose_its_result(campaign, game):
    under_way = send(campaign, "clinic")
    spend_downtime(campaign, "gamble", "promote")
    assert [sortie.squads()[0].stores for sortie in (under_way, send(campaign, "clinic"))] == [{}, {"favours": 1}]
    assert campaign.games.record(under_way, told(campaign, under_way, "win")).game.counts


def test_rivals_each_have_their_own_and_undo_it_alone(campaign, ruleset):
    rivals, mission = campaign.add_team("Rivals", 300), shipped("closing-bell")
    squads = Entrants(team=1, members=["morgan"]), Entrants(team=2, members=[rivals.hire("karo")])
    sortie = campaign.games.dispatch(campaign.add_side_job(mission), dict(zip(mission.team_ids, squads, strict=True)))
    drawn = {"result": "draw", "fates": [{}]}
    campaign.games.record(sortie, Debrief(teams=dict.fromkeys(mission.team_ids, drawn)))
    ours, theirs = (gone_through(campaign, *["gamble"] * 8, team=team) for team in (1, 2))
    assert ours.happenings != theirs.happenings
    campaign.interludes.keep(ours)
    campaign.interludes.keep(theirs)
    campaign.team().undo()
    assert (len(roster(campaign).pending), rivals.roster().stores) == (1, {"favours": 8})
    with pytest.raises(RefusedError, match="Another team has moved on"):
        campaign.team().undo()


def test_a_backup_and_an_export_hold_all_of_it(campaign, game, tmp_path):
    before = roster(campaign)
    spend_downtime(campaign, *EVERYTHING)
    whole = campaign.overview()
    campaign.backups.take(Reason.ASKED)
    export_campaign(campaign, tmp_path / "out.json")
    campaign.team().undo()
    for copy in (
        restore(campaign.backups.listed()[0].path, campaign.path),
        import_campaign(tmp_path / "out.json", tmp_path / "copy.campaign"),
    ):
        assert copy.overview() == whole
        copy.team().undo()
        assert roster(copy) == before


def test_the_rosters_sheet_has_the_stores(campaign, game, tmp_path):
    spend_downtime(campaign, "gamble")
    export_roster(campaign.overview(), tmp_path / "roster.csv")
    assert (tmp_path / "roster.csv").read_text(encoding="utf-8").splitlines()[-1] == "The Crew,stores,Favours,,,,,,,1"


@pytest.mark.parametrize(
    "damage",
    ["UPDATE team SET stores = '{\"favours\": 10000}'", "UPDATE entry SET details = '{\"shifts\": 3}' WHERE game_id"],
)
def test_stores_or_an_interlude_that_make_no_sense_are_called_damage(campaign, game, damage):
    spend_downtime(campaign, "gamble")
    sql(campaign.path, damage)
    with pytest.raises(UnreadableError, match="is damaged"):
        Campaign.open(campaign.path).overview()


def test_with_no_clinic_only_a_team_that_cannot_play_may_rest(path, snowballs):
    campaign = Campaign.create(path, snowballs, 30)
    team, job = campaign.team(), campaign.add_side_job(read_mission(snowballs.pack_folder / "the-yard.mission.json"))
    team.hire("big-kid")
    team.hire("little-kid")
    play(campaign, job, "win", little_kid={"home": 1})
    campaign.interludes.keep(campaign.interludes.begin(1, typed=True).after("1").after("no"))
    with pytest.raises(RefusedError, match="unless the team cannot play at all"):
        team.rest()
    team.dismiss("big-kid")
    team.rest()
    assert not team.roster().member("little-kid").fitness.bar


def test_a_file_and_an_export_from_before_interludes_open_whole(seasoned, tmp_path):
    whole, export = seasoned.overview(), tmp_path / "old.json"
    export_campaign(seasoned, export)
    contents = json.loads(export.read_text(encoding="utf-8")) | {"schema": "0002"}
    for table, column in (("team", "stores"), ("member", "gone"), ("seat", "interlude_id")):
        for row in contents["tables"][table]:
            del row[column]
    export.write_text(json.dumps(contents), encoding="utf-8")
    assert import_campaign(export, tmp_path / "imported.campaign").overview() == whole
    old = second_version(tmp_path / "old.campaign", like=seasoned.path)
    assert Campaign.open(old).overview() == whole
    assert rows(old) == rows(seasoned.path)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["infinity-hacking", "fallout-factions", "dice-tiers"])
def test_a_dice_games_team_is_just_as_each_interlude_left_it_even_once_its_history_is_gone_through_again(path, game):
    assert play_a_season(path, RULESETS[game], seed=1, games=4).games.history().games
