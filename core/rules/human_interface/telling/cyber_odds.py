"""The chance of winning a battle, from the sums that the rules use and from what one side knows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.play.decisions import Answer, Chance, Decision
from core.rules.human_interface import odds
from core.rules.human_interface.abilities import total
from core.rules.human_interface.cyber import battles, intrusion, network, terminals
from core.rules.human_interface.cyber.battles import Battle, Fighter
from core.rules.human_interface.secrets import FACE_DOWN, Installed
from core.rules.human_interface.setup import BLANK
from core.rules.human_interface.state import OPFOR
from core.rules.human_interface.telling.cyber_draws import Draws, breach_chance
from core.rules.human_interface.telling.cyber_foes import best_known_defence, possible_foes
from core.rules.human_interface.telling.cyber_sums import Sum
from core.rules.human_interface.telling.words import Names
from core.rules.human_interface.view import SideView
from core.script.wording import percent, sentence_case

STAGES = ("program", "booster", "boost")
"""The kinds of decision by which a battle is made ready."""


@dataclass(frozen=True)
class Forecast:
    """A battle as it would be fought, by hackers who use a CanDo card's text only when losing."""

    battle: Battle
    subject: str
    """What is fought over."""
    chance: float
    ours: Sum
    theirs: Sum
    defending: bool
    if_won: str
    if_lost: str
    hackers: tuple[str, str]
    """The attacker's and the defender's. Either may be nobody."""
    notes: tuple[str, ...] = ()
    proviso: str = ""
    """What is taken for granted about a rival's choices, which have no odds. With none, the chance is exact."""
    best_cost: int | None = None
    """If no program is chosen yet, the SR that it takes to be as strong as `ours`, the most that can be afforded."""
    undefended: float | None = None
    """If `chance` is against a defence that a rival has yet to choose, the chance against none."""

    @property
    def prospect(self) -> str:
        """Of an attack for which no program is chosen yet."""
        if self.chance > 0:
            return f"up to {percent(self.chance)}"
        return f"cannot beat {self.theirs.title}" if self.undefended else "cannot win"


def forecast(view: SideView, decision: Decision, answer: Answer) -> Forecast | None:
    """None for an answer that leads to no battle."""
    if decision.kind in STAGES:
        yields = (decision.kind, answer.verb) == ("program", "none") and decision.about["battle"].further
        return None if yields or answer.verb == "stop" else _at_this_stage(view, decision, answer)
    if answer.verb not in ("hack", "intrude", "purge"):
        return None
    hacker = view.world.models[decision.actor]
    if answer.verb == "intrude":
        battle = intrusion.network_battle(view, hacker, answer.target, view.network_of(answer.target).hacker)
        foe = Fighter(answer.target, None)
    elif answer.verb == "purge":
        hostile = view.network.held(network.space_named(answer.using))
        battle, foe = Battle("purge", answer.target), Fighter(hostile.owner, hostile)
    elif stack := view.defenders(answer.target):
        battle, foe = terminals.terminal_battle(view, hacker, answer.target), Fighter(stack[0].owner, stack[0])
    else:
        return None
    best, cost = max(
        _affordable_fighters(view, battle, decision.actor),
        key=lambda plan: (total(battles.terms(view, battle, plan[0], defending=False)), -plan[1]),
    )
    return replace(_weigh(view, battle, best, foe, defending=False, stage="program"), best_cost=cost)


def as_drawn(view: SideView, earlier: Forecast, draw: Chance) -> Forecast:
    """Brought up to date while people draw the battle's cards, by when both programs are face up."""
    about, deck = draw.about or {}, odds.Deck.of(view)
    if about.get("for") != "battle":
        return earlier
    (attacker, defender), card = about["programs"], next(iter(about["drawn"]), None)
    attack = Sum.of(view.setup, attacker, about["attack"], card)
    defence = Sum.of(view.setup, defender, about["defence"])
    lead = attack.total - defence.total
    draws = Draws.of(view, earlier.hackers)
    if card is None:
        breach, earlier = breach_chance(draws, lead), replace(earlier, proviso="", notes=draws.notes)
    else:
        # Only the first card's value is told, and not its text.
        proviso = "before card text" * bool(earlier.notes and draws.notes)
        breach, earlier = 1 - odds.at_least(deck, lead), replace(earlier, proviso=proviso, notes=())
    if earlier.defending:
        return replace(earlier, chance=1 - breach, ours=defence, theirs=attack)
    counters = defender is not None and view.setup.programs[defender].offensive
    if_lost = _stakes_in_attack(view, earlier.battle, 0, certain=counters)[1]
    return replace(earlier, chance=breach, ours=attack, theirs=defence, if_lost=if_lost, best_cost=None)


def _at_this_stage(view: SideView, decision: Decision, answer: Answer) -> Forecast:
    about, fighter = decision.about, Fighter(view.side, None, view.world.models[decision.actor])
    if decision.kind == "program":
        fighter.held = None if answer.verb == "none" else _committed(view, answer)
    else:
        fighter.held = view.network.held(about["space"])
        if answer.verb == "boost":
            fighter.boost = int(answer.target)
        elif answer.verb == "play":
            fighter.held = fighter.held._replace(booster=answer.target)
    fighter.boost += fighter.held.banked if fighter.held else 0
    battle, foe = about["battle"], about["foe"]
    if about["foe_hidden"]:
        foe = replace(foe, held=Installed(FACE_DOWN, foe.side, FACE_DOWN * about["foe_boosted"]))
    return _weigh(view, battle, fighter, foe, defending=about["defending"], stage=decision.kind)


def _committed(view: SideView, answer: Answer) -> Installed:
    if answer.verb == "run":
        return view.network.held(network.space_named(answer.using))
    return Installed(answer.target, view.side)


def _affordable_fighters(view: SideView, battle: Battle, hacker: str) -> Iterator[tuple[Fighter, int]]:
    """Each program with each booster and as much boost as is then left, and what all that costs."""
    tn, purging = view.network, battle.kind == "purge"
    for offer in battles.program_offers(view.setup, tn, lambda p: p.defensive if purging else p.offensive):
        held = _committed(view, offer.answers()[0])
        boosters = [p for p in network.affordable(view.setup, tn) if p.booster and not held.booster]
        for booster, price in [(held.booster, 0), *((program.id, program.install_cost) for program in boosters)]:
            if (spare := tn.resources - offer.cost - price) >= 0:
                added = min(battles.MOST_BOOST - held.banked, spare)
                model, boost = view.world.models[hacker], held.banked + added
                yield Fighter(view.side, held._replace(booster=booster), model, boost=boost), offer.cost + price + added


def _weigh(view: SideView, battle: Battle, ours: Fighter, foe: Fighter, *, defending: bool, stage: str) -> Forecast:
    """Until a rival has chosen its defence, it is taken to choose the best that it is known to have."""
    if battle.kind == "network" and battle.reach:
        foe = replace(foe, hacker=view.world.models.get(view.network_of(foe.side).hacker))
    plain = _against(view, battle, ours, foe, defending=defending, stage=stage)
    if foe.held or not foe.hacker or stage == "boost" or not (known := best_known_defence(view, battle, foe)):
        return plain
    met = _against(view, battle, ours, known, defending=defending, stage=stage)
    notes = (
        f"{percent(plain.chance)} if undefended. Their hidden cards are not counted.",
        *Draws.of(view, met.hackers).notes,
    )
    return replace(met, proviso=f"if {met.theirs.title} defends", notes=notes, undefended=plain.chance)


def _against(view: SideView, battle: Battle, ours: Fighter, foe: Fighter, *, defending: bool, stage: str) -> Forecast:
    us, them = (fighter.hacker.id if fighter.hacker else "" for fighter in (ours, foe))
    hackers = (them, us) if defending else (us, them)
    draws, terms = Draws.of(view, hackers), battles.terms(view, battle, ours, defending=defending)
    foes = possible_foes(view, foe, attacking=defending)
    sums = {held: battles.terms(view, battle, replace(foe, held=held), defending=not defending) for held in foes}
    leads = {held: total(terms) - total(theirs) for held, theirs in sums.items()}
    wins = {
        held: 1 - breach_chance(draws, -lead) if defending else breach_chance(draws, lead)
        for held, lead in leads.items()
    }
    chance = sum(wins[held] * copies for held, copies in foes.items()) / foes.total() if foes else 1.0
    if len(sums) == 1:
        ((held, known),) = sums.items()
        theirs = Sum.of(view.setup, held and held.program, known)
    else:
        totals = [total(each) for each in sums.values()] or [0]
        cards = {card for held in foes if held for card in held.cards if card != FACE_DOWN}
        invented = any(view.setup.programs[card].invented("strength") for card in cards)
        title = view.setup.cards.name(foe.held.program) if foe.held and foe.held.program != FACE_DOWN else "Face down"
        theirs = Sum(title, (), spread=(min(totals), max(totals)), spread_is_invented=invented)
    strikers = [held for held in foes if held and view.setup.programs[held.program].offensive]
    risk = sum((1 - wins[held]) * foes[held] for held in strikers) / max(foes.total(), 1)
    own = Sum.of(view.setup, ours.held and ours.held.program, terms)
    if defending:
        if_won, if_lost = _stakes_in_defence(ours)
    else:
        if_won, if_lost = _stakes_in_attack(view, battle, risk, certain=len(strikers) == len(foes))
    to_come = _boost_to_come(view, foe, defending=defending, stage=stage)
    notes = (*[f"They may yet add {to_come} SR."] * bool(to_come), *draws.notes)
    proviso = _proviso(foe, stage, to_come)
    return Forecast(
        battle, _subject(view, battle), chance, own, theirs, defending, if_won, if_lost, hackers, notes, proviso
    )


def _boost_to_come(view: SideView, foe: Fighter, *, defending: bool, stage: str) -> int:
    """An attacker boosts before a defender does."""
    if not foe.hacker or not foe.held or (defending and stage == "boost"):
        return 0
    return min(battles.MOST_BOOST, view.network_of(foe.side).resources + foe.held.banked)


def _proviso(foe: Fighter, stage: str, boost_to_come: int) -> str:
    if foe.held is None:
        return "if undefended" if foe.hacker and stage != "boost" else ""
    if foe.held.program == FACE_DOWN and foe.side != OPFOR:
        return "against a typical boosted card" if foe.held.booster else "against a typical card"
    if foe.held.booster == FACE_DOWN:
        return "against a typical booster"
    return "before their boost" * bool(boost_to_come)


def _subject(view: SideView, battle: Battle) -> str:
    names = Names(view.setup)
    if battle.kind == "purge":
        return f"Purging {names.card(battle.target)}"
    if battle.kind == "network":
        return "Your network" if battle.target == view.side else "Their network"
    count = len(view.defenders(battle.target))
    return sentence_case(names.terminal(battle.target)) + f", first of {count}" * (count > 1)


def _stakes_in_defence(ours: Fighter) -> tuple[str, str]:
    infected = "you are infected: everyone takes 1 wound and 1 Cybershock."
    if ours.held is None or ours.held.program == BLANK:
        return "The attacker is discarded.", sentence_case(infected)
    return "The attacker is discarded.", f"Unless another program defends, {infected}"


def _stakes_in_attack(view: SideView, battle: Battle, risk: float, *, certain: bool) -> tuple[str, str]:
    """`risk` is the chance of losing to an Offensive program, and `certain` that the foe is one."""
    lost = "Your cards are discarded"
    if battle.kind == "purge":
        return "The infection is discarded.", f"{lost}, and the infection stays."
    if battle.kind == "network":
        return "Unless another program defends, yours infects them: 1 wound and 1 Cybershock each.", f"{lost}."
    behind = len(view.defenders(battle.target)) - 1
    won = "The terminal is yours."
    if behind > 0:
        won = f"This defender goes, leaving {behind}. Each further battle is paid for."
    if certain:
        return won, f"{lost}, and the defender counterattacks your network."
    if risk:
        return won, f"{lost}. A red defender would also counterattack ({percent(risk)} risk in all)."
    return won, f"{lost}, and the defender stays, face up."
