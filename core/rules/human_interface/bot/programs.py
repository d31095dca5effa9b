"""How the scripted bot plays the Cyberwarfare phase."""

from core.play.decisions import Answer, Decision, Offer
from core.rules.human_interface.bot import hacking, routes
from core.rules.human_interface.bot.briefing import TERMINAL_KINDS
from core.rules.human_interface.bot.plan import Plan, union
from core.rules.human_interface.cards import Program
from core.rules.human_interface.cyber import battles, intrusion, network, terminals
from core.rules.human_interface.secrets import FACE_DOWN
from core.rules.human_interface.state import Model
from core.rules.human_interface.view import SideView

_BOOSTERS_TO_KEEP = 2
_FOR_A_BATTLE = 7
"""In SR: a strong program, a booster and a boost."""
_RESERVE = 3
"""What it likes to keep for a defence."""
_LEAST_CHANCE, _LEAST_CHANCE_AT_RISK = 0.08, 0.15
"""For which it will attack a terminal, and one with a defender that might strike back."""
_LEAST_CHANCE_TO_INTRUDE = 0.3
_WORTH_KEEPING = 4
"""The least Strength of an Offensive program that it holds on to, when it has a better one."""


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
    armed = any(program.offensive for program in installed)
    for program in hand:
        if program.offensive and armed and program.strength < _WORTH_KEEPING:
            return Answer("discard", program.id)
        armed |= program.offensive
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
    if (intrusions := decision.offered("intrude")) and tn.resources > _RESERVE and _may_break_in(view, decision):
        return intrusions[0].answers()[0]
    return _spend_the_rest(view, decision)


def _spend_the_rest(view: SideView, decision: Decision) -> Answer:
    """Resources are lost at the next check, so what is over goes on making ready or looking ahead."""
    tn, programs = view.network, view.setup.programs
    spare = tn.resources - _RESERVE * view.setup.skirmish
    installed = [programs[held.program] for held in tn.own().values()]
    ready = any(program.defensive for program in installed)
    for offer in decision.offers:
        (card, *_) = offer.targets
        wanted = offer.verb in ("install", "guard") and (
            programs[card].defensive and (not ready if offer.verb == "install" else not view.garrison(offer.using))
        )
        if wanted and offer.cost <= spare:
            return offer.answers()[0]
    to_beat = max((program.strength for program in installed if program.offensive), default=_WORTH_KEEPING - 1)
    for offer in decision.offered("install"):
        (card,) = offer.targets
        if programs[card].offensive and programs[card].strength > to_beat and offer.cost <= spare and not offer.using:
            return offer.answers()[0]
    sniffs = [offer for offer in decision.offered("sniff") if offer.cost < spare]
    return sniffs[0].answers()[0] if sniffs else Answer("end")


def _may_break_in(view: SideView, decision: Decision) -> bool:
    """Past the best defence that is showing, and that the rival can pay for."""
    hacker, rival = view.world.models[decision.actor], view.setup.rival(view.side) or ""
    theirs, programs = view.network_of(rival), view.setup.programs
    shown = [programs[held.program] for held in theirs.spaces if held and held.owner == rival and held.face_up]
    walls = [each.strength for each in shown if each.defensive and each.running_cost <= theirs.resources]
    defence = max(walls, default=0) + min(battles.MOST_BOOST, theirs.resources)
    battle = intrusion.network_battle(view, hacker, rival, theirs.hacker)
    offers = battles.program_offers(view.setup, view.network, lambda program: program.offensive)
    return hacking.best_line(view, hacker, battle, offers, [defence]).chance >= _LEAST_CHANCE_TO_INTRUDE


def _terminal_to_attack(view: SideView, decision: Decision, offer: Offer) -> str | None:
    """A lost battle may bring a counterattack, so a terminal that does not matter is attacked only from beside it."""
    hacker = view.world.models[decision.actor]
    plan = Plan(view)
    wanted = [goal.target for goal in plan.goals if goal.kind in TERMINAL_KINDS]

    def matters(terminal: str) -> bool:
        if terminal in wanted or plan.leads:
            return True
        # The outer of two locks brings nothing nearer until the inner one is open too.
        rest = plan.passable | union(site.locks for site in plan.brief.terminals if site.id != terminal)
        locks = view.setup.terminals[terminal].locks
        return any(
            routes.detour(plan, hacker, keys | locks) < routes.detour(plan, hacker, keys)
            for keys in {plan.passable, rest}
        )

    ranks = {each: (matters(each), not terminals.terminal_battle(view, hacker, each).penalty) for each in offer.targets}
    for rank in sorted(set(filter(any, ranks.values())), reverse=True):
        chance, best = max((_chance_to_try(view, hacker, each), each) for each in ranks if ranks[each] == rank)
        if chance:
            return best
    return None


def _chance_to_try(view: SideView, hacker: Model, terminal: str) -> float:
    """Of taking it with all that it could afford, or 0 if that is too slight to be worth the cards."""
    battle, defenders = terminals.terminal_battle(view, hacker, terminal), view.defenders(terminal)
    if not defenders:
        return 1.0
    offers = battles.program_offers(view.setup, view.network, lambda program: program.offensive)
    chance = hacking.best_line(view, hacker, battle, offers, hacking.defences(view, battle, defenders)).chance
    if view.world.turn == view.setup.mission.turn_limit:
        return chance
    risky = any(foe.program == FACE_DOWN or view.setup.programs[foe.program].offensive for foe in defenders)
    least = _LEAST_CHANCE_AT_RISK if risky and battle.penalty else _LEAST_CHANCE
    # A terminal with many defenders never gives good odds, so it is the first two battles that must be worth it.
    return chance if chance ** min(1, 2 / len(defenders)) >= least else 0.0


def _yield_of(program: Program) -> int:
    """What an SR Booster is worth, in SR. One that costs Cybershock or noise is worth less."""
    effects = [effect for rule in program.abilities if rule.when == "use" for effect in rule.do]
    return sum(
        (effect.amount or 0) if effect.verb == "resources" else -(effect.verb != "alarm" or (effect.amount or 0) > 0)
        for effect in effects
    )


def choose_program(view: SideView, decision: Decision) -> Answer:
    """The one with the best chance of seeing off every defender, with what is left to spend on it."""
    about, hacker = decision.about, view.world.models[decision.actor]
    offers = [offer for offer in decision.offers if offer.verb in ("play", "run")]
    if not offers:
        return decision.offers[0].answers()[0]
    line = hacking.best_line(view, hacker, about["battle"], offers, _foes(view, decision), defending=about["defending"])
    return line.offer.answers()[0]


def choose_booster(view: SideView, decision: Decision) -> Answer:
    about, hacker = decision.about, view.world.models[decision.actor]
    space = about["space"]
    paid = [Offer("run", targets=(view.network.held(space).program,), using=network.space_name(space))]
    line = hacking.best_line(view, hacker, about["battle"], paid, _foes(view, decision), defending=about["defending"])
    answer = Answer("play", line.booster)
    return answer if decision.offer_of(answer) else Answer("none")


def choose_boost(view: SideView, decision: Decision) -> Answer:
    """Shares out what is left once it has kept enough to run the program against each defender after this one."""
    battle, installed = decision.about["battle"], view.network.held(decision.about["space"])
    fights = max(1, len(view.defenders(battle.target))) if battle.kind == "terminal" else 1
    spare = max(0, view.network.resources - network.running_cost(view.setup, installed) * (fights - 1))
    return Answer("boost", str(min(-(-spare // fights), len(decision.offers[0].targets) - 1)))


def choose_peeks(view: SideView, decision: Decision) -> Answer:
    return Answer("pay", str(max(1, min(2, view.network.resources - _RESERVE * view.setup.skirmish))))


def _foes(view: SideView, decision: Decision) -> list[int]:
    """The Strength that it expects in each battle to come."""
    battle, foe = decision.about["battle"], decision.about["foe"]
    if battle.kind == "terminal":
        return hacking.defences(view, battle, view.defenders(battle.target)) or [0]
    known = foe.held and view.setup.programs[foe.held.program].strength
    return [(hacking.usual_defence(view, foe.side) if known is None else known) + foe.boost]
