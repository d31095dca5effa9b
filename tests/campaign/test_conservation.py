"""Money and items are conserved under any sequence of operations and undos."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from campaign.store import Campaign
from core.content.cards import ItemCard, ModelCard
from core.files.errors import RefusedError
from core.rules.registry import find_ruleset

RULES = find_ruleset("human-interface")
CHARACTERS = [card.id for card in RULES.cards.of(ModelCard) if card.cost]
EQUIPMENT = [card.id for card in RULES.cards.of(ItemCard)]


class Quartermaster(RuleBasedStateMachine):
    """Keeps a plain count of what has been bought, and every earlier state, to hold the file to."""

    @initialize(budget=st.sampled_from([150, 400, 2000]))
    def start(self, budget):
        self.folder = TemporaryDirectory()
        self.team = Campaign.create(Path(self.folder.name) / "test.campaign", RULES, budget).team()
        self.budget, self.bought, self.earlier = budget, Counter(), []
        self.roster, self.ledger = self.team.statement()

    def teardown(self):
        if hasattr(self, "folder"):
            self.folder.cleanup()

    def attempt(self, operation, *arguments, gains=(), loses=()):
        try:
            operation(*arguments)
        except RefusedError:
            assert self.team.statement() == (self.roster, self.ledger)
            return
        self.earlier.append((self.roster, self.bought))
        self.bought = self.bought + Counter(gains) - Counter(loses)
        self.read_one_more_entry()

    def read_one_more_entry(self):
        before = self.ledger
        self.roster, self.ledger = self.team.statement()
        assert [replace(e, undone=False) for e in self.ledger[:-1]] == [replace(e, undone=False) for e in before]

    def members(self, *others):
        return st.sampled_from([*(member.id for member in self.roster.members), *others])

    @rule(card=st.sampled_from(CHARACTERS))
    def hire(self, card):
        self.attempt(self.team.hire, card)

    @rule(card=st.sampled_from(EQUIPMENT), data=st.data())
    def buy(self, card, data):
        self.attempt(self.team.buy, card, data.draw(self.members(None)), gains=[card])

    @precondition(lambda self: self.roster.items)
    @rule(data=st.data())
    def move(self, data):
        self.attempt(self.team.move, data.draw(st.sampled_from(self.roster.items)).id, data.draw(self.members(None)))

    @precondition(lambda self: self.roster.items)
    @rule(data=st.data())
    def sell(self, data):
        item = data.draw(st.sampled_from(self.roster.items))
        self.attempt(self.team.sell, item.id, loses=[item.card])

    @precondition(lambda self: self.roster.members)
    @rule(data=st.data())
    def dismiss(self, data):
        self.attempt(self.team.dismiss, data.draw(self.members()))

    @precondition(lambda self: self.roster.members)
    @rule(data=st.data())
    def rename(self, data):
        self.attempt(self.team.name_member, data.draw(self.members()), f"Number {len(self.ledger)}")

    @precondition(lambda self: self.earlier)
    @rule()
    def undo(self):
        self.team.undo()
        self.read_one_more_entry()
        expected, self.bought = self.earlier.pop()
        assert self.roster == expected

    @invariant()
    def money_is_conserved(self):
        owned = [*(member.card for member in self.roster.members), *self.bought.elements()]
        assert self.roster.balance == self.budget - sum(RULES.cards[card].cost for card in owned)
        assert self.roster.balance == sum(entry.amount for entry in self.ledger) >= 0

    @invariant()
    def items_are_conserved(self):
        kit = Counter(item for member in self.roster.members for item in RULES.cards[member.card].equipment)
        assert Counter(item.card for item in self.roster.items) == kit + self.bought

    @invariant()
    def every_loadout_is_legal(self):
        for member in self.roster.squad():
            assert not RULES.loadout_faults(
                RULES.cards[member.card], RULES.cards.loadout(member.card, member.equipment)
            )


TestQuartermaster = Quartermaster.TestCase
TestQuartermaster.settings = settings(max_examples=20, stateful_step_count=30)
