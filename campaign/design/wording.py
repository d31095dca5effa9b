"""A design's conditions and rewards, in words."""

from collections import Counter

from campaign.design.memo import by_identity
from campaign.design.model import Requirement, Reward
from campaign.design.outcomes import RESULTS
from core.board.board import Board
from core.content.catalogue import Catalogue
from core.mission.glossary import Glossary
from core.mission.kinds import objective_sentence
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.script.wording import listed, sentence_case


def requirement_words(requirement: Requirement, mission: Mission, ruleset: MissionRules, cards: Catalogue) -> str:
    """Such as "Loss or draw", or "Win + “Secure the drive” met"."""
    results = [result for result in RESULTS if result in requirement.results]
    names = objective_words(mission, ruleset, cards) if requirement.met or requirement.missed else {}
    parts = [
        *([" or ".join(results)] if 0 < len(results) < len(RESULTS) else []),
        *(f"“{names.get(objective, objective)}” met" for objective in requirement.met),
        *(f"“{names.get(objective, objective)}” missed" for objective in requirement.missed),
        *map(flag_words, requirement.flags),
        *(f"not {flag_words(flag)}" for flag in requirement.without),
    ]
    return sentence_case(" + ".join(parts)) if parts else "Any result"


def reward_words(reward: Reward, ruleset: MissionRules, cards: Catalogue) -> str:
    """What it gives, without its condition."""
    money = [f"{reward.money:,} {ruleset.currency_for(reward.money)}"] if reward.money else []
    items = [cards.name(item) + (f" ×{count}" if count > 1 else "") for item, count in Counter(reward.items).items()]
    return listed([*money, *items]) if money or items else "Nothing"


@by_identity
def objective_words(mission: Mission, ruleset: MissionRules, cards: Catalogue) -> dict[str, str]:
    """By id."""
    glossary, kinds = Glossary(mission, Board(mission.board), cards), ruleset.objective_kinds
    return {goal.id: objective_sentence(goal, glossary, kinds).removesuffix(".") for goal in mission.objectives}


def flag_words(flag: str) -> str:
    return flag.replace("-", " ").replace("_", " ")


def is_secret(requirement: Requirement, mission: Mission) -> bool:
    """Whether its words would tell players of a flag or of a hidden objective."""
    named = (*requirement.met, *requirement.missed)
    return bool(requirement.flags or requirement.without) or any(g.hidden and g.id in named for g in mission.objectives)
