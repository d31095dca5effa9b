"""How a game is to be set up, kept apart from its mission so that it can be used again after an edit.

A choice that replaces something of the designer's records what that was, and lapses once the designer changes it.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field, JsonValue, StrictBool

from core.board.board import Board
from core.board.layout import SquareName
from core.board.squares import Square
from core.files.errors import RefusedError
from core.files.record import WHOLE, Record
from core.mission.model import Member, Mission, Team
from core.mission.options import overlaid
from core.mission.squads import squad_faults, staffed
from core.mission.starts import opening_squares, starting_on, starts_open_to
from core.play.bots import BOTS, DEFAULT_BOT
from core.play.difficulty import Difficulty
from core.play.ruleset import Ruleset
from core.play.sitting import Sitting

PERSON = "person"


class Squad(Record):
    """Members brought in place of a team's own."""

    members: Annotated[tuple[Member, ...], Field(max_length=99)]
    instead_of: tuple[Member, ...] = ()
    name: str = ""
    campaign: str = ""
    """The file that they come from, if any."""
    roster: int = 0
    """Which of that campaign's teams. By default, its first."""
    staying: tuple[str, ...] = ()
    """The ids of that campaign's members who are left behind."""
    stores: dict[str, Annotated[int, Field(ge=0, le=9999), WHOLE]] | None = None
    """By default, those that the mission gives the team."""


class Ruling(Record):
    """An option set otherwise than the mission sets it."""

    value: JsonValue
    instead_of: JsonValue


class Placing(Record):
    """A square for each of a team's members."""

    squares: tuple[SquareName, ...]
    among: tuple[SquareName, ...]
    """Where the team's start markers were."""


class Plan(Record):
    """With nothing set, it is the mission as written, with a person in the first seat and the bot in any other."""

    squads: dict[str, Squad] = Field(default_factory=dict)
    starts: dict[str, Placing] = Field(default_factory=dict)
    """Each by team."""
    options: dict[str, Ruling] = Field(default_factory=dict)
    difficulty: Annotated[int, WHOLE] = 0
    """A rank. The nearest that the mission has is played."""
    seats: dict[str, str] = Field(default_factory=dict)
    """By side, `PERSON` or the name of a bot."""
    seed: Annotated[int, WHOLE] | None = None
    typed: StrictBool = False


class Lineup:
    """A plan put to a mission as it now stands. Each `with_…` gives the plan that a further choice would make."""

    def __init__(self, mission: Mission, ruleset: Ruleset, plan: Plan, board: Board | None = None) -> None:
        """`mission` has no errors. Pass its `board` if there is one to hand."""
        self.written, self.ruleset, self.board = mission, ruleset, board or Board(mission.board)
        self.lapsed: list[str] = []
        """A sentence for each choice that an edit to the mission has overtaken."""
        self._own = staffed(mission, ruleset, ruleset.cards)
        squads, options = self._standing_squads(plan), self._standing_options(plan)
        self.chosen = self._own.but(
            teams=tuple(_manned(team, squads.get(team.id)) for team in self._own.teams),
            options=overlaid(mission.options, {name: ruling.value for name, ruling in options.items()}),
        )
        """The mission with the squads and the house rules that were chosen."""
        self._staffed = staffed(self.chosen, ruleset, ruleset.cards)
        self.teams = self._staffed.teams
        self.sides = [team.id for team in (self.teams if mission.mode == "skirmish" else self.teams[:1])]
        self._usual_squares = opening_squares(self._staffed, self.board)
        starts = self._standing_starts(plan)
        self.squares = self._usual_squares | {team: placing.squares for team, placing in starts.items()}
        """By team, where each member begins."""
        self.difficulties = list(ruleset.difficulties(self.chosen, ruleset.cards))
        self.difficulty: Difficulty = min(self.difficulties, key=lambda level: abs(level.rank - plan.difficulty))
        seats = {
            side: who
            for side, who in plan.seats.items()
            if side in self.sides and who in (PERSON, *BOTS) and who != self._usual_seat(side)
        }
        self.plan = plan.but(squads=squads, options=options, starts=starts, seats=seats)
        """Without what has lapsed."""

    @property
    def mission(self) -> Mission:
        """As it will be played."""
        mission = starting_on(self._staffed, self.squares) if self.plan.starts else self._staffed
        return self.difficulty.applied_to(mission)

    def seat(self, side: str) -> str:
        return self.plan.seats.get(side, self._usual_seat(side))

    def open_squares(self, team: str) -> list[Square]:
        """Where its members may be put."""
        others = {square for other, squares in self.squares.items() if other != team for square in squares}
        return [square for square in self._allowed(team) if square not in others]

    def obstacles(self) -> list[str]:
        """Why the teams may not play. The limits bind a squad that is brought, even if the designer's own is free."""
        rules, brought = self.ruleset, (team for team in self.teams if team.id in self.plan.squads)
        faults = [f"{team.title}: {fault}" for team in brought for fault in squad_faults(team, rules, rules.cards)]
        return faults or list(rules.bars_to_play(self._staffed, rules.cards))

    def sitting(self, seed: int | None = None) -> Sitting:
        """`seed` outranks the plan's. Raises RefusedError if the game cannot be played."""
        if self.plan.squads and (obstacles := self.obstacles()):
            raise RefusedError("\n".join(obstacles))
        bots = {side: self.seat(side) for side in self.sides if self.seat(side) != PERSON}
        seed = self.plan.seed if seed is None else seed
        return Sitting.new(self.ruleset.prepare(self.mission), seed, bots, typed=self.plan.typed)

    def with_seat(self, side: str, who: str) -> Plan:
        return self.plan.but(seats=self.plan.seats | {side: who})

    def with_squad(self, team: str, squad: Squad | None) -> Plan:
        """With None, the mission's own members play."""
        squads = {other: kept for other, kept in self.plan.squads.items() if other != team}
        if squad:
            squads[team] = squad.but(instead_of=self._written_members(team))
        return self.plan.but(squads=squads)

    def with_options(self, options: Mapping[str, JsonValue]) -> Plan:
        """`options` are all that are to be in force, as a mission would list them."""
        usual, wanted = self._values(self.written.options), self._values(options)
        changed = (name for name in wanted if wanted[name] != usual[name])
        return self.plan.but(options={name: Ruling(value=wanted[name], instead_of=usual[name]) for name in changed})

    def with_start(self, team: str, member: int, square: Square) -> Plan:
        """A teammate who is on that square changes places. Raises RefusedError if it is not open to the team."""
        if square not in self.open_squares(team):
            title = next(each.title for each in self.teams if each.id == team)
            place = square if square in self.board.plan else "That"
            raise RefusedError(f"{place} is not a start square for {title}.")
        vacated = self.squares[team][member]
        swap = {vacated: square, square: vacated}
        squares = self.squares | {team: tuple(swap.get(at, at) for at in self.squares[team])}
        # Teams may share start squares, so one that has moved is placed along with all the others.
        starts = {each: Placing(squares=at, among=self._markers(each)) for each, at in squares.items()}
        return self.plan.but(starts={} if squares == self._usual_squares else starts)

    def _standing_squads(self, plan: Plan) -> dict[str, Squad]:
        squads = {}
        for team in self._own.teams:
            squad = plan.squads.get(team.id)
            if squad and squad.instead_of == self._written_members(team.id):
                squads[team.id] = squad
            elif squad:
                self.lapsed.append(f"{team.title} has changed since the last set-up, and plays as it now is.")
        return squads

    def _standing_options(self, plan: Plan) -> dict[str, Ruling]:
        usual = self._values(self.written.options)
        return {
            name: ruling
            for name, ruling in plan.options.items()
            if usual.get(name) == ruling.instead_of and not any(self.ruleset.options.faults({name: ruling.value}))
        }

    def _standing_starts(self, plan: Plan) -> dict[str, Placing]:
        known = {team: placing for team, placing in plan.starts.items() if team in self._usual_squares}
        starts = {team: placing for team, placing in known.items() if placing.among == self._markers(team)}
        if starts != known:
            self.lapsed.append("The start markers have changed since the last set-up, so the models begin afresh.")
        starts = {
            team: placing
            for team, placing in starts.items()
            if len(placing.squares) == len(self._usual_squares[team]) and {*placing.squares} <= {*self._allowed(team)}
        }
        by_team = self._usual_squares | {team: placing.squares for team, placing in starts.items()}
        squares = [square for each in by_team.values() for square in each]
        return starts if len(set(squares)) == len(squares) else {}

    def _usual_seat(self, side: str) -> str:
        return PERSON if side == self.sides[0] else DEFAULT_BOT

    def _allowed(self, team: str) -> Sequence[Square]:
        return list(dict.fromkeys((*self._markers(team), *self._usual_squares[team])))

    def _markers(self, team: str) -> tuple[Square, ...]:
        return starts_open_to(self.written, team)

    def _written_members(self, team: str) -> tuple[Member, ...]:
        return next((each.members for each in self.written.teams if each.id == team), ())

    def _values(self, options: Mapping[str, JsonValue]) -> dict[str, JsonValue]:
        return self.ruleset.options.of(options).model_dump(by_alias=True)


def _manned(team: Team, squad: Squad | None) -> Team:
    if squad is None:
        return team
    stores = team.stores if squad.stores is None else squad.stores
    return team.but(members=squad.members, name=squad.name or team.name, stores=stores)
