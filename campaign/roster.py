"""A team at one moment, as plain values, and what the rules say about changing it.

Each `why_not_…` gives a sentence, or nothing if the change is allowed. Operations and views ask the same ones.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from core.content.cards import Card, ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Member, Mission
from core.mission.rules import MissionRules
from core.mission.squads import squad_cost
from core.script.wording import counted


@dataclass(frozen=True)
class Item:
    id: int
    card: str
    paid: int
    came_with: str | None
    """The id of the member whose hire included it. It cannot be sold, and leaves the team when they do."""


@dataclass(frozen=True)
class Recruit:
    id: str
    card: str
    name: str
    paid: int
    equipment: tuple[Item, ...]


@dataclass(frozen=True)
class Roster:
    rules: MissionRules
    cards: Catalogue
    name: str
    balance: int
    members: tuple[Recruit, ...]
    armoury: tuple[Item, ...]
    undoable: str
    """The words of the entry that undo would reverse, if there is one."""

    @property
    def items(self) -> tuple[Item, ...]:
        return (*(item for member in self.members for item in member.equipment), *self.armoury)

    def member(self, member_id: str | None) -> Recruit | None:
        return next((member for member in self.members if member.id == member_id), None)

    def money(self, amount: int) -> str:
        return f"{amount:,} {self.rules.currency}"

    def for_sale(self) -> list[Card]:
        return [card for card in self.cards if isinstance(card, ModelCard | ItemCard) and card.cost is not None]

    def why_not_hire(self, card: Card) -> str:
        return self._why_not_pay(card) if isinstance(card, ModelCard) else f"{card.name} is not a character."

    def why_not_buy(self, card: Card, carrier: Recruit | None) -> str:
        """With no carrier, it is for the armoury."""
        if isinstance(card, ModelCard):
            return f"{card.name} is hired, not bought."
        if not isinstance(card, ItemCard):
            return f"{card.name} is not equipment."
        return self._why_not_pay(card) or self._why_not_carry(card.id, carrier)

    def why_not_move(self, item: Item, carrier: Recruit | None) -> str:
        if item in (carrier.equipment if carrier else self.armoury):
            return f"{self.cards.name(item.card)} is already {f'with {carrier.name}' if carrier else 'in the armoury'}."
        return self._why_not_carry(item.card, carrier)

    def why_not_sell(self, item: Item) -> str:
        owner = self.member(item.came_with)
        return f"{self.cards.name(item.card)} came with {owner.name}, so it is not the team’s to sell." if owner else ""

    def advice(self) -> list[str]:
        """The team-building rules that are broken, and cards that have gone missing. None of it stops anything."""
        models = [model for member in self.members if (model := self.cards.find(member.card, ModelCard))]
        owned = dict.fromkeys([*(member.card for member in self.members), *(item.card for item in self.items)])
        return [*self.rules.team_faults(models), *(_missing(card) for card in owned if card not in self.cards)]

    def squad(self, leaving: Iterable[str] = ()) -> tuple[Member, ...]:
        """The members as a mission takes them, but for those whose ids are left behind."""
        left = set(leaving)
        return tuple(
            Member(card=member.card, name=member.name, equipment=tuple(item.card for item in member.equipment))
            for member in self.members
            if member.id not in left
        )

    def why_not_deploy(self, mission: Mission, leaving: Iterable[str] = ()) -> str:
        squad = self.squad(leaving)
        if mission.ruleset != self.rules.id:
            return f"This team plays {self.rules.title}, and the mission is for another game."
        if not squad:
            return "Everyone is staying behind." if self.members else "Hire at least one character first."
        for member in squad:
            if lost := [card for card in (member.card, *(member.equipment or ())) if card not in self.cards]:
                return f"{member.name} cannot go. {_missing(lost[0])}"
        size, budget = mission.first_team.size, mission.first_team.budget
        if size is not None and len(squad) > size:
            return f"The mission allows {counted(size, 'member')}. Leave {len(squad) - size} behind."
        if budget is not None and (cost := squad_cost(squad, self.cards)) > budget:
            return (
                f"The squad is worth {self.money(cost)} and the mission allows {budget:,}. "
                "Leave someone behind, or put bought equipment in the armoury."
            )
        return ""

    def _why_not_pay(self, card: Card) -> str:
        if card.cost is None:
            return f"{card.name} is not for sale."
        if card.cost > self.balance:
            return f"That costs {self.money(card.cost)}, and the team has {self.balance:,}."
        return ""

    def _why_not_carry(self, card: str, carrier: Recruit | None) -> str:
        if carrier is None:
            return ""
        model = self.cards.find(carrier.card, ModelCard)
        if model is None or card not in self.cards:
            return _missing(card if model else carrier.card)
        equipment = self.cards.loadout(model.id, [*(item.card for item in carrier.equipment), card])
        return " ".join(self.rules.loadout_faults(model.but(name=carrier.name), equipment))


def _missing(card: str) -> str:
    return f"No card pack has “{card}” any more."
