"""Missions for any dice ruleset, made from a seed and from what the ruleset says that it has."""

from random import Random
from typing import Literal, get_args, get_origin

from core.board.squares import Square
from core.content.cards import ModelCard
from core.mission.features import Feature
from core.mission.file import read_mission, shipped_missions
from core.mission.kinds import MARKER_KINDS
from core.mission.model import Mission
from tests.soak.boards import Floor
from tests.soak.triggers import TriggerMaker

_SHIPPED_EVERY = 12


def skirmish(ruleset, seed, random_team):
    """Now and then it is one of those that are shipped, with random options."""
    dice, paths = Random(f"skirmish/{seed}"), shipped_missions(ruleset.id)
    if seed % _SHIPPED_EVERY or not paths:
        return Mission.model_validate(_Draft(ruleset, dice, random_team).contents())
    shipped = read_mission(paths[seed // _SHIPPED_EVERY % len(paths)])
    varied = shipped.but(options=_options(ruleset, dice))
    return varied if varied.objectives or ruleset.scores_itself(varied) else shipped


def _options(ruleset, dice):
    chosen = {}
    for field in ruleset.options.model_fields.values():
        if field.annotation is bool:
            values = [False, True]
        else:
            values = get_args(field.annotation) if get_origin(field.annotation) is Literal else range(4)
        value = dice.choice(values)
        if dice.random() < 0.6 and not any(ruleset.options.faults({field.alias: value})):
            chosen[field.alias] = value
    return chosen


class _Draft:
    def __init__(self, ruleset, dice, random_team):
        self.ruleset, self.dice, has = ruleset, dice, ruleset.features
        self.floor = floor = Floor(dice, dice.choice((1, 2, 2, 3)), lifts=False)
        self.skirmish = Feature.CO_OP not in has or dice.random() < 0.75
        self.teams = [{"id": name, **random_team(dice)} for name in ("red", "blue")[: 1 + self.skirmish]]
        for team in self.teams:
            base = floor.any_square()
            for _ in team["members"][: dice.choice((1, 99, 99))]:
                floor.mark("start", base, team=team["id"])
            floor.mark("exit", team=dice.choice((None, team["id"])))
        self.markers = [floor.mark("objective") for _ in range(dice.randint(1, 2))]
        for kind in (kind for kind in ruleset.marker_kinds if kind not in MARKER_KINDS or kind == "entry"):
            for _ in range(dice.randint(1, 4)):
                floor.mark(kind)
        models = ruleset.cards.of(ModelCard)
        self.hostiles = [card.id for card in models if card.opposition] if Feature.OPPOSITION in has else []
        bystanders = [card.id for card in models if card.neutral] if Feature.NEUTRALS in has else []
        self.opposition = [self._group(number) for number in range(dice.randint(0, 2) * bool(self.hostiles))]
        self.neutrals = [
            {"id": f"neutral-{number}", "card": dice.choice(bystanders), "at": floor.take_square()}
            for number in range(dice.randint(0, 3) * bool(bystanders))
        ]
        self.goal_ids = [f"goal-{number}" for number in range(dice.randint(1, 4))]

    def contents(self):
        dice, names = self.dice, self._names()
        maker = TriggerMaker(dice, self.ruleset.vocabulary, names)
        return {
            "ruleset": self.ruleset.id,
            "title": "Soak",
            "mode": "skirmish" if self.skirmish else "co-op",
            "turn_limit": dice.choice((None, 2, 3, 4)),
            "options": _options(self.ruleset, dice),
            "board": self.floor.layout | self._terrain(),
            "teams": self.teams,
            "opposition": self.opposition,
            "neutrals": self.neutrals,
            "objectives": [self._objective(number, names, maker) for number in range(len(self.goal_ids))],
            "triggers": [self._trigger(maker) for _ in range(dice.choice((0, 0, 2, 5)))],
        }

    def _trigger(self, maker):
        """Few of those that end the game are kept, or most games would be over at once."""
        while True:
            trigger = maker.trigger()
            if self.dice.random() < 0.15 or not any(each["verb"] in ("win", "lose") for each in trigger["do"]):
                return trigger

    def _group(self, number):
        dice, at = self.dice, [self.floor.take_square() for _ in range(self.dice.randint(0, 2))]
        group = {"id": f"group-{number}", "card": dice.choice(self.hostiles), "at": at}
        return group | {"count": len(at) + dice.randint(0, 1), "reinforce": dice.random() < 0.3}

    def _terrain(self):
        dice, floor = self.dice, self.floor

        def patch():
            corner = Square.named(floor.any_square())
            return [corner.shifted(x, y).name for x in range(dice.randint(1, 4)) for y in range(dice.randint(1, 3))]

        heights = [
            {"inches": dice.choice((1, 2, 3, 5, 8)), "squares": patch(), "sheer": dice.random() < 0.4}
            for _ in range(dice.choice((0, 2, 6)))
        ]
        obstacles = [floor.any_square() for _ in range(dice.choice((0, 4, 16)))]
        return {"obstacles": obstacles, "heights": heights, "diagonals": dice.choice((None, None, None, "equal"))}

    def _names(self):
        groups, teams = [group["id"] for group in self.opposition], [team["id"] for team in self.teams]
        return {
            **{noun: self.floor.ids(part) for noun, part in (("area", "tiles"), ("door", "doors"))},
            "at": [self.floor.any_square()],
            "card": self.hostiles,
            "force": [None, *groups, *teams * self.skirmish],
            "group": groups,
            "marker": self.markers,
            "objective": self.goal_ids,
            "team": teams,
            "terminal": self.floor.ids("terminals"),
        }

    def _objective(self, number, names, maker):
        """Between rivals most are optional, so that most games run their course."""
        dice, kinds = self.dice, self.ruleset.objective_kinds
        name = dice.choice([name for name, kind in kinds.items() if not kind.target or names.get(kind.target)])
        kind = kinds[name]
        goal = {"id": self.goal_ids[number], "kind": name, "target": kind.target and dice.choice(names[kind.target])}
        sizes = {"count": dice.randint(2, 3), "turns": dice.randint(2, 3), "area": dice.choice(names["area"])}
        goal |= {field: value for field, value in sizes.items() if kind.takes(field) and dice.random() < 0.8}
        flags = {"hidden": True, "by_turn": dice.randint(2, 4), "reward": maker.reward()}
        flags |= {"after": self.goal_ids[:1], "team": dice.choice(names["team"])} if number else {}
        goal |= {"points": dice.randint(0, 3), "optional": (self.skirmish or number > 0) and dice.random() < 0.8}
        return goal | {flag: value for flag, value in flags.items() if dice.random() < 0.15}
