"""A team at one moment, as plain values."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from campaign.charter import Charter
from core.content.cards import Card, Fact, ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Member, Mission, Team
from core.mission.rules import StoreKind, TeamRule
from core.mission.squads import squad_cost
from core.play.campaigning import Fitness
from core.play.ruleset import Ruleset
from core.script.wording import counted


@dataclass(frozen=True)
class Item:
    id: int
    card: str
    paid: int
    value: int
    """What selling it would return."""
    came_with: str | None
    """The id of the member whose hire included it. It cannot be sold, and leaves the team when they do."""


@dataclass(frozen=True)
class Recruit:
    id: str
    card: str
    name: str
    paid: int
    value: int
    """What dismissing them would return, or did."""
    equipment: tuple[Item, ...]
    player: str
    notes: str
    portrait: int | None
    """For `Campaign.portrait`."""
    condition: Mapping[str, int]
    fitness: Fitness
    gone: bool
    """They have left for good."""

    @property
    def carried(self) -> tuple[str, ...]:
        return tuple(item.card for item in self.equipment)

    def carried_without(self, item: Item) -> tuple[str, ...]:
        return tuple(other.card for other in self.equipment if other != item)

    def as_member(self, equipment: Iterable[str] | None = None) -> Member:
        """As a mission takes them; by default, with what they carry."""
        carried = self.carried if equipment is None else tuple(equipment)
        return Member(card=self.card, name=self.name, equipment=carried, condition=dict(self.condition))


class Pending(NamedTuple):
    """A game whose interlude the team has yet to play."""

    game: int
    title: str
    fielded: tuple[str, ...]
    """The ids of those who played."""


@dataclass(frozen=True)
class Roster:
    charter: Charter
    id: int
    name: str
    retired: bool
    balance: int
    members: tuple[Recruit, ...]
    former: tuple[Recruit, ...]
    """Those who have been dismissed, or are gone."""
    armoury: tuple[Item, ...]
    stores: Mapping[str, int]
    pending: tuple[Pending, ...]
    """Oldest first."""
    undoable: str
    """The words of the entry that undo would reverse, if there is one."""
    why_not_undo: str

    @property
    def rules(self) -> Ruleset:
        return self.charter.rules

    @property
    def cards(self) -> Catalogue:
        return self.charter.cards

    @property
    def items(self) -> tuple[Item, ...]:
        return (*(item for member in self.members for item in member.equipment), *self.armoury)

    @property
    def standing(self) -> list[Fact]:
        """Its stores in words."""
        return list(self.charter.steps.standing(self.stores))

    @property
    def store_kinds(self) -> dict[str, StoreKind]:
        """Those of its stores that can be corrected by hand."""
        return {**self.charter.steps.store_kinds(), **self.rules.with_cards(self.cards).store_kinds()}

    @property
    def reminder(self) -> str:
        """A sentence, if it has an interlude to play."""
        if not self.pending:
            return ""
        later = f", and {len(self.pending) - 1} more" if self.pending[1:] else ""
        what = f"{self.charter.steps.interlude_title} after {self.pending[0].title}"
        return f"{self.name} has yet to play the {what}{later}."

    def member(self, member_id: str | None) -> Recruit | None:
        return next((member for member in self.members if member.id == member_id), None)

    def carrier_of(self, item: Item) -> Recruit | None:
        return next((member for member in self.members if item in member.equipment), None)

    def money(self, amount: int) -> str:
        return self.charter.money(amount)

    def for_sale(self) -> list[Card]:
        return [card for card in self.cards if isinstance(card, ModelCard | ItemCard) and card.cost is not None]

    def figures(self, member: Recruit, equipment: Iterable[str] | None = None) -> list[Fact]:
        """Their numbers with that equipment; by default, with what they carry."""
        return list(self.charter.steps.figures(member.as_member(equipment)))

    def team_rules(self, leaving: Recruit | None = None, joining: ModelCard | None = None) -> list[TeamRule]:
        """The lost have no place in the team."""
        members = [member.as_member() for member in self.members if member is not leaving and not member.fitness.lost]
        return self._rules_for([*members, Member(card=joining.id)] if joining else members)

    @property
    def can_field_a_squad(self) -> bool:
        """Whether any are fit, and the absence of the others breaks no rule."""
        fit = [member.as_member() for member in self.members if not member.fitness.bar]
        broken = {rule.text for rule in self.team_rules() if rule.fault}
        return bool(fit) and all(rule.text in broken for rule in self._rules_for(fit) if rule.fault)

    def _rules_for(self, members: Sequence[Member]) -> list[TeamRule]:
        # Not validated, since a campaign's team may be larger than any mission's.
        team = Team.model_construct(id="team", name=self.name, members=tuple(members), stores=dict(self.stores))
        return self.rules.team_rules([self.cards.get(member.card, ModelCard) for member in members], team)

    def playing_as(self, side: Team, members: Iterable[Recruit]) -> Team:
        """A mission's team, with these members and this team's name and stores in place of its own."""
        return side.but(members=[member.as_member() for member in members], name=self.name, stores=dict(self.stores))

    def loadout_faults(self, member: Recruit, equipment: Iterable[str] | None = None) -> list[str]:
        model = self.cards.get(member.card, ModelCard).model_copy(update={"name": member.name})
        items = self.cards.loadout(member.card, member.carried if equipment is None else equipment)
        return self.rules.loadout_faults(model, items, condition=member.condition)

    def stock_faults(self, items: Iterable[str]) -> list[str]:
        return self.rules.stock_faults(self.cards.loadout("", items))

    def advice(self) -> list[str]:
        """Every rule that the team breaks, as it may in co-op, by an override, or after its cards are updated."""
        return [
            *(rule.fault for rule in self.team_rules() if rule.fault),
            *(fault for member in self.members for fault in self.loadout_faults(member)),
            *self.stock_faults(card for member in self.members for card in member.carried),
        ]

    def squad(self, leaving: Iterable[str] = ()) -> tuple[Member, ...]:
        """The members as a mission takes them, but for those whose ids are left behind."""
        left = set(leaving)
        return tuple(member.as_member() for member in self.members if member.id not in left)

    def why_not_deploy(self, mission: Mission, going: Collection[str], side: Team | None = None) -> str:
        """`going` are members' ids. `side` is the mission's team that they would play as; by default, the first."""
        members = [member for member in self.members if member.id in going]
        if mission.ruleset != self.rules.id:
            return f"This team plays {self.rules.title}, and the mission is for another game."
        if not members:
            return "Everyone is staying behind." if self.members else "Hire at least one character first."
        squad = self.playing_as(side or mission.first_team, members)
        faults = squad_objections(squad, self.charter)
        if "skirmish" in (mission.mode, self.charter.mode):
            faults += self.rules.team_faults([self.cards.get(member.card, ModelCard) for member in members], squad)
        if mission.mode == "skirmish":
            faults += [fault for member in members for fault in self.loadout_faults(member)]
            faults += self.stock_faults(card for member in members for card in member.carried)
        return faults[0] if faults else ""


def place_of(carrier: Recruit | None) -> str:
    """Where an item is, for a sentence."""
    return carrier.name if carrier else "the armoury"


def squad_objections(squad: Team, charter: Charter) -> list[str]:
    """Who in it is unfit, and which of the mission's limits it is over."""
    faults = [bar for member in squad.members if (bar := charter.steps.fitness(member).bar)]
    if squad.size is not None and (extra := len(squad.members) - squad.size) > 0:
        faults.append(f"The mission allows {counted(squad.size, 'member')}, and the squad has {extra} more.")
    if squad.budget is not None and (cost := squad_cost(squad.members, charter.cards)) > squad.budget:
        faults.append(f"The squad is worth {charter.money(cost)}, and the mission allows {squad.budget:,}.")
    return faults
