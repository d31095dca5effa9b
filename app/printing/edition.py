"""A mission as its readers may see it. Every printout takes its facts from here, so that none can let a secret out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from app.printing.printout import one_line
from app.printing.secrecy import Secrecy
from app.printing.special_rules import SpecialRule, special_rules
from core.board.board import Board
from core.content.cards import Deck
from core.mission.glossary import Glossary
from core.mission.model import Mission, Opposition
from core.mission.scene import opening_scene
from core.mission.squads import staffed
from core.play.ruleset import Ruleset

_OPENING = "game-start"


class Edition:
    """Hidden objectives are numbered last, so the others have the same numbers in both versions."""

    def __init__(self, mission: Mission, rules: Ruleset, *, for_players: bool) -> None:
        self.rules, self.cards, self.for_players = rules, rules.cards, for_players
        self.title = one_line(mission.title, "Untitled mission")
        self.paperwork = rules.paperwork(self.cards)
        self.turn_limit = mission.turn_limit or rules.usual_turns
        self.names_nobody = not any(team.members for team in mission.teams)
        self.written = mission = mission.but(objectives=sorted(mission.objectives, key=lambda goal: goal.hidden))
        self.board = Board(mission.board)
        self.glossary = Glossary(mission, self.board, self.cards)
        self._every_rule = every_rule = special_rules(mission, self.glossary, rules)
        self.secrecy = Secrecy(
            mission, rules, [*map(self._as_players_have_it, every_rule)] if for_players else every_rule
        )
        secret = self.secrecy.secret_markers
        markers = [marker.but(name="") if marker.id in secret else marker for marker in mission.board.markers]
        mission = mission.but(board=mission.board.but(markers=markers))
        self.mission = staffed(mission, rules, self.cards)
        self.scene = opening_scene(mission, self.cards)
        self.known_rules = self.secrecy.shared.rules if for_players else every_rule
        self.withheld_rules = len(every_rule) - len(self.known_rules)

    def groups(self, rules: Iterable[SpecialRule]) -> list[tuple[int, Opposition]]:
        """Those known to a reader of these rules, with their places. One that starts with nobody may be an ambush."""
        called, secret = (
            {effect.group for rule in each for effect in rule.source.effects() if effect.group}
            for each in (rules, self._every_rule)
        )
        numbered = enumerate(self.mission.opposition)
        return [(place, group) for place, group in numbered if group.total or group.id not in secret - called]

    def decks(self, rules: Iterable[SpecialRule]) -> list[Deck]:
        """With any that these rules draw from."""
        drawn = (effect.deck for rule in rules for effect in rule.source.effects() if effect.verb == "draw")
        names = dict.fromkeys([*self.paperwork.decks(self.mission), *drawn])
        return [self.cards.decks[name] for name in names if name in self.cards.decks]

    def _as_players_have_it(self, rule: SpecialRule) -> SpecialRule:
        """Whatever happens in the course of the game is a surprise, unless its designer says not."""
        source, moment = rule.source, self.rules.vocabulary.moments.get(rule.source.when)
        if source.secret is not None or source.when == _OPENING or (moment and moment.standing):
            return rule
        return replace(rule, source=source.but(secret=True))


def arrivals(rules: Sequence[SpecialRule]) -> dict[str, list[str]]:
    """By card, the names of the rules that bring on models of no group."""
    bringers: dict[str, dict[str, None]] = {}
    for rule in rules:
        for effect in rule.source.effects():
            if effect.verb == "spawn" and effect.card:
                bringers.setdefault(effect.card, {})[rule.name] = None
    return {card: list(names) for card, names in bringers.items()}
