"""What must hold in the editor whatever is done, besides that nothing is raised."""

from pathlib import Path

from app.shell.views import View
from core.mission.file import mission_bytes, read_mission, write_mission
from editor.edits.things import listed


class Promises:
    def __init__(self, window):
        self._window = window
        self._originals = {}
        self.check_step()

    @property
    def _document(self):
        return self._window.editor.document if View.EDITOR in self._window.workspaces else None

    def check_step(self):
        """Only what exists is selected."""
        if document := self._document:
            for thing in document.selection:
                assert 0 <= thing.index < len(listed(document.mission, thing.part)), thing
            if not document.history.index():
                self._originals.setdefault(document.draft, document.mission)

    def check_the_end(self):
        """Each mission can be saved and read again, and is undone and redone to the byte."""
        document = self._document
        for draft in document.drafts if document else ():
            edited, steps = draft.mission, draft.history.index()
            write_mission(edited, path := Path("as-it-ended.mission.json"))
            assert read_mission(path) == edited
            document.bring_to_front(draft)
            document.go_to(0)
            assert mission_bytes(draft.mission) == mission_bytes(self._originals.get(draft, draft.mission))
            document.go_to(steps)
            assert mission_bytes(draft.mission) == mission_bytes(edited)
