"""Who plays on each side, and with which cards."""

from collections.abc import Iterable
from functools import lru_cache

from core.content.catalogue import Catalogue
from core.mission.model import Mission, Team
from core.rules.human_interface.cards import Equipment, IdCard, Printed
from core.script.rule import Effect

Kit = list[Printed]
"""A model's own card, and then its equipment."""


def sides_of(mission: Mission) -> list[tuple[Team, ...]]:
    """A skirmish that is not for two teams cannot be played, and so has none."""
    if mission.mode == "co-op":
        return [mission.teams]
    return [(team,) for team in mission.teams] if len(mission.teams) == 2 else []


def kit_of(card: str, equipment: Iterable[str] | None, cards: Catalogue) -> Kit:
    """Empty if the card is unknown."""
    model = cards.find(card, IdCard)
    return [model, *(item for item in cards.loadout(card, equipment) if isinstance(item, Equipment))] if model else []


def has_hacker(teams: Iterable[Team], cards: Catalogue) -> bool:
    """A member whose card is unknown might be one."""
    models = (cards.find(member.card, IdCard) for team in teams for member in team.members)
    return any(model is None or "Hacker" in model.classes for model in models)


@lru_cache(maxsize=4)
def card_effects(cards: Catalogue) -> list[tuple[Printed, Effect]]:
    """All that any card can do."""
    return [(card, effect) for card in cards.of(Printed) for rule in card.abilities for effect in rule.effects()]
