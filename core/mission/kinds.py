"""The kinds of marker and objective that every ruleset has, and how an objective is put into words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from core.mission.glossary import Glossary
from core.mission.model import Objective
from core.script.wording import counted, listed

_SPELLINGS = {"count": ("{members}", "{models}", "{times}"), "turns": ("{turns}", "{rounds}"), "area": ("{where}",)}


@dataclass(frozen=True)
class MarkerKind:
    label: str
    meaning: str
    icon: str = ""
    """For a kind that a ruleset adds: what to draw for it, as on a card."""


@dataclass(frozen=True)
class ObjectiveKind:
    label: str
    sentence: str
    """May use `{target}`, and any of `_SPELLINGS`."""
    target: str | None = None
    """The noun, in `Glossary`, for what an objective's `target` names."""
    without_target: str = ""
    """The sentence if `target` may be left out."""

    def takes(self, field: str) -> bool:
        """Whether `count`, `turns` or `area` makes a difference to an objective of this kind."""
        return any(spelling in self.sentence for spelling in _SPELLINGS[field])

    def needs_exit(self, objective: Objective) -> bool:
        return objective.kind == "extract" or (self.takes("area") and objective.area is None)


MARKER_KINDS: Mapping[str, MarkerKind] = {
    "start": MarkerKind("Start", "A team member begins here."),
    "entry": MarkerKind("Entry", "Opposition and its reinforcements arrive here."),
    "objective": MarkerKind("Objective", "Secure it or pick it up from this square or one beside it."),
    "exit": MarkerKind("Exit", "A team member here may leave the board."),
    "lift": MarkerKind("Lift", "Leads to every other lift."),
    "token": MarkerKind("Token", "A letter or a number for objectives and special rules to cite."),
}

OBJECTIVE_KINDS: Mapping[str, ObjectiveKind] = {
    "control-terminal": ObjectiveKind("Control a terminal", "Take control of {target}.", "terminal"),
    "hack": ObjectiveKind("Hack a terminal once", "Hack {target}.", "terminal"),
    "secure": ObjectiveKind("Secure a marker", "Secure {target}.", "marker"),
    "carry": ObjectiveKind("Carry an item", "Pick up {target} and carry it {where}.", "marker"),
    "escort": ObjectiveKind("Escort a neutral model", "Escort {target} {where}.", "neutral"),
    "eliminate": ObjectiveKind(
        "Eliminate enemies", "Eliminate {models} of {target}.", "force", "Eliminate {models} of any enemy."
    ),
    "reach": ObjectiveKind("Reach a room", "Get {members} into {target}.", "area"),
    "hold": ObjectiveKind("Hold a room", "Hold {target}, with no enemy in it, for {turns} running.", "area"),
    "survive": ObjectiveKind("Survive", "Keep {members} standing for {turns}."),
    "extract": ObjectiveKind("Extract the team", "Get {members} out through an exit."),
}


def objective_sentence(objective: Objective, glossary: Glossary, kinds: Mapping[str, ObjectiveKind]) -> str:
    """What the team must do. An unfinished objective still gets a sentence."""
    if objective.text.strip():
        return objective.text.strip()
    kind = kinds.get(objective.kind)
    if kind is None:
        return f"An objective of the unknown kind “{objective.kind}”."
    target = glossary.find(kind.target, objective.target)
    sentence = kind.without_target if objective.target is None and kind.without_target else kind.sentence
    if target is None and "{target}" in sentence:
        return f"{kind.label} (none is chosen)."
    if kind.target == "force" and glossary.force_noun(objective.target) == "neutral":
        sentence = sentence.replace("{models} of ", "")
    return sentence.format(
        target=target and target.title,
        members=counted(objective.count, "team member"),
        models=counted(objective.count, "model"),
        times="once" if objective.count == 1 else f"{objective.count} times",
        turns=counted(objective.turns, "turn"),
        rounds=counted(objective.turns, "round"),
        where=f"to {glossary.name('area', objective.area)}" if objective.area else "out through an exit",
    )


def objective_terms(
    objective: Objective, glossary: Glossary, cite: Callable[[str], str] | None = None, turn_word: str = "turn"
) -> str:
    """What else there is to know about it, such as "optional, 2 points"; often nothing.

    `cite` names another objective, for a reader who does not know them by their places in the mission's list.
    """
    earlier = [cite(other) if cite else glossary.name("objective", other) for other in objective.after]
    terms = (
        objective.team and f"for {glossary.name('team', objective.team)}",
        objective.optional and "optional",
        objective.hidden and "hidden",
        objective.after and f"after {listed(earlier)}",
        objective.by_turn and f"by the end of {turn_word} {objective.by_turn}",
        objective.points and counted(objective.points, "point"),
    )
    return ", ".join(term for term in terms if isinstance(term, str) and term)
