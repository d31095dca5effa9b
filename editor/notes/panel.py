"""The open mission's notes."""

from core.board.squares import Square
from editor.document import Document
from editor.edits.notes import Notes
from editor.notes.listing import NoteList
from editor.panels.following import Follower


class NotesPanel(NoteList):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        Follower(self, document, self._follow)
        self.edited.connect(self._change)
        self.visited.connect(self._visit)

    def _follow(self) -> None:
        self.turn_word = self._document.ruleset.turn_word
        self.show_notes(self._document.mission.notes)

    def _change(self, notes: Notes) -> None:
        mission = self._document.mission
        self._document.spotlit.emit(())
        self._document.change(name_of_change(mission.notes, notes), mission.but(notes=notes))

    def _visit(self, square: Square) -> None:
        self._document.revealed.emit((square,))
        self._document.spotlit.emit((square,))


def name_of_change(before: Notes, after: Notes) -> str:
    """For the history."""
    return "Pin note" if len(after) > len(before) else "Delete note" if len(after) < len(before) else "Edit note"
