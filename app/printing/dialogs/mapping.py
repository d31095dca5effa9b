"""The dialog for exporting the map alone."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QSpinBox, QWidget

from app.maps.exporting import losses
from app.printing.map_files import LEAST_PIXELS, MAP_FORMATS, MOST_PIXELS, write_map
from app.printing.pictures import MapPicture
from app.roster.dialogs import Form
from core.mission.model import Mission
from core.play.ruleset import Ruleset
from editor.widgets.boxes import narrow_box
from editor.widgets.dialogs import choose_file_to_save
from editor.widgets.labels import muted

_PREVIEW = QSize(560, 340)
_LOOKS = {
    "On white": {"dark": False, "greyscale": False},
    "On white, in greyscale": {"dark": False, "greyscale": True},
    "Dark, as on screen": {"dark": True, "greyscale": False},
}


def export_the_map(parent: QWidget, mission: Mission, rules: Ruleset, base: Path) -> Path | None:
    """Returns the file that was written, if any. Raises `BreachplanError`."""
    form = _MapForm(parent, mission, rules)
    if form.ask() != "Export…":
        return None
    suffix, pixels, look = form.suffix, form.pixels.value(), form.look
    suggestion = base.with_name(base.name + suffix)
    if path := choose_file_to_save(parent, "Export the map", suggestion, MAP_FORMATS[suffix].title, suffix):
        write_map(mission, rules, path, pixels=pixels, **look)
    return path


class _MapForm(Form):
    def __init__(self, parent: QWidget, mission: Mission, rules: Ruleset) -> None:
        super().__init__(parent, "Export the map", "The board alone, with no story or rules.", "Export…")
        self._mission, self._rules = mission, rules
        self._format, self._look = narrow_box("Format"), narrow_box("Look")
        self._format.addItems([f"{each.title} ({suffix})" for suffix, each in MAP_FORMATS.items()])
        self._look.addItems(list(_LOOKS))
        self.pixels = QSpinBox(minimum=LEAST_PIXELS, maximum=MOST_PIXELS, suffix=" pixels")
        self._picture, self._advice = QLabel(alignment=Qt.AlignmentFlag.AlignCenter), muted()
        self._picture.setAccessibleName("Preview")
        self._picture.setFixedHeight(_PREVIEW.height())
        for label, field in (("Format", self._format), ("Look", self._look), ("Square", self.pixels)):
            self.add(label, field)
        self.content.insertWidget(2, self._picture)
        self.content.addWidget(self._advice)
        self.setMinimumWidth(_PREVIEW.width() + 48)
        self._format.currentIndexChanged.connect(self._follow_format)
        self._look.currentIndexChanged.connect(self._draw)
        self.pixels.valueChanged.connect(self._advise)
        self._follow_format()

    @property
    def suffix(self) -> str:
        return list(MAP_FORMATS)[self._format.currentIndex()]

    @property
    def look(self) -> dict[str, bool]:
        return _LOOKS[self._look.currentText()] if MAP_FORMATS[self.suffix].is_picture else {"dark": True}

    def _follow_format(self) -> None:
        self.fields.setRowVisible(self._look, MAP_FORMATS[self.suffix].is_picture)
        self.fields.setRowVisible(self.pixels, self.suffix != ".tmx")
        self._draw()
        self.pixels.setValue(MAP_FORMATS[self.suffix].pixels)
        self._advise()

    def _draw(self) -> None:
        self._map = picture = MapPicture(self._mission, self._rules, **self.look)
        fit = min(_PREVIEW.width() / picture.whole.width(), _PREVIEW.height() / picture.whole.height())
        pixmap = QPixmap.fromImage(picture.image(fit * self.devicePixelRatioF()))
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        self._picture.setPixmap(pixmap)

    def _advise(self) -> None:
        chosen, size = MAP_FORMATS[self.suffix], self._map.size(self.pixels.value())
        extent = f"{size.width():,} × {size.height():,} pixels."
        more = extent if chosen.is_picture else losses(self._mission, self._rules, self.suffix)
        self._advice.setText(f"{chosen.advice} {more}")
