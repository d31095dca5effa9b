"""What only this game finds wrong with a mission."""

from collections.abc import Iterator

from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.mission.objective_checks import deadline
from core.mission.problems import Problem
from core.rules.dice_tiers.cards import WeaponCard
from core.rules.dice_tiers.interactions import DOWNLOAD
from core.rules.dice_tiers.schedule import LAST_ROUND
from core.script.wording import counted


def unarmed_squads(mission: Mission, cards: Catalogue) -> Iterator[Problem]:
    for index, team in enumerate(mission.teams):
        items = (item for member in team.members for item in cards.loadout(member.card, member.equipment))
        if team.members and not any(isinstance(item, WeaponCard) for item in items):
            message = f"No member of {team.title} has a weapon, so they can only punch, at −2 DT."
            yield Problem("unarmed", message, about=("teams", index))


def too_many_downloads(mission: Mission) -> Iterator[Problem]:
    for index, goal in enumerate(mission.objectives):
        rounds = min(deadline(goal, mission) or LAST_ROUND, mission.turn_limit or LAST_ROUND)
        if goal.kind == DOWNLOAD and goal.count > rounds:
            message = (
                f"A squad makes one download a round, so it cannot make {goal.count} in {counted(rounds, 'round')}."
            )
            yield Problem("too-few-turns", message, about=("objectives", index))
