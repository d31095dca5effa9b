"""A word's phrase read as a form to fill in. Menus, fields and diagrams are made from this, so they suit any game."""

import re
from collections.abc import Collection, Mapping
from itertools import takewhile

from core.script.phrases import GROUPS, Word
from core.script.rule import Term

_MARK = "\0"
_WORDS = re.compile(r"[\w'\0]+")


def blanks(word: Word, filled: Collection[str]) -> dict[str, str]:
    """The names that the phrase says when these slots are filled, in order, each with what follows its colon."""
    found: dict[str, str] = {}
    word.say(dict.fromkeys(filled), found.setdefault)
    return found


def _slots_said(word: Word, filled: Collection[str]) -> list[str]:
    return [slot for name in blanks(word, filled) for slot in GROUPS.get(name, (name,))]


def slots_in_play(word: Word, filled: Collection[str]) -> list[str]:
    """The filled ones, and those that could join them. In "[{card}|{group}]", each shuts out the other."""

    def can_join(slot: str) -> bool:
        return {slot, *set(_slots_said(word, filled)).intersection(filled)} <= set(_slots_said(word, {*filled, slot}))

    def place(slot: str) -> int:
        names = [slot, *(name for name, slots in GROUPS.items() if slot in slots)]
        places = (word.phrase.find("{" + name + end) for name in names for end in ":}")
        return min((at for at in places if at >= 0), default=len(word.phrase))

    in_order = dict.fromkeys((*GROUPS["whom"], *Term.model_fields))
    return sorted((slot for slot in in_order if slot in filled or (slot in word.takes and can_join(slot))), key=place)


def plural(noun: str) -> str:
    """Of a noun as it follows a colon in a phrase: "wound", or "enemy/enemies"."""
    one, _, many = noun.partition("/")
    return many or f"{one}s"


def said_with(word: Word, stand_ins: Mapping[str, str], filled: Collection[str] = ()) -> str:
    """The phrase with a stand-in for each name. A number of things becomes their plural."""

    def spell(name: str, detail: str) -> str:
        if name in ("count", "range") and detail:
            return f"{stand_ins[name]} {plural(detail)}"
        return stand_ins.get(name, "…")

    return word.say(dict.fromkeys(filled), spell).strip()


def said_instead(word: Word, slot: str) -> str:
    """What the phrase says where an empty slot would be, such as "any area". Often nothing."""
    with_it, without = (_WORDS.findall(word.say(filled, lambda *_: _MARK)) for filled in ({slot: None}, {}))
    for end in (0, -1):
        while with_it and without and with_it[end] == without[end]:
            del with_it[end], without[end]
    return "" if any(_MARK in part for part in without) else " ".join(without)


def opening_words(word: Word) -> str:
    """What it says first however it is filled, such as "shut and lock"."""
    full, bare = (word.say(dict.fromkeys(filled), lambda *_: _MARK).split() for filled in (word.takes, ()))
    shared = takewhile(lambda pair: pair[0] == pair[1] and _MARK not in pair[0], zip(full, bare, strict=False))
    return " ".join(part for part, _ in shared)
