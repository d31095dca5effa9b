"""What a mission is teaching. It is part of a game's state, so undo and saves keep the learner's place."""

from dataclasses import dataclass, replace

from core.mission.glossary import NOUNS
from core.mission.model import Mission
from core.script.rule import Effect


@dataclass(frozen=True, slots=True)
class Teaching:
    """The lesson that was given last."""

    number: int = 0
    """How many have been given."""
    title: str = ""
    text: str = ""
    """Empty while there is no lesson."""
    things: tuple[tuple[str, str], ...] = ()
    """What it points at, each as a noun of the glossary and an id."""
    tips: tuple[tuple[str, str], ...] = ()
    """Each after the kind of question that it goes with. They outlast a lesson."""

    def with_lesson(self, lesson: Effect, title: str) -> "Teaching":
        if not lesson.text:
            return Teaching(self.number)
        things = tuple((slot, thing) for slot, thing in lesson.slots().items() if slot in NOUNS)
        return Teaching(self.number + 1, title, lesson.text, things, self.tips)

    def with_tip(self, tip: Effect) -> "Teaching":
        return replace(self, tips=tuple({**dict(self.tips), tip.what or "": tip.text or ""}.items()))

    def tip(self, question: str) -> str:
        return dict(self.tips).get(question, "")


def lesson_count(mission: Mission) -> int:
    return sum(effect.verb == "lesson" and bool(effect.text) for effect in mission.effects())
