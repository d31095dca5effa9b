"""The rule builder at work on the mission in the editor."""

from core.mission.model import Mission
from editor.document import Document, Edit
from editor.edits.scopes import MissionScope
from editor.edits.spots import Spot
from editor.edits.things import Thing
from editor.logic.bench import Bench
from editor.logic.picking import Picker
from editor.toolbox import Toolbox


class MissionBench(Bench):
    picker: Picker

    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document, self.picker = document, Picker(document, toolbox)
        self.picker.changed.connect(self.changed)

    @property
    def mission(self) -> Mission:
        return self._document.mission

    @property
    def scope(self) -> MissionScope:
        return MissionScope(self._document.ruleset)

    def change(self, name: str, mission: Mission, gesture: object = None) -> None:
        self._document.change(name, mission, gesture)

    def push(self, name: str, mission: Mission, then: Spot) -> None:
        self.opened = then
        rule = Thing("triggers" if then.rule.field == "triggers" else "objectives", then.rule.index)
        self._document.push(Edit(name, mission, (rule,)))
