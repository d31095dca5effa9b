"""Questions about the odds that need no mission."""

from typing import Annotated, Literal

from pydantic import Field

from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.play.dice import Spread
from core.play.odds import OddsQuestion, OddsTest
from core.play.presentation.previews import Addend
from core.rules.infinity_hacking import attempts, d20, verbs
from core.rules.infinity_hacking.attempts import Attempt
from core.rules.infinity_hacking.programs import ProgramCard
from core.script.wording import alternatives

Number = Annotated[int, Field(ge=-99, le=99)]
Dice = Annotated[int, Field(ge=0, le=20)]


class FaceToFace(OddsQuestion):
    """One Normal or Face to Face roll."""

    active: Number
    """The active side's final Success Value."""
    active_burst: Dice = 1
    """Its dice."""
    reactive: Number = 0
    """The reactive side's final Success Value."""
    reactive_burst: Dice = 0
    """Its dice. With 0, it is a Normal roll."""

    def chances(self, cards: Catalogue) -> dict[str, float]:
        active, reactive = (self.active, self.active_burst), (self.reactive, self.reactive_burst)
        found = _wins("active", d20.surviving(*active, *reactive))
        found |= _wins("reactive", d20.surviving(*reactive, *active))
        return found | {"neither": max(0.0, 1 - sum(found.values()))}


class _Hacking(OddsQuestion):
    program: str
    """An attack program's name in lower case, with hyphens for spaces."""
    wip: Number = 13
    """The Hacker's WIP."""
    bts: Annotated[int, Field(ge=0, le=99)] = 0
    """The target's BTS."""
    reply: Literal["none", "reset", "breakwater", "counterstrike", "zero-pain"] = "none"
    """The target's ARO."""
    target_wip: Number = 13
    """The target's WIP."""
    firewall: bool = False
    """Whether a Firewall applies."""
    targeted: bool = False
    """Whether the target is Targeted."""
    burst: Dice = 0
    """The Hacker's dice. With 0, the program's own."""

    def exchange(self, cards: Catalogue, effect: str | None = None) -> tuple[Attempt, Attempt | None]:
        known = {p.id: p for p in cards.of(ProgramCard) if p.verb == verbs.HACK and effect in (None, p.effect)}
        if (program := known.get(self.program)) is None:
            kind = "a program that wounds" if effect else "an attack program"
            raise RefusedError(f"“{self.program[:40]}” is not {kind}.{alternatives(self.program, known)}")
        wip, bts, dice = Addend("WIP", self.wip), Addend("BTS", self.bts), self.burst or program.burst
        hack = attempts.hack(wip, program, dice, bts, firewall=self.firewall, targeted=self.targeted)
        return hack, attempts.reply(Addend("WIP", self.target_wip), self.reply, cards)


class Hack(_Hacking):
    """Whether an attack program takes effect, with all its dice on one target."""

    def chances(self, cards: Catalogue) -> dict[str, float]:
        hack, reply = self.exchange(cards)
        lands, affected = hack.chance(reply), 1 - hack.failed_saves(reply).get(0, 0)
        return {"miss": 1 - lands, "saved": max(0.0, lands - affected), "affected": affected}


class HackWounds(_Hacking):
    """The Wounds that Brain Blast or Sucker Punch inflicts."""

    def chances(self, cards: Catalogue) -> dict[str, float]:
        hack, reply = self.exchange(cards, "Wound")
        failed = hack.failed_saves(reply)
        return {str(wounds): failed.get(wounds, 0.0) for wounds in range(max(2, *failed) + 1)}


def _wins(side: str, spread: Spread[d20.Successes]) -> dict[str, float]:
    return {
        f"{side}_critical": sum((chance for landed, chance in spread.items() if landed.criticals), 0.0),
        f"{side}_hit": sum((chance for landed, chance in spread.items() if landed.plain and not landed.criticals), 0.0),
    }


ODDS_TESTS: dict[str, OddsTest] = {"face_to_face": FaceToFace, "hack": Hack, "hack_wounds": HackWounds}
