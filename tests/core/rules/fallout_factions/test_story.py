"""The Story Phase."""

from collections import Counter
from random import Random

import pytest

from core.mission.model import Member
from core.play.camp import CHOOSE, Aftermath, Camp
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.decisions import Answer, Chance
from core.rules.fallout_factions import growth
from core.rules.fallout_factions.profile import profile_of
from tests.core.rules.fallout_factions.missions import CARDS, RETRIEVAL_RUN, RULES, SYMMETRIC, random_team, shipped
from tests.core.rules.fallout_factions.positions import UNEVEN, cards_with, field, position, row, rule

STEPS = RULES.campaign_steps({}, CARDS)
SKIRMISH, RUN = shipped(SYMMETRIC), shipped(RETRIEVAL_RUN)
CREW = {"boss": {}, "veteran": {}, "scum": {}}


class Evening:
    """One Story Phase. Members' handles are their cards, and `down` were Incapacitated."""

    def __init__(
        self, *, result="loss", down=(), money=0, held=None, crew=CREW, mission=SKIRMISH, seat=0, steps=STEPS, **tallies
    ):
        members = {card: Member(card=card, condition=condition) for card, condition in crew.items()}
        self.camp = Camp(money, members, Counter({"home": 1, **(held or {})}))
        fates = [Fate(readings={"fate": 2 * (card in down)}) for card in crew]
        tallies = {name.replace("_", "-"): value for name, value in tallies.items()}
        side = mission.teams[seat].id
        debrief = Debrief(teams={side: TeamDebrief(result=result, fates=fates, tallies=tallies)})
        self._steps = steps.interlude(self.camp, Aftermath(mission, debrief, side, tuple(crew), 2))
        self._send(None)

    def _send(self, reply):
        try:
            self.pending = self._steps.send(reply)
        except StopIteration:
            self.pending = None

    @property
    def title(self):
        return self.pending.about.get("title") or self.pending.about["for"]

    @property
    def options(self):
        return set(self.pending.about["labels"])

    def roll(self, *faces):
        for face in faces:
            assert isinstance(self.pending, Chance), self.title
            self._send(str(face))
        return self

    def choose(self, *options):
        for option in options:
            assert option in self.options, (self.title, self.options)
            self._send(Answer(CHOOSE, option))
        return self

    def until(self, title=None):
        """Meanwhile it rolls 6s, and takes the last option, which declines."""
        while self.pending and not (title and self.title.startswith(title)):
            self.roll(6) if isinstance(self.pending, Chance) else self.choose(list(self.pending.about["labels"])[-1])
        assert self.pending or not title
        return self

    def action(self, name):
        return self.until("Story Action").choose(name)

    def condition(self, handle):
        return self.camp.members[handle].condition

    def has(self, store):
        return self.camp.stores[store]


@rule("FF-53", "FF-98", "FF-102")
def test_a_game_is_read_off_for_the_story_phase():
    game = position(
        "A . . a . . . . b", A="gunner", a="veteran", b="scum", searches=["A1"], chems=["hydra"], turn_limit=1
    )
    game.attack("A", "a").deal(8).do("rummage", "search-A1", rolling=[2, 6]).do("salvage")
    game.attack("b", "A").fumble()
    game.arrange(lambda world: setattr(world, "acting", "")).do("retreat").do("pass")
    red, blue = STEPS.debrief(game.game).teams.values()
    assert +Counter(red.tallies) == {"caps": 6, "parts": 2, "rummages": 1, "victims": 1, "doses-hydra": 1}
    assert +Counter(blue.tallies) == {"failed": 1, "retreated": 1, "doses-hydra": 1}
    assert [STEPS.tell_fate(fate) for fate in blue.fates] == ["Incapacitated", "Came through"]
    assert ([pay.amount for pay in STEPS.pay(red)], STEPS.pay(blue)) == ([6], [])
    assert set(red.tallies) == {gauge.id for gauge in STEPS.tallies(SKIRMISH.teams[0])}


@rule("FF-98", "FF-112")
def test_a_crew_keeps_its_tier_parts_experience_quest_control_and_scouting_points():
    held = {"tier": 2, "parts": 1, "control-1": 2, "scouting-3": 3}
    evening = Evening(held=held, parts=4, location=3, scouted=1, victims=2).until()
    assert {fact.label: fact.value for fact in STEPS.standing(evening.camp.stores)} == {
        "Tier": "2",
        "Experience": "1",
        "Parts": "5",
        "The Docks": "Home Turf, 2 Control",
        "The Heights": "2 Scouting Points",
        "Win 3 games": "0 of 3",
        "Incapacitate 10 enemies": "2 of 10",
        "Rummage 6 times": "0 of 6",
        "Next scenario": "If this crew has less Reputation, a Skirmish",
    }


@rule("FF-100")
@pytest.mark.parametrize(
    ("face", "words"), [(4, "it chooses"), (5, "Skirmish"), (7, "Skirmish"), (8, "its rival chooses")]
)
def test_a_die_says_who_chooses_the_next_scenario(face, words):
    assert words in STEPS.standing(Evening().until("The next scenario").roll(face).camp.stores)[-1].value


@rule("FF-102")
def test_experience_comes_from_playing_failing_losing_a_champion_and_each_goal():
    cases = {}, {"failed": 1}, {"down": ["scum"]}, {"down": ["boss", "veteran"]}, {"victims": 5, "rummages": 3}
    assert [Evening(**case).until().has("experience") for case in cases] == [1, 2, 1, 2, 3]
    assert Evening(victims=9, held={"quest-victims": 5}).until().has("experience") == 1


@rule("FF-103")
def test_the_steps_come_in_order_common_chems_go_and_rare_ones_may_be_sold():
    evening, steps = Evening(result="win", down=["scum"], held={"jet": 2}, doses_hydra=2), []
    for title in ("Scum", "The winner", "Sell", "Story Action", "The next"):
        steps.append(evening.until(title).camp.step)
        if title == "Sell":
            evening.choose("hydra", "done")
    assert steps == ["Treat the wounded", "Rewards", "Chems", "Story Actions", "The next game"]
    assert (evening.has("jet"), evening.has("hydra"), evening.camp.money) == (0, 1, 12 + 15)
    assert evening.camp.lines[-1].sentence == "The crew’s Reputation is 84."


@rule("FF-103")
@pytest.mark.parametrize(("held", "left", "after"), [(2, 1, 1), (2, 3, 3), (0, 2, 0), (0, 1, 0), (0, 3, 1), (3, 3, 3)])
def test_rare_chems_change_by_what_the_game_found_or_used_so_none_is_sold_twice(held, left, after):
    mission = SKIRMISH.but(teams=[SKIRMISH.teams[0].but(stores={"hydra": 2}), SKIRMISH.teams[1]])
    assert Evening(mission=mission, held={"hydra": held}, doses_hydra=left).has("hydra") == after


@rule("FF-104", "FF-105")
@pytest.mark.parametrize(("card", "fates"), [("veteran", "dSSSS----x"), ("scum", "d--------x")])
def test_the_wounded_die_are_injured_get_up_or_learn(card, fates):
    def fate(face):
        evening = Evening(down=[card]).roll(face)
        if card not in evening.camp.members:
            return "d"
        return "S" if "Serious" in evening.title else "-x"[evening.has("experience") - 1 - (card == "veteran")]

    assert "".join(map(fate, range(1, 11))) == fates


@rule("FF-106")
def test_a_serious_injury_lowers_a_statistic_or_makes_a_model_absent():
    def injury(face, condition=None):
        return Evening(down=["boss"], crew={"boss": condition or {}}).roll(2, face).condition("boss")

    for face, stat in enumerate(UNEVEN, 1):
        stats = profile_of(CARDS, Member(card="boss", condition=injury(face))).stats
        changes = {name: stats[name.capitalize()] - getattr(CARDS["boss"], name) for name in UNEVEN}
        assert changes == dict.fromkeys(UNEVEN, 0) | {stat: -1}
    assert (injury(7), injury(1, injury(1))) == ({"absent": 1}, {"injured-strength": 1, "absent": 1})
    assert STEPS.fitness(Member(card="boss", condition=injury(7))).bar
    assert STEPS.after_resting(injury(1, injury(1))) == injury(1)
    assert Evening(down=["boss"]).roll(2, 7).action("scout").options == {"veteran", "scum"}


@rule("FF-96")
def test_hydra_rerolls_a_serious_injury():
    evening = Evening(down=["boss"], doses_hydra=1).roll(2, 9).choose("hydra").roll(4)
    assert (evening.condition("boss"), evening.has("hydra")) == ({"injured-charisma": 1}, 0)


def test_a_group_may_spare_the_dead():
    evening = Evening(down=["scum"], steps=RULES.campaign_steps({"deaths": False}, CARDS)).roll(1)
    assert evening.condition("scum") == {"absent": 1}


@rule("FF-107")
def test_after_its_first_game_a_crew_skips_the_wounded_and_settles():
    evening = Evening(down=["boss"], held={"home": 0}, victims=5).choose("3")
    assert (evening.has("home"), evening.has("control-3"), evening.title) == (3, 1, "Story Action 1 of 2")
    assert any("recover without a roll" in line.sentence for line in evening.camp.lines)
    assert ("Incapacitate 5 enemies", "0 of 5") in [(f.label, f.value) for f in STEPS.standing(evening.camp.stores)]


@rule("FF-108")
def test_story_actions_go_by_retreat_home_turf_and_the_rivals_tier_and_may_repeat():
    outranked = SKIRMISH.but(teams=[SKIRMISH.teams[0], SKIRMISH.teams[1].but(stores={"tier": 3})])
    cases = {}, {"retreated": 1}, {"location": 1}, {"location": 2}, {"mission": outranked}
    assert [Evening(**case).until("Story Action").title[-1] for case in cases] == list("21324")
    assert Evening(held={"tier": 3}).until("Story Action").title[-1] == "2"
    assert Evening(held={"control-1": 1}).action("barter").roll(4).choose("barter").roll(5).camp.money == 9


@rule("FF-109")
def test_recuperating_heals_an_injury_from_an_earlier_game_on_a_2e_test():
    crew = {"boss": {"injured-agility": 1}, "veteran": {"injured-strength": 1}}
    evening = Evening(crew=crew, down=["boss"]).roll(2, 1).action("recuperate").roll(6, 7, 10).roll(5, 5)
    assert (evening.condition("boss"), evening.condition("veteran")) == ({"injured-strength": 1}, crew["veteran"])
    assert "recuperate" not in Evening(down=["boss"]).roll(2, 1).until("Story Action").options


@rule("FF-109")
def test_recruits_cost_their_price_and_must_fit_the_crew():
    evening = Evening(money=50).action("recruit")
    assert evening.options == {"veteran", "scavver", "psycho", "scum", "done"}
    evening.choose("veteran")
    assert (evening.camp.money, evening.camp.recruits, "veteran" in evening.options) == (
        25,
        [Member(card="veteran")],
        False,
    )


@rule("FF-109")
def test_a_crew_with_a_home_turf_hires_only_by_recruiting_unless_the_market_is_open():
    assert ("Recruit" in STEPS.why_not_hire({"home": 2}), STEPS.why_not_hire({"tier": 1})) == (True, "")
    assert RULES.campaign_steps({"open-market": True}, CARDS).why_not_hire({"home": 2}) == ""


def test_what_players_correct_by_hand_shows_in_the_crews_standing():
    for name in STEPS.store_kinds():
        assert STEPS.standing({"home": 1, name: 2}) != STEPS.standing({"home": 1})


@rule("FF-5", "FF-109")
def test_a_crew_that_has_too_many_grunts_recruits_only_champions():
    evening = Evening(money=50).until("Story Action")
    evening.camp.members = {f"scum-{number}": Member(card="scum") for number in range(6)}
    assert evening.choose("recruit").options == {"boss", "veteran", "done"}


@rule("FF-109", "FF-111")
def test_recuperating_tests_endurance_and_scouting_perception():
    steps, crew = RULES.campaign_steps({}, cards_with(boss={**UNEVEN, "luck": 0})), {"boss": {"injured-agility": 1}}
    endurance, perception = UNEVEN["endurance"], UNEVEN["perception"]
    tries = (Evening(crew=crew, steps=steps).action("recuperate").roll(f, 10) for f in (endurance, endurance + 1))
    assert [evening.condition("boss") for evening in tries] == [{}, crew["boss"]]
    assert (
        Evening(crew={"boss": {}}, steps=steps)
        .action("scout")
        .choose("4")
        .roll(perception, perception + 1)
        .has("scouting-4")
        == 1
    )


@rule("FF-110")
@pytest.mark.parametrize(("faces", "caps"), [((3, 8, 5), 8), ((7, 2, 7), 14)])
def test_bartering_pays_the_highest_dice(faces, caps):
    assert Evening(held={"control-1": 1, "control-4": 3}).action("barter").roll(*faces).camp.money == caps


@rule("FF-111")
def test_a_scout_earns_a_point_for_each_hit_or_goes_missing():
    assert Evening().action("scout").choose("scum", "4").roll(3, 3, 4).has("scouting-4") == 2
    assert Evening().action("scout").choose("scum", "4").roll(4, 4).condition("scum") == {"absent": 1}


def training(card, condition=None, tier=3):
    return Evening(crew={card: condition or {}}, held={"experience": 19, "tier": tier}).action("train").choose(card)


@rule("FF-113")
def test_an_upgrade_costs_more_each_time_and_every_second_brings_a_perk():
    for card, prices in ("veteran", [3, 4, 4, 5, 5, 6, 7, 7]), ("scum", [2, 3, 3, 4, 4, 5, 6, 6]):
        assert [20 - training(card, {"agility": had}).has("experience") for had in range(8)] == prices
    once = training("scum").roll(1, 2)
    assert (once.condition("scum"), "train" in once.options) == ({"strength": 1}, False)
    assert training("scum", {"luck": 1}).roll(1, 2).choose("perk-sprint").condition("scum")["perk-sprint"] == 1
    assert "perk-sticky-fingers" not in training("veteran", {"luck": 1}).roll(1, 2).options


@rule("FF-113")
def test_only_those_who_played_are_trained():
    evening = Evening(held={"experience": 9}).until("Story Action")
    evening.camp.members["spare"] = Member(card="scum")
    assert evening.choose("train").options == {*CREW, "done"}


@rule("FF-114", "FF-117")
@pytest.mark.parametrize(
    ("card", "costs"), [("field-scribe", [8, 8, 10, 5, 5, 8, 10, 15]), ("scum", [5, 5, 8, 3, 3, 5, 8, 10])]
)
def test_the_upgrade_table_and_its_costs(card, costs):
    def offered(face):
        return "".join(sorted(stat[0] for stat in training(card).roll(face, 10).options - {"Luck", "Health"}))

    assert " ".join(map(offered, range(1, 11))) == "S S P E C C I A ACEIPS "
    assert [CARDS[card].worth({growth.raised(stat): 1}) - CARDS[card].cost for stat in growth.STATS] == costs


@rule("FF-115", "FF-119")
def test_upgrades_stop_at_9_at_luck_5_at_one_health_and_at_the_tiers_limit():
    assert training("boss", {"strength": 3, "luck": 1}).roll(1, 10).options == {"Strength", "Luck", "Health"}
    assert training("boss", {"strength": 4, "luck": 2, "health": 1}).roll(1, 10).title == "Boss: Upgrade"
    for tier, most in (1, 4), (2, 6), (3, 8):
        held = {"experience": 9, "tier": tier}
        evenings = (Evening(crew={"scum": {"agility": had}}, held=held) for had in (most - 1, most))
        assert ["train" in evening.until("Story Action").options for evening in evenings] == [True, False]


@rule("FF-116", "FF-117")
def test_parts_change_a_weapon_once_a_phase_and_a_grunts_once_in_all():
    evening = Evening(held={"parts": 20}).action("modify").choose("scum")
    assert evening.options == {"range:pipe-pistol", "dice:pipe-pistol", "dice:machete"}
    evening.choose("range:pipe-pistol", "boss", "dice:assault-rifle")
    assert (evening.options, evening.has("parts")) == ({"veteran", "done"}, 14)
    assert [CARDS[card].worth(evening.condition(card)) for card in ("scum", "boss")] == [14 + 4, 45 + 6]
    later = Evening(held={"parts": 20}, crew={card: evening.condition(card) for card in ("scum", "boss")})
    assert later.action("modify").options == {"boss", "done"}


@rule("FF-106", "FF-113", "FF-116")
def test_what_a_model_has_become_counts_in_its_next_game():
    condition = {"range:pipe-pistol": 1, "dice:pipe-pistol": 1, "agility": 2, "injured-agility": 1}
    game = position(row("A", 12) + " a", A=Member(card="scum", condition=condition), a="paladin")
    assert game.attack("A", "a").roll(9, 9, 9, 9, 5, 4).facts("damage")[0]["damage"] == 1


@rule("FF-118", "FF-119")
@pytest.mark.parametrize(("tier", "left", "after"), [(1, 150, (2, 0)), (2, 50, (3, 0)), (3, 250, (3, 1))])
def test_a_finished_quest_buys_the_next_tier_or_retires_the_crew(tier, left, after):
    def evening(short=None, money=250):
        held = {"tier": tier, "quest-wins": tier + 1, "quest-victims": 5 * tier, "quest-rummages": 3 * tier}
        held |= {short: held[short] - 1} if short else {}
        return Evening(money=money, held=held).until("Story Action").choose("done")

    done = evening().choose("complete")
    assert (done.camp.money, (done.has("tier"), done.has("retired")), done.has("quest-wins")) == (left, after, 0)
    assert {evening(goal).title for goal in ("quest-wins", "quest-victims", "quest-rummages")} == {"The next scenario"}
    price = 250 - left
    assert evening(money=price).title == "Complete the Quest?"
    assert not price or evening(money=price - 1).title == "The next scenario"


@rule("FF-119", "FF-132")
def test_the_winner_takes_1_control_up_to_the_tiers_limit_or_2d10_caps():
    assert Evening(result="win", location=2, held={"control-1": 5}).choose("control").has("control-2") == 1
    assert Evening(result="win", location=2).choose("caps").roll(3, 9).camp.money == 12
    assert isinstance(Evening(result="win", location=2, held={"control-1": 6}).pending, Chance)
    assert "control" in Evening(result="win", location=2, held={"control-1": 8, "tier": 2}).options
    assert Evening(result="draw", location=2).title.startswith("Story Action")


@rule("FF-134")
def test_terminals_pay_the_attacker_if_hacked_and_the_defender_if_kept():
    attacker = Evening(mission=RUN, hacked=2, result="win").choose("caps", "parts")
    assert (attacker.camp.money, attacker.has("parts"), attacker.has("experience")) == (10, 2, 3)
    defender = Evening(mission=RUN, seat=1, hacked=2).roll(7)
    assert (defender.camp.money, defender.has("experience"), defender.title[:12]) == (7, 2, "Story Action")


@rule("FF-92", "FF-93")
def test_common_chems_are_bought_for_the_next_game_for_3_less_with_a_personal_stash():
    for crew, left in (CREW, 100 - 3 * 12), ({"veteran": {}}, 100 - 3 * 15):
        evening = Evening(money=100, crew=crew).until("Buy chems").choose("jet", "jet", "jet")
        assert (evening.camp.money, evening.has("jet"), evening.options & {"jet", "hydra"}) == (left, 3, set())


def test_any_story_phase_ends_and_leaves_a_sound_crew():
    for seed in range(150):
        dice = Random(seed)
        team = random_team(dice)
        crew = {member["card"]: member.get("condition", {}) for member in team["members"]}
        held = {"home": 0, **team["stores"], "experience": dice.randrange(20), "parts": dice.randrange(9)}
        tallies = {gauge.id: dice.randint(0, min(gauge.most, 9)) for gauge in STEPS.tallies(SKIRMISH.teams[0])}
        mission, result = dice.choice((SKIRMISH, RUN)), dice.choice(("win", "loss"))
        evening = Evening(
            crew=crew, down=crew, held=held, money=dice.randrange(120), mission=mission, result=result, **tallies
        )
        while pending := evening.pending:
            evening.roll(dice.randint(1, 10)) if isinstance(pending, Chance) else evening.choose(
                dice.choice(sorted(evening.options))
            )
        assert min(evening.camp.money, *evening.camp.stores.values()) >= 0
        assert all(STEPS.figures(member) for member in evening.camp.members.values())


@rule("FF-134")
def test_a_hacked_terminal_pays_what_is_chosen():
    evenings = (Evening(mission=RUN, hacked=1).choose(choice) for choice in ("caps", "parts"))
    assert [(evening.camp.money, evening.has("parts")) for evening in evenings] == [(10, 0), (0, 2)]


@rule("FF-109")
def test_a_recruit_may_cost_the_crews_last_cap():
    assert ["recruit" in Evening(money=caps).until("Story Action").options for caps in (13, 14)] == [False, True]


@rule("FF-113")
def test_a_model_is_trained_once_in_a_story_phase():
    evening = Evening(held={"experience": 19}).action("train").choose("scum").roll(1, 2)
    assert evening.options == {"boss", "veteran", "done"}


@rule("FF-113", "FF-117")
def test_the_last_experience_or_part_can_be_spent():
    """Playing earns 1 Experience, and a Grunt's first Upgrade costs 2."""
    poor, rich = (Evening(held={"experience": n, "parts": n + 1}).until("Story Action").options for n in (0, 1))
    assert rich - poor == {"train", "modify"}


@rule("FF-112")
def test_only_the_scouting_points_that_were_used_are_spent():
    game = position("A . a", A="scum", a="scum", stores={"red": {"scouting-2": 3}})
    game.world.location, game.crew("A").scouting = 2, 2
    assert STEPS.team_readings(game.view, "red")["scouted"] == 1


@rule("FF-117")
def test_a_longer_weapon_gains_exactly_4_inches():
    longer = Member(card="scum", condition={"range:pipe-pistol": 1})
    game = position(field("A".ljust(12, ".") + "a", "b".rjust(14, ".")), A=longer, a="scum", b="scum")
    assert game.turn("A").offered("shoot") == {"a"}


@rule("FF-45", "FF-104")
def test_a_model_that_fled_is_not_among_the_wounded():
    game = position("A . a b", A="gunner", a="scum", b="scum").attack("A", "a").deal(6).roll(9, 9).do("flee")
    assert [STEPS.tell_fate(fate) for fate in STEPS.debrief(game.game).teams["blue"].fates] == ["Incapacitated", "Fled"]
