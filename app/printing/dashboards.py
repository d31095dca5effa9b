"""A dashboard for each member of a team: their numbers with their equipment, and tracks to mark in play."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from app.cards.photos import photo_of
from app.cards.strokes import marked
from app.printing.blocks import Block, Cell, balanced, grid, kept, spaced
from app.printing.edition import Edition
from app.printing.forces import Profile, figures_of, note_blocks, stat_row
from app.printing.masthead import masthead
from app.printing.muster import is_crowd, lookalikes
from app.printing.pages import Pages
from app.printing.paper import Order
from app.printing.portraits import beside_photo
from app.printing.printout import Printout, notice
from app.printing.text import SMALL, SUBHEADING, paragraph, unbroken
from app.printing.tracks import track_blocks
from core.content.cards import Fact, ModelCard
from core.files.errors import RefusedError
from core.mission.model import Member
from core.play.ruleset import Ruleset

_NOTHING = "0", "none"

Squads = Sequence[tuple[str, Sequence[Member]]]


def mission_dashboards(edition: Edition, order: Order) -> Printout:
    squads = [(team.name or edition.title, team.members) for team in edition.mission.teams]
    return dashboards(edition.title, squads, edition.rules, order)


def dashboards(title: str, squads: Squads, rules: Ruleset, order: Order) -> Printout:
    """Each squad begins a page. In a large one, members who are alike share a dashboard."""
    if not any(members for _, members in squads):
        raise RefusedError(f"“{title}” has no members, so there is no dashboard to print.")
    pages = Pages(order)
    for place, (name, members) in enumerate(squads):
        if members:
            pages.begin_part(title)
            pages.add(masthead(f"{rules.title} · dashboards", name, None, pages.width))
            cells = [partial(dashboard, member, place, rules, order) for member in members]
            if is_crowd(members):
                cells = [partial(dashboard, each[0], place, rules, order, sharers=each) for each in lookalikes(members)]
            pages.add(grid(cells, 1, pages.width, pages.tallest, gap=12, framed=True))
    return pages.printout(title, notice(rules))


def dashboard(
    member: Member,
    team: int,
    rules: Ruleset,
    order: Order,
    width: float,
    *,
    about: str = "",
    sharers: Sequence[Member] = (),
) -> list[Block]:
    """Its `sharers`, if it is given any, have one line of tracks each."""
    cards, profile = rules.cards, Profile.of_member(member, team, rules.cards)
    if len(sharers) > 1:
        profile = replace(profile, title=f"{len(sharers)} × {cards.name(member.card)}", orders="")
    card = cards.find(member.card, ModelCard)
    if card is None:
        return profile.blocks(width)
    face, photo = card.face(), photo_of(card, greyscale=order.greyscale)
    figures = figures_of(member, rules)
    main, others = ([fact for fact in figures if fact.aside is aside] for aside in (False, True))
    orders = filter(None, (profile.orders, marked(face.subtitle, face.subtitle_is_placeholder), about))
    paperwork, notes = rules.paperwork(cards), [note for note in face.notes if not note.aside]
    columns: list[Cell] = [partial(_skills, notes)] if notes else []
    columns.append(partial(_equipment, profile))
    return [
        *beside_photo(photo, replace(profile, orders=" · ".join(orders)).head, width),
        stat_row(main, width),
        *spaced(0, [stat_row(others[: len(main)], width)] if others else []),
        *track_blocks(paperwork.tracks(member), sharers, width),
        *spaced(6, _sums([fact for fact in others[len(main) :] if fact.value not in _NOTHING], width)),
        *grid(columns, len(columns), width, 420, gap=6),
        *spaced(3, balanced([partial(_note, each) for each in paperwork.reminders(member)], width, 420)),
    ]


def _sums(facts: Sequence[Fact], width: float) -> list[Block]:
    text = " · ".join(unbroken(f"{fact.label} {marked(fact.value, fact.placeholder)}") for fact in facts)
    invented = any(fact.placeholder for fact in facts)
    return [
        replace(line, has_placeholder=invented)
        for line in paragraph(text, width, SMALL, lead="All told:" if text else "")
    ]


def _skills(notes: Sequence[Fact], width: float) -> list[Block]:
    lines = (line for note in notes for line in _note(note, width))
    return [*kept(paragraph("On the card", width, SUBHEADING)), *lines]


def _note(note: Fact, width: float) -> list[Block]:
    return spaced(3.5, note_blocks(note, width))


def _equipment(profile: Profile, width: float) -> list[Block]:
    items = list(profile.kit(width)) or spaced(3.5, paragraph("None.", width, SMALL))
    return [*kept(paragraph("Equipment", width, SUBHEADING)), *items]
