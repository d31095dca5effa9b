from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from campaign.ledger import Posting
from campaign.store import Campaign
from core.content.catalogue import Catalogue
from core.files.errors import BreachplanError, RefusedError
from core.mission.model import Member


def cards_of(items):
    return [item.card for item in items]


def test_a_hire_includes_the_default_equipment(team):
    team.hire("len-ka")
    assert team.roster().balance == 300 - team.cards["len-ka"].cost
    assert team.squad() == (Member(card="len-ka", name="Len.Ka", equipment=("kruger-r7", "netsec-one")),)


def test_a_second_hire_of_one_card_gets_its_own_id_and_name(team):
    assert [team.hire("len-ka"), team.hire("len-ka")] == ["len-ka", "len-ka-2"]
    assert [member.name for member in team.squad()] == ["Len.Ka", "Len.Ka 2"]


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
    assert cards_of(roster.member("u-bolt").equipment) == list(team.cards["u-bolt"].equipment)
    assert cards_of(roster.armoury) == ["baseball-bat"]
    team.sell(bat)
    team.dismiss("u-bolt")
    assert (team.roster().balance, team.roster().items) == (300, ())


def test_a_sale_returns_the_price_paid_even_if_the_card_has_gone_up(team):
    bat = team.buy("baseball-bat")
    team.cards = Catalogue(card.but(cost=200) for card in team.cards)
    team.sell(bat)
    assert team.roster().balance == 300


def test_undo_adds_a_reversal_and_stops_at_the_budget(team):
    team.hire("len-ka")
    team.undo()
    _, ledger = team.statement()
    assert [(e.text, e.amount, e.balance, e.undone) for e in ledger] == [
        ("Starting budget", 300, 300, False),
        ("Hired Len.Ka", -90, 210, True),
        ("Undid: Hired Len.Ka", 90, 300, False),
    ]
    with pytest.raises(RefusedError, match="nothing to undo"):
        team.undo()


@pytest.mark.parametrize("name", ["Żaneta Łoś", "Борис", "<b>&", "'); DROP TABLE member; --", "007"])
def test_names_stay_text(team, name):
    team.hire("len-ka", name)
    team.name_member(name.upper(), "Other")
    team.undo()
    team.rename(name)
    assert (team.roster().name, team.squad()[0].name) == (name, name)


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


def test_cards_that_a_pack_has_lost_can_still_be_seen_and_got_rid_of(team, cold_storage):
    team.hire("len-ka")
    bat = team.buy("baseball-bat")
    team.cards = Catalogue(card for card in team.cards if card.id not in ("len-ka", "baseball-bat"))
    assert "No card pack has “baseball-bat” any more." in team.roster().advice()
    assert team.roster().why_not_deploy(cold_storage).startswith("Len.Ka cannot go.")
    with pytest.raises(RefusedError, match="No card pack has “len-ka”"):
        team.buy("kruger-r7", "len-ka")
    team.sell(bat)
    team.dismiss("len-ka")
    assert team.roster().balance == 300


@pytest.mark.parametrize(
    ("limits", "leaving", "reason"),
    [
        ({"size": 2, "budget": 195}, [], ""),
        ({"size": 1}, [], "The mission allows 1 member. Leave 1 behind."),
        ({"budget": 194}, [], "The squad is worth 195 credits and the mission allows 194"),
        ({"size": 1, "budget": 100}, ["morgan"], ""),
        ({}, ["morgan", "len-ka"], "Everyone is staying behind."),
    ],
)
def test_a_squad_must_fit_the_missions_first_team(team, cold_storage, limits, leaving, reason):
    team.hire("len-ka")
    team.hire("morgan")
    team.buy("baseball-bat", "len-ka")
    mission = cold_storage.but(teams=[cold_storage.teams[0].but(**limits)])
    assert team.roster().why_not_deploy(mission, leaving).partition(". Leave someone")[0] == reason
