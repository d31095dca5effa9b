"""Who may be in a team, and what they may carry. But for the rule on REMs, the limits are house rules."""

from collections import Counter
from collections.abc import Iterator, Sequence

from core.content.cards import ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.mission.model import Team
from core.mission.rules import TeamRule
from core.rules.infinity_hacking.cards import DeviceCard, TrooperCard, WeaponCard

MOST_TROOPERS, MOST_TAGS, MOST_WEAPONS, MOST_DEVICES = 10, 1, 2, 3


def team_rules(models: Sequence[ModelCard], team: Team | None, cards: Catalogue) -> list[TeamRule]:
    types = Counter(model.troop_type for model in models if isinstance(model, TrooperCard))
    loadouts = [(m.card, m.equipment) for m in team.members] if team else [(model.id, None) for model in models]
    hackers = sum(any(isinstance(item, DeviceCard) for item in cards.loadout(*each)) for each in loadouts)
    unhired = [model.name for model in models if not isinstance(model, TrooperCard)]
    size = f"A team has at most {MOST_TROOPERS} troopers." if len(models) > MOST_TROOPERS else ""
    hiring = f"{unhired[0]} cannot be hired: it comes into play by itself." if unhired else ""
    tags = "A team has at most one TAG." if types["TAG"] > MOST_TAGS else ""
    remotes = "A team with a REM needs a Hacker." if types["REM"] and not hackers else ""
    return [
        TeamRule(f"At most {MOST_TROOPERS} troopers", str(len(models)), hiring or size),
        TeamRule("At most one TAG", str(types["TAG"]), tags),
        TeamRule("REMs need a Hacker", f"{types['REM']} with {hackers}", remotes, lacking=True),
    ]


def loadout_faults(model: ModelCard, equipment: Sequence[ItemCard]) -> Iterator[str]:
    devices = sum(isinstance(item, DeviceCard) for item in equipment)
    if sum(isinstance(item, WeaponCard) for item in equipment) > MOST_WEAPONS:
        yield f"{model.name} can carry at most {MOST_WEAPONS} weapons."
    if devices > 1:
        yield f"{model.name} can carry only one Hacking Device."
    for name, copies in Counter(item.name for item in equipment if not isinstance(item, DeviceCard)).items():
        if copies > 1:
            yield f"{model.name} can carry only one {name}."


def stock_faults(equipment: Sequence[ItemCard]) -> list[str]:
    devices = sum(isinstance(item, DeviceCard) for item in equipment)
    if devices > MOST_DEVICES:
        return [f"A team has at most {MOST_DEVICES} Hacking Devices, and this has {devices}."]
    return []
