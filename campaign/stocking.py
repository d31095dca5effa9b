"""Brings the custom cards of a campaign's missions into the cards that it keeps."""

from pathlib import Path

from sqlmodel import Session

from campaign.charter import Charter
from campaign.design.packs import wanted_by_chapters
from campaign.documents import campaign_row, keep_cards, read_charter
from campaign.history import read_side_jobs
from core.content.catalogue import Catalogue
from core.files.errors import RefusedError
from core.mission.packs import Wanted, with_packs


def wanted_by_campaign(session: Session, folder: Path) -> Wanted:
    """By its design and its side jobs. `folder` holds the campaign's file."""
    wanted = dict(wanted_by_design(session, folder))
    for pack, places in wanted_by_chapters(read_side_jobs(session), folder).items():
        wanted[pack] = [*wanted.get(pack, ()), *places]
    return wanted


def wanted_by_design(session: Session, folder: Path) -> Wanted:
    source = campaign_row(session).design_source
    return wanted_by_chapters(read_charter(session).design.chapters, (folder / source).parent if source else folder)


def stock(session: Session, wanted: Wanted) -> None:
    """Adds the cards and decks that it lacks. A change to one that it has is left to be offered as an update."""
    charter = read_charter(session)
    rules, kept = with_packs(charter.rules, wanted), charter.cards
    if rules.custom_packs:
        for clash in _clashes(kept, rules.cards):
            raise RefusedError(
                f"The campaign already has a card “{clash}” of another kind. Give the new one another id."
            )
        cards = [*kept, *(card for card in rules.cards if card.id not in kept)]
        decks = [*kept.decks.values(), *(deck for deck in rules.cards.decks.values() if deck.id not in kept.decks)]
        stocked = Catalogue(cards, decks, dict.fromkeys((*kept.packs, *rules.cards.packs)))
        for fault in rules.card_faults(stocked):
            raise RefusedError(f"Those custom cards do not fit the ones that the campaign has: {fault}.")
        campaign_row(session).cards_id = keep_cards(session, rules.id, stocked)


def cards_in_force(charter: Charter, wanted: Wanted) -> Catalogue:
    """As the files now have them. If one of its packs has gone, they are the campaign's own, so that none is undone."""
    cards = with_packs(charter.rules, wanted).cards
    gone = any(pack in charter.cards.packs and pack not in cards.packs for pack in wanted)
    return charter.cards if gone or (wanted and _clashes(charter.cards, cards)) else cards


def _clashes(kept: Catalogue, newer: Catalogue) -> list[str]:
    return [card.id for card in newer if card.id in kept and kept[card.id].kind != card.kind]
