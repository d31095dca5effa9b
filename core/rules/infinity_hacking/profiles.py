"""A trooper's card and equipment, put together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from core.content.catalogue import Catalogue
from core.play.presentation.previews import Addend
from core.play.tabletop.setup import Setup
from core.rules.infinity_hacking.cards import ATTRIBUTES, DeviceCard, GearCard, ProfileCard, TrooperCard, WeaponCard
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.programs import ProgramCard
from core.rules.infinity_hacking.state import Trooper, View

_POSSESSED_MOVES = 4, 4
_POSSESSED = {"CC": 13, "BS": 12, "WIP": 11}


@dataclass(frozen=True, slots=True, eq=False)
class Profile:
    card: ProfileCard
    moves: tuple[int, int]
    values: Mapping[str, Addend]
    """By attribute."""
    weapons: tuple[WeaponCard, ...]
    programs: tuple[ProgramCard, ...]
    deployables: tuple[str, ...]
    pilot: str | None
    is_hacker: bool
    firewall: bool
    repeater: bool
    visor: bool

    @property
    def is_engineer(self) -> bool:
        return "Engineer" in self.card.skills

    @property
    def is_specialist(self) -> bool:
        """It can claim terminals."""
        return self.is_hacker or self.is_engineer


def profile(view: View, trooper: Trooper) -> Profile:
    return view.setup.recall(_in_play, trooper.card, trooper.equipment, trooper.side != trooper.owner, trooper.training)


def profile_of(
    cards: Catalogue, card_id: str, equipment: Iterable[str] | None = None, training: int = 0, possessed: bool = False
) -> Profile:
    card, items = cards.get(card_id, ProfileCard), cards.loadout(card_id, equipment)
    values = {name: Addend(name, getattr(card, name.lower()), card.invented(name.lower())) for name in ATTRIBUTES}
    values["WIP"] = values["WIP"]._replace(amount=card.wip + training)
    if possessed:
        values |= {name: Addend(name, value) for name, value in _POSSESSED.items()}
    devices = [item for item in items if isinstance(item, DeviceCard)]
    gear = [item for item in items if isinstance(item, GearCard)]
    return Profile(
        card=card,
        moves=_POSSESSED_MOVES if possessed else (card.first_move, card.second_move),
        values=values,
        weapons=tuple({item.id: item for item in items if isinstance(item, WeaponCard)}.values()),
        programs=tuple(each for each in cards.of(ProgramCard) if any(device.runs(each) for device in devices)),
        deployables=tuple(dict.fromkeys(item.id for item in gear if item.deploys)),
        pilot=card.pilot if isinstance(card, TrooperCard) else None,
        is_hacker=bool(devices),
        firewall=any(device.firewall for device in devices),
        repeater=any("Repeater" in item.traits for item in gear),
        visor=any("Multispectral Visor" in item.traits for item in gear),
    )


def _in_play(
    setup: Setup[HackingOptions], card: str, equipment: tuple[str, ...], possessed: bool, training: int
) -> Profile:
    return profile_of(setup.cards, card, equipment, training, possessed)
