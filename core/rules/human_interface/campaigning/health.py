"""What a character takes from one mission to the next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.rules.human_interface.cards import Equipment, IdCard, Neurochip
from core.rules.human_interface.state import FOREVER, Item
from core.rules.human_interface.teams import CRIPPLED_NEUROCHIP_SLOTS, CYBERPSYCHOSIS, starting_cybershock


class Start(NamedTuple):
    """How a character's dashboard is set before the first turn."""

    crippled: bool
    wounds: int
    """How many are left on the dial."""
    cybershock: int
    equipment: tuple[Item, ...]


class Health(NamedTuple):
    crippled: int = 0
    wounds: int = 0
    """How many are gone from the side that is showing."""
    cybershock: int = 0
    """Beyond what the equipment gives."""
    rest: int = 0
    """How many games they have still to sit out."""
    lost: int = 0

    @classmethod
    def carried(cls, condition: Mapping[str, int]) -> "Health":
        return cls(*(condition.get(name, 0) for name in cls._fields))

    @property
    def condition(self) -> dict[str, int]:
        return {name: value for name, value in self._asdict().items() if value}

    def shifted(self, then: "Health", now: "Health", card: IdCard) -> "Health":
        """With whatever has changed from `then` to `now`, as when two of a character's games were under way at once."""
        healthy = max(1, card.wounds)
        harm, was, has = (each.wounds + each.crippled * healthy for each in (self, then, now))
        harm = max(0, min(harm + has - was, healthy + max(1, card.crippled_wounds) - 1))
        crippled = int(harm >= healthy)
        cybershock = max(0, min(self.cybershock + now.cybershock - then.cybershock, CYBERPSYCHOSIS - 1))
        return Health(crippled, harm - crippled * healthy, cybershock, max(self.rest, now.rest - then.rest))

    def at_the_start(self, card: IdCard, equipment: Sequence[Equipment]) -> Start:
        """Nobody starts unconscious. One who starts Crippled has only their first neurochip on (HI-EQUIP-6)."""
        chips = [place for place, item in enumerate(equipment) if isinstance(item, Neurochip)]
        off = chips[CRIPPLED_NEUROCHIP_SLOTS:] if self.crippled else []
        full = card.full_wounds(bool(self.crippled))
        return Start(
            bool(self.crippled),
            max(min(full, 1), full - self.wounds),
            starting_cybershock(card, equipment) + self.cybershock,
            tuple(Item(item.id, off_until=FOREVER * (place in off)) for place, item in enumerate(equipment)),
        )
