"""What a model and a world remember in order to be fast. It is no part of their data, so a copy or a save has none."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.board.bits import Cells

if TYPE_CHECKING:
    from core.rules.human_interface.profile import Sheet
    from core.rules.human_interface.state import Model


class ModelMemory:
    __slots__ = ("sheet",)

    def __post_init__(self) -> None:
        self.sheet: Sheet | None = None
        """As `Position.sheet` last found it, unless something that it follows from has changed."""

    def keep(self, sheet: "Sheet") -> None:
        self.sheet = sheet

    def forget_sheet(self) -> None:
        self.sheet = None


class Census:
    """The answers of `Whereabouts`, each by side."""

    __slots__ = ("blockers", "characters", "enemies", "rivals", "shared", "taken", "teams")

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.teams: dict[str, Sequence[Model]] = {}
        self.characters: dict[str, Sequence[Model]] = {}
        self.enemies: dict[str, Sequence[Model]] = {}
        self.rivals: dict[str, Sequence[Model]] = {}
        self.blockers: dict[str, Cells] = {}
        self.taken: Cells = 0
        self.shared: Cells = 0
        """Where a model in mid-Move is passing through another's square."""


class WorldMemory:
    __slots__ = ("census",)

    def __post_init__(self) -> None:
        self.census = Census()
