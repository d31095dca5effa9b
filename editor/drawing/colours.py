"""The named colours of the whole app. Each is a `#rrggbb` string, which suits both style sheets and `QColor`."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QColor

Colour = str | QColor


@dataclass(frozen=True)
class Colours:
    dark: bool
    flat: bool
    """No shadows, glows or textures, which on paper would only cost ink."""

    ground: str
    """Behind everything, and round the board."""
    panel: str
    raised: str
    """Buttons, cards and whatever else stands out from a panel."""
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    """Text on the accent, or on any other colour that carries meaning."""
    good: str
    warning: str
    danger: str

    room: str
    hallway: str
    grid: str
    wall: str
    shadow: str
    lamp: str
    """The light that falls on a room's floor."""
    door: str
    """A door or terminal with no number."""
    terminals: tuple[str, str, str, str]
    teams: tuple[str, ...]
    opposition: str
    objective: str

    greyscale: bool = False
    """Pictures lose their colour too."""
    art_strength: float = 1
    """Below 1, the art on tiles is paler."""

    def terminal(self, number: int | None) -> str:
        """The colour of a terminal and of its doors."""
        return self.terminals[number - 1] if number and number <= len(self.terminals) else self.door

    def side(self, team: int | None) -> str:
        """The colour of a team, by its place in the mission's list, or for None of the opposition."""
        return self.opposition if team is None else self.teams[team % len(self.teams)]

    def marker(self, kind: str) -> str:
        by_kind = {"start": self.teams[0], "entry": self.opposition, "objective": self.objective, "exit": self.good}
        return by_kind.get(kind, self.warning if kind == "token" else self.door)


DARK = Colours(
    dark=True,
    flat=False,
    ground="#090d16",
    panel="#101724",
    raised="#1a2436",
    line="#2a3850",
    text="#e3ecf7",
    muted="#97a9c1",
    accent="#2fd9f2",
    on_accent="#06101a",
    good="#52e0a4",
    warning="#ffc34d",
    danger="#ff7f85",
    room="#212d43",
    hallway="#131c2c",
    grid="#0e1522",
    wall="#c3d4ea",
    shadow="#02040a",
    lamp="#5c9dff",
    door="#8fb4e0",
    terminals=("#3ddc84", "#ffa033", "#5c9dff", "#ff5a52"),
    teams=("#2fd9f2", "#b79bff", "#c6ee5a", "#f4dfc0"),
    opposition="#ff4f93",
    objective="#ffe14d",
)

LIGHT = Colours(
    dark=False,
    flat=False,
    ground="#dfe6ef",
    panel="#f4f7fb",
    raised="#ffffff",
    line="#c2ccda",
    text="#16202f",
    muted="#4d5b70",
    accent="#00657d",
    on_accent="#ffffff",
    good="#086b44",
    warning="#875000",
    danger="#b31e2a",
    room="#fafcfe",
    hallway="#e3eaf3",
    grid="#c5d0de",
    wall="#26344b",
    shadow="#3c4f6e",
    lamp="#ffffff",
    door="#4f6a8f",
    terminals=("#107f3b", "#b65300", "#2361d6", "#d0261f"),
    teams=("#00657d", "#6d43d0", "#557a00", "#7d5a2c"),
    opposition="#c2185b",
    objective="#8c6900",
)

PAPER = replace(LIGHT, flat=True, ground="#ffffff", panel="#f3f5f8", room="#ffffff", hallway="#edf0f4", wall="#16202f")

_current = DARK


def current_colours() -> Colours:
    """Widgets ask each time that they paint, and refresh on `QEvent.PaletteChange`."""
    return _current


def use_colours(colours: Colours) -> None:
    global _current
    _current = colours


def faded(colour: Colour, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(result.alphaF() * opacity)
    return result


def mixed(base: Colour, other: Colour, share: float) -> QColor:
    """`base` with a share, from 0 to 1, of `other` stirred in."""
    one, two = QColor(base), QColor(other)
    pairs = (one.redF(), two.redF()), (one.greenF(), two.greenF()), (one.blueF(), two.blueF())
    return QColor.fromRgbF(*(start + (end - start) * share for start, end in pairs))
