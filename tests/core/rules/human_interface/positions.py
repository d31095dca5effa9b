"""Short games on boards that are drawn in the test.

A drawing has one character for each square and one for each upright edge between two squares:

    "A . a|1 . *"      .  floor     _  no floor     1 to 4  a Security Terminal     0  a basic one
    "H . ./. < >"      *  objective     <  entry     >  exit     ^  lift     +  token

Capitals are the team, `crew`: H is a hacker and the rest are plain heroes. W to Z are the team `rivals`, whose hacker
is Z, and make the game a skirmish. Small letters are OPFOR guards, but for n, a neutral model. An edge that is drawn in
any row parts two rooms, named `room-1` and so on from the left. In that row it is `|` a wall, `:` an opening, `/` a
door, `=` half of a wide door, or a number, a door that answers to that terminal. In other rows it is a wall.

A marker's id is its square, a door's is the square on its left, a terminal's is its digit, and a guard's group's is its
letter.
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
MARKERS = {"*": "objective", "<": "entry", ">": "exit", "^": "lift", "+": "token"}
NEVER_MET = {"id": "never", "kind": "extract", "count": 99}
CARRY_ON = ("end", "run", "skip", "ignore", "instinctive", "stay", "keep", "none", "done", "cancel", "first")
RIVALS = "WXYZ"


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
    def __init__(self, rows, figures, *, tac=0, strength=1, board=None, cards=(), decks=None, **settings):
        """`tac` is one number, or one for each room. `cards` are added to the plain and the shipped ones.

        `own`, `rival` and `opfor` are the program decks, and `decks` gives others by id, each in the order drawn.
        `cando` adds cards to that deck. Any other setting is a field of the mission, or of its `board`.
        """
        marks = [(Square(c, r), mark) for r, row in enumerate(rows) for c, mark in enumerate(row[::2])]
        self.squares = {square: mark for square, mark in marks if mark != "_"}
        self.edges = {Square(c, r): m for r, row in enumerate(rows) for c, m in enumerate(row[1::2]) if m != " "}
        self.cards = {card.id: card for card in (*RULESET.cards, *CARDS, *cards)}
        self.letters = dict(sorted((mark, square) for square, mark in marks if mark.isalpha()))
        self.models = {letter: self._model(letter, figures.get(letter, Figure())) for letter in self.letters}
        self.decks = {
            "own": list(settings.pop("own", ["virus"] * 8)),
            "rival": list(settings.pop("rival", ["ice"] * 8)),
            "opfor": list(settings.pop("opfor", ["ice"] * 8)),
            "adrenaline": ["rush-0"] * 25,
            **(decks or {}),
        }
        self.cando = CANDO | dict.fromkeys(settings.pop("cando", ()), 1)
        self.mission = self._mission(self._layout(tac, strength) | (board or {}), settings)

    @property
    def catalogue(self):
        own = [deck(name, {card: cards.count(card) for card in cards}) for name, cards in self.decks.items()]
        return Catalogue(self.cards.values(), [*RULESET.cards.decks.values(), deck("cando", self.cando), *own])

    def _model(self, letter, wanted):
        plain = {"H": "hacker", "Z": "hacker", "n": "bystander"}.get(letter, "hero" if letter.isupper() else "guard")
        base = wanted.card or plain
        changes = {"programs": "rival" if letter in RIVALS else "own"} if self.cards[base].programs else {}
        name = f"{letter.lower()}{int(letter.isupper())}-{base}"
        self.cards[name] = self.cards[base].but(id=name, name=letter, **changes | wanted.changes)
        return {"card": name, "equipment": wanted.equipment}

    def _layout(self, tac, strength):
        cuts = sorted({square.column for square in self.edges})
        rooms = {square: sum(square.column > cut for cut in cuts) for square in self.squares}
        tacs = tac if isinstance(tac, list) else [tac] * (len(cuts) + 1)
        edges = {mark: [(s, s.shifted(1, 0)) for s, m in self.edges.items() if m == mark] for mark in ":=/1234"}
        wide = edges.pop("=")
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
            ]
            + [{"id": wide[n][0].name, "edges": wide[n : n + 2]} for n in range(0, len(wide), 2)],
            "terminals": [
                {"id": m, "at": s, "number": int(m) or None, "strength": strength} for s, m in marks if m.isdigit()
            ],
            "markers": [
                *({"id": s.name, "kind": MARKERS[m], "at": s} for s, m in marks if m in MARKERS),
                *(
                    {"id": letter, "kind": "start", "at": s, "team": "rivals" if letter in RIVALS else "crew"}
                    for letter, s in self.letters.items()
                    if letter.isupper()
                ),
            ],
        }

    def _mission(self, layout, settings):
        reinforce = "<" in self.squares.values()
        models = self.models.items()
        crew = [model for letter, model in models if letter.isupper() and letter not in RIVALS]
        rivals = [model for letter, model in models if letter in RIVALS]
        plain = {
            "title": "Test",
            "mode": "skirmish" if rivals else "co-op",
            "board": layout,
            "teams": [{"id": "crew", "members": crew}, *([{"id": "rivals", "members": rivals}] if rivals else [])],
            "opposition": [
                model | {"id": letter, "at": [self.letters[letter]], "reinforce": reinforce}
                for letter, model in models
                if letter.islower() and letter != "n"
            ],
            "neutrals": [
                {"id": "n", "card": model["card"], "at": self.letters["n"]} for m, model in models if m == "n"
            ],
            "objectives": [NEVER_MET],
        }
        return Mission.model_validate(plain | settings)


class Sitting:
    """Plays a game by models' letters. `draws` are CanDo values, or ids; when they run out, the nearest to 5 is drawn.

    A skirmish starts at its first secret bid, or if nobody can bid at the choice of order. The crew wins the Initiative
    unless the draws say otherwise.
    """

    def __init__(self, sketch, draws):
        self.scenario = RULESET.scenario(sketch.mission, sketch.catalogue, Board(sketch.mission.board))
        self._draws = deque(draws)
        streams = {"own": "programs/crew", "rival": "programs/rivals", "opfor": "opfor-programs"}
        self._order = {streams.get(name, name): deque(cards) for name, cards in sketch.decks.items()}
        self.game = Game.new(self.scenario, seed=0, draws_itself=False)
        guards = [letter for letter in sketch.letters if letter.islower() and letter != "n"]
        self.ids = {letter: model["card"] for letter, model in sketch.models.items()} | {"n": "@n"}
        self.ids |= {letter: f"{self.ids[letter]}#1" for letter in guards}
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
            assert self.world.turn < 9, f"{letter} never gets to act"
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
            assert self.world.turn < 9, f"no {kind} decision comes"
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

    def hold(self, *terminals, side="crew"):
        return self.arrange(lambda state: state.world.control.update(dict.fromkeys(terminals, side)))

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

    @property
    def secrets(self):
        return self.game.state.secrets

    def equipment(self, letter):
        return [item.card for item in self[letter].equipment]

    def at(self, letter):
        return self.scenario.setup.grid.name_of[self[letter].cell]

    def sees(self, looker, target):
        return Position(self.scenario.setup, self.world).sees(self[looker].side, self[looker].cell, self[target].cell)

    def offered(self, verb, *, cost=None, using=None):
        """The targets on offer, with models as their letters."""
        letters = {model: letter for letter, model in self.ids.items()}
        offers = (o for o in self.pending.offered(verb) if cost in (None, o.cost) and using in (None, o.using))
        return {letters.get(target, target) for offer in offers for target in offer.targets}

    def door(self, name):
        """A door is named for the square on its left."""
        bit = self.scenario.setup.grid.door_bit[name]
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
        if chance.stream != "cando":
            order = self._order.get(chance.stream)
            return order.popleft() if order and order[0] in chance.outcomes else chance.outcomes[0]
        if self._draws:
            card = self._draws.popleft()
            return card if isinstance(card, str) else f"plain-{card}"
        plain = [card for card in chance.outcomes if card.startswith("plain-")]
        crews_initiative = self.world.step == "initiative" and self.game.replies[-1:] != ["plain-6"]
        return min(plain, key=lambda card: abs(int(card.partition("-")[2]) - (6 if crews_initiative else 5)))
