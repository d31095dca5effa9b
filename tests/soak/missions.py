"""Small and middling missions made from a seed, which between them use every part of the rules."""

from random import Random

from core.mission.file import read_mission, shipped_missions
from core.mission.kinds import OBJECTIVE_KINDS
from core.mission.model import Mission
from core.rules.human_interface.options import HouseRules
from tests.soak import forces
from tests.soak.boards import Floor
from tests.soak.triggers import TriggerMaker

_SHIPPED_EVERY = 20
_EVENT_DECKS = ["tactical-response", "collateral-damage", "unexpected-events", "hidden-objectives"]


def mission(seed):
    """Now and then it is one of those that are shipped, with random options."""
    dice = Random(f"mission/{seed}")
    if seed % _SHIPPED_EVERY:
        return Mission.model_validate(Draft(dice).contents())
    paths = shipped_missions("human-interface")
    shipped = read_mission(paths[seed // _SHIPPED_EVERY % len(paths)])
    return shipped.but(options=shipped.options | options(dice))


def options(dice):
    share, chosen = dice.choice((0.1, 0.3, 0.6)), {}
    for field in HouseRules.model_fields.values():
        if dice.random() < share:
            chosen[field.alias] = not field.default if field.annotation is bool else dice.randint(1, 2)
    return chosen


class Draft:
    def __init__(self, dice):
        self.dice = dice
        self.floor = floor = Floor(dice)
        self.skirmish = dice.random() < 0.45
        self.turn_limit = dice.randint(3, 7)
        names = ("red", "blue") if self.skirmish or dice.random() < 0.1 else ("red",)
        self.teams = [{"id": name, "members": forces.members(dice, skirmish=self.skirmish)} for name in names]
        for team in self.teams:
            base = floor.any_square()
            for _ in team["members"]:
                floor.mark("start", base, team=team["id"])
            floor.mark("exit", team=dice.choice((None, team["id"])))
        self.markers = [floor.mark("objective") for _ in range(dice.randint(1, 2))]
        for _ in range(dice.randint(1, 2)):
            floor.mark("entry")
        self.opposition = forces.opposition(dice, floor)
        self.neutrals = [
            {"id": f"neutral-{number}", "card": dice.choice(forces.NEUTRALS).id, "at": floor.take_square()}
            for number in range(dice.choice((0, 1, 1, 2)))
        ]
        self.goal_ids = [f"goal-{number}" for number in range(dice.randint(1, 4))]

    def contents(self):
        names = self._names()
        maker = TriggerMaker(self.dice, forces.RULESET.vocabulary, names)
        return {
            "title": "Soak",
            "mode": "skirmish" if self.skirmish else "co-op",
            "turn_limit": self.turn_limit,
            "options": options(self.dice),
            "board": self.floor.layout,
            "teams": self.teams,
            "opposition": self.opposition,
            "neutrals": self.neutrals,
            "objectives": [self._objective(number, names, maker) for number in range(len(self.goal_ids))],
            "triggers": [maker.trigger() for _ in range(self.dice.choice((0, 2, 4, 6)))],
        }

    def _names(self):
        groups, teams = [group["id"] for group in self.opposition], [team["id"] for team in self.teams]
        return {
            "area": self.floor.ids("tiles"),
            "at": [self.floor.any_square()],
            "card": [card.id for card in forces.OPFOR],
            "deck": _EVENT_DECKS,
            "door": self.floor.ids("doors"),
            "force": [None, *groups, *teams * self.skirmish],
            "group": groups,
            "marker": self.markers,
            "neutral": [neutral["id"] for neutral in self.neutrals],
            "objective": self.goal_ids,
            "team": teams,
            "terminal": self.floor.ids("terminals"),
        }

    def _objective(self, number, names, maker):
        """The first is always required, and for every team."""
        dice = self.dice
        name = dice.choice([name for name, kind in OBJECTIVE_KINDS.items() if not kind.target or names[kind.target]])
        kind = OBJECTIVE_KINDS[name]
        goal = {"id": self.goal_ids[number], "kind": name, "target": kind.target and dice.choice(names[kind.target])}
        sizes = {"count": dice.randint(1, 2), "turns": dice.randint(1, 3), "area": dice.choice(names["area"])}
        goal |= {field: value for field, value in sizes.items() if kind.takes(field) and dice.random() < 0.6}
        flags = {"hidden": True, "by_turn": dice.randint(3, self.turn_limit), "points": 2, "reward": maker.reward()}
        if number:
            # In a skirmish any but the first may be for one team, and the other could not wait for it.
            flags |= {"optional": True, "after": [dice.choice(self.goal_ids[: 1 if self.skirmish else number])]}
            flags |= {"team": dice.choice(names["team"])} if self.skirmish else {}
        return goal | {flag: value for flag, value in flags.items() if dice.random() < 0.3}
