"""Snowballs, as the rest of Breachplan sees it."""

from pathlib import Path
from typing import ClassVar

from core.content.cards import Fact
from core.mission.features import Feature
from core.mission.model import Member
from core.mission.options import Options
from core.mission.rules import TeamRule
from core.play.calculator.questions import Calculator
from core.play.calculator.reckoning import Bar, Chart, Reckoning, likelihood
from core.play.campaigning import Fitness, Gauge, Pay
from core.play.dice import roll_one
from core.play.odds import OddsQuestion
from core.play.paperwork import Chit, Paperwork, Point, Topic, Track
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line
from core.play.tabletop.campaigning import TabletopSteps
from core.play.tabletop.ruleset import TabletopRuleset
from core.play.tabletop.scenario import Parts
from core.play.tabletop.words import vocabulary
from tests.snowballs.rules import ChildCard, Snowfight, SnowOptions, hit_chance
from tests.snowballs.table import SnowDesigner, SnowEvents, SnowPresenter, scripted_answer


class ThrowOdds(OddsQuestion):
    needs: int

    def chances(self, cards):
        return {"hit": hit_chance(self.needs), "miss": 1 - hit_chance(self.needs)}


def a_throw(cards, form):
    chances = ThrowOdds(needs=form.number("Needs", 1, 7, 4)).chances(cards)
    chart = Chart("A throw", tuple(Bar(name.capitalize(), chance) for name, chance in chances.items()))
    return Reckoning("One snowball", (likelihood("to hit", chances["hit"]),), chart)


class SnowCalculator(Calculator):
    questions: ClassVar = {"A throw": a_throw}


class SnowPaperwork(Paperwork):
    def reference(self, mission):
        return [Topic("An activation", [Point("Run", "Up to 5 inches."), Point("Throw", "Roll a d6 against Aim.")])]

    def chits(self, mission):
        return [Chit("Done", "check-bold", sum(len(team.members) for team in mission.teams), "muted")]

    def tracks(self, member):
        card = self.cards[member.card]
        return [Track("Dry coats", range(card.coats, 0, -1), card.coats, card.invented("coats"))]


class SnowDays(TabletopSteps):
    """A child who went home may catch a cold, and a gang may swap pocket money for a sledge."""

    options, caveat, interlude_title, resale = Options, "An example.", "Teatime", 50

    def readings(self, position, model):
        return {"home": int(not model.standing)}

    def gauges(self, member):
        return [Gauge("home", "Fate", 0, 1, ("Stayed out", "Went home"))]

    def tell_fate(self, fate):
        return "Went home" if fate.readings.get("home") else "Stayed out"

    def pay(self, debrief):
        return [Pay("Pocket money", 10 if debrief.result == "win" else 5)]

    def after_playing(self, condition, member, fate):
        return condition

    def after_resting(self, condition):
        return {}

    def interlude(self, camp, aftermath):
        for handle, fate in aftermath.fates.items():
            if fate.readings.get("home") and handle in camp.members:
                name = camp.members[handle].name
                face = yield from roll_one(6, f"{name}: a cold")
                camp.change(handle, cold=int(face == 1))
                throw = Throw(name, (Die(6, face),), "A cold on a 1")
                camp.lines.append(Line(f"{name} {'catches a cold' if face == 1 else 'warms up'}.", throws=(throw,)))
        if camp.money >= 5 and (yield from camp.choose("The shop", {"no": "Save up", "yes": "Buy a sledge"})) == "yes":
            camp.money -= 5
            camp.stores["sledges"] += 1
            camp.lines.append(Line("The gang buys a sledge."))

    def standing(self, stores):
        return [Fact("Sledges", str(stores.get("sledges", 0)), placeholder=False)]

    def fitness(self, member):
        return Fitness(("A cold",), f"{member.name} is in bed.") if member.condition.get("cold") else Fitness()

    def figures(self, member):
        return self.cards[member.card].face().stats


class Snowballs(TabletopRuleset):
    id, title, pitch = "snowballs", "Snowballs", "Two gangs of children, and a yard full of snow."
    pack_folder = Path(__file__).parent
    card_kinds: ClassVar = {"character": ChildCard}
    features = frozenset({Feature.DICE, Feature.DIAGONALS, Feature.OBSTACLES, Feature.HEIGHTS})
    vocabulary = vocabulary("soaking")
    options = SnowOptions
    parts = Parts(Snowfight(), scripted_answer, SnowPresenter, (SnowEvents,), SnowDesigner)
    odds_tests: ClassVar = {"throw": ThrowOdds}
    calculator, paperwork, campaign_steps = SnowCalculator, SnowPaperwork, SnowDays
    currency, starting_budget = "pence", 30
    standard_team = (Member(card="big-kid"), Member(card="little-kid"))

    def loadout_faults(self, model, equipment, *, opposition=False, condition=None):
        return []

    def team_rules(self, models, team=None):
        return [TeamRule("At most 4 children", str(len(models)), "A gang has at most 4 children." * (len(models) > 4))]
