"""What a ruleset gives the table."""

from typing import Protocol

from core.mission.scene import Scene
from core.play.decisions import Answer, Chance, Decision
from core.play.presentation.draws import Draw
from core.play.presentation.previews import Guide, Preview
from core.play.presentation.prompts import Prompt
from core.play.presentation.status import Status


class Presenter(Protocol):
    """Speaks for one side's view of one moment, and so can give away nothing that the side does not know."""

    def scene(self) -> Scene: ...

    def status(self, *, veiled: bool = False) -> Status:
        """If it is `veiled`, a rival is looking too, so it leaves out the side's own secrets."""

    def prompt(self, decision: Decision) -> Prompt: ...

    def preview(self, decision: Decision, answer: Answer) -> Preview: ...

    def draw(self, chance: Chance) -> Draw: ...

    def guide(self) -> Guide: ...
