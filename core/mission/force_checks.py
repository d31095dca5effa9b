"""What can be wrong with a mission's teams and opposition."""

from collections.abc import Iterator, Sequence

from core.board.board import Board
from core.board.squares import Square
from core.content.cards import Card, ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.files.errors import did_you_mean
from core.mission.model import Mission, Team
from core.mission.problems import Problem, about
from core.mission.rules import MissionRules
from core.mission.squads import squad_cost, staffed, unstaffed
from core.mission.starts import starts_taken
from core.script.wording import listed


def force_problems(mission: Mission, board: Board, rules: MissionRules, cards: Catalogue) -> Iterator[Problem]:
    yield from _start_problems(mission)
    played = staffed(mission, rules, cards)
    starts = starts_taken(played)
    yield from _crowded_starts(played, starts, listed=bool(mission.teams))
    yield from _placement_problems(mission, board, {square for squares in starts for square in squares})
    if empty := unstaffed(mission):
        thing = ("teams", mission.teams.index(empty[0])) if mission.teams else None
        who = listed([team.title for team in empty]) if len(mission.teams) > 1 else "The team"
        lack = f"{who} {'have' if len(empty) > 1 else 'has'} no members"
        yield Problem("no-team", f"{lack}, so the standard team plays unless you bring one.", about=thing)
    for index, team in enumerate(mission.teams):
        found = list(_team_problems(team, rules, cards))
        # In a skirmish these limits bind, and the ruleset reports them with the rest of what makes a team illegal.
        yield from about("teams", index, (each for each in found if each.is_error or mission.mode == "co-op"))
    for index, group in enumerate(mission.opposition):
        at = next(iter(group.at), None)
        yield from about(
            "opposition", index, _model_problems(group.card, group.equipment, at, rules, cards, opposition=True)
        )
    for index, neutral in enumerate(mission.neutrals):
        yield from about("neutrals", index, _model_problems(neutral.card, None, neutral.at, rules, cards))
    arriving = next((index for index, group in enumerate(mission.opposition) if group.needs_entry), None)
    if arriving is not None and not mission.board.markers_of("entry"):
        message = "Opposition has nowhere to arrive. Place an entry marker, or turn reinforcements off."
        yield Problem("no-entry", message, about=("opposition", arriving))


def _start_problems(mission: Mission) -> Iterator[Problem]:
    layout = mission.board
    team_ids = dict.fromkeys(team.id for team in mission.teams)
    for index, marker in enumerate(layout.markers):
        if marker.team is not None and marker.team not in team_ids:
            message = f"The {marker.kind} marker at {marker.at} is for a team, “{marker.team}”, that the mission lacks."
            message += did_you_mean(marker.team, team_ids)
            yield Problem("unknown-reference", message, marker.at, ("markers", index))
    served = {marker.team for marker in layout.markers_of("start")}
    if not served:
        who = "The teams have" if len(mission.teams) > 1 else "The team has"
        yield Problem("no-start", f"{who} nowhere to start. Place a start marker.")
        return
    for index, team in enumerate(mission.teams):
        if served.isdisjoint((None, team.id)):
            message = f"{team.title} has nowhere to start. Place a start marker for it."
            yield Problem("no-start", message, about=("teams", index))


def _crowded_starts(played: Mission, starts: list[list[Square]], *, listed: bool) -> Iterator[Problem]:
    """`listed` is whether the mission names its teams, rather than leaving all to the standard team."""
    for index, (team, squares) in enumerate(zip(played.teams, starts, strict=True)):
        members = len(team.members)
        if len(squares) < members and (markers := played.board.markers_of("start", team.id)):
            message = (
                f"{team.title if listed else 'The standard team'} has start squares for {len(squares)} of its "
                f"{members} members. The rest begin on the nearest free squares."
            )
            places = tuple(squares) or (markers[0].at,)
            thing = ("teams", index) if listed else None
            yield Problem("few-starts", message, places[0], thing, places, needed=members - len(squares))


def _placement_problems(mission: Mission, board: Board, taken: set[Square]) -> Iterator[Problem]:
    placed = [
        (neutral.at, "neutral model", ("neutrals", index), True) for index, neutral in enumerate(mission.neutrals)
    ]
    for index, group in enumerate(mission.opposition):
        thing = ("opposition", index)
        placed += [(square, "opposition", thing, number < group.total) for number, square in enumerate(group.at)]
        if spare := group.at[group.total :]:
            message = f"The opposition at {spare[0]} stays off the board, because its count is only {group.total}."
            yield Problem("spare-square", message, spare[0], thing, spare)
    for square, noun, thing, in_play in placed:
        if square not in board.plan:
            yield Problem("off-board", f"The {noun} at {square} has no floor under it.", square, thing)
        elif in_play and square in taken:
            yield Problem("shared-square", f"Two models start at {square}; one will stand aside.", square, thing)
        elif in_play:
            taken.add(square)


def _team_problems(team: Team, rules: MissionRules, cards: Catalogue) -> Iterator[Problem]:
    size, cost = len(team.members), squad_cost(team.members, cards)
    if team.size is not None and size > team.size:
        yield Problem("team-size", f"{team.title} has {size} members; the mission allows {team.size}.", needed=size)
    if team.budget is not None and cost > team.budget:
        yield Problem("team-budget", f"{team.title} costs {cost}; the mission allows {team.budget}.", needed=cost)
    for member in team.members:
        yield from _model_problems(member.card, member.equipment, None, rules, cards)


def _model_problems(
    card: str,
    equipment: Sequence[str] | None,
    at: Square | None,
    rules: MissionRules,
    cards: Catalogue,
    *,
    opposition: bool = False,
) -> Iterator[Problem]:
    model = cards.find(card, ModelCard)
    if model is None:
        yield _unknown_card(card, ModelCard, "a model", at, cards)
    for item in equipment or ():
        if cards.find(item, ItemCard) is None:
            yield _unknown_card(item, ItemCard, "equipment", at, cards)
    if model is not None and equipment is not None:
        for fault in rules.loadout_faults(model, cards.loadout(card, equipment), opposition=opposition):
            yield Problem("loadout", fault, at)


def _unknown_card(card: str, kind: type[Card], noun: str, at: Square | None, cards: Catalogue) -> Problem:
    if card in cards:
        return Problem("unknown-card", f"{cards.name(card)} is not {noun}.", at)
    hint = did_you_mean(card, (known.id for known in cards.of(kind)))
    return Problem("unknown-card", f"There is no card “{card}”.{hint}", at)
