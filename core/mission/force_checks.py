"""What can be wrong with a mission's teams and opposition."""

from collections.abc import Iterator, Sequence

from core.board.board import Board
from core.board.squares import Square
from core.content.cards import Card, ItemCard, ModelCard
from core.content.catalogue import Catalogue
from core.files.errors import did_you_mean
from core.mission.model import Mission, Team
from core.mission.problems import Problem
from core.mission.rules import MissionRules
from core.mission.squads import squad_cost, unstaffed


def force_problems(mission: Mission, board: Board, rules: MissionRules, cards: Catalogue) -> Iterator[Problem]:
    yield from _start_problems(mission)
    yield from _placement_problems(mission, board)
    if unstaffed(mission):
        yield Problem("no-team", "A team has no members, so the standard team plays unless you bring one.")
    for team in mission.teams:
        yield from _team_problems(team, cards)
        for member in team.members:
            yield from _model_problems(member.card, member.equipment, None, rules, cards)
    for group in mission.opposition:
        yield from _model_problems(
            group.card, group.equipment, next(iter(group.at), None), rules, cards, opposition=True
        )
    for neutral in mission.neutrals:
        yield from _model_problems(neutral.card, None, neutral.at, rules, cards)
    if any(group.needs_entry for group in mission.opposition) and not mission.board.markers_of("entry"):
        yield Problem(
            "no-entry", "Opposition has nowhere to arrive. Place an entry marker, or turn reinforcements off."
        )


def _start_problems(mission: Mission) -> Iterator[Problem]:
    layout = mission.board
    team_ids = [team.id for team in mission.teams]
    for marker in layout.markers:
        if marker.team is not None and marker.team not in team_ids:
            message = f"The {marker.kind} marker at {marker.at} is for a team, “{marker.team}”, that the mission lacks."
            yield Problem("unknown-reference", message + did_you_mean(marker.team, team_ids), marker.at)
    if not layout.markers_of("start"):
        yield Problem("no-start", "The team has nowhere to start. Place a start marker.")
        return
    for team in mission.teams:
        starts = layout.markers_of("start", team.id)
        if not starts:
            yield Problem("no-start", f"{team.title} has nowhere to start. Place a start marker for it.")
        elif len(starts) < len(team.members):
            message = (
                f"{team.title} has start squares for {len(starts)} of its {len(team.members)} members. "
                "The rest begin on the nearest free squares."
            )
            yield Problem("few-starts", message, starts[0].at)


def _placement_problems(mission: Mission, board: Board) -> Iterator[Problem]:
    taken = {marker.at for marker in mission.board.markers_of("start")}
    placed = [(square, "opposition") for group in mission.opposition for square in group.at]
    for square, noun in (*placed, *((neutral.at, "neutral model") for neutral in mission.neutrals)):
        if square not in board.plan:
            yield Problem("off-board", f"The {noun} at {square} has no floor under it.", square)
        elif square in taken:
            yield Problem("shared-square", f"Two models start at {square}; one will stand aside.", square)
        taken.add(square)
    for group in mission.opposition:
        if spare := group.at[group.total :]:
            message = f"The opposition at {spare[0]} stays off the board, because its count is only {group.total}."
            yield Problem("spare-square", message, spare[0])


def _team_problems(team: Team, cards: Catalogue) -> Iterator[Problem]:
    if team.size is not None and len(team.members) > team.size:
        yield Problem("team-size", f"{team.title} has {len(team.members)} members; the mission allows {team.size}.")
    cost = squad_cost(team.members, cards)
    if team.budget is not None and cost > team.budget:
        yield Problem("team-budget", f"{team.title} costs {cost}; the mission allows {team.budget}.")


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
