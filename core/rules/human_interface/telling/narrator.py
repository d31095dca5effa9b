"""Each event as a line of the log."""

from core.play.events import Event
from core.play.presentation.lines import Line
from core.play.refereeing.telling import MissionEvents, tellers, told
from core.rules.human_interface.setup import Setup
from core.rules.human_interface.telling.board_events import BoardEvents
from core.rules.human_interface.telling.cyber_events import CyberEvents
from core.rules.human_interface.telling.designer_events import DesignerEvents
from core.rules.human_interface.telling.fight_events import FightEvents
from core.rules.human_interface.telling.story_events import StoryEvents


class Narrator:
    def __init__(self, setup: Setup) -> None:
        topics = (BoardEvents(setup), CyberEvents(setup), FightEvents(setup), StoryEvents(setup), DesignerEvents(setup))
        self._tellers = tellers(MissionEvents(setup), *topics)

    def tell(self, event: Event) -> Line:
        return told(self._tellers[event.kind](**event.facts), event.kind)
