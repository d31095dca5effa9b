"""One tab for each open mission."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QHBoxLayout, QTabBar

from app.shell.drafts.names import tab_names
from editor.document import Document
from editor.draft import Draft
from editor.drawing.colours import current_colours, faded
from editor.drawing.icons import draw_glyph
from editor.widgets.buttons import icon_button
from editor.widgets.keys import ARROWS
from editor.widgets.labels import literal, tooltip

_WIDEST_NAME = 240
_CLOSER_SIDE = QTabBar.ButtonPosition.RightSide
_STYLE = """
#drafts { background: palette(base); border-bottom: 1px solid palette(mid); }
QTabBar::tab {
    padding: 6px 2px 7px 12px; border: none; border-top: 2px solid transparent; border-right: 1px solid palette(mid);
}
QTabBar::tab:selected { background: palette(window); border-top-color: palette(link); }
QTabBar::tear { width: 0; }
QTabBar QToolButton { background: palette(window); border-radius: 0; }
"""


class DraftTabs(QFrame):
    close_requested = Signal(Draft)

    def __init__(self, document: Document, new: QAction) -> None:
        super().__init__()
        self.setObjectName("drafts")
        self._document = document
        self.setStyleSheet(_STYLE)
        self._following = False
        self._shown: list[tuple[str, str, bool]] = []
        self._bar = QTabBar(movable=True, expanding=False)
        self._bar.setAccessibleName("Open missions")
        self._bar.setElideMode(Qt.TextElideMode.ElideNone)
        self._bar.setUsesScrollButtons(True)
        self._bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._bar.installEventFilter(self)
        self._bar.currentChanged.connect(self._choose)
        self._bar.tabMoved.connect(self._move)
        plus = icon_button("New tab", "plus", new.trigger)
        plus.setToolTip(new.toolTip())
        plus.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 4, 0)
        row.setSpacing(4)
        row.addWidget(self._bar)
        row.addWidget(plus)
        row.addStretch()
        document.drafts_changed.connect(self._follow)
        self._follow()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.modifiers() & Qt.KeyboardModifier.AltModifier
            and event.key() in ARROWS
        ):
            here = self._bar.currentIndex()
            if event.type() is QEvent.Type.KeyPress:
                self._bar.moveTab(here, here + ARROWS[event.key()][0])
            return True
        if not isinstance(event, QMouseEvent) or event.button() is not Qt.MouseButton.MiddleButton:
            return False
        index = self._bar.tabAt(event.position().toPoint())
        if event.type() is QEvent.Type.MouseButtonRelease and index >= 0:
            self.close_requested.emit(self._document.drafts[index])
        return True

    def _choose(self, index: int) -> None:
        if not self._following:
            self._document.bring_to_front(self._document.drafts[index])

    def _move(self, start: int, end: int) -> None:
        self._shown.insert(end, self._shown.pop(start))
        self._document.reorder(start, end)

    def _close(self) -> None:
        closers: list[QObject] = [self._bar.tabButton(index, _CLOSER_SIDE) for index in range(self._bar.count())]
        self.close_requested.emit(self._document.drafts[closers.index(self.sender())])

    def _follow(self) -> None:
        bar, drafts = self._bar, self._document.drafts
        self._following = True
        while bar.count() > len(drafts):
            bar.removeTab(bar.count() - 1)
        while bar.count() < len(drafts):
            closer = _Closer(bar)
            closer.clicked.connect(self._close)
            bar.setTabButton(bar.addTab(""), _CLOSER_SIDE, closer)
        wanted = [
            (name, str(draft.path or f"{draft.title}\nNot saved to a file yet"), draft.is_modified)
            for name, draft in zip(tab_names(drafts), drafts, strict=True)
        ]
        # Naming a tab lays the whole bar out again, which would upset a drag and slow every edit.
        if wanted != self._shown:
            self._shown = wanted
            for index, tab in enumerate(wanted):
                self._dress(index, *tab)
            # A bar that is changed while hidden does not tell its layout.
            bar.updateGeometry()
        bar.setCurrentIndex(drafts.index(self._document.draft))
        self._following = False

    def _dress(self, index: int, name: str, tip: str, modified: bool) -> None:
        bar = self._bar
        bar.setTabText(index, literal(bar.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, _WIDEST_NAME)))
        bar.setTabToolTip(index, tooltip(tip))
        bar.setAccessibleTabName(index, f"{name}, modified" if modified else name)
        closer = bar.tabButton(index, _CLOSER_SIDE)
        assert isinstance(closer, _Closer)
        closer.setAccessibleName(f"Close {name}")
        closer.setToolTip(tooltip("Close\nIt has unsaved changes." if modified else "Close"))
        closer.modified = modified
        closer.update()


class _Closer(QAbstractButton):
    """A cross, or until it is pointed at, a dot for unsaved changes."""

    def __init__(self, bar: QTabBar) -> None:
        super().__init__(bar)
        self.modified = False
        self.setFixedSize(24, 18)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = current_colours(), QRectF(0, 0, self.height(), self.height())
        centre = box.center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            if self.underMouse():
                painter.setBrush(faded(colours.text, 0.14))
                painter.drawRoundedRect(box, 4, 4)
                draw_glyph(painter, "close", centre, 14, colours.text)
            elif self.modified:
                painter.setBrush(faded(colours.text, 0.9))
                painter.drawEllipse(centre, 4, 4)
            else:
                draw_glyph(painter, "close", centre, 14, colours.muted)
