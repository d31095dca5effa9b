"""What Human Interface finds wrong with a mission, beyond the checks that all games share."""

from collections.abc import Iterator

from core.board.board import Board
from core.content.catalogue import Catalogue
from core.mission.glossary import Glossary
from core.mission.journey_checks import journey_problems
from core.mission.model import Mission
from core.mission.problems import Problem
from core.rules.human_interface.checks.box_checks import box_problems
from core.rules.human_interface.checks.means import sides_of
from core.rules.human_interface.checks.prospects import prospects
from core.rules.human_interface.checks.team_checks import illegal_teams, missing_enemies, missing_hackers
from core.rules.human_interface.checks.trigger_checks import trigger_problems
from core.rules.human_interface.options import HouseRules


def extra_problems(mission: Mission, cards: Catalogue, board: Board) -> Iterator[Problem]:
    glossary, rules = Glossary(mission, board, cards), HouseRules.of(mission.options)
    if mission.mode == "skirmish":
        yield from illegal_teams(mission, cards)
    yield from missing_hackers(mission, cards)
    yield from missing_enemies(mission, cards, rules)
    for teams in sides_of(mission):
        yield from journey_problems(mission, glossary, prospects(mission, teams, glossary, rules))
    yield from trigger_problems(mission, glossary)
    yield from box_problems(mission, cards)


def skirmish_faults(mission: Mission, cards: Catalogue) -> Iterator[str]:
    return (problem.message for problem in illegal_teams(mission, cards))
