"""A ruleset's part in generating a mission."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.play.plotting.site import Site
from core.play.plotting.whim import Whim

SMALLEST_ROOM = 9
"""In squares. A plot may count on being able to put this many things in any room, its terminal included."""


class Style(NamedTuple):
    title: str
    pitch: str
    """A sentence on what the team has to do."""


class Fittings(NamedTuple):
    """How many the user owns."""

    doors: int
    terminals: int
    """That can work locks."""


class Plotter(ABC):
    styles: ClassVar[Mapping[str, Style]]

    def __init__(self, rules: MissionRules) -> None:
        self.rules = rules

    @abstractmethod
    def fittings(self) -> Fittings: ...

    @abstractmethod
    def versions(self, site: Site, style: str, whim: Whim) -> Sequence[Mission]:
        """One mission in small steps from very easy to very hard, each with words that are true of it.

        The generator leaves out any in which `check` finds something. Raises `RefusedError` if the user owns too
        little for this style.
        """
