"""Painting as data, so that two pictures can be compared without painting either."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, ParamSpec

from editor.drawing.brushwork import Brushwork

P = ParamSpec("P")


@dataclass(slots=True, init=False)
class Element:
    """A call of a painting function, put off. Equal elements look alike, so the arguments must never change."""

    _function: Callable[..., None]
    _arguments: tuple[object, ...]
    _keywords: dict[str, object]

    def __init__(self, function: Callable[Concatenate[Brushwork, P], None], *args: P.args, **kwargs: P.kwargs) -> None:
        self._function, self._arguments, self._keywords = function, args, kwargs

    def paint(self, work: Brushwork) -> None:
        self._function(work, *self._arguments, **self._keywords)
