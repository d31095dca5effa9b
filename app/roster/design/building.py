"""The commands that add to a design and take from it."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF, QSizeF
from PySide6.QtWidgets import QMenu

from app.roster.choosing import offer_missions
from app.roster.design.canvas import DesignCanvas
from app.roster.design.draft import DesignDraft
from app.roster.desk import Desk
from app.roster.graph.chart import CHAPTER, size_of
from app.roster.team.popups import popup_at
from campaign.design import edits
from campaign.design.model import ON_A_WIN, Design, Requirement
from core.mission.model import Mission
from editor.widgets.actions import Action
from editor.widgets.dialogs import reporting
from editor.widgets.labels import literal

_STEP = QPointF(CHAPTER.width() + 130, CHAPTER.height() + 40)
_IN_A_ROW = 4


class _Lead(NamedTuple):
    """A link that is waiting for something to unlock."""

    after: str
    when: Requirement
    place: QPointF | None = None


class Building(QObject):
    def __init__(self, canvas: DesignCanvas, desk: Desk, draft: DesignDraft, folder: Callable[[], Path]) -> None:
        super().__init__(canvas)
        self._canvas, self._desk, self._draft, self._folder = canvas, desk, draft, folder
        self.add_mission = Action(self, "Add a mission…", self._offer_missions, "Ctrl+M", icon="plus")
        self.add_ending = Action(self, "Add an ending", partial(self._add_ending, None), icon="flag-checkered")
        tip = "Or drag from a card’s trophy or skull."
        self.link = Action(self, "Add a link…", self._offer_targets, "Ctrl+L", icon="arrow-right-thin", tip=tip)
        self.remove = Action(self, "Remove", self._remove, "Del", icon="delete-outline")
        self.remove.also_on("Backspace")
        tip = "Lays the story out from left to right."
        self.tidy = Action(self, "Tidy up", self._tidy, icon="auto-fix", tip=tip)
        canvas.link_drawn.connect(self._finish_link)
        canvas.menu_requested.connect(self._show_menu)
        draft.changed.connect(self._update)

    def _update(self) -> None:
        design, selected = self._draft.design, self._draft.selected
        self.link.disable_because("" if isinstance(selected, str) and design.chapter(selected) else "Select a mission.")
        self.remove.disable_because("Select a mission, an ending or a link." if selected is None else "")
        self.tidy.disable_because("" if self._is_arranged else "It is tidy already.")

    @property
    def _is_arranged(self) -> bool:
        return any(stop.at for stop in self._draft.design.stops)

    def _show_menu(self, at: QPoint) -> None:
        with popup_at(self._desk.view, at) as menu:
            actions = self.link, self.remove, self.add_mission, self.add_ending, self.tidy
            menu.addActions([action for action in actions if action.isEnabled()])

    def _offer_missions(self) -> None:
        with popup_at(self._desk.view) as menu:
            self._list_missions(menu, None)

    def _list_missions(self, menu: QMenu, lead: _Lead | None) -> None:
        offer_missions(menu, self._desk, self._draft.rules, self._folder(), partial(self._add_mission, lead))

    def _offer_targets(self) -> None:
        design, lead = self._draft.design, _Lead(str(self._draft.selected), ON_A_WIN)
        with popup_at(self._desk.view) as menu:
            for stop in (stop for stop in design.stops if stop.id != lead.after):
                run = partial(self._finish_link, lead.after, stop.id, lead.when)
                menu.addAction(Action(menu, literal(f"To {stop.title[:60]}"), run))
            menu.addSeparator()
            self._list_new_targets(menu, lead)

    def _list_new_targets(self, menu: QMenu, lead: _Lead) -> None:
        menu.addAction(Action(menu, "A new ending", partial(self._add_ending, lead), icon="flag-checkered"))
        self._list_missions(menu, lead)

    def _finish_link(self, after: str, target: str | QPointF, when: Requirement) -> None:
        links = self._draft.design.links
        if isinstance(target, QPointF):
            with popup_at(self._desk.view) as menu:
                self._list_new_targets(menu, _Lead(after, when, target))
            return
        with reporting(self._desk.view, "The link could not be added"):
            design = edits.with_link(self._draft.design, after, target, when)
            self._draft.change("Add a link", edits.placed(design, self._canvas.places), len(links))

    def _add_mission(self, lead: _Lead | None, mission: Mission, source: Path | None) -> None:
        design = edits.with_chapter(self._draft.design, mission, source.absolute().as_posix() if source else "")
        self._add("Add a mission", design, design.chapters[-1].id, lead)
        self._draft.note_sources()

    def _add_ending(self, lead: _Lead | None) -> None:
        with reporting(self._desk.view, "The ending could not be added"):
            design = edits.with_ending(self._draft.design, "The end")
            self._add("Add an ending", design, design.endings[-1].id, lead)

    def _add(self, step: str, design: Design, name: str, lead: _Lead | None) -> None:
        if lead:
            design = edits.with_link(design, lead.after, name, lead.when)
        if stop := design.stop(name):
            corner = self._room_for(size_of(stop), lead).toPoint()
            design = edits.placed(design, self._canvas.places | {name: (corner.x(), corner.y())})
        self._draft.change(step, design, name)
        self._canvas.fit()

    def _room_for(self, size: QSizeF, lead: _Lead | None) -> QPointF:
        """The corner of a new card. The others stay where they are."""
        nodes = self._canvas.chart.nodes
        if lead:
            wanted = nodes[lead.after].rect.center() + QPointF(_STEP.x() - CHAPTER.width() / 2, 0)
            first = (wanted if lead.place is None else lead.place) - QPointF(0, size.height() / 2)
            places = (first + QPointF(0, row * _STEP.y()) for row in count())
        else:
            first = next(iter(nodes.values())).rect.topLeft() if nodes else QPointF()
            places = (first + QPointF(n % _IN_A_ROW * _STEP.x(), n // _IN_A_ROW * _STEP.y()) for n in count())
        return next(at for at in places if not any(node.rect.intersects(QRectF(at, size)) for node in nodes.values()))

    def _remove(self) -> None:
        if (selected := self._draft.selected) is not None:
            self._draft.change("Remove", edits.without(self._draft.design, selected), None)

    def _tidy(self) -> None:
        self._draft.change("Tidy up", edits.placed(self._draft.design, {}), self._draft.selected)
        self._canvas.fit()
