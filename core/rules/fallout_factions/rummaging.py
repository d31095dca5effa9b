"""Search tokens, and what is found under them."""

from collections.abc import Sequence

from core.play.decisions import Answer, Decision, Offer, Pick, Steps, ask
from core.play.dice import faces, roll, roll_one
from core.rules.fallout_factions import chems, space
from core.rules.fallout_factions.cards import ChemCard
from core.rules.fallout_factions.pools import D10
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Match, Position

RUMMAGE, SALVAGE, FIND, RARE = "rummage", "salvage", "find", "rare"
RARE_TOTAL = 18
SPOTTER, SCOUTING_POINT = "spotter", "scouting"


def offers(position: Position, model: Fighter) -> list[Offer]:
    near, cells = position.at_hand(model.cell), position.setup.marker_cells
    tokens = [token for token in position.world.searches if near >> cells[token] & 1]
    return [Offer(RUMMAGE, Pick.MARKER, tokens)] if tokens else []


def rummage(match: Match, model: Fighter, answer: Answer) -> Steps[None]:
    world, cell = match.world, match.setup.marker_cells[answer.target]
    dice, chosen = yield from _roll_and_choose(match, model)
    if chosen.verb == SALVAGE:
        salvage(match, model.side, dice)
    elif chosen.verb == RARE:
        yield from _find_a_rare_chem(match, model)
    else:
        yield from _find_chems(match, model, chosen.target, sum(dice))
    world.crews[model.side].rummages += 1
    world.searches = tuple(token for token in world.searches if token != answer.target)
    if D10 in dice:
        world.radiation += (cell,)
        match.record("radiation", at=match.grid.name_of[cell])


def salvage(match: Match, side: str, dice: Sequence[int]) -> None:
    crew = match.world.crews[side]
    crew.caps, crew.parts = crew.caps + max(dice), crew.parts + min(dice)
    match.record(SALVAGE, side=side, dice=list(dice))


def _roll_and_choose(match: Match, model: Fighter) -> Steps[tuple[list[int], Answer]]:
    """A die may be changed once."""
    crew, dice = match.world.crews[model.side], (yield from roll(D10, 2, "Rummage", model.id))
    unchanged, spotted = ["1", "2"], bool(space.patrons(match, model, "Spotter"))
    while True:
        match.record(RUMMAGE, model=model.id, at=match.at(model), dice=list(dice), again=len(unchanged) < 2)
        source = SPOTTER if spotted else SCOUTING_POINT
        helps = [Offer("reroll", targets=unchanged, using=source)] if spotted or crew.scouting else []
        calming = chems.held(match, model.side, "Choose a Rummage die")
        helps += [Offer("turn-die", targets=unchanged, using=chem.id) for chem in calming]
        choices = [*_finds(match, model, sum(dice)), *(helps if unchanged else ())]
        answer = yield from ask(Decision(model.side, RUMMAGE, choices, model.id, {"dice": tuple(dice)}))
        if answer.verb in (SALVAGE, FIND, RARE):
            return dice, answer
        unchanged = [die for die in unchanged if die != answer.target]
        spotted = spotted and answer.using != SPOTTER
        if answer.using == SCOUTING_POINT:
            crew.scouting -= 1
        dice[int(answer.target) - 1] = yield from _new_face(match, model, answer)


def _new_face(match: Match, model: Fighter, answer: Answer) -> Steps[int]:
    if answer.verb == "reroll":
        return (yield from roll_one(D10, "Rummage, re-rolled", model.id))
    chems.take(match, model, answer.using)
    return int((yield Decision(model.side, "face", [Offer("face", targets=faces(D10))], model.id)).target)


def _finds(position: Position, model: Fighter, total: int) -> list[Offer]:
    if total >= RARE_TOTAL:
        return [Offer(SALVAGE), Offer(RARE)]
    common = list(chems.prices(position.cards, position.world.crews[model.side].chems, total))
    return [Offer(SALVAGE), Offer(FIND, targets=common)] if common else [Offer(SALVAGE)]


def _find_chems(match: Match, model: Fighter, first: str, total: int) -> Steps[None]:
    _keep(match, model, first)
    spare = total - (match.cards[first].cost or 0)
    others = list(chems.prices(match.cards, match.world.crews[model.side].chems, spare))
    if others and "Sticky Fingers" in profile(match, model).perks:
        answer = yield from ask(Decision(model.side, "second-chem", [Offer(FIND, targets=others)], model.id))
        _keep(match, model, answer.target)


def _find_a_rare_chem(match: Match, model: Fighter) -> Steps[None]:
    face = yield from roll_one(D10, "Rare chem", model.id)
    match.record(RARE, model=model.id, face=face)
    if listed := {chem.id: chem.name for chem in match.cards.of(ChemCard) if chem.rare_roll == face}:
        _keep(match, model, (yield from match.pick("chem", listed, "Which of that number", model.id)))


def _keep(match: Match, model: Fighter, chem: str) -> None:
    chems.add(match, model.side, chem)
    match.record(FIND, model=model.id, at=match.at(model), chem=chem, doses=match.world.crews[model.side].chems[chem])
