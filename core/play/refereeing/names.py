"""What people call the things that events and answers give ids for."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count

from core.board.squares import Square
from core.mission.kinds import objective_sentence
from core.play.presentation.lines import Tone
from core.play.refereeing.terms import Terms, neutral_id


class Names:
    """A team's name takes a plural verb, which suits "Reds" and "Borg Squad" alike."""

    def __init__(self, setup: Terms) -> None:
        self.setup = setup
        self.model = setup.name
        self.side = setup.side_name

    def good_for(self, side: str) -> Tone:
        """The log takes the first side's part."""
        return Tone.GOOD if side == self.setup.sides[0] else Tone.BAD

    def card(self, card: str) -> str:
        return self.setup.cards[card].name

    def door(self, door: str) -> str:
        return self.setup.glossary.entries("door")[door].title

    def area(self, area: str) -> str:
        return self.setup.glossary.entries("area")[area].title

    def terminal(self, terminal: str) -> str:
        return {each.id: each for each in self.setup.mission.board.terminals}[terminal].title

    def terminal_square(self, terminal: str) -> Square:
        return self.setup.glossary.entries("terminal")[terminal].squares[0]

    def marker(self, marker_id: str) -> str:
        return {each.id: each for each in self.setup.mission.board.markers}[marker_id].title

    def objective(self, objective_id: str) -> str:
        objective = {each.id: each for each in self.setup.mission.objectives}[objective_id]
        return objective_sentence(objective, self.setup.glossary, self.setup.objective_kinds)


def named_tags(terms: Terms) -> dict[str, str]:
    """The letters on the piece of each member and neutral model. Initials that two would share go to neither."""
    named = [*terms.recruits, *(neutral_id(neutral.id) for neutral in terms.mission.neutrals)]
    usual = Counter(next(_initials(terms.name(model))) for model in named)
    found: dict[str, str] = {}
    for model in named:
        found[model] = next(t for t in _initials(terms.name(model)) if usual[t] < 2 and t not in found.values())
    return found


def _initials(name: str) -> Iterator[str]:
    """Without end, the best first: LK for Len.Ka and Mo for Morgan, or BS and then BH for Black Site Hacker."""
    first, *rest = re.findall(r"\w+", name) or ["?"]
    copy = rest.pop() if rest and rest[-1].isdigit() else ""
    seconds = [*(word[0] for word in (*rest[:1], *reversed(rest))), *first[1:]] or [""]
    yield from (first[0] + second + copy for second in seconds)
    yield from (f"{first[0]}{seconds[0]}{number}" for number in count(1))
