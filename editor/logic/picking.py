"""Filling a field of a rule by a click on the map."""

from PySide6.QtCore import QObject, Signal

from editor.document import Document, Edit
from editor.panels.binding import Binding
from editor.toolbox import Toolbox
from editor.tools.choosing import ChoosingTool


class Picker(QObject):
    changed = Signal()
    """A pick has begun or ended."""

    def __init__(self, document: Document, toolbox: Toolbox) -> None:
        super().__init__()
        self._document, self._toolbox = document, toolbox
        self._pick: tuple[ChoosingTool, object] | None = None
        # The place that a pick would fill may be gone after any change.
        document.changed.connect(self.stop)
        toolbox.tool_changed.connect(self._notice_tool)

    def is_picking(self, field: object) -> bool:
        return self._pick is not None and self._pick[1] == field

    def pick(self, field: object, noun: str, name: str, binding: Binding) -> None:
        """Has the next click on the map fill a field. Asked again for the same field, it gives up."""
        if self.is_picking(field):
            self.stop()
            return

        def fill(value: str) -> Edit:
            return Edit(f"Change {name.lower()}", binding.write(value), self._document.selection)

        self._pick = ChoosingTool(self._document, noun, fill, self.stop), field
        self._toolbox.take(self._pick[0])
        self.changed.emit()

    def stop(self) -> None:
        if self._pick is not None:
            self._toolbox.put_down()

    def _notice_tool(self) -> None:
        if self._pick is not None and self._toolbox.tool is not self._pick[0]:
            self._pick = None
            self.changed.emit()
