"""Changes that are on offer. A drop, a menu and a button preview and make the same one."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import starmap

from PySide6.QtWidgets import QMenu

from app.cards.strokes import marked
from app.roster.desk import Desk
from app.roster.overriding import ask_override
from campaign.figures import changes, times
from campaign.quotes import Override, Quote, Quotes
from campaign.roster import Item, Recruit, place_of
from core.content.cards import Card
from core.play.campaigning import Treatment
from editor.widgets.actions import Action
from editor.widgets.dialogs import show_error
from editor.widgets.labels import literal


@dataclass(frozen=True)
class Deal:
    desk: Desk
    verb: str
    what: str
    """What follows the verb in its title."""
    quote: Quote
    run: Callable[[Override | None], object]
    effects: tuple[str, ...] = ()
    priced: bool = True
    placeholder: bool = False
    """Whether its price is one."""

    @property
    def title(self) -> str:
        return f"{self.verb} {self.what}".strip()

    @property
    def price(self) -> str:
        return marked(self.quote.roster.money(self.quote.price), self.placeholder)

    @property
    def terms(self) -> str:
        """What it does to the funds."""
        if not self.priced:
            return ""
        left = self.quote.roster.money(self.quote.leaves)
        return f"{'Returns' if self.quote.selling else 'Costs'} {self.price}, and leaves {left}."

    @property
    def preview(self) -> list[str]:
        """A line for each thing to know before making it."""
        quote = self.quote
        if quote.impossible:
            return [quote.impossible]
        terms = self.terms if quote.leaves >= 0 or quote.amount >= 0 else ""
        return [line for line in (quote.refusal, *quote.advice, terms, " · ".join(self.effects)) if line]

    def make(self) -> None:
        """If the rules refuse it, says why and offers to set them aside."""
        if self.quote.refusal:
            self.haggle()
        else:
            self.desk.do(lambda: self.run(None))

    def haggle(self) -> None:
        """Makes it on the group's own terms."""
        view = self.desk.view
        if self.quote.impossible:
            show_error(view, "That cannot be done", self.quote.impossible)
        elif override := ask_override(view, self.title, self.verb, self.quote, priced=self.priced):
            self.desk.do(lambda: self.run(override))

    def offer(self, menu: QMenu, label: str, *, custom: bool = False) -> None:
        """Adds it to a menu. `custom` asks for a price."""
        against = bool(self.quote.refusal) and not (custom or self.quote.impossible)
        text = f"{label}, against the rules…" if against else f"{label}…" if custom else label
        tip = "" if custom else "\n".join(self.preview)
        action = Action(menu, literal(text), self.haggle if custom else self.make, tip=tip)
        action.disable_because(self.quote.impossible)
        menu.addAction(action)


def hiring(desk: Desk, card: Card, replacing: Recruit | None = None) -> Deal:
    quote = Quotes(desk.roster).hire(card, replacing)
    run = partial(desk.team.hire, card.id, "", replacing=_id_of(replacing))
    what = f"{card.name} in place of {replacing.name}" if replacing else card.name
    return Deal(desk, "Hire", what, quote, run, placeholder=card.invented("cost"))


def dismissing(desk: Desk, member: Recruit) -> Deal:
    quote, run = Quotes(desk.roster).dismiss(member), partial(desk.team.dismiss, member.id)
    return Deal(desk, "Dismiss", member.name, quote, run, ("They take the kit that they came with.",))


def recalling(desk: Desk, member: Recruit) -> Deal:
    quote, run = Quotes(desk.roster).recall(member), partial(desk.team.recall, member.id)
    return Deal(desk, "Bring back", member.name, quote, run, member.fitness.ailments)


def buying(desk: Desk, card: Card, carrier: Recruit | None) -> Deal:
    """With no carrier, for the armoury."""
    quote, run = Quotes(desk.roster).buy(card, carrier), partial(desk.team.buy, card.id, _id_of(carrier))
    what, effects = f"{card.name} for {place_of(carrier)}", _gaining(desk, carrier, card.id)
    if carrier and (old := Quotes(desk.roster).displaced(card, carrier)):
        figures, kept = desk.roster.figures, carrier.carried_without(old)
        swap = f"In place of {desk.roster.cards.name(old.card)}"
        effects = swap, *changes(figures(carrier), figures(carrier, (*kept, card.id)))
    return Deal(desk, "Buy", what, quote, run, effects, placeholder=card.invented("cost"))


def moving(desk: Desk, item: Item, carrier: Recruit | None) -> Deal:
    """With no carrier, to the armoury."""
    roster = desk.roster
    quote, run = Quotes(roster).move(item, carrier), partial(desk.team.move, item.id, _id_of(carrier))
    what = f"{roster.cards.name(item.card)} to {place_of(carrier)}"
    effects = _gaining(desk, carrier, item.card) if carrier else _losing(desk, item)
    return Deal(desk, "Give" if carrier else "Move", what, quote, run, effects, priced=False)


def selling(desk: Desk, item: Item) -> Deal:
    quote, run = Quotes(desk.roster).sell(item), partial(desk.team.sell, item.id)
    return Deal(desk, "Sell", desk.roster.cards.name(item.card), quote, run, _losing(desk, item))


def treating(desk: Desk, member: Recruit, treatment: Treatment) -> Deal:
    quote, run = Quotes(desk.roster).treat(treatment), partial(desk.team.treat, member.id, treatment.id)
    return Deal(desk, "Treat", f"{member.name}: {treatment.label}", quote, run)


def treating_everyone(desk: Desk) -> Deal:
    quotes, needs = Quotes(desk.roster), dict[str, Counter[str]]()
    for member, treatment in quotes.full_course():
        needs.setdefault(member.name, Counter())[treatment.label] += 1
    effects = tuple(f"{name}: {', '.join(starmap(times, labels.items()))}" for name, labels in needs.items())
    return Deal(desk, "Treat everyone", "", quotes.treat_everyone(), desk.team.treat_everyone, effects)


def resting(desk: Desk) -> Deal:
    steps, effects = desk.charter.steps, []
    for member in desk.roster.members:
        after = steps.fitness(member.as_member().but(condition=dict(steps.after_resting(member.condition))))
        if after != member.fitness:
            effects.append(
                f"{member.name}: {', '.join(member.fitness.ailments)} → {', '.join(after.ailments) or 'fit'}"
            )
    return Deal(desk, "Lie low", "", Quotes(desk.roster).rest(), desk.team.rest, tuple(effects))


def _gaining(desk: Desk, member: Recruit | None, card: str) -> tuple[str, ...]:
    figures = desk.roster.figures
    return tuple(changes(figures(member), figures(member, (*member.carried, card)))) if member else ()


def _losing(desk: Desk, item: Item) -> tuple[str, ...]:
    roster = desk.roster
    if member := roster.carrier_of(item):
        kept = member.carried_without(item)
        if lost := changes(roster.figures(member), roster.figures(member, kept)):
            return (f"{member.name}: {lost[0]}", *lost[1:])
    return ()


def _id_of(carrier: Recruit | None) -> str | None:
    return carrier.id if carrier else None
