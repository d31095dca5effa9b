"""The steps between games, in their order."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from core.content.cards import Fact
from core.mission.model import Member, Team
from core.mission.rules import StoreKind
from core.play.camp import Aftermath, Camp
from core.play.campaigning import Condition, Fitness, Gauge, Pay
from core.play.debrief import Fate, TeamDebrief
from core.play.decisions import Steps
from core.play.dice import roll, roll_one
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line
from core.play.tabletop.campaigning import TabletopSteps
from core.rules.dice_tiers.campaigning import evidence, readings
from core.rules.dice_tiers.campaigning.careers import Careers
from core.rules.dice_tiers.campaigning.readings import LOST, Ending, ending_of
from core.rules.dice_tiers.campaigning.settings import CampaignRules
from core.rules.dice_tiers.cards import ATTRIBUTES, FighterCard, PowerCard
from core.rules.dice_tiers.options import TierOptions
from core.rules.dice_tiers.profile import KNOWS, health_of, powers_known, profile_of_member, shifts_of
from core.rules.dice_tiers.sharing import share_of
from core.rules.dice_tiers.state import Fighter, Floor, View
from core.rules.dice_tiers.teams import CHOSE, SETTLED, choices
from core.rules.dice_tiers.tiers import SIZES, dice_of, held
from core.script.wording import counted, listed, signed

INCOME = {61: 30, 41: 25, 26: 20, 16: 15, 11: 10, 6: 5}
"""By the least total of the survivors' Wits."""


class TierSteps(TabletopSteps[Floor, Fighter, TierOptions]):
    options, interlude_title = CampaignRules, "Debrief"
    caveat = "These steps follow the campaign of Hardwired 28 0.7.3-beta, by LuisMars, with rulings where it is silent."

    @cached_property
    def rules(self) -> CampaignRules:
        return CampaignRules.of(self.settings)

    @property
    def resale(self) -> int:
        return self.rules.resale

    @property
    def rest_price(self) -> int:
        return self.rules.lying_low

    def gauges(self, member: Member) -> Sequence[Gauge]:
        return readings.gauges(member, self.cards)

    def readings(self, position: View, model: Fighter) -> dict[str, int]:
        return readings.readings(position, model)

    def tallies(self, team: Team) -> Sequence[Gauge]:
        return readings.TALLIES

    def team_readings(self, position: View, team: str) -> dict[str, int]:
        share = share_of(position, team)
        return {each.id: min(each.most, getattr(share, each.id)) for each in readings.TALLIES}

    def finds(self, position: View, team: str) -> Sequence[str]:
        return share_of(position, team).items

    def tell_fate(self, fate: Fate) -> str:
        ending, merits = readings.ENDINGS[ending_of(fate)], _merits(fate)
        return f"{ending}, with {counted(merits, 'Merit')}" if merits else ending

    def pay(self, debrief: TeamDebrief) -> Sequence[Pay]:
        return [Pay("Found in the game", subs)] if (subs := debrief.tallies.get("subs")) else []

    def after_playing(self, condition: Condition, member: Member, fate: Fate) -> Condition:
        after = Counter(self.after_resting(condition))
        after["merits"] += _merits(fate)
        after.update({scar: fate.readings.get(scar, 0) for scar in readings.SCARS if self.rules.lasting_criticals})
        for power in self.cards.of(PowerCard):
            if fate.readings.get(LOST + power.id) and not after.pop(KNOWS + power.id, 0):
                after["forgot"] = 1
        if self.rules.fixed_choices and not after[SETTLED]:
            chosen = sorted(choices(self.cards.loadout(member.card, member.equipment)))
            after.update([SETTLED, *(CHOSE + card for card in chosen)])
        return dict(+after)

    def in_force(self, condition: Condition) -> Condition:
        return {part: amount for part, amount in condition.items() if part != SETTLED or self.rules.fixed_choices}

    def after_resting(self, condition: Condition) -> Condition:
        return {part: amount for part, amount in condition.items() if part not in ("benched", "shaken")}

    def interlude(self, camp: Camp, aftermath: Aftermath) -> Steps[None]:
        fates = {handle: fate for handle, fate in aftermath.fates.items() if handle in camp.members}
        careers = Careers(camp, self.cards)
        camp.stores["games"] = aftermath.number
        camp.step = "Evidence"
        yield from evidence.record(camp, aftermath.own)
        camp.step = "Income"
        yield from _earn(careers, [handle for handle, fate in fates.items() if ending_of(fate) < Ending.OUT])
        camp.step = "Losses"
        for handle, fate in fates.items():
            self._write_off(careers, handle, fate)
            if (ending := ending_of(fate)) is Ending.FLED:
                yield from _shake(careers, handle)
            elif ending >= Ending.OUT and self.rules.injury_rolls:
                yield from careers.injure(handle, 2 if ending is Ending.MAIMED else 0)
        camp.step = "Promotions"
        for handle in list(camp.members):
            yield from careers.promote(handle)
        camp.step = "Replacements"
        yield from careers.replace_the_dead()

    def standing(self, stores: Mapping[str, int]) -> Sequence[Fact]:
        kinds = evidence.kinds_held(stores)
        files = f"{len(kinds)} of 10 kinds" + (f": {listed(list(map(str, kinds)))}" if kinds else "")
        won = len(kinds) == len(evidence.KINDS)
        leads = Fact("Leads", str(stores.get("leads", 0)), False)
        return Fact("Evidence", "All ten kinds: the campaign is won" if won else files, False), leads

    def store_kinds(self) -> Mapping[str, StoreKind]:
        return evidence.STORES

    def fitness(self, member: Member) -> Fitness:
        condition = member.condition
        ailments = [f"{stat} {signed(steps)}" for stat, steps in shifts_of(condition).items() if steps < 0]
        ailments += [f"Starts {condition['shaken']} Health down"] if condition.get("shaken") else []
        ailments += ["Lost a power"] if condition.get("forgot") else []
        if condition.get("benched"):
            return Fitness((*ailments, "Misses a game"), f"{self.cards.name_of(member)} misses a game.")
        return Fitness(tuple(ailments))

    def figures(self, member: Member) -> Sequence[Fact]:
        own, shift = profile_of_member(self.cards, member), Counter(shifts_of(member.condition))
        card, (_, full_health) = own.card, health_of(own.card, member.condition)
        return [
            *(Fact(name, dice_of(own.tiers[name] + shift[name]), card.invented(name.lower())) for name in ATTRIBUTES),
            Fact("Health", str(full_health), card.invented("health")),
            Fact("Move", str(own.move(shift["Move"])), card.invented("move")),
            Fact("Armour", str(max(0, own.armour + shift["Armour"])), False),
            Fact("Merits", str(member.condition.get("merits", 0)), False, aside=True),
            *self._career(member),
        ]

    def _career(self, member: Member) -> Iterator[Fact]:
        if member.condition.get("boss"):
            yield Fact("Rank", "Boss", False, aside=True)
        if "Caster" in self.cards.get(member.card, FighterCard).traits:
            powers = listed([self.cards.name(power) for power in powers_known(self.cards, member)])
            yield Fact("Powers", powers or "None", False, aside=True)

    def _write_off(self, careers: Careers, handle: str, fate: Fate) -> None:
        member = careers.camp.members[handle]
        items = Counter(item.id for item in self.cards.loadout(member.card, member.equipment))
        lost = items & Counter({i: fate.readings.get(LOST + i, 0) for i in items if not self.cards.find(i, PowerCard)})
        if lost:
            careers.camp.members[handle] = member.but(equipment=tuple((items - lost).elements()))
            names = listed([f"the {self.cards.name(item)}" for item in lost.elements()])
            careers.camp.lines.append(Line(f"{careers.name(handle)} no longer has {names}."))


def _merits(fate: Fate) -> int:
    return 0 if ending_of(fate) is Ending.FLED else fate.readings.get("merits", 0)


def _earn(careers: Careers, survivors: list[str]) -> Steps[None]:
    dice = list[Die]()
    for handle in survivors:
        sides = SIZES[held(careers.tier(handle, "Wits"))]
        dice += [Die(sides, face) for face in (yield from roll(sides, 2, f"{careers.name(handle)}: Wits, for income"))]
    total = sum(die.face for die in dice)
    subs = next((subs for least, subs in INCOME.items() if total >= least), 0)
    careers.camp.money += subs
    throws = (Throw("The survivors’ Wits", tuple(dice), str(total)),) if dice else ()
    careers.camp.lines.append(Line(f"The survivors bring in {subs} subs.", throws=throws))


def _shake(careers: Careers, handle: str) -> Steps[None]:
    name = careers.name(handle)
    face = yield from roll_one(6, f"{name}: Health lost by Fleeing")
    careers.camp.change(handle, shaken=face)
    sentence = f"{name} fled, and starts the next game {face} Health down."
    careers.camp.lines.append(Line(sentence, throws=(Throw(name, (Die(6, face),)),)))
