"""Taking a terminal."""

from core.play.decisions import Answer, Offer, Pick, Steps
from core.rules.fallout_factions import testing
from core.rules.fallout_factions.pools import Pool
from core.rules.fallout_factions.profile import profile
from core.rules.fallout_factions.state import Fighter, Match, Position

HACK = "hack"
DICE = HITS_NEEDED = 3


def defends(position: Position, side: str) -> bool:
    return position.options.retrieval_run and side != position.setup.sides[0]


def worth_hacking(position: Position, side: str, terminal: str) -> bool:
    """A defender takes none for itself."""
    return position.worth_taking(terminal, side) and not defends(position, side)


def offers(position: Position, model: Fighter) -> list[Offer]:
    near = position.terminals_at(model.cell) if position.setup.terminal_cells else ()
    terminals = [each for each in near if worth_hacking(position, model.side, each)]
    return [Offer(HACK, Pick.TERMINAL, terminals)] if terminals and not profile(position, model).card.beast else []


def pool(position: Position, model: Fighter, terminal: str) -> Pool:
    return testing.pool_for(position, model, DICE, "Intelligence", position.world.marks.get(terminal, 0))


def marks_after(marks: int, hits: int) -> int | None:
    """None if the terminal is taken."""
    return None if hits >= HITS_NEEDED else marks + 1 if hits else 0


def hack(match: Match, model: Fighter, answer: Answer) -> Steps[None]:
    terminal, marks = answer.target, match.world.marks
    roll = yield from testing.take_test(
        match, model, pool(match, model, terminal), "Intelligence", "Hack", (1, HITS_NEEDED)
    )
    before = marks.pop(terminal, 0)
    if after := marks_after(before, roll.hits):
        marks[terminal] = after
    match.record(HACK, model=model.id, terminal=terminal, roll=list(roll), before=before)
    if after is None:
        match.take_terminal(terminal, model.side, model)
