"""A word's phrase read as a form to fill in. Menus, fields and diagrams are made from this, so they suit any game."""

from collections.abc import Collection, Mapping
from itertools import takewhile

from core.script.phrases import GROUPS, Word
from core.script.rule import Term

_MARK = "\0"


def blanks(word: Word, filled: Collection[str]) -> dict[str, str]:
    """The names that the phrase says when these slots are filled, in order, each with what follows its colon."""
    found: dict[str, str] = {}
    word.say(dict.fromkeys(filled), found.setdefault)
    return found


def slots_said(word: Word, filled: Collection[str]) -> list[str]:
    return [slot for name in blanks(word, filled) for slot in GROUPS.get(name, (name,))]


def slots_in_play(word: Word, filled: Collection[str]) -> list[str]:
    """Those that would make a difference beside the filled ones. Of "[{card}|{group}]", a card shuts out the group."""
    others = (slot for slot in Term.model_fields if slot in word.takes)
    ordered = dict.fromkeys((*slots_said(word, word.takes), *others))
    return [slot for slot in ordered if slot in slots_said(word, {*filled, slot})]


def said_with(word: Word, stand_ins: Mapping[str, str], filled: Collection[str] = ()) -> str:
    """The phrase with a stand-in for each name. A number of things becomes their plural."""

    def spell(name: str, detail: str) -> str:
        if name in ("count", "range") and detail:
            one, _, many = detail.partition("/")
            return f"{stand_ins[name]} {many or one + 's'}"
        return stand_ins.get(name, "…")

    return word.say(dict.fromkeys(filled), spell).strip()


def said_instead(word: Word, slot: str) -> str:
    """What the phrase says where an empty slot would be, such as "any area". Often nothing."""
    with_it, without = (word.say(filled, lambda *_: _MARK).split() for filled in ({slot: None}, {}))
    for end in (0, -1):
        while with_it and without and with_it[end] == without[end]:
            del with_it[end], without[end]
    return "" if any(_MARK in part for part in without) else " ".join(without)


def opening_words(word: Word) -> str:
    """What it says before its first blank, such as "shut and lock"."""
    words = word.say(dict.fromkeys(word.takes), lambda *_: _MARK).split()
    return " ".join(takewhile(lambda part: _MARK not in part, words))
