"""Writes Universal VTT as Dungeondraft does, since that is what virtual tabletops are tested against."""

import base64
from math import pi

from core.files.json_layout import json_bytes
from core.interchange.survey import Survey
from core.interchange.tracing import Point


def uvtt_bytes(survey: Survey, png: bytes, pixels: int) -> bytes:
    """The picture covers the survey exactly, at `pixels` to a square."""
    portals = [
        {
            "position": _point(line.middle),
            "bounds": [_point(line.start), _point(line.end)],
            "rotation": round(pi / 2, 6) if line.spans[1] else 0,
            "closed": not door.open,
            "freestanding": False,
        }
        for door, line in survey.doors()
    ]
    size = _point((survey.columns, survey.rows))
    return json_bytes(
        {
            "format": 0.3,
            "resolution": {"map_origin": _point((0, 0)), "map_size": size, "pixels_per_grid": pixels},
            "line_of_sight": [[_point(wall.start), _point(wall.end)] for wall in survey.walls()],
            "objects_line_of_sight": [],
            "portals": portals,
            "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
            "lights": [],
            "image": base64.b64encode(png).decode(),
        }
    )


def _point(point: Point) -> dict[str, float]:
    return {"x": point[0], "y": point[1]}
