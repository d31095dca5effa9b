"""A model's card, its equipment and whatever else holds for it, taken together so that the sums are done once."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from core.content.catalogue import Catalogue
from core.rules.human_interface.abilities import Modifier, Standing, modifiers, net, standing
from core.rules.human_interface.cards import Equipment, Gear, IdCard, Printed, Weapon, on_side
from core.rules.human_interface.state import Item
from core.script.rule import Rule

Tokens: TypeAlias = tuple[tuple[str, Modifier], ...]
"""What each of a model's tokens adds, after the sum that it adds to."""


class Ability(NamedTuple):
    key: str
    """How an answer names it: its card, and after the first its number there."""
    card: Printed
    rule: Rule

    @property
    def name(self) -> str:
        return self.rule.name or self.card.name


def abilities_of(card: Printed, when: str) -> list[Ability]:
    rules = [rule for rule in card.abilities if rule.when == when]
    return [Ability(f"{card.id}:{n}" if n > 1 else card.id, card, rule) for n, rule in enumerate(rules, 1)]


class Profile:
    """Equipment that is face down counts for nothing (HI-EQUIP-2)."""

    def __init__(
        self, cards: Catalogue, card_id: str, equipment: tuple[Item, ...], outside: Iterable[Standing]
    ) -> None:
        """`outside` is what the mission, the cards in force and the network's programs add."""
        self._cards = cards
        self.card = card = cards.get(card_id, IdCard)
        active = [cards.get(item.card, Equipment) for item in equipment if not item.off_until]
        self.has_face_down_cards = len(active) < len(equipment)
        self.arsenal = {item.id: item for item in active if isinstance(item, Weapon)}
        self.weapons = {name: weapon for name, weapon in self.arsenal.items() if not weapon.explosive}
        self.explosives = [weapon for weapon in self.arsenal.values() if weapon.explosive]
        self.keywords = {keyword for item in active if isinstance(item, Gear) for keyword in item.keywords}
        self.hacker = "Hacker" in card.classes
        self._worn: list[Printed] = [card, *(item for item in active if not isinstance(item, Weapon))]
        effects = [*(each for worn in self._worn for each in standing(worn.abilities, worn.name)), *outside]
        self._standing = [effect for effect in effects if not effect.situational]
        self._situational = [effect for effect in effects if effect.situational]
        armed = (each for weapon in self.arsenal.values() for each in standing(weapon.abilities, weapon.name))
        self.unsettled = {effect.what for effect in (*effects, *armed) if effect.situational}
        """The sums to which `situational` adds. Most often none."""
        self.usable = [each for source in (*self._worn, *self.arsenal.values()) for each in abilities_of(source, "use")]
        self.modifiers = cache(self._modifiers)
        self.triggered = cache(self._triggered)

    def situational(self, weapon: str) -> list[Standing]:
        """The effects that `modifiers` leaves out, because they depend on how the game stands."""
        return [*self._situational, *(effect for effect in self._wielding(weapon) if effect.situational)]

    def _wielding(self, weapon: str) -> Iterable[Standing]:
        wielded = self._cards.find(weapon, Weapon)
        return standing(wielded.abilities, wielded.name) if wielded else ()

    def _modifiers(self, what: str, crippled: bool, facts: tuple[str, ...], weapon: str) -> tuple[Modifier, ...]:
        """A stat's own value comes first. A weapon counts only in an attack made with it, even if since dropped."""
        effects = (*self._standing, *(effect for effect in self._wielding(weapon) if not effect.situational))
        terms = modifiers(effects, what, (*facts, "crippled") if crippled else facts)
        if what in ("physical", "speed", "mental"):
            return (Modifier(what.capitalize(), getattr(self.card, on_side(what, crippled))), *terms)
        return terms

    def _triggered(self, when: str, weapon: str = "") -> list[Ability]:
        wielded = self._cards.find(weapon, Weapon)
        sources = [*self._worn, wielded] if wielded else self._worn
        return [ability for source in sources for ability in abilities_of(source, when)]


class Sheet:
    """A profile with what has since befallen its model. Its sums leave out the profile's situational effects."""

    __slots__ = ("_crippled", "_tokens", "answers", "net", "profile", "terms", "unsettled")

    def __init__(self, profile: Profile, crippled: bool, tokens: Tokens) -> None:
        self.profile = profile
        self.unsettled = profile.unsettled
        self._crippled = crippled
        self._tokens = tokens
        self.terms = cache(self.terms_with)
        self.net = cache(self._net)
        self.answers: dict[object, Any] = {}
        """For `Position.recall`."""

    def terms_with(
        self, what: str, facts: tuple[str, ...], weapon: str, situational: Iterable[Standing] = ()
    ) -> tuple[Modifier, ...]:
        return (
            *self.profile.modifiers(what, self._crippled, facts, weapon),
            *modifiers(situational, what, facts + ("crippled",) * self._crippled),
            *(modifier for adds_to, modifier in self._tokens if adds_to == what),
        )

    def _net(self, what: str, facts: tuple[str, ...], weapon: str) -> int | None:
        return net(self.terms(what, facts, weapon))
