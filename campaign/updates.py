"""Newer cards, missions and designs, which a campaign is offered and never given unasked."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sqlmodel import Session

from campaign import documents
from campaign.backups import Reason
from campaign.charter import Charter
from campaign.database import Database
from campaign.design.checks import refuse_unplayable
from campaign.design.file import design_contents, read_refreshed, refreshed
from campaign.design.model import SIDE_JOB, Chapter
from campaign.design.packs import wanted_by_chapters, with_packs_of
from campaign.differences import card_differences, design_differences, mission_differences
from campaign.documents import campaign_row, read_charter
from campaign.format import DESIGN_FORMAT
from campaign.history import read_side_jobs
from campaign.sources import relative_source, source_file
from campaign.stocking import cards_in_force, stock, wanted_by_campaign, wanted_by_design
from campaign.tables import SideJobRow
from core.content.catalogue import Catalogue
from core.files.errors import BreachplanError, RefusedError
from core.files.versions import fingerprint
from core.mission.file import mission_bytes

_CARDS, _DESIGN = "cards", "design"


@dataclass(frozen=True)
class Update:
    subject: str
    """The cards, the design or a side job's id."""
    title: str
    changes: tuple[str, ...]
    """Each in a sentence."""
    content: bytes
    """The document to be kept."""
    source: str = ""
    declined: bool = False


class Updates:
    def __init__(self, database: Database) -> None:
        self._database, self._folder = database, database.path.absolute().parent

    def offers(self) -> list[Update]:
        """A file that has gone or cannot be read offers nothing, and nor does a design that has errors."""
        with self._database.reading() as session:
            charter, row = read_charter(session), campaign_row(session)
            jobs, source, declined = read_side_jobs(session), row.design_source, row.declined
            wanted = wanted_by_campaign(session, self._folder)
        offers = list(self._newer_jobs(jobs))
        with suppress(BreachplanError):
            offers.insert(0, _newer_cards(charter, cards_in_force(charter, wanted)))
        with suppress(BreachplanError):
            offers += [self._design_in(path, charter)] if (path := source_file(source, self._folder)) else []
        turned_down = declined if isinstance(declined, dict) else {}
        return [
            replace(offer, declined=turned_down.get(offer.subject) == fingerprint(offer.content))
            for offer in offers
            if offer.changes
        ]

    def design_in(self, path: Path) -> Update:
        """What it would mean to follow that design from now on. Games are matched to its missions by their ids."""
        with self._database.reading() as session:
            charter = read_charter(session)
        return self._design_in(path, charter)

    def take(self, update: Update) -> None:
        """Games that have been played keep the terms that they were played on."""
        self._database.backups.take(Reason.UPDATE)
        with self._database.writing() as session:
            row, document = campaign_row(session), documents.keep(session, update.content)
            if update.subject == _CARDS:
                _check_nothing_is_lost(session, document)
                row.cards_id = document
            elif update.subject == _DESIGN:
                row.design_id, row.design_source = document, update.source
                stock(session, wanted_by_design(session, self._folder))
            elif job := session.get(SideJobRow, int(update.subject.removeprefix(SIDE_JOB))):
                job.mission_id = document
                taken = (each for each in read_side_jobs(session) if each.id == update.subject)
                stock(session, wanted_by_chapters(taken, self._folder))

    def decline(self, update: Update) -> None:
        """It can still be taken later."""
        with self._database.writing() as session:
            row = campaign_row(session)
            row.declined = {**row.declined, update.subject: fingerprint(update.content)}

    def _design_in(self, path: Path, charter: Charter) -> Update:
        design = read_refreshed(path)
        if design.ruleset != charter.rules.id:
            raise RefusedError(f"{path}: The design is for another game than {charter.rules.title}.")
        content = DESIGN_FORMAT.to_bytes(design_contents(design))
        changes = tuple(design_differences(charter.design, design))
        if changes:
            refuse_unplayable(design, with_packs_of(design, charter.rules.with_cards(charter.cards), path), path)
        return Update(_DESIGN, f"The design in {path.name}", changes, content, relative_source(path, self._folder))

    def _newer_jobs(self, jobs: tuple[Chapter, ...]) -> Iterator[Update]:
        for job in jobs:
            mission = refreshed(job, self._folder).mission
            changes = tuple(mission_differences(job.mission, mission))
            yield Update(job.id, f"The side job “{job.title}”", changes, mission_bytes(mission))


def _newer_cards(charter: Charter, newer: Catalogue) -> Update:
    """A card that the pack has dropped, or made into another kind of thing, is kept: someone may have it."""
    kept = charter.cards
    usable = (card for card in newer if card.id not in kept or kept[card.id].kind == card.kind)
    cards = {card.id: card for card in usable}
    cards |= {card.id: card for card in kept if card.id not in cards}
    decks = [*newer.decks.values(), *(deck for deck in kept.decks.values() if deck.id not in newer.decks)]
    merged = Catalogue(cards.values(), decks, newer.packs)
    changes = tuple(card_differences(kept, merged))
    return Update(
        _CARDS, "The cards in force", changes, documents.cards_bytes(charter.rules.id, merged) if changes else b""
    )


def _check_nothing_is_lost(session: Session, document: int) -> None:
    newer = documents.fetch_cards(session, document)
    if any(card.id not in newer for card in read_charter(session).cards):
        raise RefusedError("The campaign’s cards have changed since that offer was made. Look at the updates again.")
