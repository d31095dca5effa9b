"""Small boards with everything on them: holes, several areas, loose walls, openings and doors."""

from hypothesis import strategies as st

from core.board.layout import Door, Layout, Tile
from core.board.squares import Edge, Square


@st.composite
def layouts(draw):
    columns, rows = draw(st.integers(1, 8)), draw(st.integers(1, 7))
    dice = draw(st.randoms(use_true_random=True))
    holes, clutter = dice.choice([0, 0.1, 0.25]), dice.choice([0.05, 0.15, 0.4])
    centres = [(dice.randrange(columns), dice.randrange(rows)) for _ in range(dice.randint(1, 5))]
    squares = [Square(c, r) for c in range(columns) for r in range(rows) if dice.random() >= holes] or [Square(0, 0)]

    def area(square):
        return str(min(centres, key=lambda centre: abs(centre[0] - square.column) + abs(centre[1] - square.row)))

    edges = [
        Edge(one, other) for one in squares for other in (one.shifted(1, 0), one.shifted(0, 1)) if other in squares
    ]
    door_edges = [edge for edge in edges if dice.random() < clutter / 2]
    doors = []
    while door_edges:
        edge = door_edges.pop()
        halves = [edge, *[other for other in door_edges if other.in_line_with(edge)][:1]]
        door_edges = [other for other in door_edges if other not in halves]
        doors.append(Door(id=f"door-{len(doors)}", edges=halves))
    return Layout(
        tiles=[Tile(id=square.name, at=square, size=(1, 1), area=area(square)) for square in squares],
        walls=[edge for edge in edges if dice.random() < clutter],
        openings=[edge for edge in edges if dice.random() < 0.6],
        doors=doors,
    )


@st.composite
def layouts_with_open_doors(draw):
    layout = draw(layouts())
    return layout, {door.id for door in layout.doors if draw(st.booleans())}
