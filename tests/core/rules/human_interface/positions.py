"""Short games on boards that are drawn in the test.

A drawing has one character for each square and one for each upright edge between two squares:

    "A . a|1 . *"      .  floor     _  no floor     1 to 4  a Security Terminal     0  a basic one
    "H . ./. < >"      *  objective     <  entry     >  exit     ^  lift

Capitals are the team: H is a hacker and the rest are plain heroes. Small letters are OPFOR guards. An edge that is
drawn in any row parts two rooms, named `room-1` and so on from the left. In that row it is `|` a wall, `:` an
opening, `/` a door, or a number, a door that answers to that terminal. In other rows it is a wall.
"""

from collections import deque
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

import pytest

from core.board.board import Board
from core.board.squares import Square
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.play.decisions import Answer, Chance
from core.play.game import Game
from core.rules.human_interface.position import Position
from core.rules.registry import find_ruleset
from tests.core.rules.human_interface.plain_cards import CANDO, CARDS, deck

rule = pytest.mark.rule

RULESET = find_ruleset("human-interface")
MARKERS = {"*": "objective", "<": "entry", ">": "exit", "^": "lift"}
NEVER_MET = {"id": "never", "kind": "extract", "count": 99}
CARRY_ON = ("end", "run", "skip", "ignore", "instinctive", "stay")


@dataclass
class Figure:
    """A model other than the plain one: another card, other equipment or other numbers."""

    card: str = ""
    equipment: list[str] | None = None
    changes: dict = field(default_factory=dict)


def figure(card="", *, equipment=None, **changes):
    return Figure(card, equipment, changes)


def position(*rows, **settings):
    """A game at its first decision. A letter as a keyword gives that model's `figure`; see `Sketch` for the rest."""
    figures = {name: settings.pop(name) for name in list(settings) if len(name) == 1}
    draws = settings.pop("draws", ())
    sketch = Sketch(rows, figures, **settings)
    return Sitting(sketch, draws)


class Sketch:
    def __init__(self, rows, figures, *, tac=0, own=None, opfor=None, cards=(), strength=1, board=None, **mission):
        """`tac` is one number, or one for each room. `own` and `opfor` are the program decks, in the order drawn."""
        self.squares = {
            Square(c, r): mark for r, row in enumerate(rows) for c, mark in enumerate(row[::2]) if mark != "_"
        }
        self.edges = {
            Square(c, r): mark for r, row in enumerate(rows) for c, mark in enumerate(row[1::2]) if mark != " "
        }
        self.cards = {card.id: card for card in (*RULESET.cards, *CARDS, *cards)}
        self.letters = {
            mark: square for square, mark in sorted(self.squares.items(), key=lambda item: item[1]) if mark.isalpha()
        }
        self.models = {letter: self._model(letter, figures.get(letter, Figure())) for letter in self.letters}
        self.order = {"programs/crew": list(own or ["virus"] * 8), "opfor-programs": list(opfor or ["ice"] * 8)}
        self.mission = self._mission(self._layout(tac, strength) | (board or {}), mission)

    @property
    def catalogue(self):
        own, opfor = ({card: cards.count(card) for card in cards} for cards in self.order.values())
        decks = [*RULESET.cards.decks.values(), deck("cando", CANDO), deck("own", own), deck("opfor", opfor)]
        return Catalogue(self.cards.values(), decks)

    def _model(self, letter, wanted):
        base = wanted.card or ("hacker" if letter == "H" else "hero" if letter.isupper() else "guard")
        changes = {"programs": "own"} if self.cards[base].programs else {}
        card = self.cards[base].but(id=letter.lower() + "-" + base, name=letter, **changes | wanted.changes)
        self.cards[card.id] = card
        return {"card": card.id, "equipment": wanted.equipment}

    def _layout(self, tac, strength):
        cuts = sorted({square.column for square in self.edges})
        rooms = {square: sum(square.column > cut for cut in cuts) for square in self.squares}
        tacs = tac if isinstance(tac, list) else [tac] * (len(cuts) + 1)
        edges = {mark: [(s, s.shifted(1, 0)) for s, m in self.edges.items() if m == mark] for mark in ":/1234"}
        marks = self.squares.items()
        return {
            "tiles": [
                {"id": s.name, "at": s, "size": (1, 1), "area": f"room-{room + 1}", "tac": tacs[room]}
                for s, room in rooms.items()
            ],
            "openings": edges.pop(":"),
            "doors": [
                {"id": edge[0].name, "edges": [edge], "terminal": None if mark == "/" else int(mark)}
                for mark, drawn in edges.items()
                for edge in drawn
            ],
            "terminals": [
                {"id": m, "at": s, "number": int(m) or None, "strength": strength} for s, m in marks if m.isdigit()
            ],
            "markers": [
                *({"id": s.name, "kind": MARKERS[m], "at": s} for s, m in marks if m in MARKERS),
                *({"id": letter, "kind": "start", "at": s} for letter, s in self.letters.items() if letter.isupper()),
            ],
        }

    def _mission(self, layout, settings):
        reinforce = "<" in self.squares.values()
        members = [model for letter, model in self.models.items() if letter.isupper()]
        opposition = [
            model | {"at": [self.letters[letter]], "reinforce": reinforce}
            for letter, model in self.models.items()
            if letter.islower()
        ]
        teams = [{"id": "crew", "members": members}]
        plain = {"title": "Test", "board": layout, "teams": teams, "opposition": opposition, "objectives": [NEVER_MET]}
        return Mission.model_validate(plain | settings)


class Sitting:
    """Plays a game by models' letters. CanDo cards come from `draws`; with none left there, the nearest to 5."""

    def __init__(self, sketch, draws):
        self.scenario = RULESET.scenario(sketch.mission, sketch.catalogue, Board(sketch.mission.board))
        self._draws = deque(draws)
        self._order = {stream: deque(cards) for stream, cards in sketch.order.items()}
        self.game = Game.new(self.scenario, seed=0, draws_itself=False)
        guards = [letter for letter in sketch.letters if letter.islower()]
        self.ids = {letter: model["card"] for letter, model in sketch.models.items()}
        self.ids |= {letter: f"{self.ids[letter]}#{number}" for number, letter in enumerate(guards, 1)}
        self._settle()

    # What a test does

    def do(self, verb, target="", using=None, *, draws=()):
        """Gives an answer. `using` may be left out if the first on offer will do."""
        self._draws.extend(draws)
        target = self.ids.get(target, target)
        matching = [a for a in self.pending.answers() if a[:2] == (verb, target) and using in (None, a.using)]
        assert matching, f"{verb} {target} is not among {self.pending}"
        self.game.answer(matching[0])
        self._settle()
        return self

    def activate(self, letter):
        """Skips ahead until that character is choosing an action."""
        while (self.pending.kind, self.pending.actor) != ("act", self.ids[letter]):
            if Answer("activate", self.ids[letter]) in self.pending.answers():
                self.do("activate", letter)
            else:
                self.carry_on()
        return self

    def attack(self, target, using=None, *, draws=(), verb="attack"):
        """Returns the event of the attack itself."""
        before = len(self.events("attack"))
        self.do(verb, target, using, draws=draws)
        return self.events("attack")[before]

    def carry_on(self):
        """Does as little as the decision allows."""
        answers = self.pending.answers()
        self.game.answer(next((a for verb in CARRY_ON for a in answers if a.verb == verb), answers[0]))
        self._settle()

    def until(self, kind, *, draws=()):
        self._draws.extend(draws)
        while self.pending.kind != kind:
            self.carry_on()
        return self

    def finish_turn(self, *, draws=()):
        self._draws.extend(draws)
        turn = self.world.turn
        while self.pending and self.world.turn == turn:
            self.carry_on()
        return self

    def arrange(self, change):
        """Changes the state as it was at the start of this action, and begins the action again."""
        history = self.game.history()
        start = replace(history.checkpoints[-1], state=history.checkpoints[-1].state.copy())
        change(start.state)
        history = replace(history, checkpoints=[start], replies=history.replies[: start.replies])
        self.game = Game(self.scenario, history, draws_itself=False)
        self._settle()
        return self

    def set(self, letter, **fields):
        def change(state):
            for name, value in fields.items():
                setattr(state.world.models[self.ids[letter]], name, value)

        return self.arrange(change)

    def hold(self, *terminals):
        return self.arrange(lambda state: state.world.control.update(dict.fromkeys(terminals, "crew")))

    # What a test looks at

    def __getitem__(self, letter):
        return self.world.models[self.ids[letter]]

    def __contains__(self, letter):
        return self.ids[letter] in self.world.models

    @property
    def pending(self):
        return self.game.pending

    @property
    def world(self):
        return self.game.state.world

    @property
    def network(self):
        return self.game.state.secrets.networks["crew"]

    def at(self, letter):
        return self.scenario.grid.name_of[self[letter].cell]

    def sees(self, looker, target):
        return Position(self.scenario.setup, self.world).sees(self[looker].side, self[looker].cell, self[target].cell)

    def offered(self, verb, *, cost=None, using=None):
        """The targets on offer, with models as their letters."""
        letters = {model: letter for letter, model in self.ids.items()}
        offers = (o for o in self.pending.offered(verb) if cost in (None, o.cost) and using in (None, o.using))
        return {letters.get(target, target) for offer in offers for target in offer.targets}

    def door(self, name):
        """A door is named for the square on its left."""
        bit = self.scenario.grid.door_bit[name]
        return (
            "open" if self.world.open_doors & bit else "shut",
            "locked" if self.world.locked_doors & bit else "unlocked",
        )

    def events(self, kind):
        return [SimpleNamespace(**event.facts) for event in self.game.events if event.kind == kind]

    def last(self, kind):
        return self.events(kind)[-1]

    def preview(self, verb, target="", using=""):
        presenter = self.scenario.presenter(self.game.view(self.pending.side))
        return presenter.preview(self.pending, Answer(verb, self.ids.get(target, target), using))

    def _settle(self):
        while isinstance(chance := self.pending, Chance):
            self.game.answer(self._outcome(chance))
        assert list(self.scenario.faults(self.game.state)) == []

    def _outcome(self, chance):
        if chance.stream == "cando":
            if self._draws:
                return f"plain-{self._draws.popleft()}"
            return min(chance.outcomes, key=lambda card: abs(int(card.partition("-")[2]) - 5))
        order = self._order.get(chance.stream)
        return order.popleft() if order else chance.outcomes[0]
