from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from campaign.ledger import Posting, undone
from campaign.quotes import Override, Quotes
from campaign.store import Campaign
from core.files.errors import BreachplanError, RefusedError
from core.mission.model import Member


def cards_of(items):
    return [item.card for item in items]


def test_a_hire_includes_the_default_equipment(team):
    team.hire("len-ka")
    assert team.roster().balance == 210
    assert team.roster().squad() == (Member(card="len-ka", name="Len.Ka", equipment=("kruger-r7", "netsec-one")),)


def test_a_second_hire_of_one_card_gets_its_own_id_and_name(team):
    assert [team.hire("len-ka"), team.hire("len-ka")] == ["len-ka", "len-ka-2"]
    assert [member.name for member in team.roster().members] == ["Len.Ka", "Len.Ka 2"]


@pytest.mark.parametrize(
    ("operation", "reason"),
    [
        (lambda team: team.hire("karo"), "That costs 115 credits, and the team has 105"),
        (lambda team: team.hire("subject-zero"), "not for sale"),
        (lambda team: team.hire("kruger-r7"), "not a character"),
        (lambda team: team.buy("morgan"), "hired, not bought"),
        (lambda team: team.buy("styx"), "not equipment"),
        (lambda team: team.buy("nakamura-chain-gun"), "not for sale"),
        (lambda team: team.buy("great-sword", "len-ka"), "Len.Ka cannot use Great Sword"),
        (lambda team: team.move(2, "bombshell"), "Bombshell cannot use NetSec One"),
        (lambda team: team.move(1, "len-ka"), "already with Len.Ka"),
        (lambda team: team.sell(1), "came with Len.Ka"),
        (lambda team: team.sell(99), "no longer has"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(team, path, operation, reason):
    team.hire("len-ka")
    team.hire("bombshell")
    before = path.read_bytes()
    with pytest.raises(RefusedError, match=reason):
        operation(team)
    assert path.read_bytes() == before


def test_team_rules_only_advise(team):
    team.hire("morgan")
    assert team.roster().advice() == ["A team needs a Team Leader.", "A team needs a Hacker."]


def test_a_dismissed_member_takes_their_own_kit_and_leaves_the_rest(team):
    team.hire("len-ka")
    team.hire("u-bolt")
    team.move(team.roster().member("len-ka").equipment[0].id, "u-bolt")
    bat = team.buy("baseball-bat", "len-ka")
    team.dismiss("len-ka")
    roster = team.roster()
    assert cards_of(roster.member("u-bolt").equipment) == list(roster.cards["u-bolt"].equipment)
    assert cards_of(roster.armoury) == ["baseball-bat"]
    team.sell(bat)
    team.dismiss("u-bolt")
    assert (team.roster().balance, team.roster().items) == (300, ())


def test_a_sale_returns_the_price_that_was_paid(team):
    team.sell(team.buy("great-sword", override=Override(price=12)))
    assert [entry.amount for entry in team.statement()[1]] == [300, -12, 12]


def test_undo_adds_a_reversal_and_stops_at_the_budget(team):
    team.hire("len-ka")
    team.undo()
    _, ledger = team.statement()
    assert [(e.text, e.amount, e.balance, e.id in undone(ledger)) for e in ledger] == [
        ("Starting budget", 300, 300, False),
        ("Hired Len.Ka", -90, 210, True),
        ("Undid: Hired Len.Ka", 90, 300, False),
    ]
    with pytest.raises(RefusedError, match="nothing to undo"):
        team.undo()


@pytest.mark.parametrize("name", ["Żaneta Łoś", "Борис", "<b>&", "'); DROP TABLE member; --", "007"])
def test_names_stay_text(team, name):
    team.hire("len-ka", name)
    team.describe(name.upper(), name="Other")
    team.undo()
    team.rename(name)
    assert (team.roster().name, team.roster().members[0].name) == (name, name)


@pytest.mark.parametrize("name", [" \n", "x" * 61, "\udcff"])
def test_an_unusable_name_is_explained(team, name):
    with pytest.raises(BreachplanError, match="from 1 to 60 characters"):
        team.rename(name)


def test_an_operation_that_fails_half_way_leaves_nothing(team, monkeypatch):
    before, change = team.statement(), Posting.change

    def fail_at_the_kit(posting, row, **values):
        change(posting, row, **values)
        if "owned" in values:
            raise KeyboardInterrupt

    monkeypatch.setattr(Posting, "change", fail_at_the_kit)
    with pytest.raises(KeyboardInterrupt):
        team.hire("len-ka")
    assert team.statement() == before


def test_rivals_for_one_file_cannot_spend_the_same_money(team, path):
    together = Barrier(6)

    def hire(_):
        rival = Campaign.open(path).team()
        together.wait()
        try:
            return rival.hire("morgan")
        except RefusedError:
            return None

    with ThreadPoolExecutor(6) as pool:
        hired = set(pool.map(hire, range(6)))
    assert hired == {"morgan", "morgan-2", "morgan-3", None}
    assert team.roster().balance == 0


def test_teams_keep_separate_books(team, path):
    rivals = Campaign.open(path).add_team("Rivals", 100)
    bat = team.buy("baseball-bat")
    rivals.hire("len-ka")
    with pytest.raises(RefusedError):
        rivals.sell(bat)
    team.undo()
    assert (team.roster().balance, Campaign.open(path).team("rivals").roster().balance) == (300, 10)


def test_two_teams_cannot_share_a_name(team, path):
    rivals = Campaign.open(path).add_team("Rivals", 100)
    for operation in (lambda: Campaign.open(path).add_team(" RIVALS", 1), lambda: rivals.rename("the  crew")):
        with pytest.raises(RefusedError, match="already a team called"):
            operation()
    rivals.rename("RIVALS")


def test_a_team_is_found_by_its_name_before_its_number(team, path):
    numbered = Campaign.open(path).add_team("1", 100)
    assert (Campaign.open(path).team("1").id, Campaign.open(path).team(1).id) == (numbered.id, team.id)


def test_in_a_skirmish_the_team_rules_bind_but_a_team_can_still_be_built(path, ruleset):
    team = Campaign.create(path, ruleset, 900, mode="skirmish").team()
    team.hire("morgan")
    team.hire("bombshell")
    with pytest.raises(RefusedError, match="at most 1 of the Team Leader class"):
        team.hire("bombshell")
    team.hire("bombshell", "Understudy", replacing="bombshell")
    assert [member.name for member in team.roster().members] == ["Morgan", "Understudy"]


def test_in_co_op_a_hire_that_breaks_a_team_rule_is_only_warned_of(team):
    team.hire("bombshell")
    quote = Quotes(team.roster()).hire(team.roster().cards["bombshell"])
    assert (quote.refusal, quote.advice) == ("", ("A team has at most 1 of the Team Leader class, not 2.",))


def test_availability_counts_the_armoury_too(team):
    team.hire("morgan")
    team.buy("doorbreaker")
    with pytest.raises(RefusedError, match="A team may have 1 of Doorbreaker, not 2"):
        team.buy("doorbreaker", "morgan")


@pytest.mark.parametrize(
    ("card", "member", "override", "amount", "record"),
    [
        (
            "great-sword",
            None,
            Override(price=20, reason=" a  favour"),
            -20,
            "For 20 credits; the usual price is 30. a favour",
        ),
        ("great-sword", None, Override(price=0), 0, "A gift; the usual price is 30."),
        ("nakamura-chain-gun", None, Override(price=0), 0, "A gift; it is not for sale."),
        ("great-sword", "len-ka", Override(break_rules=True), -30, "Against the rules: Len.Ka cannot use Great Sword"),
        ("baseball-bat", None, Override(price=211, break_rules=True), -211, "costs 211 credits, and the team has 210"),
    ],
)
def test_an_override_is_recorded(team, card, member, override, amount, record):
    team.hire("len-ka")
    team.buy(card, member, override)
    entry = team.statement()[1][-1]
    assert entry.amount == amount
    assert record in entry.override


def test_an_override_sets_aside_only_what_it_says(team):
    team.hire("len-ka")
    with pytest.raises(RefusedError, match="cannot use"):
        team.buy("great-sword", "len-ka", Override(price=0))
    with pytest.raises(RefusedError, match="not equipment"):
        team.buy("styx", None, Override(price=0, break_rules=True))
    with pytest.raises(BreachplanError, match="A price is from 0"):
        team.buy("baseball-bat", None, Override(price=-5))
    team.buy("baseball-bat", None, Override(price=5, break_rules=True, reason="No need"))
    assert team.statement()[1][-1].override == ""


def test_a_rule_that_was_broken_once_does_not_bar_other_purchases(team):
    team.hire("len-ka")
    team.buy("great-sword", "len-ka", Override(break_rules=True))
    team.buy("baseball-bat", "len-ka")
    assert any("cannot use Great Sword" in line for line in team.roster().advice())


def test_a_team_in_debt_can_still_sell_and_move(team):
    team.hire("len-ka")
    bat = team.buy("baseball-bat")
    team.adjust(-300, "A fine")
    team.move(bat, "len-ka")
    team.sell(bat)
    assert team.roster().balance == -90


def test_a_replacement_takes_over_the_player_and_what_they_can_use(team):
    team.hire("len-ka")
    team.describe("len-ka", player="Ola")
    team.buy("baseball-bat", "len-ka")
    team.buy("intruder", "len-ka")
    before = team.roster()
    team.hire("bombshell", replacing="len-ka")
    roster = team.roster()
    (heir,) = roster.members
    assert (heir.player, heir.carried) == ("Ola", ("baseball-bat", *roster.cards["bombshell"].equipment))
    assert (cards_of(roster.armoury), roster.balance) == (["intruder"], before.balance + 90 - 105)
    team.undo()
    assert team.roster() == before


def test_a_former_member_comes_back_for_what_their_leaving_returned(team):
    team.hire("len-ka")
    before = team.roster()
    team.dismiss("len-ka", Override(price=40))
    team.recall("len-ka")
    assert (team.roster().members, team.roster().balance, team.roster().former) == (before.members, 210, ())


def test_a_members_details_are_one_step_to_undo(team, path):
    team.hire("len-ka")
    before = team.roster()
    team.describe("len-ka", name="Len.Ka", player="Ola", notes="Owes\r\nmoney", portrait=b"picture")
    (member,) = team.roster().members
    assert (member.player, member.notes, Campaign.open(path).portrait(member.portrait)) == (
        "Ola",
        "Owes\nmoney",
        b"picture",
    )
    assert team.roster().undoable == "Changed Len.Ka’s player, notes and portrait"
    team.undo()
    assert team.roster() == before


def test_a_loadout_comes_from_the_armoury_before_the_market(team):
    team.hire("len-ka")
    team.buy("baseball-bat")
    team.refit("len-ka", "Brawler", ["netsec-one", "baseball-bat", "nakamura-kahaku"])
    roster, ledger = team.statement()
    assert (roster.members[0].carried, cards_of(roster.armoury)) == (
        ("netsec-one", "baseball-bat", "nakamura-kahaku"),
        ["kruger-r7"],
    )
    assert (ledger[-1].text, ledger[-1].amount) == ("Gave Len.Ka the loadout “Brawler”, buying Nakamura Kahaku", -15)
    with pytest.raises(RefusedError, match="cannot use Great Sword"):
        team.refit("len-ka", "Knight", ["great-sword"])


def test_an_overview_takes_in_new_entries_as_a_fresh_one_would(team, path):
    campaign = Campaign.open(path)
    overview = campaign.overview()
    for operation in (lambda: team.hire("len-ka"), lambda: team.buy("baseball-bat"), team.undo, team.roster):
        operation()
        overview = campaign.overview(overview)
        assert overview == campaign.overview()


@pytest.mark.parametrize(
    ("limits", "leaving", "reason"),
    [
        ({"size": 2, "budget": 195}, [], ""),
        ({"size": 1}, [], "The mission allows 1 member, and the squad has 1 more."),
        ({"budget": 194}, [], "The squad is worth 195 credits, and the mission allows 194."),
        ({"size": 1, "budget": 100}, ["morgan"], ""),
        ({}, ["morgan", "len-ka"], "Everyone is staying behind."),
    ],
)
def test_a_squad_must_fit_the_missions_first_team(team, cold_storage, limits, leaving, reason):
    team.hire("len-ka")
    team.hire("morgan")
    team.buy("baseball-bat", "len-ka")
    mission = cold_storage.but(teams=[cold_storage.teams[0].but(**limits)])
    assert team.roster().why_not_deploy(mission, {"len-ka", "morgan"} - {*leaving}) == reason


def test_one_of_a_currency_is_singular(campaign):
    assert [campaign.charter().money(amount) for amount in (1, -1, 0, 2)] == [
        "1 credit",
        "−1 credit",
        "0 credits",
        "2 credits",
    ]
