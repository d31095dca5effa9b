"""The steps between games."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from core.content.cards import Fact
from core.mission.model import Member, Team
from core.mission.rules import StoreKind
from core.mission.squads import squad_cost
from core.play.camp import Aftermath, Camp
from core.play.campaigning import Condition, Fitness, Gauge, Pay
from core.play.debrief import Fate, TeamDebrief
from core.play.decisions import Steps
from core.play.tabletop.campaigning import TabletopSteps
from core.rules.fallout_factions import growth, stores, wording
from core.rules.fallout_factions.campaigning import actions, quests, readings, spoils, training, wounded
from core.rules.fallout_factions.campaigning.readings import FATE, FATES
from core.rules.fallout_factions.campaigning.settings import StoryRules
from core.rules.fallout_factions.campaigning.story import Story
from core.rules.fallout_factions.options import HouseRules
from core.rules.fallout_factions.profile import profile_of
from core.rules.fallout_factions.showing.dice import plain_throw
from core.rules.fallout_factions.state import Fighter, Position, Wasteland
from core.script.wording import counted, sentence_case


class StoryPhase(TabletopSteps[Wasteland, Fighter, HouseRules]):
    options = StoryRules
    caveat = "These follow the starter rulebook. The Locations’ names, the Quest and the weapon changes are invented."
    interlude_title = "Story Phase"

    @cached_property
    def rules(self) -> StoryRules:
        return StoryRules.of(self.settings)

    @property
    def resale(self) -> int:
        return self.rules.resale

    def gauges(self, member: Member) -> Sequence[Gauge]:
        return (FATE,)

    def readings(self, position: Position, model: Fighter) -> dict[str, int]:
        return {FATE.id: FATES[model.fate]}

    def tallies(self, team: Team) -> Sequence[Gauge]:
        return list(readings.tallies(team, self.cards))

    def team_readings(self, position: Position, team: str) -> dict[str, int]:
        return readings.team_readings(position, team)

    def tell_fate(self, fate: Fate) -> str:
        return FATE.words[fate.readings.get(FATE.id, 0)]

    def pay(self, debrief: TeamDebrief) -> Sequence[Pay]:
        return [Pay("Caps found", caps)] if (caps := debrief.tallies.get("caps")) else []

    def after_playing(self, condition: Condition, member: Member, fate: Fate) -> Condition:
        return condition

    def after_resting(self, condition: Condition) -> Condition:
        return {name: amount for name, amount in condition.items() if name != growth.ABSENT}

    def store_kinds(self) -> Mapping[str, StoreKind]:
        kinds = {
            stores.EXPERIENCE: StoreKind("Experience", "Spent on Upgrades, in Crew Training.", 999),
            stores.PARTS: StoreKind("Parts", "Spent on changes to weapons.", 999),
        }
        for place, name in stores.LOCATIONS.items():
            kinds[stores.control(place)] = StoreKind(f"Control in {name}", "Each is a die when Bartering.", 12)
        return kinds

    def why_not_hire(self, held: Mapping[str, int]) -> str:
        if stores.in_campaign(held) and not self.rules.open_market:
            return "A crew that has a Home Turf takes on models only with the Recruit Story Action."
        return ""

    def interlude(self, camp: Camp, aftermath: Aftermath) -> Steps[None]:
        story, seasoned = Story(camp, aftermath, self.cards, self.rules), stores.in_campaign(camp.stores)
        camp.step = "Take stock"
        spoils.take_stock(story)
        if seasoned:
            quests.advance(story)
        camp.step = "Treat the wounded" if seasoned else "Home Turf"
        yield from wounded.treat(story) if seasoned else spoils.settle(story)
        camp.step = "Rewards"
        yield from spoils.rewards(story)
        camp.step = "Chems"
        yield from spoils.clear_out_chems(story)
        camp.step = "Story Actions"
        yield from actions.take_actions(story)
        camp.step = "Quest and Reputation"
        yield from quests.complete(story)
        story.say(f"The crew’s Reputation is {squad_cost([*camp.members.values(), *camp.recruits], self.cards)}.")
        if not camp.stores[stores.RETIRED]:
            camp.step = "The next game"
            (face,) = yield from story.roll(1, "The next scenario")
            camp.stores[stores.NEXT_SCENARIO] = face
            story.say(f"The scenario die shows {face}. {_scenario(face)}.", plain_throw("Scenario", [face]))
            yield from spoils.buy_chems(story)

    def standing(self, held: Mapping[str, int]) -> Sequence[Fact]:
        facts = [
            Fact("Tier", f"{stores.tier_of(held)}{', retired' if held.get(stores.RETIRED) else ''}", False),
            Fact("Experience", str(held.get(stores.EXPERIENCE, 0)), False),
            Fact("Parts", str(held.get(stores.PARTS, 0)), False),
        ]
        if doses := stores.doses(held, self.cards):
            facts.append(Fact("Chems", ", ".join(f"{self.cards.name(c)} ×{n}" for c, n in doses.items()), False))
        return [*facts, *_prospects(held)] if stores.in_campaign(held) else facts

    def fitness(self, member: Member) -> Fitness:
        ailments = tuple(f"{stat} −1" for stat in growth.serious_injuries(member.condition))
        if member.condition.get(growth.ABSENT):
            return Fitness((*ailments, "Absent"), f"{self.cards.name_of(member)} misses the next game.")
        return Fitness(ailments)

    def figures(self, member: Member) -> Sequence[Fact]:
        own, condition = profile_of(self.cards, member), member.condition
        stats = [Fact(wording.initial(s), str(value), own.card.invented(s.lower())) for s, value in own.stats.items()]
        gains: list[str] = [*growth.learnt_perks(condition)]
        gains += (training.change_words(self.cards.name(w), change) for change, w in growth.weapon_changes(condition))
        return [*stats, Fact("Extras", ", ".join(gains) or "None", False, aside=True)]


def _prospects(held: stores.Stores) -> Iterator[Fact]:
    for place, name in stores.LOCATIONS.items():
        control, points = held.get(stores.control(place), 0), held.get(stores.scouting(place), 0)
        has = {
            "Home Turf": held[stores.HOME] == place,
            f"{control} Control": control,
            counted(points, "Scouting Point"): points,
        }
        if parts := [words for words, amount in has.items() if amount]:
            yield Fact(sentence_case(name), ", ".join(parts), True)
    if not held.get(stores.RETIRED):
        yield from (Fact(goal.words, f"{goal.done} of {goal.needed}", True) for goal in quests.goals(held))
        if face := held.get(stores.NEXT_SCENARIO):
            yield Fact("Next scenario", _scenario(face), False)


def _scenario(face: int) -> str:
    """Two crews have a die each, and only one can count."""
    chooser = stores.scenario_chooser(face, "it", "its rival")
    return f"If this crew has less Reputation, {f'{chooser} chooses and attacks' if chooser else 'a Skirmish'}"
