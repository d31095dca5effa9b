"""The house rules between games. The published rules have none of this, and every figure is invented."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Annotated

from pydantic import Field

from core.content.cards import Fact
from core.mission.model import Member, Team
from core.mission.options import Options
from core.play.camp import Aftermath, Camp
from core.play.campaigning import Condition, Fitness, Gauge, Pay, Treatment, shown_as
from core.play.debrief import Fate, TeamDebrief
from core.play.decisions import Steps
from core.play.dice import roll_one
from core.play.presentation.dice import Die, Throw
from core.play.presentation.lines import Line, Tone
from core.play.tabletop.campaigning import TabletopSteps
from core.rules.infinity_hacking import d20
from core.rules.infinity_hacking.cards import ProfileCard
from core.rules.infinity_hacking.options import HackingOptions
from core.rules.infinity_hacking.profiles import profile, profile_of
from core.rules.infinity_hacking.showing.dashboards import figures
from core.rules.infinity_hacking.state import (
    INTEL,
    MOST_INTEL,
    MOST_TRAINING,
    RECOVERING,
    TRAINING,
    Firefight,
    Trooper,
    View,
)
from core.script.wording import counted

_FATES = _STANDING, _UNCONSCIOUS, _DEAD = "Came through", "Unconscious", "Dead"
_MOST_DATA = 3

Points = Annotated[int, Field(ge=0, le=9999)]


class CampaignRules(Options):
    pay_for_a_win: Annotated[Points, shown_as("For a win", "Pay")] = 20
    """Points to spend, for winning a game."""
    pay_for_playing: Annotated[Points, shown_as("For a draw or a loss", "Pay")] = 12
    """Points to spend, for a game that is not won."""
    price_of_data: Annotated[Points, shown_as("For data that is sold", "Pay")] = 5
    """Points for the data from one terminal."""
    recovery_games: Annotated[int, Field(ge=0, le=9), shown_as("Games missed", "Casualties")] = 1
    """How many games a trooper misses after being killed, or after failing to come round."""
    price_of_recovery: Annotated[Points, shown_as("Miss one game fewer", "Casualties")] = 8
    """Points for each game that a trooper no longer has to miss."""
    lying_low: Annotated[Points, shown_as("Price of lying low", "Casualties")] = 20
    """Points for the whole team to rest for as long as one game takes."""
    resale: Annotated[int, Field(ge=0, le=100), shown_as("Returned on a sale", "Trading")] = 50
    """The percentage of its price that anything sells for."""


class HackingSteps(TabletopSteps[Firefight, Trooper, HackingOptions]):
    options = CampaignRules
    caveat = "House rules. The rules that this game follows have no campaign, so all of it is invented."
    clinic, interlude_title = "Field hospital", "Debriefing"

    @cached_property
    def rules(self) -> CampaignRules:
        return CampaignRules.of(self.settings)

    @property
    def resale(self) -> int:
        return self.rules.resale

    @property
    def rest_price(self) -> int:
        return self.rules.lying_low

    def readings(self, position: View, model: Trooper) -> dict[str, int]:
        beyond = model.lost - profile(position, model).card.wounds
        return {"fate": 0 if beyond < 0 else 1 if beyond == 0 else 2}

    def team_readings(self, position: View, team: str) -> dict[str, int]:
        return {"terminals": min(_MOST_DATA, list(position.world.control.values()).count(team))}

    def gauges(self, member: Member) -> Sequence[Gauge]:
        return [Gauge("fate", "At the end", 0, len(_FATES) - 1, _FATES)]

    def tallies(self, team: Team) -> Sequence[Gauge]:
        return [Gauge("terminals", "Terminals held", 0, _MOST_DATA)]

    def tell_fate(self, fate: Fate) -> str:
        return _FATES[max(0, min(fate.readings.get("fate", 0), len(_FATES) - 1))]

    def pay(self, debrief: TeamDebrief) -> Sequence[Pay]:
        won = debrief.result == "win"
        return [Pay("A win", self.rules.pay_for_a_win) if won else Pay("Taking part", self.rules.pay_for_playing)]

    def after_playing(self, condition: Condition, member: Member, fate: Fate) -> Condition:
        return _missing(condition, self.rules.recovery_games) if self.tell_fate(fate) == _DEAD else condition

    def after_resting(self, condition: Condition) -> Condition:
        return _missing(condition, condition.get(RECOVERING, 0) - 1)

    def in_force(self, condition: Condition) -> Condition:
        return condition if self.rules.recovery_games else _missing(condition, 0)

    def treatments(self, condition: Condition) -> Sequence[Treatment]:
        hasten = Treatment("hasten", "Miss one game fewer", self.rules.price_of_recovery)
        return [hasten] if RECOVERING in condition else []

    def after_treatment(self, condition: Condition, treatment: str) -> Condition:
        return self.after_resting(condition)

    def fitness(self, member: Member) -> Fitness:
        if not (games := member.condition.get(RECOVERING, 0)):
            return Fitness()
        name = self.cards.name_of(member)
        return Fitness((f"Misses {counted(games, 'game')}",), f"{name} must miss {counted(games, 'game')} to recover.")

    def figures(self, member: Member) -> Sequence[Fact]:
        training = min(member.condition.get(TRAINING, 0), MOST_TRAINING)
        return figures(profile_of(self.cards, member.card, member.equipment, training))

    def standing(self, stores: Mapping[str, int]) -> Sequence[Fact]:
        intel = min(stores.get(INTEL, 0), MOST_INTEL)
        return [Fact("Intel", f"{counted(intel, 'more Order')} in the first turn" if intel else "None", False)]

    def interlude(self, camp: Camp, aftermath: Aftermath) -> Steps[None]:
        camp.step = "Casualties"
        for handle, fate in aftermath.fates.items():
            if handle in camp.members and self.tell_fate(fate) == _UNCONSCIOUS and self.rules.recovery_games:
                yield from self._come_round(camp, handle)
        camp.step = "Data"
        if camp.stores.pop(INTEL, 0):
            camp.lines.append(Line("The team’s Intel has been used up.", Tone.QUIET))
        terminals = min(aftermath.own.tallies.get("terminals", 0), _MOST_DATA)
        for number in range(1, terminals + 1):
            yield from self._use_data(camp, f"Data from terminal {number} of {terminals}")

    def _come_round(self, camp: Camp, handle: str) -> Steps[None]:
        member, games = camp.members[handle], self.rules.recovery_games
        physique = self.cards.get(member.card, ProfileCard).ph
        face = yield from roll_one(d20.SIDES, f"{member.name}: PH roll to come round")
        if not (fit := face <= physique):
            camp.change(handle, **{RECOVERING: games})
        throw = Throw(member.name, (Die(d20.SIDES, face, "hit" if fit else "miss"),), f"{physique} or less")
        sentence = f"{member.name} {'is fit for the next game' if fit else 'misses ' + counted(games, 'game')}."
        camp.lines.append(Line(sentence, Tone.GOOD if fit else Tone.BAD, throws=(throw,)))

    def _use_data(self, camp: Camp, title: str) -> Steps[None]:
        price = self.rules.price_of_data
        pupils = {h: m.name for h, m in camp.members.items() if m.condition.get(TRAINING, 0) < MOST_TRAINING}
        uses = {"sell": f"Sell it\nFor {counted(price, 'point')}."}
        if camp.stores[INTEL] < MOST_INTEL:
            uses["intel"] = "Keep it as Intel\nOne more Order in the first turn of the next game."
        if pupils:
            uses["train"] = f"Train a trooper\n+1 WIP for good, up to +{MOST_TRAINING}."
        use = yield from camp.choose(title, uses)
        if use == "sell":
            camp.money += price
            camp.lines.append(Line(f"The data sells for {counted(price, 'point')}."))
        elif use == "intel":
            camp.stores[INTEL] += 1
            camp.lines.append(Line("The data is kept as Intel."))
        else:
            handle = yield from camp.choose("Who trains?", pupils)
            camp.change(handle, **{TRAINING: 1})
            camp.lines.append(Line(f"{pupils[handle]} gains +1 WIP.", Tone.GOOD))


def _missing(condition: Condition, games: int) -> Condition:
    return {name: amount for name, amount in {**condition, RECOVERING: games}.items() if amount > 0}
