"""A character's numbers, with all that they carry."""

from collections.abc import Sequence

from core.content.cards import Fact
from core.content.catalogue import Catalogue
from core.rules.human_interface.abilities import total
from core.rules.human_interface.campaigning.health import Health
from core.rules.human_interface.cards import Equipment, IdCard
from core.rules.human_interface.profile import Profile


def figures(cards: Catalogue, card: IdCard, equipment: Sequence[Equipment], health: Health) -> list[Fact]:
    start = health.at_the_start(card, equipment)
    profile = Profile(cards, card.id, start.equipment, ())
    stats = (
        Fact(stat.capitalize(), str(total(profile.modifiers(stat, start.crippled, (), ""))), card.invented(stat))
        for stat in ("physical", "speed", "mental")
    )
    return [
        *stats,
        Fact("Wounds", str(start.wounds), card.invented("wounds")),
        Fact("Cybershock", str(start.cybershock), any(item.invented("cybershock") for item in equipment)),
    ]
