"""Teams that break the rules, or that lack what an objective takes."""

from collections.abc import Iterator

from core.content.catalogue import Catalogue
from core.mission.model import Mission, Objective, Team
from core.mission.problems import Problem
from core.mission.squads import squad_cost
from core.rules.human_interface import teams
from core.rules.human_interface.cards import Equipment, EventCard, IdCard
from core.rules.human_interface.checks.means import card_effects, has_hacker, sides_of
from core.rules.human_interface.options import HouseRules

_BRINGS_MORE = ("spawn", "security-protocol", "draw")


def illegal_teams(mission: Mission, cards: Catalogue) -> Iterator[Problem]:
    """The team-building limits bind only in a skirmish (HI-TEAM-7). They are warnings in a draft, but stop a game."""
    if len(mission.teams) != 2:
        yield Problem("illegal-team", f"A skirmish is for two teams, and this one has {len(mission.teams)}.")
    for index, team in enumerate(mission.teams):
        for fault in _faults(team, cards):
            yield Problem("illegal-team", f"{team.title}: {fault}", about=("teams", index))


def _faults(team: Team, cards: Catalogue) -> Iterator[str]:
    kits = [
        (card, [item for item in cards.loadout(member.card, member.equipment) if isinstance(item, Equipment)])
        for member in team.members
        if (card := cards.find(member.card, IdCard))
    ]
    yield from teams.team_faults([card for card, _ in kits]) if kits else ()
    yield from teams.availability_faults([item for _, kit in kits for item in kit])
    for card, kit in kits:
        yield from teams.loadout_faults(card, kit)
    if team.budget is not None and (cost := squad_cost(team.members, cards)) > team.budget:
        yield f"It costs more than its budget: {cost} against {team.budget}."
    if team.size is not None and len(team.members) > team.size:
        yield f"It has more members than the mission allows: {len(team.members)} against {team.size}."


def missing_hackers(mission: Mission, cards: Catalogue) -> Iterator[Problem]:
    skirmish = mission.mode == "skirmish"
    for side in sides_of(mission):
        for index, goal in enumerate(() if has_hacker(side, cards) else mission.objectives):
            if goal.kind in ("control-terminal", "hack") and (not skirmish or goal.team in (None, side[0].id)):
                name = side[0].title if skirmish else "the team"
                message = f"Objective {index + 1} is to take a terminal, but {name} has no Hacker."
                yield Problem("no-hacker", message, about=("objectives", index))


def missing_enemies(mission: Mission, cards: Catalogue, rules: HouseRules) -> Iterator[Problem]:
    """An event card may bring on more, so if one can be drawn there is no telling."""
    harder = rules.extra_opfor or rules.random_difficulty
    effects = (*mission.effects(), *(effect for card, effect in card_effects(cards) if not isinstance(card, EventCard)))
    draws = rules.tactical_response or rules.collateral_damage or rules.unexpected_events or rules.hidden_objectives
    if harder or draws or any(effect.verb in _BRINGS_MORE for effect in effects):
        return
    for index, goal in enumerate(mission.objectives):
        if goal.kind == "eliminate" and (most := _most_to_eliminate(goal, mission)) and most[0] < goal.count:
            message = f"Objective {index + 1} is to eliminate {goal.count}, but there can only be {most[0]}{most[1]}."
            yield Problem("too-few-enemies", message, about=("objectives", index))


def _most_to_eliminate(goal: Objective, mission: Mission) -> tuple[int, str] | None:
    """With any exception, as the end of a sentence. None if losses are replaced, or if its target is unknown."""
    groups = [group for group in mission.opposition if goal.target in (None, group.id)]
    members = [len(team.members) for team in mission.teams if team.id == goal.target]
    if any(group.reinforce and group.total for group in groups):
        return None
    models = sum(group.total for group in groups)
    if members:
        return models + sum(members), ", unless the fallen are revived"
    if goal.target:
        is_neutral = any(neutral.id == goal.target for neutral in mission.neutrals)
        return (models, "") if groups else (1, "") if is_neutral else None
    if mission.mode == "co-op":
        return models, ", unless a member turns cyberpsycho"
    rivals = max((len(team.members) for team in mission.teams if team.id != goal.team), default=0)
    return models + rivals, ", unless the fallen are revived or a member turns cyberpsycho"
