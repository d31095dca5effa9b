"""The exact odds of each test on the board."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from core.play.decisions import Answer, Decision
from core.play.presentation.previews import Addend, Likelihood, Odds, Preview, Score
from core.rules.human_interface.abilities import Modifier, total
from core.rules.human_interface.cards import Weapon
from core.rules.human_interface.prospects import Prospect
from core.rules.human_interface.real_world import explosives, reactions, strikes
from core.rules.human_interface.real_world.attacks import STYLES
from core.rules.human_interface.real_world.doors import DOOR_DEFENCE
from core.rules.human_interface.real_world.strikes import Strike
from core.rules.human_interface.state import OPFOR, Model
from core.rules.human_interface.telling import workings
from core.rules.human_interface.telling.primer import CYBERSHOCK
from core.rules.human_interface.telling.words import REACTIONS, Names, arithmetic
from core.rules.human_interface.view import SideView
from core.script.wording import listed, percent

_ATTACK_NAMES = {"plain": "Attack", "aimed": "Aimed Attack", "fast": "Fast Attack", "follow-up": "Follow up"}


class _Test:
    """Its prospects with the text on CanDo cards, and without, after what the `wound_up` strikes cost to make."""

    def __init__(self, view: SideView, drawers: Sequence[Model], *wound_up: Strike) -> None:
        self._counted, self._plain = Prospect(view, drawers), Prospect(view, drawers, with_text=False)
        for strike in wound_up:
            tests = workings.shock_tests(view, strike)
            for draws in (self._counted, self._plain):
                draws.undergo_shock_tests(strike.attacker, tests)
        self.notes = tuple(self._counted.notes(lambda drawer: view.setup.name(drawer.id)))

    def likelihood(self, name: str, chance_in: Callable[[Prospect], float]) -> Likelihood:
        chance = chance_in(self._counted)
        figure, plain = percent(chance), percent(chance_in(self._plain) if self.notes else chance)
        return Likelihood(name, chance, figure, f"{plain} without card text" * (plain != figure))


def attack(view: SideView, decision: Decision, answer: Answer) -> Preview:
    """A rival's reaction is not known in advance, so the odds are against its best defence."""
    model, target = view.world.models[decision.actor], view.world.models[answer.target]
    strike = strikes.plan_strike(view, model, target, answer.using, STYLES.get(answer.verb, "fast"))
    reaction = "instinctive" if strike.style == "fast" else reactions.expected_reaction(view, target)
    against = workings.score(view, REACTIONS[reaction], target, strikes.defence(view, strike, reaction))
    guessed = reaction == "dodge" and target.side != OPFOR
    notes = ("If it Dodges. Its player may choose another reaction.",) * guessed
    if decision.kind == "defend":
        notes += ("If the attacker is still standing, its attack follows, against Instinctive.",)
    notes += (CYBERSHOCK,) * bool(workings.shock_tests(view, strike))
    sums = _strike_odds(view, strike, against, _Test(view, (model, target), strike), notes)
    hit, wound = sums.chances
    return Preview(
        f"{_ATTACK_NAMES[strike.style]} with {Names(view.setup).card(answer.using)}",
        f"{hit.figure} to hit, {wound.figure} to wound" + " if it Dodges" * guessed,
        (_written(sums.own), _written(against)),
        shot=(view.grid.square(model.cell), view.grid.square(target.cell)),
        odds=replace(sums, cost=_cost(decision, answer)),
    )


def defence(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model, enemy = view.world.models[decision.actor], view.world.models[decision.about["enemy"]]
    strike = strikes.plan_strike(view, enemy, model, decision.about["weapon"], decision.about["style"])
    if answer.verb == "fast-attack":
        return attack(view, decision, answer) if view.rules.reactor_shoots_first else _counter(view, strike, answer)
    own = workings.score(view, REACTIONS[answer.verb], model, strikes.defence(view, strike, answer.verb))
    against = workings.score(view, "Attack", enemy, strike.terms)
    test, lead = _Test(view, (enemy, model), strike), against.total - own.total
    avoid = test.likelihood("to avoid it", lambda draws: 1 - draws.win_chance(lead))
    return Preview(
        own.title,
        f"{avoid.figure} to avoid it" + " and step away" * (answer.verb == "take-cover"),
        (_written(against), _written(own)),
        odds=Odds((avoid,), own, against, workings.cards_left(view), notes=test.notes),
    )


def blast(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model, strength = view.world.models[decision.actor], decision.about["strength"]
    terms = strikes.defence(view, _explosion(model, decision.about["weapon"]), answer.verb)
    own = workings.score(view, REACTIONS[answer.verb], model, terms)
    test = _Test(view, (model,))
    clear = test.likelihood("to get clear", lambda draws: draws.win_chance(own.total - strength + 1))
    against = Score("To match", (Addend("Blast", strength),))
    sums = Odds((clear,), own, against, workings.cards_left(view), notes=test.notes)
    return Preview(own.title, f"{clear.figure} to get clear", (arithmetic(terms),), odds=sums)


def throw(view: SideView, decision: Decision, answer: Answer) -> Preview:
    grid, model, cell = view.grid, view.world.models[decision.actor], view.grid.cell_named[answer.target]
    weapon, distance = view.setup.cards.get(answer.using, Weapon), grid.range(model.cell, cell)
    terms, needed = explosives.throw_terms(view, model, weapon), explosives.difficulty(view, model.cell, cell)
    test = _Test(view, (model,), _explosion(model, weapon.id))
    on_target = test.likelihood("on target", lambda draws: draws.win_chance(total(terms) - needed))
    basis = explosives.difficulty(view, cell, cell)
    parts = (Addend("Throw", basis), Addend("Range", distance), Addend("Models crossed", needed - basis - distance))
    area = explosives.blast_area(view, cell, weapon.radius)
    caught = [view.setup.name(m.id) for m in view.world.models.values() if m.standing and area >> m.cell & 1]
    sums = Odds(
        (on_target,),
        workings.score(view, "Throw", model, terms),
        Score("To beat", tuple(part for part in parts if part.amount)),
        workings.cards_left(view),
        setting=f"Range {distance}",
        cost=_cost(decision, answer),
        notes=(f"On target, the blast catches {listed(caught) or 'nobody'}.", *test.notes),
    )
    return Preview(
        f"Throw at {answer.target}",
        f"{on_target.figure} on target",
        (f"{arithmetic(terms)} and a card must beat {needed}",),
        shot=(grid.square(model.cell), grid.square(cell)),
        odds=sums,
        area=tuple(grid.squares(area)),
    )


def force(view: SideView, decision: Decision, answer: Answer) -> Preview:
    model, cost = view.world.models[decision.actor], _cost(decision, answer)
    own = workings.score(view, "Force", model, view.stat_terms(model, "physical"))
    test = _Test(view, (model,))
    smash = test.likelihood("to smash it", lambda draws: draws.win_chance(own.total - DOOR_DEFENCE))
    against = Score("To beat", (Addend("Door", DOOR_DEFENCE),))
    return Preview(
        f"Force {Names(view.setup).door(answer.target)}",
        f"{cost}, {smash.figure} to smash it",
        odds=Odds((smash,), own, against, workings.cards_left(view), cost=cost, notes=test.notes),
    )


def _counter(view: SideView, strike: Strike, answer: Answer) -> Preview:
    """One test, and whoever wins it hits (R-27)."""
    reply = strikes.plan_strike(view, strike.target, strike.attacker, answer.using, "fast")
    test = _Test(view, (strike.attacker, strike.target), reply, strike)
    against = workings.score(view, "Its attack", strike.attacker, strike.terms)
    notes = ("One test: whoever wins it hits, and you take a tie.",)
    reply = replace(reply, terms=reply.terms + strike.tac_terms)
    sums = _strike_odds(view, reply, against, test, notes, defending=True)
    return Preview(
        f"Fast Attack with {Names(view.setup).card(answer.using)}",
        f"{sums.chances[0].figure} to hit first",
        (_written(against), _written(sums.own)),
        shot=(view.grid.square(reply.attacker.cell), view.grid.square(reply.target.cell)),
        odds=sums,
    )


def _strike_odds(
    view: SideView,
    strike: Strike,
    against: Score,
    test: _Test,
    notes: tuple[str, ...],
    *,
    defending: bool = False,
) -> Odds:
    own = workings.score(view, _ATTACK_NAMES[strike.style], strike.attacker, strike.terms)
    lead = against.total - own.total if defending else own.total - against.total
    hits = workings.hits(view, strike)
    locations = cache(lambda draws: draws.locations(lead, winner=int(defending)))

    def wounding(draws: Prospect) -> float:
        landed = locations(draws).items()
        return sum(
            chance for card, chance in landed if (hits.get(card) or workings.hit_with(view, strike, card)).wounds
        )

    hit = test.likelihood("to hit", lambda draws: sum(locations(draws).values()))
    distance = view.grid.range(strike.attacker.cell, strike.target.cell)
    return Odds(
        (hit, test.likelihood("to wound", wounding)),
        own,
        against,
        workings.cards_left(view),
        setting=f"{'Long range' if strike.at_long_range else 'Range'} {distance}",
        injuries=tuple(workings.injuries(view, strike, hits)),
        injuries_key=f"On a hit: damage − armour, by {'the same' if view.rules.reuse_attack_card else 'the next'} card",
        notes=(*workings.damage_notes(view, hits), *workings.ability_notes(view, strike), *notes, *test.notes),
    )


def _explosion(model: Model, weapon: str) -> Strike:
    return Strike(model, model, weapon, "blast", explosives.FACTS, (), Modifier("", 0))


def _cost(decision: Decision, answer: Answer) -> str:
    offer = decision.offer_of(answer)
    return f"{offer.cost} AP" if offer and offer.cost else ""


def _written(score: Score) -> str:
    return f"{score.title}: {arithmetic(term[:2] for term in score.terms)}"
