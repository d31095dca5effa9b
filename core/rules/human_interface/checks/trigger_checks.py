"""Triggers that wait for something that nothing causes."""

from collections.abc import Iterator

from core.files.errors import did_you_mean
from core.mission.glossary import Glossary
from core.mission.model import Mission
from core.mission.problems import Problem, about
from core.mission.script_checks import trigger_title
from core.rules.human_interface.checks.causes import Causes, memories_named, needs
from core.script.rule import Condition, Rule
from core.script.wording import sentence_case


def trigger_problems(mission: Mission, glossary: Glossary) -> Iterator[Problem]:
    """Locks are left out of it, since luck can open any door. Until there is a start, so are walls."""
    if mission.triggers:
        causes = Causes(mission, glossary, glossary.board.routes.from_the_starts or glossary.board.plan.tile_at)
        for number, trigger in enumerate(mission.triggers):
            yield from about("triggers", number, _problems(trigger, trigger_title(trigger, number), causes))


def _problems(trigger: Rule, title: str, causes: Causes) -> Iterator[Problem]:
    terms: tuple[Rule | Condition, ...] = (trigger, *trigger.conditions)
    needed = needs(trigger)
    for term in terms:
        reason = causes.why_never(term)
        for slot, name in memories_named(term):
            # A flag or a counter is made by naming it, so a slip of the keys would otherwise go unnoticed.
            if (slot, name) not in causes.written:
                hint = did_you_mean(name, sorted(other for kind, other in causes.written if kind == slot))
                yield Problem("never-set", f"Nothing changes the {slot} “{name}”, which {title} looks at.{hint}")
            elif (slot, name) not in causes.changed:
                reason = reason or f"the {slot} “{name}” is changed only by rules that never fire"
        if reason and term in needed:
            yield Problem("never-fires", f"{sentence_case(title)} can never fire: {reason}.")
        elif reason:
            yield Problem("no-effect", f"In {title}, {reason}.")
