"""Pay, loot, wounds, Cybershock and the clinic."""

from collections.abc import Mapping, Sequence

from pydantic import JsonValue

from core.content.cards import Fact
from core.content.catalogue import Catalogue
from core.mission.model import Member
from core.play.campaigning import CampaignSteps, Condition, Fitness, Gauge, Pay, Treatment
from core.play.debrief import Debrief, Fate, TeamDebrief
from core.play.game import AnyGame
from core.rules.human_interface.campaigning.debriefing import CRIPPLED, HEALTHY, STATES, UNCONSCIOUS, debrief
from core.rules.human_interface.campaigning.figures import figures
from core.rules.human_interface.campaigning.health import Health
from core.rules.human_interface.campaigning.settings import CampaignRules
from core.rules.human_interface.cards import Equipment, IdCard
from core.rules.human_interface.teams import CYBERPSYCHOSIS, starting_cybershock
from core.script.wording import counted


class HumanInterfaceSteps(CampaignSteps):
    options = CampaignRules
    caveat = "The rulebook has no rules between missions. These are house rules, and none of them is official."
    clinic = "Clinic"

    def __init__(self, settings: Mapping[str, JsonValue], cards: Catalogue) -> None:
        super().__init__(settings, cards)
        self._rules = CampaignRules.of(settings)

    @property
    def resale(self) -> int:
        return self._rules.resale

    @property
    def rest_price(self) -> int:
        return self._rules.lying_low

    def debrief(self, game: AnyGame) -> Debrief:
        return debrief(game)

    def gauges(self, member: Member) -> Sequence[Gauge]:
        card, equipment = self._cards_of(member)
        start = Health.carried(member.condition).at_the_start(card, equipment)
        gone = card.full_wounds(start.crippled) - start.wounds
        return (
            Gauge("state", "State", CRIPPLED if start.crippled else HEALTHY, UNCONSCIOUS, STATES),
            Gauge("wounds", "Wounds on that side", gone, max(card.wounds, card.crippled_wounds, 1) - 1),
            Gauge("cybershock", "Cybershock", min(start.cybershock, CYBERPSYCHOSIS - 1), CYBERPSYCHOSIS),
        )

    def tell_fate(self, fate: Fate) -> str:
        state, wounds, cybershock = _readings(fate)
        if cybershock >= CYBERPSYCHOSIS:
            return "Cyberpsychosis"
        harm = [STATES[state]] * (state != HEALTHY) + [counted(wounds, "wound")] * (wounds > 0 and state != UNCONSCIOUS)
        return ", ".join(harm) or "Unhurt"

    def pay(self, debrief: TeamDebrief) -> Sequence[Pay]:
        rules = self._rules
        purses = {"win": rules.pay_for_a_win, "draw": rules.pay_for_a_draw, "loss": rules.pay_for_a_loss}
        lines = (
            Pay(f"Pay for a {debrief.result}", purses[debrief.result]),
            Pay(f"Pay for {counted(len(debrief.met), 'objective')}", len(debrief.met) * rules.pay_per_objective),
        )
        return [line for line in lines if line.amount]

    def loot(self, debrief: TeamDebrief) -> Sequence[str]:
        return debrief.loot if self._rules.keep_loot else ()

    def after_playing(self, condition: Condition, member: Member, fate: Fate) -> Condition:
        if Health.carried(self.in_force(condition)).lost:
            return condition
        (state, wounds, cybershock), (card, equipment) = _readings(fate), self._cards_of(member)
        turned = cybershock >= CYBERPSYCHOSIS
        if turned and self._rules.lose_cyberpsychos:
            return Health(lost=1).condition
        dial = max(1, card.full_wounds(crippled=state != HEALTHY))
        health = Health(
            crippled=int(state != HEALTHY),
            wounds=dial - 1 if state == UNCONSCIOUS else min(wounds, dial - 1),
            cybershock=max(0, min(cybershock, CYBERPSYCHOSIS - 1) - starting_cybershock(card, equipment)),
            rest=self._rules.recovery_games * (turned or state == UNCONSCIOUS),
        )
        then, now = (Health.carried(self.in_force(each)) for each in (member.condition, condition))
        return self.in_force((health if now == then else health.shifted(then, now, card)).condition)

    def after_resting(self, condition: Condition) -> Condition:
        health, healed = Health.carried(condition), self._rules.healed_by_resting
        return health._replace(
            crippled=health.crippled if health.wounds or not healed else 0,
            wounds=max(0, health.wounds - healed),
            rest=max(0, health.rest - 1),
        ).condition

    def in_force(self, condition: Condition) -> Condition:
        health, rules = Health.carried(condition), self._rules
        return Health(
            health.crippled * rules.carry_wounds,
            health.wounds * rules.carry_wounds,
            health.cybershock * rules.carry_cybershock,
            min(health.rest, rules.recovery_games),
            health.lost * rules.lose_cyberpsychos,
        ).condition

    def treatments(self, condition: Condition) -> Sequence[Treatment]:
        health, rules = Health.carried(condition), self._rules
        wounds, cybershock = health.wounds, health.cybershock
        offers = (
            (wounds, Treatment("wound", "Heal 1 wound", rules.price_of_a_wound)),
            (wounds > 1, Treatment("wounds", f"Heal {wounds} wounds", wounds * rules.price_of_a_wound)),
            (health.crippled, Treatment("surgery", "Turn Healthy", rules.price_of_surgery)),
            (cybershock, Treatment("therapy", "Remove 1 Cybershock", rules.price_of_therapy)),
            (cybershock > 1, Treatment("cure", f"Remove {cybershock} Cybershock", cybershock * rules.price_of_therapy)),
            (health.rest, Treatment("recovery", "Miss one game fewer", rules.price_of_a_quick_recovery)),
        )
        return [treatment for needed, treatment in offers if needed]

    def after_treatment(self, condition: Condition, treatment: str) -> Condition:
        health = Health.carried(condition)
        changes: dict[str, dict[str, int]] = {
            "wound": {"wounds": max(0, health.wounds - 1)},
            "wounds": {"wounds": 0},
            "surgery": {"crippled": 0, "wounds": 0},
            "therapy": {"cybershock": max(0, health.cybershock - 1)},
            "cure": {"cybershock": 0},
            "recovery": {"rest": max(0, health.rest - 1)},
        }
        return health._replace(**changes.get(treatment, {})).condition

    def fitness(self, member: Member) -> Fitness:
        health, name = Health.carried(member.condition), self.cards.name_of(member)
        if health.lost:
            return Fitness(("Lost to cyberpsychosis",), f"{name} has been lost to cyberpsychosis.", lost=True)
        games = counted(health.rest, "game")
        ailments = (
            (health.rest, f"Out for {games}"),
            (health.crippled, "Crippled"),
            (health.wounds, counted(health.wounds, "wound")),
            (health.cybershock, f"+{health.cybershock} Cybershock"),
        )
        bar = f"{name} is recovering, and has {games} to sit out." if health.rest else ""
        return Fitness(tuple(words for has, words in ailments if has), bar)

    def figures(self, member: Member) -> Sequence[Fact]:
        return figures(self.cards, *self._cards_of(member), Health.carried(member.condition))

    def _cards_of(self, member: Member) -> tuple[IdCard, list[Equipment]]:
        carried = self.cards.loadout(member.card, member.equipment)
        return self.cards.get(member.card, IdCard), [item for item in carried if isinstance(item, Equipment)]


def _readings(fate: Fate) -> tuple[int, int, int]:
    state, wounds, cybershock = (max(0, fate.readings.get(gauge, 0)) for gauge in ("state", "wounds", "cybershock"))
    return min(state, UNCONSCIOUS), wounds, cybershock
