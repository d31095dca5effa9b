"""What an update would change, in sentences."""

from collections.abc import Iterator

from pydantic import BaseModel

from campaign.design.model import Design
from core.content.cards import Card
from core.content.catalogue import Catalogue
from core.mission.model import Mission
from core.script.wording import listed

_PLAIN_NAMES = {"board": "map", "options": "house rules", "neutrals": "neutral models", "source": "file"}
_PLAIN_NAMES |= dict.fromkeys(("opening", "needs_all", "choice"), "place in the story")


def card_differences(old: Catalogue, new: Catalogue) -> Iterator[str]:
    for card in new:
        if card.id not in old:
            yield f"{card.name} is new."
        elif card != old[card.id]:
            yield f"{old[card.id].name}: {'; '.join(_card_changes(old[card.id], card))}."
    for deck in new.decks.values():
        if deck != old.decks.get(deck.id):
            yield f"The {deck.name.removesuffix(' deck')} deck has changed."


def mission_differences(old: Mission, new: Mission) -> Iterator[str]:
    if parts := _changed(old, new, "notes"):
        yield f"“{old.title}” differs in its {listed(parts)}."


def design_differences(old: Design, new: Design) -> Iterator[str]:
    """Where things are drawn is not worth an offer, and a group's budget, mode and house rules are its own."""
    for chapter in new.chapters:
        if (was := old.chapter(chapter.id)) is None:
            yield f"“{chapter.title}” is new."
            continue
        yield from mission_differences(was.mission, chapter.mission)
        if parts := _changed(was, chapter, "mission", "at", "source"):
            yield f"“{chapter.title}” differs in its {listed(list(dict.fromkeys(parts)))}."
    yield from (
        f"“{gone.title}” is gone. Its games stay in the history." for gone in old.chapters if not new.chapter(gone.id)
    )
    if old.links != new.links:
        yield "What leads to what has changed, so other missions may be open."
    if [ending.but(at=None) for ending in old.endings] != [ending.but(at=None) for ending in new.endings]:
        yield "The endings have changed."
    if old.story != new.story:
        yield "The prologue has changed."


def _card_changes(old: Card, new: Card) -> Iterator[str]:
    fields = [field for field in type(new).model_fields if getattr(old, field) != getattr(new, field)]
    if fields == ["origins", "picture"]:
        fields = ["picture"]
    for field in fields:
        was, now = getattr(old, field), getattr(new, field)
        if field == "picture":
            yield f"its picture has been {'changed' if was and now else 'added' if now else 'removed'}"
        else:
            name = "where its values come from" if field in ("origins", "sources") else field.replace("_", " ")
            simple = all(type(value) in (int, str) for value in (was, now))
            yield f"{name} {was} → {now}" if simple else f"{name} changed"


def _changed(old: BaseModel, new: BaseModel, *leaving_out: str) -> list[str]:
    fields = (field for field in type(new).model_fields if field not in leaving_out)
    differing = (field for field in fields if getattr(old, field) != getattr(new, field))
    return [_PLAIN_NAMES.get(field, field.replace("_", " ")) for field in differing]
