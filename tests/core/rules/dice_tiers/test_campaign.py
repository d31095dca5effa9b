"""The steps between games."""

from collections import Counter

import pytest

from core.mission.model import Team
from core.play.camp import Aftermath, Camp
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.decisions import Answer, Decision
from core.rules.dice_tiers.state import Haul
from tests.core.play.tabletop.boards import drawn
from tests.core.rules.dice_tiers.shifts import (
    DOUBLE,
    FUMBLE,
    LOSE,
    RULES,
    TRIPLE,
    WIN,
    Shift,
    hostiles,
    loot,
    one,
    rule,
    shift,
)

STEPS = RULES.campaign_steps({}, RULES.cards)
UNFIXED = RULES.campaign_steps({"fixed-choices": False}, RULES.cards)
"""They note nothing in a condition but what the game did."""
FLED, OUT, MAIMED = 1, 2, 3
POOR = (1, 1)
"""One survivor's roll for income."""


def interlude(members, *replies, fates=(), result="loss", stores=(), steps=STEPS, heard=None, **tallies):
    """Every reply must be asked for, and no more. Members go by their places, as `0` and `1`.

    A list that is `heard` is given the name of each die, and the options of each choice.
    """
    camp = Camp(0, {str(place): member for place, member in enumerate(members)}, Counter(dict(stores)))
    readings = [Fate(readings=dict(dict(enumerate(fates)).get(place, {}))) for place in range(len(members))]
    debrief = Debrief(teams={"red": TeamDebrief(result=result, fates=readings, tallies=tallies)})
    running = steps.interlude(camp, Aftermath(RULES.blank_mission("Test"), debrief, "red", tuple(camp.members), 1))
    sent = None
    for reply in replies:
        asked = running.send(sent)
        if heard is not None:
            heard.append(list(asked.offers[0].targets) if isinstance(asked, Decision) else asked.stream)
        sent = Answer("choose", reply) if isinstance(asked, Decision) else str(reply)
        assert asked.offer_of(sent) if isinstance(asked, Decision) else asked.allows(sent), asked
    with pytest.raises(StopIteration):
        running.send(sent)
    return camp


def two_dice(total):
    return total // 2, total - total // 2


def debrief(game):
    return STEPS.debrief(game.next_round().game)


@rule("DT-96")
def test_the_winner_gains_a_lead_and_evidence_and_a_duplicate_becomes_a_lead():
    assert +interlude([], 4, result="win").stores == {"games": 1, "leads": 1, "evidence-4": 1}
    had = {"evidence-4": 1}
    assert interlude([], 4, stores=had, evidence=1).stores["leads"] == 1
    assert +interlude([], 4, "again", 9, stores=had, result="win").stores == {"games": 1, **had, "evidence-9": 1}
    assert +interlude([], stores={**had, "leads": 3}, leaks=1, leads_spent=2).stores == {"games": 1, "leads": 1}
    nine = {f"evidence-{kind}": 1 for kind in range(1, 10)}
    assert STEPS.standing(nine)[0].value.startswith("9 of 10")
    assert "campaign is won" in STEPS.standing(interlude([], 10, stores=nine, evidence=1).stores)[0].value


@rule("DT-96")
def test_a_lead_buys_a_re_roll_in_the_next_game():
    mission = drawn(RULES, "A . a", {"A": one(), "a": one()}, options={"blessings": False}, turn_limit=1)
    game = Shift(RULES, mission.but(teams=[mission.teams[0].but(stores={"leads": 1}), mission.teams[1]])).turn("A")
    assert (game.do("lead").world.blessings["red"], game.offered("lead")) == ([2], set())
    assert debrief(game).teams["red"].tallies["leads_spent"] == 1


@rule("DT-97")
def test_merits_are_earned_on_rival_models_and_bring_promotions():
    def merits(card):
        game = shift("A . a b", A=one("pistol"), a=one(card=card), options={"morale": False}, turn_limit=1)
        fate = debrief(game.set("a", health=1).attack("a", "pistol", *DOUBLE)).teams["red"].fates[0]
        return UNFIXED.after_playing({}, one(), fate)["merits"]

    assert (merits("gunner"), merits("boss")) == (1, 2)
    for rank, least in enumerate((1, 2, 4, 7, 11, 16, 22), 1):
        assert "health-up" not in interlude([one(merits=least - 1, rank=rank - 1)], *POOR).members["0"].condition
        promoted = interlude([one(merits=least, rank=rank - 1)], *POOR, 1, 2).members["0"]
        assert promoted.condition == {"merits": least, "rank": rank, "health-up": 1}


@rule("DT-98")
@pytest.mark.parametrize(("least", "subs"), [(6, 5), (11, 10), (16, 15), (26, 20), (41, 25), (61, 30)])
def test_income_goes_by_the_survivors_wits(least, subs):
    def income(total):
        squad = [one("spread-4-6-8", wits_up=2)] * (1 + total // 24)
        faces = [(total + n) // (2 * len(squad)) for n in range(2 * len(squad))]
        return interlude([*squad, one()], *faces, 3, 4, fates=[*[{}] * len(squad), {"fate": OUT}]).money

    assert (income(least - 1), income(least)) == (subs - 5, subs)


@rule("DT-99")
def test_the_injury_table():
    def injured(total, *more, fate=OUT):
        return interlude([one()], *two_dice(total), *more, fates=[{"fate": fate}]).members

    lasting = [" ".join(injured(total)["0"].condition) for total in range(4, 11)]
    assert lasting == ["health-down", "wits-down", "defense-down", "", "combat-down", "move-down", "benched"]
    assert injured(11, 2, 2)["0"].condition == {"merits": 1, "rank": 1, "move-up": 1}
    assert injured(12, 2, 2)["0"].condition == {"move-up": 1}
    assert injured(3) == injured(5, fate=MAIMED) == {}
    assert STEPS.fitness(one(benched=1)).bar
    assert STEPS.after_resting({"benched": 1, "move-up": 1}) == {"move-up": 1}
    gentle = RULES.campaign_steps({"injury-rolls": False}, RULES.cards)
    assert interlude([one()], fates=[{"fate": OUT}], steps=gentle).members["0"] == one()


@rule("DT-100")
def test_the_promotion_table():
    def gains(total, *choices, card="veteran"):
        member = interlude([one("spread-8-4-6", card=card, merits=1)], *POOR, *two_dice(total), *choices).members["0"]
        return " ".join(f"{part}:{n}" for part, n in member.condition.items() if part not in ("merits", "rank"))

    assert [gains(total) for total in (2, 3, 4, 5, 6)] == [
        "defense-down:1",
        "health-up:1",
        "move-up:1",
        "combat-up:1",
        "defense-up:1",
    ]
    assert [gains(total) for total in (8, 9, 10, 11)] == ["wits-up:1", "combat-up:1", "health-up:2", "move-up:2"]
    assert gains(7, "move-up") == "move-up:1"
    assert gains(12, "wits-up", "combat-up") == "wits-up:1 combat-up:1"
    assert gains(9, "knows-swap", card="broadcaster") == "knows-swap:1"


@rule("DT-101")
def test_the_dead_are_replaced_free_and_a_new_boss_is_promoted():
    squad = [one("carbine", card="boss"), one(), one(card="scout")]
    camp = interlude(squad, *POOR, *POOR, 1, 1, "2", "agent", fates=[{"fate": OUT}])
    assert [(member.card, member.equipment) for member in camp.recruits] == [("agent", None)]
    assert (camp.members["2"].condition, camp.money, STEPS.resale) == ({"boss": 1}, 0, 50)
    team = Team(id="red", members=[*camp.members.values(), *camp.recruits])
    assert not RULES.team_faults([RULES.cards[member.card] for member in team.members], team)
    wounded = debrief(shift("A . a", turn_limit=1).set("A", health=2)).teams["red"].fates[0]
    assert UNFIXED.after_playing({"shaken": 3}, one(), wounded) == {}


@rule("DT-71")
def test_one_who_fled_earns_no_merits_and_starts_the_next_game_hurt():
    fate = {"fate": FLED, "merits": 2}
    assert UNFIXED.after_playing({}, one(), Fate(readings=fate)) == {}
    assert shift("A . a", A=interlude([one()], *POOR, 5, fates=[fate]).members["0"]).lost("A") == 5


@rule("DT-99", "DT-100", "DT-101")
def test_a_condition_tells_in_the_next_game():
    veteran = one(
        "ping", "knife", card="broadcaster", health_up=2, move_down=1, combat_up=1, knows_swap=1, forgot=1, boss=1
    )
    game = shift("A a", A=veteran)
    assert (game["A"].health, game["A"].powers, game["A"].boss) == (16, ("swap",), True)
    assert game.attack("a", "knife", *DOUBLE).modifiers() == {"Promotion": 1}


@rule("DT-74", "DT-80", "DT-94")
def test_criticals_breakages_and_finds_are_carried_out_of_a_game():
    game = shift("A . a\nB . b", A=one("pistol"), a=one("pistol", "knife"), board=loot("B2"), turn_limit=1)
    game.attack("a", "pistol", *TRIPLE, 3).turn("a").attack("A", "pistol", *FUMBLE, 6)
    teams = debrief(game.turn("B").do("search", "loot", rolling=(*WIN, 20, 7, 18))).teams
    assert (STEPS.loot(teams["red"]), STEPS.pay(teams["red"])[0].amount) == (("medkit",), 20)
    fate = teams["blue"].fates[0]
    assert UNFIXED.after_playing({}, one(), fate) == {"defense-down": 1}
    assert "defense-down" not in RULES.campaign_steps({"lasting-criticals": False}, RULES.cards).after_playing(
        {}, one(), fate
    )
    assert interlude([one("pistol", "knife")], *POOR, fates=[fate.readings]).members["0"].equipment == ("knife",)


@rule("DT-81")
def test_a_power_that_is_lost_for_good_stays_lost():
    game = shift("A B . a", A=one("ping", card="broadcaster"), turn_limit=1)
    fumbled = debrief(game.do("cast", "B", "ping", rolling=(*FUMBLE, 6))).teams["red"].fates[0]
    assert fumbled.readings["lost-ping"] == 1
    lost = Fate(readings={"lost-ping": 1})
    assert UNFIXED.after_playing({}, one("ping"), lost) == {"forgot": 1}
    assert UNFIXED.after_playing({"knows-ping": 1}, one("swap"), lost) == {}


@rule("DT-100")
def test_the_player_chooses_among_attributes_that_tie_for_lowest():
    assert interlude([one(merits=1)], *POOR, 1, 1, "Wits").members["0"].condition["wits-down"] == 1


@rule("DT-13", "DT-14", "DT-21")
@pytest.mark.parametrize(
    ("card", "first", "later", "kept"),
    [
        ("scout", ["spread-8-6-4"], ["spread-4-6-8"], "High Combat, low Wits"),
        ("scout", [], ["spread-4-6-8"], "the dice on its card"),
        ("boss", ["edge-wits"], ["edge-combat"], "Edge in Wits"),
        ("broadcaster", ["ping"], [], "Ping"),
    ],
)
def test_one_who_has_played_keeps_its_spread_edge_and_starting_power(card, first, later, kept):
    def faults(equipment, condition):
        return RULES.loadout_faults(RULES.cards[card], RULES.cards.loadout(card, equipment), condition=condition)

    played = STEPS.after_playing({}, one(*first, "knife", card=card), Fate())
    assert faults(later, played) == [f"{card.title()} has played, so keeps what it began with: {kept}."]
    assert faults([*first, "sword"], played) == faults(later, {}) == faults(later, UNFIXED.in_force(played)) == []
    assert STEPS.after_playing(played, one(*later, card=card), Fate()) == played


@rule("DT-96", "DT-98", "DT-100")
def test_the_dice_and_the_choices_of_a_debrief():
    heard = []
    interlude([one("spread-4-6-8", merits=1)], 4, *POOR, 6, 6, "wits-up", "combat-up", result="win", heard=heard)
    assert heard == ["d10", "d8", "d8", "d6", "d6", ["combat-up", "defense-up", "wits-up"], ["combat-up", "defense-up"]]


@rule("DT-21", "DT-101")
def test_a_replacement_keeps_to_the_limits_on_types():
    heard, squad = [], [one(card="scout"), one(card="boss"), one(card="broadcaster")]
    interlude(squad, *POOR, *POOR, 1, 1, "scout", fates=[{"fate": OUT}], heard=heard)
    assert heard[-1] == ["brute", "veteran", "gunner", "scout", "zealot", "agent"]


@rule("DT-97")
def test_no_merit_is_earned_on_a_friend_or_a_hostile():
    stray = shift("A . B a", A=one("pistol")).set("B", health=1).attack("a", "pistol", *LOSE, 4)
    feral = shift("A . . a", A=one("shotgun"), opposition=[hostiles("C1")]).attack("feral-gunner#1", "shotgun", *DOUBLE)
    assert [(len(game.facts("down")), game["A"].merits) for game in (stray, feral)] == [(1, 0), (1, 0)]


@rule("DT-71", "DT-72", "DT-99")
def test_a_game_tells_the_campaign_who_fled_who_fell_and_whom_a_critical_felled():
    game = shift("A . a b c d\nB . # # # #", A=one("pistol"), B=one("pistol"), turn_limit=1)
    game.set("b", health=1).put("c", "fleeing").attack("a", "pistol", *TRIPLE, 6)
    game.turn("B").do("move", "B1").attack("b", "pistol", *DOUBLE)
    fates = debrief(game.turn("c").roll(*LOSE)).teams["blue"].fates
    assert [fate.readings["fate"] for fate in fates] == [MAIMED, OUT, FLED, 0]


def test_each_kind_of_evidence_can_be_corrected_by_hand():
    kinds = STEPS.store_kinds()
    assert [(kind.least, kind.most) for kind in kinds.values()] == [(0, 1)] * 10
    assert "campaign is won" in STEPS.standing(dict.fromkeys(kinds, 1))[0].value


@rule("DT-96")
def test_with_all_ten_kinds_the_win_is_not_told_again_and_no_lead_is_spent_on_a_duplicate():
    camp = interlude([], 4, stores={f"evidence-{kind}": 1 for kind in range(1, 11)}, result="win")
    assert camp.stores["leads"] == 2
    assert not any("wins the campaign" in line.sentence for line in camp.lines)


@rule("DT-116")
def test_a_used_medkit_is_gone_after_the_game_and_a_scanner_cannot_be_used_up():
    medic = one("medkit", "scanner")
    game = shift("A . a", A=medic, turn_limit=1).set("A", health=4).do("medkit", "A", "medkit", rolling=[1])
    readings = debrief(game).teams["red"].fates[0].readings
    assert interlude([medic], *POOR, fates=[readings]).members["0"].equipment == ("scanner",)
    assert [gauge.id for gauge in STEPS.gauges(medic) if gauge.id.startswith("lost-")] == ["lost-medkit"]


def allies(red=0, blue=0):
    """Two teams in co-op, with the Leads that each brings, and a third that sent nobody."""
    players, survive = {"A": one(), "a": one()}, [{"id": "live", "kind": "survive"}]
    mission = drawn(RULES, "A . . a", players, loot("B1"), options={"blessings": False}, turn_limit=1)
    teams = [team.but(stores={"leads": leads}) for team, leads in zip(mission.teams, (red, blue), strict=True)]
    return Shift(RULES, mission.but(mode="co-op", objectives=survive, teams=[*teams, Team(id="absent")])).turn("A")


@rule("DT-94")
def test_teams_in_co_op_share_out_what_was_found():
    game = allies().do("search", "loot", rolling=(*WIN, 18))
    assert [[line.amount for line in STEPS.pay(team)] for team in debrief(game).teams.values()] == [[10], [10], []]

    haul = Haul(items=("knife", "mace", "pistol"), subs=15, evidence=2, leaks=1, leads=3)
    teams = debrief(allies().arrange(lambda world: world.hauls.update(red=haul))).teams
    assert [(team.loot, +Counter(team.tallies)) for team in teams.values()] == [
        (("knife", "pistol"), {"subs": 8, "evidence": 1, "leaks": 1, "leads": 2}),
        (("mace",), {"subs": 7, "evidence": 1, "leads": 1}),
        ((), {}),
    ]


@rule("DT-96")
@pytest.mark.parametrize(("brought", "spent"), [((0, 3), [0, 3]), ((2, 2), [2, 1]), ((1, 5), [1, 2])])
def test_teams_in_co_op_pool_their_leads_and_spend_them_in_turn(brought, spent):
    game = allies(*brought).do("lead").do("lead").do("lead")
    assert bool(game.offered("lead")) == (sum(brought) > 3)
    red, blue, _ = debrief(game).teams.values()
    assert [red.tallies["leads_spent"], blue.tallies["leads_spent"]] == spent
