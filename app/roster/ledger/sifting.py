"""Finds entries in a ledger."""

from collections.abc import Callable, Sequence

from campaign.ledger import Entry, Kind


def _of(*kinds: str) -> Callable[[Entry], bool]:
    return lambda entry: entry.kind in kinds


EVERYTHING = "Every kind of entry"
KINDS: dict[str, Callable[[Entry], bool]] = {
    EVERYTHING: lambda entry: True,
    "Games and corrections": _of(Kind.GAME, Kind.INTERLUDE, Kind.CORRECTION),
    "Hires and dismissals": _of(Kind.HIRE, Kind.DISMISSAL),
    "Purchases": _of(Kind.PURCHASE),
    "Sales": _of(Kind.SALE),
    "Treatment and rest": _of(Kind.TREATMENT, Kind.REST),
    "Money added or taken": _of(Kind.FUNDING, Kind.ADJUSTMENT),
    "Equipment moved": _of(Kind.MOVE),
    "Names and retirements": _of(Kind.NAMING, Kind.RETIREMENT),
    "Undos": _of(Kind.REVERSAL),
    "Overrides": lambda entry: bool(entry.override),
}


def sifted(entries: Sequence[Entry], kind: str, search: str) -> Sequence[Entry]:
    """Those of one of the `KINDS` that have every word of `search`, in their text or their override's."""
    if kind != EVERYTHING:
        entries = list(filter(KINDS[kind], entries))
    for word in search.casefold().split():
        entries = [entry for entry in entries if word in entry.text.casefold() or word in entry.override.casefold()]
    return entries
