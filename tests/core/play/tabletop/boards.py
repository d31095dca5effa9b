"""Short games of any dice ruleset, on a board that is drawn in the test.

A picture has a row of squares to a line, with one character between two squares: a space, `|` for a wall, `D` for a
door or `L` for a locked one, which Terminal 1 works. A door's id is `door-` and the square to its left.

    .  floor      #  none       =  low obstacle   1-9  height   $  terminal (`terminal-1`, ...)
    *  objective (`objective-1`, ...)   >  exit   <  entry      A  a member of `red`   a  one of `blue`
"""

from collections import Counter

from core.board.board import Board
from core.board.squares import Square
from core.mission.model import Member, Mission
from core.play.decisions import Answer, Chance, Decision
from core.play.game import Checkpoint, Game, History

_MARKERS = {"*": "objective", ">": "exit", "<": "entry"}


def drawn(ruleset, picture, members, board=None, **fields):
    """`members` has a card's id or a `Member` for each letter, and `board` any more fields of the layout."""
    rows = [row.strip() for row in picture.strip().splitlines()]
    layout = {part: [] for part in ("walls", "doors", "terminals", "markers", "obstacles", "heights")}
    teams, seen = {"red": [], "blue": []}, Counter()
    for row, line in enumerate(rows):
        for column, mark in enumerate(line[::2]):
            at, between = Square(column, row), line[2 * column + 1 : 2 * column + 2]
            seen[mark] += 1
            _furnish(layout, mark, at, seen[mark])
            if mark.isalpha():
                member = Member(card=members[mark]) if isinstance(members[mark], str) else members[mark]
                teams[team := "red" if mark.isupper() else "blue"].append(member.but(name=mark))
                layout["markers"].append({"id": f"start-{mark}", "kind": "start", "at": at, "team": team})
            if between == "|":
                layout["walls"].append((at, at.shifted(1, 0)))
            elif between in ("D", "L"):
                lock = {"locked": True, "terminal": 1} if between == "L" else {}
                layout["doors"].append({"id": f"door-{at}", "edges": [(at, at.shifted(1, 0))], **lock})
    shape = ["".join("." if mark == "#" else "#" for mark in line[::2]) for line in rows]
    layout["tiles"] = [{"id": "floor", "at": "A1", "shape": shape}]
    layout |= {part: [*layout[part], *more] if part in layout else more for part, more in (board or {}).items()}
    listed = [{"id": team, "name": f"{team.title()}s", "members": squad} for team, squad in teams.items() if squad]
    mode = "skirmish" if len(listed) > 1 else "co-op"
    return Mission(**{"ruleset": ruleset.id, "title": "Test", "mode": mode, "board": layout, "teams": listed, **fields})


def _furnish(layout, mark, at, number):
    if mark in _MARKERS:
        layout["markers"].append({"id": f"{_MARKERS[mark]}-{number}", "kind": _MARKERS[mark], "at": at})
    elif mark == "$":
        layout["terminals"].append({"id": f"terminal-{number}", "at": at, "number": number if number < 5 else None})
    elif mark == "=":
        layout["obstacles"].append(at)
    elif mark.isdigit():
        layout["heights"].append({"inches": int(mark), "squares": [at]})


class Play:
    """A game that waits for each die. Members go by their letters. No check or team rule bars it."""

    def __init__(self, ruleset, mission, cards=None):
        self.scenario = ruleset.scenario(mission, cards or ruleset.cards, Board(mission.board))
        self.setup = self.scenario.setup
        self.game = Game.new(self.scenario, 0, draws_itself=False)
        self._ids = {recruit.name: model for model, recruit in self.setup.recruits.items()}

    def __getitem__(self, name):
        return self.world.models[self.id(name)]

    @property
    def world(self):
        return self.game.state

    @property
    def pending(self):
        return self.game.pending

    @property
    def view(self):
        return self.game.view(self.pending.side if isinstance(self.pending, Decision) else self.scenario.sides[0])

    def id(self, name):
        return self._ids.get(name, name)

    def at(self, name):
        return self.view.at(self[name])

    def do(self, verb, target="", using="", *, rolling=()):
        self.game.answer(Answer(verb, self.id(target), using))
        return self.roll(*rolling)

    def roll(self, *outcomes):
        for outcome in outcomes:
            assert isinstance(self.pending, Chance), f"nothing is rolled for {outcome}: {self.pending}"
            self.game.answer(str(outcome))
        faults = list(self.scenario.faults(self.world))
        assert not faults, faults
        return self

    def offered(self, verb, using=None):
        """The targets, with members by their letters."""
        letters = {model: name for name, model in self._ids.items()}
        offers = (offer for offer in self.pending.offered(verb) if using in (None, offer.using))
        return {letters.get(target, target) for offer in offers for target in offer.targets}

    def facts(self, kind):
        return [event.facts for event in self.game.events if event.kind == kind]

    def log(self):
        return [self.scenario.tell(event).sentence for event in self.game.events]

    def arrange(self, change):
        """Changes the state and begins the pending rule again, which must not have changed anything yet."""
        change(self.world)
        start = Checkpoint(self.world, actions=0, replies=0, events=len(self.game.events), positions={})
        self.game = Game(self.scenario, History(0, [start], [], self.game.events), draws_itself=False)
        return self

    def set(self, name, **fields):
        return self.arrange(lambda world: [setattr(self[name], field, value) for field, value in fields.items()])
