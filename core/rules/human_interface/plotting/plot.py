"""A mission that is being written into a site."""

from core.board.layout import Marker, Terminal, Tile
from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.mission.model import Neutral, Objective
from core.play.plotting.site import Place, Site
from core.play.plotting.whim import Whim
from core.rules.human_interface.checks.box_checks import pieces_owned
from core.script.rule import Rule

CREW, GUARDS = "crew", "guards"


class Plot:
    """It begins with the team at the entrance. A style and a twist add the rest."""

    def __init__(self, site: Site, cards: Catalogue, members: int, whim: Whim) -> None:
        self.site, self.building, self.cards, self.members, self.whim = site, site.building, cards, members, whim
        self.starts = site.huddle(site.building.entrance, members)
        self.markers = [Marker(id=f"start-{n}", kind="start", at=at, team=CREW) for n, at in enumerate(self.starts, 1)]
        self.terminals: list[Terminal] = list(site.terminals.values())
        self.neutrals: list[Neutral] = []
        self.objectives: list[Objective] = []
        self.triggers: list[Rule] = []
        self.route = [self.starts[0], *(site.terminals[lock].at for lock in site.building.gates)]
        """Where the team has to go, in order."""
        self.turns_of_work = 2 * len(site.building.gates)
        """About how many it will spend in not walking."""
        self.names = {"entrance": self.building.entrance.name, "goal": self.building.goal.name}
        """What fills the blanks in its words."""
        self.warnings: list[str] = []
        """A sentence for the briefing on each special rule."""

    def owned(self, marker_kind: str) -> int:
        return pieces_owned(f"{marker_kind}_markers", self.cards)

    def mark(self, marker_id: str, name: str, room: Tile, place: Place = "wall") -> Square:
        at = self.site.spot(room, place)
        self.markers.append(Marker(id=marker_id, kind="objective", name=name, at=at))
        return at

    def leave_by(self, room: Tile, members: int, after: tuple[str, ...] = ()) -> None:
        squares = self.site.huddle(room, 2 if self.owned("exit") > 1 else 1)
        self.markers += (Marker(id=f"exit-{n}", kind="exit", at=at) for n, at in enumerate(squares, 1))
        self.objectives.append(Objective(id="leave", kind="extract", count=members, after=after))
        self.route.append(squares[0])
        self.names |= {"exit": room.name, "leavers": ("one", "two", "three")[members - 1]}

    def rule(self, rule: Rule, warning: str) -> None:
        """The briefing owns up to it, so it is no secret."""
        self.triggers.append(rule.but(secret=False))
        self.warnings.append(warning)
