"""How the scripted bot plays the Cyberwarfare phase."""

from core.play.decisions import Answer, Decision, Offer
from core.rules.human_interface.abilities import total
from core.rules.human_interface.bot import routes
from core.rules.human_interface.bot.fighting import chance_to_hit
from core.rules.human_interface.bot.plan import TERMINAL_KINDS, Plan
from core.rules.human_interface.cards import Program
from core.rules.human_interface.cyber import battles, network, terminals
from core.rules.human_interface.cyber.battles import Battle, Fighter
from core.rules.human_interface.secrets import Installed
from core.rules.human_interface.state import Model
from core.rules.human_interface.view import FACE_DOWN, SideView

_BOOSTERS_TO_KEEP = 2
_FOR_A_BATTLE = 7
"""In SR: a strong program, a booster and a boost."""
_RESERVE = 3
"""What it likes to keep for a defence."""
_LEAST_CHANCE, _LEAST_CHANCE_AT_RISK = 0.1, 0.25
"""For which it will start a battle, and one with a defender that might strike back."""


def affordable_bids(view: SideView, decision: Decision) -> list[Answer]:
    """Going first is not worth the means to fight a battle."""
    spare = max(0, view.network.resources - _FOR_A_BATTLE)
    return [answer for answer in decision.answers() if int(answer.target) <= spare]


def refill(view: SideView, decision: Decision) -> Answer:
    """Keeps its best few cards of each sort. While infected, it digs for a Defensive program."""
    tn = view.network
    hand = sorted((view.setup.programs[card] for card in tn.hand), key=lambda program: -program.strength)
    installed = [view.setup.programs[held.program] for held in tn.own().values()]
    infected, guarded = bool(tn.infections()), any(program.defensive for program in installed)
    kept = {
        "offensive": 1 if infected else 2,
        "defensive": 3 if infected else 0 if guarded else 1,
        "booster": _BOOSTERS_TO_KEEP,
        "Sniffer": 0,
    }
    for program in hand:
        sort = next((sort for sort in ("offensive", "defensive", "booster") if getattr(program, sort)), program.type)
        if sort in kept:
            kept[sort] -= 1
            if kept[sort] < 0 or (program.fights and program.install_cost > tn.resources + 1):
                return Answer("discard", program.id)
    return Answer("draw")


def choose_action(view: SideView, decision: Decision) -> Answer:
    """Resources first, then any infection, then the terminals that matter, and a rival with what is left."""
    tn, programs = view.network, view.setup.programs
    for offer in decision.offers:
        (card, *_) = offer.targets
        if offer.verb in ("use", "run") and _yield_of(programs[card]) > offer.cost:
            return offer.answers()[0]
    if purges := decision.offered("purge"):
        return purges[0].answers()[0]
    for offer in decision.offered("install"):
        (card,) = offer.targets
        if programs[card].type == "SR Booster" and _yield_of(programs[card]) > programs[card].running_cost:
            return offer.answers()[0]
    if (hacks := decision.offered("hack")) and (terminal := _terminal_to_attack(view, decision, hacks[0])):
        return Answer("hack", terminal)
    if (intrusions := decision.offered("intrude")) and tn.resources > _RESERVE:
        return intrusions[0].answers()[0]
    return _spend_the_rest(view, decision)


def _spend_the_rest(view: SideView, decision: Decision) -> Answer:
    """Resources are lost at the next check, so what is over goes on making ready or looking ahead."""
    tn, programs = view.network, view.setup.programs
    spare = tn.resources - _RESERVE * view.setup.skirmish
    ready = any(programs[held.program].defensive for held in tn.own().values())
    for offer in decision.offers:
        (card, *_) = offer.targets
        wanted = offer.verb in ("install", "guard") and (
            programs[card].defensive and (not ready if offer.verb == "install" else not view.garrison(offer.using))
        )
        if (wanted or (offer.verb == "sniff" and spare > 0)) and offer.cost <= spare:
            return offer.answers()[0]
    return Answer("end")


def _terminal_to_attack(view: SideView, decision: Decision, offer: Offer) -> str | None:
    """A lost battle may bring a counterattack, so a terminal that does not matter is attacked only from beside it."""
    hacker, plan = view.world.models[decision.actor], Plan(view)
    wanted = [goal.target for goal in plan.goals if goal.kind in TERMINAL_KINDS]
    chances = {terminal: chance for terminal in offer.targets if (chance := _chance_to_try(view, hacker, terminal))}
    detour = routes.detour(plan, hacker, plan.passable) if chances else 0

    def priority(terminal: str) -> tuple[bool, bool, float]:
        keys = plan.passable | view.setup.terminals[terminal].locks
        matters = terminal in wanted or bool(plan.unexplored) or routes.detour(plan, hacker, keys) < detour
        direct = not terminals.terminal_battle(view, hacker, terminal).penalty
        return (matters, direct, chances[terminal] ** len(view.defenders(terminal)))

    best = max(((priority(terminal), terminal) for terminal in chances), default=None)
    return best[1] if best and any(best[0][:2]) else None


def _chance_to_try(view: SideView, hacker: Model, terminal: str) -> float:
    """Of beating the first defender with all that it could afford, or 0 if that is too slight to be worth the cards."""
    battle, defenders, programs = (
        terminals.terminal_battle(view, hacker, terminal),
        view.defenders(terminal),
        view.setup.programs,
    )
    if not defenders:
        return 1.0
    foe, tn = defenders[0], view.network
    if foe.program == FACE_DOWN:
        possible = view.possible_defenders(foe.owner)
        defence, risky = round(sum(programs[card].strength for card in possible) / max(1, len(possible))), True
    else:
        defence = total(battles.terms(view, battle, Fighter(foe.owner, foe), defending=True))
        risky = programs[foe.program].offensive
    offers = battles.program_offers(view.setup, tn, lambda program: program.offensive)
    attack = max(
        _strength(view, battle, hacker, offer) + _most_added(view, tn.resources - offer.cost) for offer in offers
    )
    chance = chance_to_hit(view, attack - defence)
    if view.world.turn == view.setup.mission.turn_limit:
        return chance
    least = _LEAST_CHANCE_AT_RISK if risky and battle.penalty else _LEAST_CHANCE
    return chance if chance >= least else 0.0


def _strength(view: SideView, battle: Battle, hacker: Model, offer: Offer, *, defending: bool = False) -> int:
    (card,) = offer.targets
    held = view.network.held(network.space_named(offer.using)) if offer.verb == "run" else Installed(card, view.side)
    return total(battles.terms(view, battle, Fighter(view.side, held, hacker), defending=defending))


def _most_added(view: SideView, spare: int) -> int:
    """By a booster from the hand, and by boosting with what is left."""
    boosters = (program for card in view.network.hand if (program := view.setup.programs[card]).booster)
    options = [(0, 0), *((each.strength, each.install_cost) for each in boosters if each.install_cost <= spare)]
    return max(strength + min(battles.MOST_BOOST, spare - cost) for strength, cost in options)


def _yield_of(program: Program) -> int:
    """What an SR Booster is worth, in SR. One that costs Cybershock or noise is worth less."""
    effects = [effect for rule in program.abilities if rule.when == "use" for effect in rule.do]
    return sum(
        (effect.amount or 0) if effect.verb == "resources" else -(effect.verb != "alarm" or (effect.amount or 0) > 0)
        for effect in effects
    )


def choose_program(view: SideView, decision: Decision) -> Answer:
    """The one that would be strongest once this battle's share of the resources is spent on it."""
    about, hacker = decision.about, view.world.models[decision.actor]
    share = view.network.resources // _battles_left(view, about["battle"])

    def strength(offer: Offer) -> float:
        spare = share - offer.cost
        added = _most_added(view, spare) + spare / 10 if spare > 0 else 1.5 * spare
        return _strength(view, about["battle"], hacker, offer, defending=about["defending"]) + added

    best = max((offer for offer in decision.offers if offer.verb in ("play", "run")), key=strength, default=None)
    return (best or decision.offers[0]).answers()[0]


def choose_booster(view: SideView, decision: Decision) -> Answer:
    spare = view.network.resources - _kept_back(view, decision)
    boosters = [answer for offer in decision.offered("play") if offer.cost <= spare for answer in offer.answers()]
    return max(boosters, key=lambda answer: view.setup.programs[answer.target].strength, default=Answer("none"))


def choose_boost(view: SideView, decision: Decision) -> Answer:
    spare = max(0, view.network.resources - _kept_back(view, decision))
    return Answer("boost", str(min(spare, len(decision.offers[0].targets) - 1)))


def choose_peeks(view: SideView, decision: Decision) -> Answer:
    return Answer("pay", str(max(1, min(2, view.network.resources - _RESERVE * view.setup.skirmish))))


def _battles_left(view: SideView, battle: Battle) -> int:
    return max(1, len(view.defenders(battle.target))) if battle.kind == "terminal" else 1


def _kept_back(view: SideView, decision: Decision) -> int:
    """Enough to run the program again, with a booster, against each defender after this one."""
    installed = view.network.held(decision.about["space"])
    again = network.running_cost(view.setup, installed) + (not installed.booster)
    return again * (_battles_left(view, decision.about["battle"]) - 1)
