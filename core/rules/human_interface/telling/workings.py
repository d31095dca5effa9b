"""The sums behind the odds, with each invented value marked as such."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from core.content.cards import MARK
from core.play.presentation.previews import Addend, Injury, Score
from core.play.scripts import Cue
from core.rules.human_interface import odds
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.cards import Printed, on_side
from core.rules.human_interface.logic.conditions import all_hold
from core.rules.human_interface.position import Position
from core.rules.human_interface.real_world import strikes
from core.rules.human_interface.real_world.strikes import Strike
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.state import Model
from core.rules.human_interface.telling.words import CARD_SENTENCES
from core.script.rule import Effect
from core.script.wording import numeral, signed

_COUNTED_IN = ("shock-test", "alarm")
"""What a card may do as its bearer attacks without putting the odds out."""


class Hit(NamedTuple):
    """What a hit would do with one value of location card."""

    location: str
    damage: tuple[Modifier, ...]
    armour: tuple[Modifier, ...]
    extra: int
    """Wounds that the attacker's cards deal whatever the armour."""

    @property
    def wounds(self) -> int:
        return strikes.wounds_from(total(self.damage), total(self.armour), self.location) + self.extra


def score(position: Position, title: str, model: Model, terms: Iterable[Modifier]) -> Score:
    card, names = position.profile(model).card, invented_abilities(position.setup)
    stats = {stat for stat in ("Physical", "Speed") if card.invented(on_side(stat.lower(), model.crippled))}
    return Score(title, tuple(Addend(name, amount, name in stats or name in names) for name, amount in terms))


def cards_left(position: Position) -> tuple[tuple[str, int], ...]:
    """An empty deck is made whole before the next card is drawn (HI-TEST-7)."""
    deck = odds.Deck.of(position)
    left = Counter(deck.left or deck.whole)
    return tuple((str(value), left[value]) for value in sorted(set(deck.whole)))


def effects(position: Position, strike: Strike, when: str, who: str, facts: tuple[str, ...] = ()) -> Iterator[Effect]:
    """What the attacker's cards would do at that moment, to itself or to its target."""
    attacker = strike.attacker
    facts = (*strike.facts, *facts, *("crippled",) * attacker.crippled)
    for ability in strikes.abilities(position, strike, when):
        cue = Cue(ability.name, attacker.side, attacker.id, strike.target.id, facts)
        if all_hold(position, ability.rule.conditions, cue):
            yield from (effect for effect in ability.rule.do if (effect.who or "self") == who)


def shock_tests(position: Position, strike: Strike) -> int:
    """How many it costs the attacker to make."""
    return sum(effect.verb == "shock-test" for effect in effects(position, strike, "attacking", "self"))


def hit_with(position: Position, strike: Strike, card: int) -> Hit:
    place = strikes.location_of(card), strikes.side_of(position, card)
    dealt = (effect for effect in effects(position, strike, "hit", "target", place) if effect.verb == "wound")
    extra = sum(effect.times for effect in dealt)
    return Hit(place[0], strikes.damage(position, strike, *place), strikes.armour(position, strike, *place), extra)


def hits(position: Position, strike: Strike) -> dict[int, Hit]:
    """By value of location card, lowest first."""
    return {card: hit_with(position, strike, card) for card in sorted(set(position.setup.cando_values))}


def injuries(position: Position, strike: Strike, by_card: dict[int, Hit]) -> Iterator[Injury]:
    """One for each run of cards that come to the same."""
    worn, names = position.profile(strike.target).card, invented_abilities(position.setup)
    for hit, run in groupby(by_card, key=by_card.__getitem__):
        first, *rest = run
        damage, armour = total(hit.damage), max(0, total(hit.armour))
        regardless = hit.wounds - max(0, damage - armour)
        invented = _damage_is_invented(position, strike) or worn.invented(f"armour_{hit.location}")
        yield Injury(
            f"{hit.location.capitalize()} {first}" + (f"–{rest[-1]}" if rest else ""),
            f"{numeral(damage)}−{armour}" + signed(regardless) * bool(regardless),
            hit.wounds,
            invented or any(term.name in names for term in (*hit.damage[1:], *hit.armour[1:])),
        )


def damage_notes(position: Position, by_card: dict[int, Hit]) -> Iterator[str]:
    """Names whatever adds to the damage or the armour, and where, unless that is everywhere."""
    places: dict[tuple[str, Modifier], dict[str, None]] = {}
    for hit in by_card.values():
        for what, terms in (("damage", hit.damage), ("armour", hit.armour)):
            for term in terms[1:]:
                places.setdefault((what, term), {})[hit.location] = None
    everywhere = {hit.location for hit in by_card.values()}
    for (what, term), where in places.items():
        mark = MARK * (term.name in invented_abilities(position.setup))
        only = "" if where.keys() == everywhere else f" ({', '.join(where)})"
        yield f"{term.name}: {signed(term.amount)}{mark} {what}{only}."


def ability_notes(position: Position, strike: Strike) -> Iterator[str]:
    for when in ("attacking", "hit"):
        for ability in strikes.abilities(position, strike, when):
            uncounted = any(_upsets_the_odds(effect, when) for effect in ability.rule.do)
            name = ability.name + MARK * ability.card.invented("abilities")
            yield f"{name}. {CARD_SENTENCES.rule(ability.rule)}" + " The odds leave this out." * uncounted


def _upsets_the_odds(effect: Effect, when: str) -> bool:
    if when == "attacking":
        return effect.verb not in _COUNTED_IN
    return any(each.verb == "wound" or _upsets_the_odds(each, when) for each in (*effect.then, *effect.otherwise))


def _damage_is_invented(position: Position, strike: Strike) -> bool:
    profile = position.profile(strike.attacker)
    if weapon := profile.weapons.get(strike.weapon):
        return weapon.invented("maximum_damage" if strike.at_long_range else "effective_damage")
    return profile.card.invented(on_side("physical", strike.attacker.crippled))


@lru_cache(maxsize=4)
def invented_abilities(setup: Setup) -> frozenset[str]:
    """By the names that their terms have in a sum."""
    cards = (card for card in setup.cards if isinstance(card, Printed) and card.invented("abilities"))
    return frozenset(rule.name or card.name for card in cards for rule in card.abilities)
