"""Money and items are conserved under any sequence of operations, interludes and undos, and through export and import.

`CAMPAIGN_RUNS=500` runs it for longer than the tests do.
"""

import os
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from campaign.exchange import export_campaign, import_campaign
from campaign.quotes import Override
from campaign.store import Campaign
from core.content.cards import ItemCard, ModelCard
from core.files.errors import RefusedError
from core.rules.registry import find_ruleset
from tests.campaign.downtime import FEE, FIND, RECRUIT, add_downtime, gone_through
from tests.campaign.heist import heist, send, shipped, told

RULES = find_ruleset("human-interface")
CHARACTERS = st.sampled_from([card.id for card in RULES.cards.of(ModelCard) if card.cost])
EQUIPMENT = st.sampled_from([card.id for card in RULES.cards.of(ItemCard)])
OVERRIDES = st.none() | st.builds(Override, price=st.none() | st.integers(0, 60), break_rules=st.booleans())
PAY = {"win": 80, "draw": 50, "loss": 30, None: 0}
RESULTS = st.sampled_from(["win", "draw", "loss"])
FATES = st.sampled_from([{}, {"wounds": 2}, {"state": 1}, {"state": 2}, {"cybershock": 9}, {"cybershock": 10}])
PRIZE = "heron-long-rifle"
PICK = st.integers(0, 99)
DEEDS = st.lists(
    st.sampled_from(["gamble", "hurt", "bury", "strip", "find", "scrap", "recruit"]), max_size=3, unique=True
)


@pytest.fixture(autouse=True)
def downtime(monkeypatch):
    add_downtime(RULES, monkeypatch)


@dataclass
class Tally:
    """What a team ought to have, counted without the store."""

    cash: int
    worth: dict = field(default_factory=dict)
    """By the id of a member or of an item other than kit: its card, and what parting with it returns."""
    games_before: dict = field(default_factory=dict)
    """By the id of what was paid for, how many games had been played then."""
    refunds: dict = field(default_factory=dict)
    results: dict = field(default_factory=dict)
    prizes: dict = field(default_factory=dict)
    """By game, the id of the item that it gave."""
    fetched: dict = field(default_factory=dict)
    rested: set = field(default_factory=set)
    """The games whose interludes have been kept or skipped."""
    favours: int = 0
    parted_kit: Counter = field(default_factory=Counter)
    """By member and card, the kit that an interlude has destroyed."""

    @property
    def pending(self):
        return [game for game, result in self.results.items() if result and game not in self.rested]

    def gain(self, key, card, override):
        price = RULES.cards[card].cost if override is None or override.price is None else override.price
        self.cash -= price
        self.worth[key] = card, price
        self.games_before[key] = len(self.results)

    def part_with(self, key, override=None, *, lost=False):
        _, paid = self.worth[key]
        is_fresh = key in self.games_before and not any(list(self.results.values())[self.games_before[key] :])
        value = 0 if lost else paid if is_fresh else paid // 2
        self.fetched[key] = value if override is None or override.price is None else override.price
        self.cash += self.fetched[key]
        self.refunds[key] = self.worth.pop(key)


class Quartermaster(RuleBasedStateMachine):
    """Holds a two-team campaign to plain tallies, and each undo to the roster that went before."""

    @initialize(budget=st.sampled_from([150, 400, 2000]))
    def start(self, budget):
        self.folder = TemporaryDirectory()
        self.files = (Path(self.folder.name) / f"{number}.campaign" for number in count())
        self.campaign = Campaign.create(next(self.files), RULES, budget, design=heist())
        self.campaign.add_team("Rivals", 300)
        self.job = self.campaign.add_side_job(shipped("cold-storage"))
        self.tallies, self.earlier, self.chosen = {1: Tally(budget), 2: Tally(300)}, {1: [], 2: []}, 1
        self.overview = self.campaign.overview()
        self.hire("len-ka", None, replacing=False, pick=0)

    def teardown(self):
        if hasattr(self, "folder"):
            self.folder.cleanup()

    @property
    def team(self):
        return self.campaign.team(self.chosen)

    @property
    def roster(self):
        return self.overview.rosters[self.chosen]

    @property
    def tally(self):
        return self.tallies[self.chosen]

    def attempt(self, operation, *arguments, **options):
        """What it returns, in a list; or an empty one if it is refused, which must change nothing."""
        before = self.overview
        try:
            outcome = [operation(*arguments, **options)]
        except RefusedError:
            assert self.campaign.overview() == before
            return []
        self.earlier[self.chosen].append((self.roster, deepcopy(self.tally)))
        self.read_one_more_entry()
        return outcome

    def read_one_more_entry(self):
        before, self.overview = self.overview, self.campaign.overview()
        assert self.overview == self.campaign.overview(before)
        for team, ledger in self.overview.ledgers.items():
            assert (ledger[:-1] if team == self.chosen else ledger) == before.ledgers[team]

    def carrier(self, pick):
        return one_of([None, *(member.id for member in self.roster.members)], pick)

    @rule()
    def turn_to_the_other_team(self):
        self.chosen = 3 - self.chosen

    @rule(card=CHARACTERS, override=OVERRIDES, replacing=st.booleans(), pick=PICK)
    def hire(self, card, override, replacing, pick):
        old = one_of(self.roster.members, pick) if replacing and self.roster.members else None
        for member in self.attempt(self.team.hire, card, "", override, replacing=old and old.id):
            self.tally.gain(member, card, override)
            if old:
                self.tally.part_with(old.id, lost=old.fitness.lost)

    @precondition(lambda self: self.roster.members)
    @rule(pick=PICK, override=OVERRIDES)
    def dismiss(self, pick, override):
        member = one_of(self.roster.members, pick)
        for _ in self.attempt(self.team.dismiss, member.id, override):
            self.tally.part_with(member.id, override, lost=member.fitness.lost)

    @precondition(lambda self: self.roster.former)
    @rule(pick=PICK)
    def recall(self, pick):
        member = one_of(self.roster.former, pick).id
        for _ in self.attempt(self.team.recall, member):
            self.tally.cash -= self.tally.fetched[member]
            self.tally.worth[member] = self.tally.refunds[member]

    @rule(card=EQUIPMENT, pick=PICK, override=OVERRIDES)
    def buy(self, card, pick, override):
        for item in self.attempt(self.team.buy, card, self.carrier(pick), override):
            self.tally.gain(item, card, override)

    @precondition(lambda self: self.roster.items)
    @rule(pick=PICK, to=PICK, break_rules=st.booleans())
    def move(self, pick, to, break_rules):
        self.attempt(self.team.move, one_of(self.roster.items, pick).id, self.carrier(to), Override(None, break_rules))

    @precondition(lambda self: self.roster.items)
    @rule(pick=PICK, override=OVERRIDES)
    def sell(self, pick, override):
        item = one_of([item for item in self.roster.items if not item.came_with] or self.roster.items, pick).id
        for _ in self.attempt(self.team.sell, item, override):
            self.tally.part_with(item, override)

    @precondition(lambda self: self.roster.members)
    @rule(pick=PICK, loadout=st.lists(EQUIPMENT, max_size=3))
    def refit(self, pick, loadout):
        member, had = one_of(self.roster.members, pick).id, {item.id for item in self.roster.items}
        for _ in self.attempt(self.team.refit, member, "Any", loadout):
            assert Counter(self.roster.member(member).carried) == Counter(loadout)
            for item in (item for item in self.roster.items if item.id not in had):
                self.tally.gain(item.id, item.card, None)

    @rule(amount=st.integers(-200, 200).filter(bool))
    def adjust(self, amount):
        self.attempt(self.team.adjust, amount, "=SUM(A1)")
        self.tally.cash += amount

    @precondition(lambda self: self.roster.members)
    @rule(pick=PICK, portrait=st.binary(max_size=4))
    def describe(self, pick, portrait):
        name = f"Żaneta {len(self.overview.ledgers[self.chosen])}"
        self.attempt(self.team.describe, one_of(self.roster.members, pick).id, name=name, portrait=portrait)

    @precondition(lambda self: any(member.condition for member in self.roster.members))
    @rule(pick=PICK, which=PICK)
    def mend(self, pick, which):
        patient = one_of([member for member in self.roster.members if member.condition], pick)
        treatment = one_of([None, *self.overview.charter.steps.treatments(patient.condition)], which)
        if self.attempt(self.team.treat, patient.id, treatment.id) if treatment else self.attempt(self.team.rest):
            self.tally.cash -= treatment.price if treatment else 30

    @precondition(lambda self: self.roster.members)
    @rule(result=RESULTS, prize=st.booleans(), fate=FATES, pick=PICK)
    def play(self, result, prize, fate, pick):
        sortie = send(self.campaign, self.job, [one_of(self.roster.members, pick).id], self.chosen)
        had = {item.id for item in self.roster.items}
        (settlement,) = self.attempt(
            self.campaign.games.record, sortie, self.debrief(sortie, result, prize, fate), b"r"
        )
        self.count_result(settlement.game.id, result, prize, had)

    @precondition(lambda self: self.tally.results)
    @rule(result=st.none() | RESULTS, prize=st.booleans(), fate=FATES, pick=PICK)
    def correct(self, result, prize, fate, pick):
        game, had = one_of(list(self.tally.results), pick), {item.id for item in self.roster.items}
        debrief = result and self.debrief(self.campaign.games.sortie_of(game), result, prize, fate)
        if self.attempt(self.campaign.games.correct, game, debrief):
            self.count_result(game, result, prize and result, had)

    @precondition(lambda self: self.tally.pending)
    @rule(
        deeds=DEEDS, faces=st.tuples(st.integers(1, 6), st.integers(1, 6)), skip=st.sampled_from([False, False, True])
    )
    def spend_downtime(self, deeds, faces, skip):
        replies = [reply for deed in deeds for reply in ((deed, *map(str, faces)) if deed == "gamble" else (deed,))]
        interlude, before = gone_through(self.campaign, *replies, team=self.chosen, typed=True), self.roster
        assert self.attempt(self.campaign.interludes.skip if skip else self.campaign.interludes.keep, interlude)
        tally, deeds = self.tally, () if skip else deeds
        tally.rested.add(tally.pending[0])
        tally.cash += sum(faces) * ("gamble" in deeds) - FEE * ("recruit" in deeds)
        tally.favours += "gamble" in deeds
        self.count_downtime(deeds, before)

    @precondition(lambda self: self.roster.members)
    @rule(result=RESULTS, fate=FATES, deeds=DEEDS, correction=st.none() | RESULTS, pick=PICK)
    def play_and_spend_downtime_and_correct(self, result, fate, deeds, correction, pick):
        """Left to chance, the three would seldom come in this order."""
        self.play(result, True, fate, pick)
        self.spend_downtime(deeds, (3, 4), skip=False)
        self.correct(correction, False, {}, pick)

    def count_downtime(self, deeds, before):
        tally, cast = self.tally, {member.id: list(member.equipment) for member in before.members}
        armoury = [item.card for item in before.armoury]
        for deed in deeds:
            first = next(iter(cast), None)
            armoury = [] if deed == "scrap" else armoury + [FIND] * (deed == "find")
            if first and deed == "strip":
                armoury, cast[first] = armoury + [item.card for item in cast[first]], []
            elif first and deed == "bury":
                del cast[first], tally.worth[first]
        after = self.roster
        assert Counter(item.card for item in after.armoury) == Counter(armoury)
        assert {member.id: list(member.carried) for member in after.members if member.id in cast} == {
            member: [item.card for item in items] for member, items in cast.items()
        }
        for recruit in (member for member in after.members if member.id not in cast):
            assert "recruit" in deeds
            tally.worth[recruit.id], tally.games_before[recruit.id] = (RECRUIT, 0), len(tally.results)
        had, has = ({item.id: item for item in roster.items} for roster in (before, after))
        for item in (item for item in had.values() if item.id not in has):
            tally.parted_kit[item.came_with, item.card] += 1
            tally.fetched[item.id] = 0
            tally.worth.pop(item.id, None)
        for item in (item for item in has.values() if not item.came_with and item.id not in tally.worth):
            tally.worth[item.id] = item.card, 0 if item.id in had else RULES.cards[FIND].cost

    def debrief(self, sortie, result, prize, fate):
        ((member,),) = (entrants.members for entrants in sortie.ticket.squads.values())
        return told(self.campaign, sortie, result, loot=[PRIZE] * prize, **{member.replace("-", "_"): fate})

    def count_result(self, game, result, prize, had):
        tally = self.tally
        tally.cash += PAY[result] - PAY[tally.results.get(game)]
        tally.results[game] = result
        if prize and game not in tally.prizes:
            (tally.prizes[game],) = {item.id for item in self.roster.items} - had
            tally.worth[tally.prizes[game]] = PRIZE, RULES.cards[PRIZE].cost
        elif not prize and game in tally.prizes and not tally.worth.pop(item := tally.prizes.pop(game), None):
            tally.cash -= tally.fetched[item]

    @precondition(lambda self: self.earlier[self.chosen])
    @rule()
    def undo(self):
        try:
            self.team.undo()
        except RefusedError:
            assert "Another team" in self.roster.why_not_undo
            return
        self.read_one_more_entry()
        expected, self.tallies[self.chosen] = self.earlier[self.chosen].pop()
        assert vars(self.roster) | {"why_not_undo": ""} == vars(expected) | {"why_not_undo": ""}

    @rule()
    def carry_on_from_an_export(self):
        first, second = (Path(self.folder.name) / f"{name}.campaign.json" for name in ("first", "second"))
        export_campaign(self.campaign, first)
        self.campaign = import_campaign(first, next(self.files))
        export_campaign(self.campaign, second)
        assert self.campaign.overview() == self.overview
        assert first.read_bytes() == second.read_bytes()

    @invariant()
    def money_is_conserved(self):
        for team, roster in self.overview.rosters.items():
            ledger = self.overview.ledgers[team]
            assert roster.balance == self.tallies[team].cash == sum(e.amount for e in ledger) == ledger[-1].balance

    @invariant()
    def members_and_items_are_conserved(self):
        for team, roster in self.overview.rosters.items():
            owned = (*roster.members, *(item for item in roster.items if not item.came_with))
            assert {each.id: each.card for each in owned} == {
                k: card for k, (card, _) in self.tallies[team].worth.items()
            }
            kit = Counter((member.id, item) for member in roster.members for item in RULES.cards[member.card].equipment)
            assert (
                Counter((item.came_with, item.card) for item in roster.items if item.came_with)
                == kit - self.tallies[team].parted_kit
            )

    @invariant()
    def each_game_has_one_interlude_and_the_stores_are_conserved(self):
        for team, roster in self.overview.rosters.items():
            assert [pending.game for pending in roster.pending] == self.tallies[team].pending
            assert roster.stores.get("favours", 0) == self.tallies[team].favours

    @invariant()
    def a_rule_is_broken_only_on_the_record(self):
        if not any("Against the rules" in entry.override for entry in self.overview.ledgers[self.chosen]):
            assert not any(self.roster.loadout_faults(member) for member in self.roster.members if not member.condition)

    @invariant()
    def going_through_the_history_again_changes_nothing(self):
        for game in [game for game in self.overview.history.games if game.counts and game.seat_of(self.chosen)][:1]:
            again = self.campaign.games.correct(game.id, game.debrief.but(note="Again"), rehearsal=True)
            assert [(account.amount, account.lines) for account in again.accounts] == [(0, ())]


def one_of(choices, pick):
    return choices[pick % len(choices)]


TestQuartermaster = pytest.mark.slow(Quartermaster.TestCase)
TestQuartermaster.settings = settings(
    max_examples=int(os.environ.get("CAMPAIGN_RUNS", 12)),
    stateful_step_count=40,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
