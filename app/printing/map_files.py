"""The files that a map can be exported as. It loads Qt only to write one."""

from pathlib import Path
from typing import NamedTuple

from core.mission.model import Mission
from core.play.ruleset import Ruleset

LEAST_PIXELS, MOST_PIXELS = 8, 600


class MapFormat(NamedTuple):
    title: str
    advice: str
    pixels: int
    """To a square, unless the user says."""
    is_picture: bool


MAP_FORMATS = {
    ".png": MapFormat("Picture", "For a forum, a document or a screen on the table.", 70, is_picture=True),
    ".svg": MapFormat("Drawing", "Sharp at any size, and editable in Inkscape and its like.", 70, is_picture=True),
    ".dd2vtt": MapFormat("Universal VTT", "With walls and doors, for Foundry and its like.", 100, is_picture=False),
    ".tmx": MapFormat(
        "Tiled map", "Its tiles go in a picture beside it, which replaces no other.", 100, is_picture=False
    ),
}


def write_map(
    mission: Mission,
    rules: Ruleset,
    path: Path,
    *,
    pixels: int | None = None,
    dark: bool = False,
    greyscale: bool = False,
) -> str:
    """By the path's extension. `dark` and `greyscale` are for pictures. Returns what to tell of another tool's file."""
    suffix = path.suffix.lower()
    usual = MAP_FORMATS[suffix].pixels
    if MAP_FORMATS[suffix].is_picture:
        from app.printing.pictures import MapPicture

        picture = MapPicture(mission, rules, dark=dark, greyscale=greyscale)
        (picture.write_png if suffix == ".png" else picture.write_svg)(path, pixels or min(usual, picture.most_pixels))
        return ""
    from app.maps.exporting import export_map, losses

    tileset, lost = export_map(mission, rules, path, pixels=pixels or usual), losses(mission, rules, suffix)
    return f"Its tiles are in {tileset.name}, beside it. {lost}" if tileset else lost
