"""Where Tab should go. Left to Qt, it goes in the order in which widgets were made, which a refilled panel upsets."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

_Span = Callable[[QWidget], tuple[int, int]]


def stop_after(widget: QWidget) -> QWidget | None:
    """After the window's last comes its first."""
    inside = chain.from_iterable(map(stops_in, _parts_of(widget)))
    return next(chain(inside, _onward(widget), stops_in(widget.window())), None)


def stop_before(widget: QWidget) -> QWidget | None:
    return next(chain(_backward(widget), reversed(list(stops_in(widget.window())))), None)


def stops_in(widget: QWidget) -> Iterator[QWidget]:
    if _is_a_stop(widget):
        yield widget
    for part in _parts_of(widget):
        yield from stops_in(part)


def _onward(widget: QWidget) -> Iterator[QWidget]:
    while not widget.isWindow() and (parent := widget.parentWidget()):
        for part in _after(widget, _parts_of(parent)):
            yield from stops_in(part)
        widget = parent


def _backward(widget: QWidget) -> Iterator[QWidget]:
    while not widget.isWindow() and (parent := widget.parentWidget()):
        for part in _after(widget, _parts_of(parent)[::-1]):
            yield from reversed(list(stops_in(part)))
        if _is_a_stop(widget := parent):
            yield widget


def _after(widget: QWidget, parts: list[QWidget]) -> list[QWidget]:
    return parts[parts.index(widget) + 1 :] if widget in parts else parts


def _is_a_stop(widget: QWidget) -> bool:
    if not widget.focusPolicy() & Qt.FocusPolicy.TabFocus or widget.focusProxy():
        return False
    if isinstance(widget, QScrollArea) and (page := widget.widget()):
        # Page Down reaches it from any field within, so it needs a stop of its own only if it has none.
        overflows = widget.verticalScrollBar().isVisible() or widget.horizontalScrollBar().isVisible()
        return overflows and not any(stops_in(page))
    return True


def _parts_of(widget: QWidget) -> list[QWidget]:
    children = (each for each in widget.children() if isinstance(each, QWidget))
    return _as_read([each for each in children if each.isVisible() and each.isEnabled() and not each.isWindow()])


def _as_read(parts: list[QWidget]) -> list[QWidget]:
    """Cut into rows wherever a line could run between them, and failing that into columns; and so on within each."""
    spans: tuple[_Span, ...] = (lambda part: (part.y(), part.height()), lambda part: (part.x(), part.width()))
    for span in spans if len(parts) > 1 else ():
        if len(bands := _bands(parts, span)) > 1:
            return [part for band in bands for part in _as_read(band)]
    return sorted(parts, key=lambda part: (part.y(), part.x()))


def _bands(parts: Sequence[QWidget], span: _Span) -> list[list[QWidget]]:
    bands: list[list[QWidget]] = []
    end = 0
    for part in sorted(parts, key=span):
        start, length = span(part)
        if not bands or start >= end:
            bands.append([])
            end = start
        bands[-1].append(part)
        end = max(end, start + length)
    return bands
