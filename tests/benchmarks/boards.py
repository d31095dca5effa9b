"""Large boards made of copies of Cold Storage."""

from core.board.motion import Motion
from core.board.squares import Square
from editor.edits.relocating import relocated
from editor.edits.things import everything_placed

COLUMNS, ROWS = 30, 22
VAULT_WALL, GARAGE_WALL = Square.named("AD10"), Square.named("K22")


def joined(mission, copies):
    """Five to a row. Each has its own doors, markers and guards, and only the first has Security Terminals."""
    layout = mission.board
    parts = {
        part: list(getattr(layout, part)) for part in ("tiles", "walls", "openings", "doors", "terminals", "markers")
    }
    opposition = list(mission.opposition)
    for n in range(1, copies):
        row, column = divmod(n, 5)
        offset = column * COLUMNS, row * ROWS
        copy = relocated(mission, everything_placed(mission), Motion(offset))
        parts["tiles"] += [tile.but(id=f"{tile.id}-{n}", area=f"{tile.area_id}-{n}") for tile in copy.board.tiles]
        parts["walls"] += copy.board.walls
        parts["openings"] += copy.board.openings
        parts["doors"] += [door.but(id=f"{door.id}-{n}") for door in copy.board.doors]
        parts["terminals"] += [each.but(id=f"{each.id}-{n}", number=None) for each in copy.board.terminals]
        parts["markers"] += [each.but(id=f"{each.id}-{n}") for each in copy.board.markers if each.kind != "start"]
        opposition += copy.opposition
        if column:
            west = VAULT_WALL.shifted(*offset).shifted(-COLUMNS, 0)
            parts["doors"].append({"id": f"west-{n}", "edges": [[west, west.shifted(1, 0)]]})
        if row:
            north = GARAGE_WALL.shifted(*offset).shifted(0, -ROWS)
            parts["doors"].append({"id": f"north-{n}", "edges": [[north, north.shifted(0, 1)]]})
    return mission.but(board=layout.but(**parts), opposition=opposition)
