"""Which values are still invented, and which of those a mission relies on."""

from collections.abc import Iterable

from core.content.cards import Card, Deck, Origin, Sourced
from core.content.needs import needed
from core.library.fields import CardField, fields_of
from core.mission.model import Mission
from core.mission.squads import staffed
from core.play.ruleset import Ruleset
from core.script.wording import counted, listed


def printed_values(record: Sourced) -> list[CardField]:
    """Those that it has a use for: each that is set, or that its face shows."""
    face = record.face() if isinstance(record, Card) else None
    shown = (
        {name for fact in (*face.stats, *face.notes) for name in fact.fields} | {*face.subtitle_fields}
        if face
        else set()
    )
    defaults = type(record).model_fields
    return [
        each
        for each in fields_of(type(record))
        if each.is_printed and (each.name in shown or getattr(record, each.name) != defaults[each.name].default)
    ]


def placeholders(record: Sourced) -> list[CardField]:
    return [each for each in printed_values(record) if record.origin(each.name) is Origin.PLACEHOLDER]


def credit(records: Iterable[Sourced]) -> str:
    """A sentence that names where their public values were found, or nothing."""
    found = (source for each in records for name, source in each.sources.items() if each.origin(name) is Origin.PUBLIC)
    sources = [source.removesuffix(".") for source in dict.fromkeys(found)]
    return f"{'Sources' if len(sources) > 1 else 'Source'} of public values: {'; '.join(sources)}." if sources else ""


def relied_on(mission: Mission, rules: Ruleset) -> list[Sourced]:
    """The cards, tiles and decks that a game of it uses."""
    played = staffed(mission, rules, rules.cards)
    decks = list(rules.paperwork(rules.cards).decks(played))
    bare = played.but(board=played.board.but(walls=(), openings=(), backdrop=None))
    card_ids, deck_ids = needed([bare.to_json(), {"deck": decks}], [rules.cards])
    return [each for each in rules.cards.records() if each.id in (deck_ids if isinstance(each, Deck) else card_ids)]


def reliance(records: Iterable[Sourced]) -> str:
    """Such as "212 placeholder values, in 57 cards and 4 decks", or nothing."""
    counts = [(record, count) for record in records if (count := len(placeholders(record)))]
    decks = sum(isinstance(record, Deck) for record, _ in counts)
    where = [counted(count, noun) for count, noun in ((len(counts) - decks, "card"), (decks, "deck")) if count]
    return f"{counted(sum(count for _, count in counts), 'placeholder value')}, in {listed(where)}" if counts else ""
