"""Each event as a line of the log.

A narrator has a method for each kind of event, whose arguments are that event's facts.
"""

from collections.abc import Callable
from dataclasses import replace

from core.play.events import Event
from core.play.presentation.lines import Line
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.telling.board_events import BoardEvents
from core.rules.human_interface.telling.cyber_events import CyberEvents
from core.rules.human_interface.telling.designer_events import DesignerEvents
from core.rules.human_interface.telling.fight_events import FightEvents
from core.rules.human_interface.telling.story_events import StoryEvents
from core.script.wording import single_stops


class Narrator:
    def __init__(self, setup: Setup) -> None:
        topics = (BoardEvents(setup), CyberEvents(setup), FightEvents(setup), StoryEvents(setup), DesignerEvents(setup))
        self._tellers: dict[str, Callable[..., Line]] = {
            name.removeprefix("on_").replace("_", "-"): getattr(topic, name)
            for topic in topics
            for name in dir(topic)
            if name.startswith("on_")
        }

    def tell(self, event: Event) -> Line:
        line = self._tellers[event.kind](**event.facts)
        return line if event.kind == "story" else replace(line, sentence=single_stops(line.sentence))
