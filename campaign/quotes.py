"""What a change to a team would cost, and what the rules say of it. Operations and previews ask the same questions."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from campaign.roster import Item, Recruit, Roster
from core.content.cards import Card, ItemCard, ModelCard
from core.play.campaigning import Treatment


@dataclass(frozen=True)
class Override:
    """The group's say over the rules. The ledger records what it changed."""

    price: int | None = None
    """In place of the usual one. A gift's is 0."""
    break_rules: bool = False
    """Which includes spending more than the team has."""
    reason: str = ""


@dataclass(frozen=True)
class Quote:
    roster: Roster
    usual_price: int | None
    """None if it is not for sale."""
    selling: bool = False
    """The price is received, rather than paid."""
    credit: int = 0
    """What comes back in the same operation."""
    impossible: str = ""
    """Why not even an override allows it."""
    breaches: tuple[str, ...] = ()
    advice: tuple[str, ...] = ()
    """Rules that it would break, but which do not bind."""
    name: str = "That"
    override: Override = Override()

    def under(self, override: Override | None) -> "Quote":
        return replace(self, override=override or Override())

    @property
    def price(self) -> int:
        return (self.usual_price or 0) if self.override.price is None else self.override.price

    @property
    def amount(self) -> int:
        return self.credit + (self.price if self.selling else -self.price)

    @property
    def leaves(self) -> int:
        return self.roster.balance + self.amount

    @property
    def objections(self) -> tuple[str, ...]:
        """What `Override.break_rules` sets aside."""
        if self.amount >= 0 or self.leaves >= 0:
            return self.breaches
        roster = self.roster
        return (f"That costs {roster.money(-self.amount)}, and the team has {roster.balance:,}.", *self.breaches)

    @property
    def refusal(self) -> str:
        """Empty if it is allowed."""
        if self.usual_price is None and self.override.price is None:
            return self.impossible or f"{self.name} is not for sale."
        return self.impossible or ("" if self.override.break_rules else " ".join(self.objections))

    @property
    def record(self) -> str:
        """What the override changed, for the ledger. Empty if nothing."""
        notes = [f"Against the rules: {' '.join(self.objections)}"] if self.objections else []
        if self.price != self.usual_price:
            usual = "it is not for sale" if self.usual_price is None else f"the usual price is {self.usual_price:,}"
            deal = f"For {self.roster.money(self.price)}" if self.price or self.selling else "A gift"
            notes.insert(0, f"{deal}; {usual}.")
        return " ".join([*notes, " ".join(self.override.reason.split())]).strip() if notes else ""


@dataclass(frozen=True)
class Refit:
    """How a member would come to carry a loadout."""

    stow: tuple[Item, ...]
    take: tuple[Item, ...]
    """From the armoury."""
    buy: tuple[str, ...]
    quote: Quote


class Quotes:
    def __init__(self, roster: Roster) -> None:
        self._roster, self._cards = roster, roster.cards

    def hire(self, card: Card, replacing: Recruit | None = None) -> Quote:
        """Whom the team still lacks is no objection, since it has to be built one at a time."""
        roster = self._roster
        if not isinstance(card, ModelCard):
            return self._impossible(f"{card.name} is not a character.")
        after = (rule.fault for rule in roster.team_rules(replacing, card) if not rule.lacking)
        faults = _new(after, (rule.fault for rule in roster.team_rules()))
        faults += self._bringing(card, replacing) if card.equipment else ()
        closed = roster.charter.steps.why_not_hire(roster.stores)
        breaches = (*([closed] if closed else []), *self._awaited(replacing))
        quote = Quote(roster, card.cost, credit=replacing.value if replacing else 0, breaches=breaches, name=card.name)
        binding = roster.charter.mode == "skirmish"
        return replace(quote, breaches=breaches + faults) if binding else replace(quote, advice=faults)

    def recall(self, member: Recruit) -> Quote:
        """A former member comes back for what their leaving returned."""
        if member.gone:
            return self._impossible(f"{member.name} is gone for good.")
        return replace(self.hire(self._cards[member.card]), usual_price=member.value)

    def dismiss(self, member: Recruit) -> Quote:
        roster = self._roster
        faults = _new((rule.fault for rule in roster.team_rules(member)), (rule.fault for rule in roster.team_rules()))
        return Quote(roster, member.value, selling=True, breaches=self._awaited(member), advice=faults)

    def buy(self, card: Card, carrier: Recruit | None) -> Quote:
        """With no carrier, it is for the armoury."""
        if isinstance(card, ModelCard):
            return self._impossible(f"{card.name} is hired, not bought.")
        if not isinstance(card, ItemCard):
            return self._impossible(f"{card.name} is not equipment.")
        faults = self._stocking((item.card for item in self._roster.items), [card.id])
        faults += () if self.displaced(card, carrier) else self._carrying(carrier, card.id)
        return Quote(self._roster, card.cost, breaches=faults, name=card.name)

    def displaced(self, card: Card, carrier: Recruit | None) -> Item | None:
        """A free card is a choice, such as a spread of dice, and takes the place of another that it clashes with."""
        if carrier is None or card.cost != 0 or card.id in carrier.carried or not self._carrying(carrier, card.id):
            return None
        faults = self._roster.loadout_faults
        for item in (item for item in carrier.equipment if self._cards[item.card].cost == 0):
            if not _new(faults(carrier, (*carrier.carried_without(item), card.id)), faults(carrier)):
                return item
        return None

    def move(self, item: Item, carrier: Recruit | None) -> Quote:
        roster = self._roster
        if item in (carrier.equipment if carrier else roster.armoury):
            place = f"with {carrier.name}" if carrier else "in the armoury"
            return self._impossible(f"{self._cards.name(item.card)} is already {place}.")
        faults = self._parting(item) + self._carrying(carrier, item.card)
        if carrier and item in roster.armoury:
            faults += self._stocking((card for member in roster.members for card in member.carried), [item.card])
        return Quote(roster, 0, breaches=faults)

    def sell(self, item: Item) -> Quote:
        if owner := self._roster.member(item.came_with):
            name = self._cards.name(item.card)
            return self._impossible(f"{name} came with {owner.name}, so it is not the team’s to sell.")
        return Quote(self._roster, item.value, selling=True, breaches=self._parting(item))

    def treat(self, treatment: Treatment) -> Quote:
        return Quote(self._roster, treatment.price)

    def full_course(self) -> list[tuple[Recruit, Treatment]]:
        """All that the whole team needs."""
        steps = self._roster.charter.steps
        return [(member, each) for member in self._roster.members for each in steps.full_course(member.condition)]

    def treat_everyone(self) -> Quote:
        if not (course := self.full_course()):
            return self._impossible("Nobody needs treatment.")
        return Quote(self._roster, sum(treatment.price for _, treatment in course))

    def rest(self) -> Quote:
        steps = self._roster.charter.steps
        if all(steps.after_resting(member.condition) == member.condition for member in self._roster.members):
            return self._impossible("Nobody would be any better for a rest.")
        if not (steps.clinic or steps.rest_price) and self._roster.can_field_a_squad:
            return self._impossible("They have to sit out a real game, unless the team cannot play at all.")
        return Quote(self._roster, steps.rest_price)

    def refit(self, member: Recruit, loadout: Sequence[str]) -> Refit:
        """It takes what it can from the armoury, buys the rest, and leaves other members' equipment alone."""
        roster, wanted = self._roster, Counter(loadout)
        kept = _picked(member.equipment, wanted)
        stow, take = tuple(item for item in member.equipment if item not in kept), _picked(roster.armoury, wanted)
        buy = tuple(wanted.elements())
        prices = {card: found.cost if (found := self._cards.find(card, ItemCard)) else None for card in buy}
        if unsold := [self._cards.name(card) for card, price in prices.items() if price is None]:
            return Refit(stow, take, buy, self._impossible(f"{unsold[0]} is neither in the armoury nor for sale."))
        if not (stow or take or buy):
            return Refit(stow, take, buy, self._impossible(f"{member.name} already carries exactly that."))
        others = [card for other in roster.members if other is not member for card in other.carried]
        faults = (
            *self._awaited(member if stow else None),
            *roster.loadout_faults(member, loadout),
            *self._stocking((item.card for item in roster.items), buy),
            *self._stocking([*others, *(item.card for item in kept)], (item.card for item in take)),
        )
        price = sum(prices[card] or 0 for card in buy)
        return Refit(stow, take, buy, Quote(roster, price, breaches=tuple(dict.fromkeys(faults))))

    def _impossible(self, why: str) -> Quote:
        return Quote(self._roster, 0, impossible=why)

    def _awaited(self, member: Recruit | None) -> tuple[str, ...]:
        """Whoever or whatever was taken out of an interlude's way would escape its injuries and losses."""
        roster = self._roster
        if member is None or not any(member.id in game.fielded for game in roster.pending):
            return ()
        title = roster.charter.steps.interlude_title
        return (f"The {title} comes first, since it may change {member.name} or what they carry.",)

    def _parting(self, item: Item) -> tuple[str, ...]:
        """Why its carrier should keep it. One who already breaks a rule may be shedding it to mend that."""
        roster = self._roster
        carrier = roster.carrier_of(item)
        if carrier is None or roster.loadout_faults(carrier):
            return self._awaited(carrier)
        return *self._awaited(carrier), *roster.loadout_faults(carrier, carrier.carried_without(item))

    def _bringing(self, card: ModelCard, replacing: Recruit | None) -> tuple[str, ...]:
        """The limits on equipment that the kit which comes with a hire would pass."""
        roster = self._roster
        staying = [item for member in roster.members if member is not replacing for item in member.carried]
        now = [item for member in roster.members for item in member.carried]
        return _new(roster.stock_faults([*staying, *card.equipment]), roster.stock_faults(now))

    def _carrying(self, carrier: Recruit | None, card: str) -> tuple[str, ...]:
        faults = self._roster.loadout_faults
        return _new(faults(carrier, (*carrier.carried, card)), faults(carrier)) if carrier else ()

    def _stocking(self, held: Iterable[str], more: Iterable[str]) -> tuple[str, ...]:
        held = list(held)
        return _new(self._roster.stock_faults([*held, *more]), self._roster.stock_faults(held))


def _new(after: Iterable[str], before: Iterable[str]) -> tuple[str, ...]:
    """A rule that has been overridden once does not stand in the way of everything else."""
    known = {"", *before}
    return tuple(fault for fault in after if fault not in known)


def _picked(items: Iterable[Item], wanted: Counter[str]) -> tuple[Item, ...]:
    """Takes what it finds off `wanted`."""
    picked = []
    for item in items:
        if wanted[item.card] > 0:
            wanted[item.card] -= 1
            picked.append(item)
    return tuple(picked)
