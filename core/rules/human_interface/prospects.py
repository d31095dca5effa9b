"""Exact chances for one test, card by card, so that the text on CanDo cards can be counted.

Text is its drawer's to take or leave (HI-TEST-6). The chances are those of a drawer who takes it only when losing: a
new value if that wins, or else a new card. In the Cybershock test that an attack may cost, none is taken.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar

from core.play.scripts import Cue
from core.rules.human_interface import payment
from core.rules.human_interface.adrenaline import OVERDOSE_ABOVE
from core.rules.human_interface.cando import RESHUFFLE_VALUES
from core.rules.human_interface.cards import AdrenalineCard
from core.rules.human_interface.logic.conditions import all_hold
from core.rules.human_interface.position import Position
from core.rules.human_interface.state import Model
from core.rules.human_interface.teams import CYBERPSYCHOSIS
from core.script.rule import Effect, Rule
from core.script.wording import listed

_CHANGES = ("count-as", "redraw")
_HARMLESS = (*_CHANGES, "alarm", "heal", "resources", "score", "discard-programs")

K = TypeVar("K")
_Counts: TypeAlias = tuple[int, ...]
"""How many there are of each `_Face`."""


class Text(NamedTuple):
    name: str
    value: int | None
    """What the card then counts as, or None if another is drawn."""


class _Face(NamedTuple):
    """Cards that come to the same in this test."""

    value: int
    texts: tuple[tuple[Text, ...], ...]
    """What each drawer could use."""


class _Table(NamedTuple):
    """A test under way."""

    chance: float
    values: tuple[int, ...]
    """What each drawer's card counts as."""
    faces: tuple[int, ...]
    """Every card that has been turned up, by its place in the list of faces."""
    deck: _Counts
    """With those cards still counted in."""


class Prospect:
    """The draws that are about to be made by one model, or by an attacker and then its target."""

    def __init__(self, position: Position, drawers: Sequence[Model | None], *, with_text: bool = True) -> None:
        setup = position.setup
        face_of = {
            card: _Face(
                setup.cando_value[card], tuple(_texts(position, d, card) if with_text and d else () for d in drawers)
            )
            for card in dict.fromkeys(setup.cando_deck)
        }
        whole, left = (Counter(face_of[card] for card in cards) for cards in (setup.cando_deck, position.world.cando))
        self._position, self._drawers, self._faces = position, drawers, list(whole)
        self._whole, self._values = tuple(whole.values()), tuple(face.value for face in whole)
        self._reshuffling = {number for number, value in enumerate(self._values) if value in RESHUFFLE_VALUES}
        self._decks: Mapping[_Counts, float] = {tuple(left[face] for face in whole): 1.0}

    def texts(self, drawer: int) -> list[str]:
        """The names of those that are counted for that drawer, and that could come up."""
        present = (face for n, face in enumerate(self._faces) if any(d[n] or sum(d) < 2 for d in self._decks))
        return list(dict.fromkeys(text.name for face in present for text in face.texts[drawer]))

    def notes(self, name_of: Callable[[Model], str]) -> Iterator[str]:
        """A sentence for each drawer whose texts are counted."""
        for number, drawer in enumerate(self._drawers):
            if drawer and (texts := self.texts(number)):
                yield f"Counts {name_of(drawer)} using {listed(texts, 'or')} when losing."

    def undergo_shock_tests(self, model: Model, tests: int) -> None:
        """Cyberpsychosis ends the attack, so those cases count as neither won nor lost (HI-SHOCK-2)."""
        mental = self._position.stat(model, "mental")
        cases = {(deck, model.cybershock): chance for deck, chance in self._decks.items()}
        for _ in range(tests if model.role == "character" else 0):
            before, cases = cases, defaultdict(float)
            for (deck, shock), chance in before.items():
                for table in self._draw(_Table(chance, (), (), deck)):
                    if (level := shock + (table.values[0] > mental)) < CYBERPSYCHOSIS:
                        cases[self._cleared(table), level] += table.chance
        self._decks = _summed((deck, chance) for (deck, _), chance in cases.items())

    def win_chance(self, lead: int) -> float:
        """That `lead` and the first drawer's card come to more than the second's, or with no second than nothing."""
        return sum(table.chance for table in self._settled(lead) if _first_wins(lead, table.values))

    def margins(self, lead: int) -> dict[int, float]:
        """The chance of each amount by which the first of two drawers ends ahead."""
        return _summed((lead + table.values[0] - table.values[1], table.chance) for table in self._settled(lead))

    def locations(self, lead: int, winner: int) -> dict[int, float]:
        """For each value of location card, the chance that that drawer wins and has it (HI-DMG-1, HI-DMG-2)."""
        won = [table for table in self._settled(lead) if _first_wins(lead, table.values) != bool(winner)]
        reuse = self._position.rules.reuse_attack_card
        chances = _summed((t.values[winner], t.chance) for t in won if reuse and t.values[winner])
        # Each card's chance is its share of the deck, less that of any copy that is on the table.
        per_card: defaultdict[_Counts, float] = defaultdict(float)
        for chance, values, faces, deck in won:
            if reuse and values[winner]:
                continue
            left = sum(deck) - len(faces)
            if not left or not self._reshuffling.isdisjoint(faces):
                per_card[self._whole] += chance / sum(self._whole)
                continue
            per_card[deck] += chance / left
            for face in faces:
                chances[self._faces[face].value] -= chance / left
        for deck, chance in per_card.items():
            for each, copies in zip(self._faces, deck, strict=True):
                chances[each.value] += chance * copies
        return chances

    def _settled(self, lead: int) -> list[_Table]:
        """Every way in which the test can end. The first drawer decides on its text first (R-24)."""
        tables = _dealt(self._values, self._whole, tuple(self._decks.items()), len(self._drawers))
        for drawer in range(len(self._drawers)):
            if with_text := {number for number, face in enumerate(self._faces) if face.texts[drawer]}:
                choosing = [table for table in tables if table.faces[drawer] in with_text]
                tables = [table for table in tables if table.faces[drawer] not in with_text]
                tables += (after for table in choosing for after in self._use_text(table, drawer, lead))
        return tables

    def _use_text(self, table: _Table, drawer: int, lead: int) -> Sequence[_Table]:
        texts = self._faces[table.faces[drawer]].texts[drawer]
        if _first_wins(lead, table.values) != bool(drawer):
            return (table,)

        def counting(value: int) -> tuple[int, ...]:
            return (*table.values[:drawer], value, *table.values[drawer + 1 :])

        for text in texts:
            if text.value is not None and _first_wins(lead, counting(text.value)) != bool(drawer):
                return (table._replace(values=counting(text.value)),)
        if any(text.value is None for text in texts):
            return [after._replace(values=counting(after.values[-1])) for after in self._draw(table)]
        return (table,)

    def _draw(self, table: _Table) -> list[_Table]:
        return _drawn(self._values, self._whole, table)

    def _cleared(self, table: _Table) -> _Counts:
        """HI-TEST-8, R-23."""
        return _without(table.deck, table.faces) if self._reshuffling.isdisjoint(table.faces) else self._whole


@lru_cache(maxsize=8)
def _dealt(
    worth: tuple[int, ...], whole: _Counts, decks: tuple[tuple[_Counts, float], ...], cards: int
) -> list[_Table]:
    tables = [_Table(chance, (), (), deck) for deck, chance in decks]
    for _ in range(cards):
        tables = [after for table in tables for after in _drawn(worth, whole, table)]
    return tables


def _drawn(worth: tuple[int, ...], whole: _Counts, table: _Table) -> list[_Table]:
    """With each card that could come next. An empty deck is made again, less the cards on the table (HI-TEST-7)."""
    chance, values, faces, deck = table
    deck = deck if sum(deck) > len(faces) else whole
    each = chance / (sum(deck) - len(faces))
    return [
        _Table(each * copies, (*values, worth[face]), (*faces, face), deck)
        for face, copies in enumerate(_without(deck, faces))
        if copies
    ]


def _without(deck: _Counts, faces: tuple[int, ...]) -> _Counts:
    return tuple(copies - faces.count(face) for face, copies in enumerate(deck))


def _first_wins(lead: int, values: tuple[int, ...]) -> bool:
    return lead + values[0] > (values[1] if len(values) > 1 else 0)


def _summed(chances: Iterable[tuple[K, float]]) -> defaultdict[K, float]:
    sums: defaultdict[K, float] = defaultdict(float)
    for key, chance in chances:
        sums[key] += chance
    return sums


def _texts(position: Position, drawer: Model, card_id: str) -> tuple[Text, ...]:
    """Those that the drawer can pay for, and that could better its card."""
    card = position.setup.cando_cards[card_id]
    if not card.abilities or drawer.role != "character":
        return ()
    cue, held, found = Cue(card.name, drawer.side, drawer.id), payment.points(position, drawer.adrenaline), []
    for rule in card.abilities:
        usable = rule.cost.get("adrenaline", 0) <= held and all_hold(position, rule.conditions, cue)
        if usable and (change := _only_change(position, drawer, rule)):
            value = None if change.verb == "redraw" else change.times
            if value is None or value > card.value:
                found.append(Text(rule.name or card.name, value))
    return tuple(found)


def _only_change(position: Position, drawer: Model, rule: Rule) -> Effect | None:
    """None if the text could also upset the attack, as an overdose would. It is then taken as declined."""
    changes = [effect for effect in rule.do if effect.verb in _CHANGES]
    safe = all(effect.verb in _HARMLESS or _is_bearable(position, drawer, effect) for effect in rule.do)
    return changes[0] if safe and len(changes) == 1 else None


def _is_bearable(position: Position, drawer: Model, effect: Effect) -> bool:
    if effect.who not in (None, "self"):
        return False
    if effect.verb == "adrenaline":
        most = max((card.points for card in position.setup.cards.of(AdrenalineCard)), default=0)
        return payment.points(position, drawer.adrenaline) + most * effect.times <= OVERDOSE_ABOVE
    if effect.verb == "cybershock":
        return drawer.cybershock + (effect.amount or 0) < CYBERPSYCHOSIS
    return effect.verb == "modify" and effect.what not in ("damage", "armour")
