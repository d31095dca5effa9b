"""A model's card and equipment taken together, with the sums that never change done once."""

from functools import cache

from core.content.catalogue import Catalogue
from core.rules.human_interface.abilities import Modifier, modifiers, total
from core.rules.human_interface.cards import Gear, IdCard, Weapon


class Profile:
    """A stat is a pair, Healthy then Crippled, so that a model's `crippled` picks from it."""

    def __init__(self, cards: Catalogue, card_id: str, equipment: tuple[str, ...]) -> None:
        self.card = card = cards.get(card_id, IdCard)
        items = cards.loadout(card_id, equipment)
        self.weapons = {item.id: item for item in items if isinstance(item, Weapon)}
        self.abilities = (
            *card.abilities,
            *(rule for item in items if isinstance(item, Gear) for rule in item.abilities),
        )
        self.physical = (card.physical, card.crippled_physical)
        self.speed = (card.speed, card.crippled_speed)
        self.mental = (card.mental, card.crippled_mental)
        self.wounds = (card.wounds, card.crippled_wounds)
        self.hacker = "Hacker" in card.classes
        self.extra_steps = total(modifiers(self.abilities, "move", "speed"))
        self.modifiers = cache(self._modifiers)

    def _modifiers(self, when: str, what: str, facts: tuple[str, ...] = (), weapon: str = "") -> tuple[Modifier, ...]:
        """A weapon's abilities count only in an attack made with it."""
        wielded = self.weapons[weapon].abilities if weapon in self.weapons else ()
        return modifiers((*self.abilities, *wielded), when, what, facts)
