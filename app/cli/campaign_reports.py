"""What `breachplan campaign` prints."""

from collections.abc import Iterator
from typing import Any

from campaign.figures import tell_facts
from campaign.ledger import undone
from campaign.roster import Roster
from campaign.store import Overview


def as_json(overview: Overview, team: int) -> dict[str, Any]:
    roster, ledger, history = overview.rosters[team], overview.ledgers[team], overview.history
    reversed_ids = undone(ledger)
    return {
        "campaign": overview.charter.title,
        "ruleset": roster.rules.id,
        "teams": [other.name for other in overview.rosters.values()],
        "team": roster.name,
        "balance": roster.balance,
        "members": [
            {"id": m.id, "card": m.card, "name": m.name, "equipment": m.carried, "condition": dict(m.condition)}
            for m in roster.members
        ],
        "armoury": [item.card for item in roster.armoury],
        "stores": dict(roster.stores),
        "pending": [
            {"game": game, "mission": title, "interlude": roster.charter.steps.interlude_title}
            for game, title, _ in roster.pending
        ],
        "advice": roster.advice(),
        "ledger": [
            entry._asdict() | {"time": entry.time.isoformat(), "undone": entry.id in reversed_ids} for entry in ledger
        ],
        "games": [
            {"id": game.id, "mission": game.title, "result": seat.debrief.result, "counts": game.counts}
            for game in history.games
            if (seat := game.seat_of(team))
        ],
        "open": [chapter.title for chapter in history.design.chapters if history.is_open(chapter.id)],
    }


def in_full(overview: Overview, team: int) -> Iterator[str]:
    roster, history = overview.rosters[team], overview.history
    yield f"{roster.name} ({roster.rules.title}): {roster.money(roster.balance)}"
    members = [
        f"{member.name} [{member.id}]: {', '.join(map(roster.cards.name, member.carried)) or 'no equipment'}"
        + f" ({', '.join(member.fitness.ailments)})" * bool(member.fitness.ailments)
        for member in roster.members
    ]
    ending = history.design.ending(history.progress.ending)
    story = [f"Open: {chapter.title}" for chapter in history.design.chapters if history.is_open(chapter.id)]
    parts = {
        "Members": members or ["Nobody has been hired."],
        "Armoury": [", ".join(roster.cards.name(item.card) for item in roster.armoury) or "Empty."],
        "Stores": [tell_facts([fact]) for fact in roster.standing],
        "Pending": [f"{roster.reminder} Open the campaign in the window to play it."] * bool(roster.pending),
        "Advice": roster.advice(),
        overview.charter.title + ": the story": [f"Ended: {ending.title}"] if ending else story,
        "Other teams": [f"{other.id}: {other.name}" for other in overview.rosters.values() if other is not roster],
        "Ledger": [
            f"{entry.time.astimezone():%Y-%m-%d %H:%M} {entry.amount:>+8} {entry.balance:>8}  {entry.text}"
            + f" [{entry.override}]" * bool(entry.override)
            for entry in overview.ledgers[team]
        ],
    }
    yield from ("\n  ".join([f"\n{title}", *lines]) for title, lines in parts.items() if lines)
    yield from _placeholders(roster)


def in_brief(overview: Overview, team: int) -> Iterator[str]:
    roster, last = overview.rosters[team], overview.ledgers[team][-1]
    yield f"{last.text} ({last.amount:+,}). {roster.name} has {roster.money(roster.balance)}."
    yield from _placeholders(roster)


def _placeholders(roster: Roster) -> Iterator[str]:
    owned = {member.card for member in roster.members} | {item.card for item in roster.items}
    if any(card.id in owned and card.invented("cost") for card in roster.for_sale()):
        yield "These prices include placeholders, which are not official values."
