"""Sorts a mission's objectives and special rules by who may read them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from app.printing.special_rules import SpecialRule
from core.mission.model import Mission, Objective
from core.mission.rules import MissionRules
from core.script.rule import Term

Thing = tuple[str, str]
"""A slot, and the id in it."""

_TELLTALE_TARGETS = ("marker", "neutral")
"""Rooms and terminals matter in any case, so a rule about one gives nothing away."""
_MEMORY = ("flag", "counter")


@dataclass(eq=False)
class Share:
    """What one set of readers may see."""

    objectives: list[Objective] = field(default_factory=list)
    rules: list[SpecialRule] = field(default_factory=list)


class Secrecy:
    """Unless it says for itself, a rule is secret if it cites a hidden objective, names a marker or a neutral model
    that only hidden objectives are about, or depends on a flag or a counter that only secret rules change."""

    def __init__(self, mission: Mission, ruleset: MissionRules, rules: Sequence[SpecialRule]) -> None:
        self.shared = Share()
        self.sealed = Share()
        """What nobody knows when the game begins."""
        self.of_team = {team.id: Share() for team in mission.teams if mission.mode == "skirmish"}

        self._knowers: dict[Thing, list[Share]] = {}
        for goal in mission.objectives:
            share = self.of_team.get(goal.team or "", self.sealed) if goal.hidden else self.shared
            share.objectives.append(goal)
            self._knowers.setdefault(("objective", goal.id), []).append(share)
            kind = ruleset.objective_kinds.get(goal.kind)
            if kind and kind.target in _TELLTALE_TARGETS and goal.target:
                self._knowers.setdefault((kind.target, goal.target), []).append(share)
        for rule, share in self._settle(rules).items():
            share.rules.append(rule)

    @property
    def shares(self) -> list[Share]:
        return [self.shared, *self.of_team.values(), self.sealed]

    @property
    def secret_markers(self) -> set[str]:
        return {marker for share in self.shares for marker in self.markers_known_only_to(share)}

    def markers_known_only_to(self, share: Share) -> set[str]:
        """Those that its secrets name, and nothing shared does."""
        return self._markers_named_by(share) - self._markers_named_by(self.shared)

    def _markers_named_by(self, share: Share) -> set[str]:
        things = {thing for thing, shares in self._knowers.items() if share in shares}
        for source in (rule.source for rule in share.rules):
            things.update(_things([source, *source.conditions, *source.effects()], ["marker"]))
        return {marker for slot, marker in things if slot == "marker"}

    def _settle(self, rules: Sequence[SpecialRule]) -> dict[SpecialRule, Share]:
        """A rule only ever grows more secret from one round to the next, so this ends."""
        shares = {rule: self.sealed if rule.source.secret else self.shared for rule in rules}
        while True:
            memory: dict[Thing, list[Share]] = {}
            for rule, share in shares.items():
                for thing in _things(list(rule.source.effects()), _MEMORY):
                    memory.setdefault(thing, []).append(share)
            knowers = self._knowers | memory
            revised = {rule: self._readers(rule, share, knowers) for rule, share in shares.items()}
            if all(revised[rule] is share for rule, share in shares.items()):
                return shares
            shares = revised

    def _readers(self, rule: SpecialRule, so_far: Share, knowers: dict[Thing, list[Share]]) -> Share:
        if rule.source.secret is not None:
            return so_far
        watched = [rule.source, *rule.source.conditions]
        named = _things([*watched, *rule.source.effects()], ("objective", *_TELLTALE_TARGETS))
        groups = [[so_far], *(knowers.get(thing, []) for thing in (*named, *_things(watched, _MEMORY)))]
        keepers = {share for group in groups if self.shared not in group for share in group}
        return self.sealed if len(keepers) > 1 else next(iter(keepers), self.shared)


def _things(terms: Sequence[Term], slots: Sequence[str]) -> Iterator[Thing]:
    return ((slot, name) for term in terms for slot in slots if (name := getattr(term, slot)))
