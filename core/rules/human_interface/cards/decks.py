"""The cards that are drawn from decks: programs, CanDo, Adrenaline, events and Secret Agendas."""

from typing import ClassVar, Literal

from core.content.cards import Count, Fact
from core.rules.human_interface.cards.printed import Printed
from core.script.wording import counted, signed


class Program(Printed):
    moments: ClassVar[tuple[str, ...]] = ("always", "use", "battle-won", "running", "infecting", "startup")

    type: Literal["Virus", "Worm", "ICE", "Bastion", "IDS", "Booster", "SR Booster", "Sniffer", "Blank"]
    faction: str = ""
    number: Count | None = None
    availability: Count | None = None
    strength: Count = 0
    install_cost: Count = 0
    running_cost: Count = 0

    @property
    def offensive(self) -> bool:
        return self.type in ("Virus", "Worm")

    @property
    def defensive(self) -> bool:
        return self.type in ("ICE", "Bastion", "IDS")

    @property
    def fights(self) -> bool:
        return self.offensive or self.defensive

    @property
    def booster(self) -> bool:
        return self.type == "Booster"

    def _subtitle(self) -> Fact:
        return self._fact("Type", self.type, "type")

    def _stats(self) -> tuple[Fact, ...]:
        costs = self._values(install_cost="Install", running_cost="Run")
        if self.fights or self.booster:
            return (
                self._fact("Strength", signed(self.strength) if self.booster else self.strength, "strength"),
                *costs,
            )
        return costs if self.type == "SR Booster" else ()

    def _notes(self) -> tuple[Fact, ...]:
        text = {"Sniffer": "Look at one hidden card for each SR that you pay.", "Blank": "A bluff: it does nothing."}
        return (Fact(self.type, text[self.type], placeholder=False),) if self.type in text else ()


class CanDoCard(Printed):
    moments: ClassVar[tuple[str, ...]] = ("tested",)

    value: Count

    def _subtitle(self) -> Fact:
        return Fact("Type", "CanDo", placeholder=False)

    def _stats(self) -> tuple[Fact, ...]:
        return self._values(value="Value")


class AdrenalineCard(Printed):
    moments: ClassVar[tuple[str, ...]] = ("use",)

    points: Count

    def _stats(self) -> tuple[Fact, ...]:
        return self._values(points="Points")


class EventCard(Printed):
    """A card of the Tactical Response deck or an optional one. Its standing abilities hold while it is in force."""

    moments: ClassVar[tuple[str, ...]] = ("drawn", "always")

    turns: Count | None = None
    """For how many turns it stays in force, counting this one. By default, until its deck's next card is drawn."""

    def _notes(self) -> tuple[Fact, ...]:
        if all(rule.when != "always" for rule in self.abilities):
            return ()
        lasts = "Until the next is drawn." if self.turns is None else f"{counted(self.turns, 'turn')}."
        return (self._fact("Lasts", lasts, "turns"),)


class AgendaCard(Printed):
    """A secret goal. It is shown, and its ability is carried out, the first time that its conditions hold."""

    moments: ClassVar[tuple[str, ...]] = ("turn-end", "game-end")
