"""The menus that rules are built from. They are made from the ruleset's own words, and know none of them."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from core.mission.glossary import NOUNS
from core.mission.model import Mission
from core.mission.rules import MissionRules
from core.script import common_words
from core.script.blanks import said_with
from core.script.phrases import Word
from core.script.vocabulary import Moment
from core.script.wording import listed, sentence_case
from editor.drawing.icons import icon
from editor.edits.citable import citable
from editor.edits.scopes import Scope
from editor.widgets.labels import literal

_LONGEST_LIST = 17
"""With more items than this, each group gets a menu of its own."""
_MOST_EXAMPLES = 3
_NAMED = re.compile(r"the (\w+) “…”")
_PLACES = ("area", "door", "terminal", "marker", "objective")
_STAND_INS = {
    "at": "a square",
    "whom": "models",
    "who": "models",
    "amount": "±N",
    "count": "N",
    "range": "N",
    "turn": "N",
    "card": "a model",
    "deck": "…",
}


@dataclass(frozen=True)
class Group:
    title: str = field(compare=False)
    """It may be put into the game's words."""
    glyph: str


_TURNS, _BOARD = Group("Turns", "clock-outline"), Group("The board", "floor-plan")
_MODELS, _TEAMS = Group("Models", "account-outline"), Group("Teams", "account-group-outline")
_STORY, _GOALS = Group("Story", "script-text-outline"), Group("Objectives and endings", "flag-checkered")
_MEMORY = Group("Flags and counters", "counter")
_CIRCUMSTANCES = Group("Circumstances", "crosshairs-gps")
_GROUPS = (_CIRCUMSTANCES, _TURNS, _STORY, _BOARD, _MODELS, _TEAMS, _GOALS, _MEMORY)
_TOLD = (common_words.VERBS["story"], common_words.VERBS["choice"])


@dataclass(frozen=True)
class Offer:
    value: str
    label: str
    group: Group
    lack: str = ""
    """What the mission must have before this can be chosen."""


def word_label(word: Word, out_of_reach: Collection[str] = ()) -> str:
    """Such as "Unlock a door"."""
    if isinstance(word, Moment):
        filled = [*_PLACES]
    elif "who" in word.takes:
        filled = ["who"]
    elif _is_told(word):
        filled = ["text"]
    else:
        filled = [*_PLACES, "card"]
    filled = [slot for slot in filled if slot not in out_of_reach]
    nouns = {slot: _with_article(noun) for slot, noun in NOUNS.items()}
    whats = list(word.whats.values())
    what = listed(whats, "or") if len(whats) <= _MOST_EXAMPLES else f"{whats[0]} (etc.)"
    said = _NAMED.sub(r"a \1", said_with(word, nouns | _STAND_INS | {"what": what}, filled))
    return sentence_case(said) or ("Always" if out_of_reach else "All through the game")


def group_of(word: Word) -> Group | None:
    """By what it is about. None if that is only the passing of turns."""
    takes = word.takes
    rules = (
        (_STORY, _is_told(word)),
        (_MEMORY, takes & {"flag", "counter"}),
        (_MODELS, takes & {"who", "group"}),
        (_BOARD, takes & {"area", "at", "door", "marker", "terminal"}),
        (_GOALS, "objective" in takes or takes >= {"team", "text"}),
        (_TEAMS, "team" in takes),
        (_STORY, takes & {"text", "deck"}),
    )
    return next((group for group, fits in rules if fits), None)


def word_offers(words: Mapping[str, Word], mission: Mission, scope: Scope) -> list[Offer]:
    facts, turns = scope.rules.vocabulary.facts, replace(_TURNS, title=f"{scope.rules.turn_word.capitalize()}s")
    return [
        Offer(
            name,
            word_label(word, scope.out_of_reach),
            _CIRCUMSTANCES if name in facts else group_of(word) or turns,
            _lack(sorted(word.needs), mission, scope.rules),
        )
        for name, word in words.items()
        if word.needs.isdisjoint(scope.out_of_reach)
    ]


def objective_offers(mission: Mission, rules: MissionRules) -> list[Offer]:
    groups = {None: _TEAMS, "force": _MODELS, "neutral": _MODELS}
    return [
        Offer(
            name,
            kind.label,
            groups.get(kind.target, _BOARD),
            _lack([kind.target] if kind.target and not kind.without_target else [], mission, rules),
        )
        for name, kind in rules.objective_kinds.items()
    ]


def new_menu(button: QWidget) -> QMenu:
    menu = QMenu(button.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return menu


def drop(menu: QMenu, button: QWidget) -> None:
    menu.popup(button.mapToGlobal(QPoint(0, button.height())))


def add_offers(menu: QMenu, offers: list[Offer], choose: Callable[[str], None]) -> None:
    groups = sorted({offer.group for offer in offers}, key=_GROUPS.index)
    nested = len(offers) > _LONGEST_LIST and len(groups) > 1
    for group in groups:
        if nested:
            holder = menu.addMenu(icon(group.glyph), group.title)
        else:
            holder = menu
            menu.addSeparator()
        for offer in (offer for offer in offers if offer.group == group):
            item = holder.addAction(literal(f"{offer.label} (needs {offer.lack})" if offer.lack else offer.label))
            item.setEnabled(not offer.lack)
            item.triggered.connect(partial(choose, offer.value))
            if not nested and len(groups) > 1:
                item.setIcon(icon(group.glyph))


def _is_told(word: Word) -> bool:
    """Whether its text is the point of it. The only other words with a text end the game for a team."""
    return word in _TOLD or ("text" in word.takes and "team" not in word.takes)


def _with_article(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def _lack(slots: Iterable[str], mission: Mission, rules: MissionRules) -> str:
    lacking = (slot for slot in slots if slot in NOUNS and not citable(mission, rules, slot))
    return next((_with_article(NOUNS[slot]) for slot in lacking), "")
