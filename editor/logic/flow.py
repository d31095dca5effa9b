"""A diagram of what leads to what."""

from typing import cast

from PySide6.QtWidgets import QFrame, QHBoxLayout, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from core.mission.flow import Node, flow_of
from core.mission.problems import Problem
from editor.document import Document
from editor.edits.citable import CITED_AS
from editor.edits.things import Part, Thing, listed
from editor.logic.diagram import Diagram
from editor.logic.flow_canvas import FlowCanvas
from editor.logic.looks import problems_by_rule
from editor.panels.following import Follower
from editor.widgets.buttons import icon_button, leave_to_keys
from editor.widgets.empty import EmptyState
from editor.widgets.labels import Label

_HINT = "Click a rule to edit it, and drag to look round. A dashed arrow is a condition."
_ADVICE = "Add an objective or a trigger on the Rules tab, and this will show what leads to what."
_PARTS = {CITED_AS[part]: part for part in CITED_AS if part in ("doors", "markers", "terminals", "neutrals")}


class FlowView(QWidget):
    canvas: FlowCanvas
    """There is none until the view is first shown."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._pages = QStackedLayout(self)
        self._drawn_with: list[Problem] | None = None
        document.loaded.connect(self._start_afresh)
        Follower(self, document, self._follow)

    def _start_afresh(self) -> None:
        self._drawn_with = None

    def _follow(self) -> None:
        document = self._document
        if document.problems is not self._drawn_with:
            flow = flow_of(document.mission, document.glossary, document.ruleset)
            diagram = Diagram(flow, problems_by_rule(document.problems))
            if not self._pages.count():
                self._lay_out(diagram)
            self._pages.setCurrentIndex(1 if flow else 0)
            self.canvas.show_diagram(diagram)
            if self._drawn_with is None:
                self.canvas.frame()
            self._drawn_with = document.problems
        nodes = (box.node for box in self.canvas.diagram.boxes if (self._thing(box.node),) == document.selection)
        self.canvas.show_selected(next(nodes, None))

    def _lay_out(self, diagram: Diagram) -> None:
        self.canvas = FlowCanvas(diagram)
        self.canvas.clicked.connect(self._select)
        self.setFocusProxy(self.canvas)
        strip, hint = QFrame(), Label(_HINT)
        strip.setProperty("role", "panel")
        strip.setFixedHeight(40)
        hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        line = QHBoxLayout(strip)
        line.setContentsMargins(14, 0, 10, 0)
        line.setSpacing(2)
        line.addWidget(hint, 1)
        for name, glyph, run, keys in (
            ("Zoom out", "magnify-minus-outline", self.canvas.zoom_out, "Ctrl+-"),
            ("Zoom in", "magnify-plus-outline", self.canvas.zoom_in, "Ctrl+="),
            ("Fit the diagram", "fit-to-screen-outline", self.canvas.fit, "Ctrl+0"),
        ):
            button = icon_button(name, glyph, run)
            leave_to_keys(button, keys)
            line.addWidget(button)
        page = QWidget()
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(strip)
        column.addWidget(self.canvas, 1)
        self._pages.addWidget(EmptyState("Nothing leads anywhere yet", _ADVICE, icon="sitemap-outline"))
        page.setFocusProxy(self.canvas)
        self._pages.addWidget(page)

    def _thing(self, node: Node) -> Thing | None:
        if node.is_rule:
            return Thing(cast(Part, node.kind), int(node.key))
        part = _PARTS.get(node.kind)
        ids = [record.id for record in listed(self._document.mission, part)] if part else []
        return Thing(part, ids.index(node.key)) if part and node.key in ids else None

    def _select(self, node: Node | None) -> None:
        self._document.select(*filter(None, [self._thing(node) if node else None]))
