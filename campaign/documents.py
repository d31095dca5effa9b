"""The cards, designs, missions, replays and portraits that a campaign keeps, so that it needs no other file."""

import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from sqlmodel import Session, select

from campaign.charter import Charter
from campaign.database import DamageError, stored_json
from campaign.design.file import design_contents, parse_design
from campaign.design.model import Design
from campaign.format import DESIGN_FORMAT
from campaign.tables import CampaignRow, DocumentRow
from core.content.catalogue import Catalogue
from core.content.pack import PACK_FORMAT, pack_contents, parse_pack
from core.files.errors import UnreadableError
from core.files.formats import FileFormat
from core.files.reading import MEGABYTE
from core.files.versions import fingerprint
from core.mission.features import Feature
from core.mission.file import MISSION_FORMAT, mission_bytes, parse_mission
from core.mission.model import Mission
from core.rules.registry import find_ruleset

T = TypeVar("T")

_MOST_MEGABYTES = 64


def campaign_row(session: Session) -> CampaignRow:
    if (row := session.exec(select(CampaignRow)).first()) is None:
        raise DamageError("it has no game")
    return row


def read_charter(session: Session) -> Charter:
    row = campaign_row(session)
    rules = find_ruleset(row.ruleset)
    if not isinstance(row.settings, dict):
        raise DamageError("its house rules are garbled")
    return Charter(
        row.uid,
        row.title,
        rules,
        fetch_cards(session, row.cards_id) if row.cards_id else rules.cards,
        "skirmish" if row.mode == "skirmish" or Feature.CO_OP not in rules.features else "co-op",
        row.settings,
        fetch_design(session, row.design_id) if row.design_id else Design(ruleset=rules.id),
    )


def keep(session: Session, content: bytes) -> int:
    digest = fingerprint(content)
    if known := session.exec(select(DocumentRow.id).where(DocumentRow.digest == digest)).first():
        return known
    session.add(row := DocumentRow(digest=digest, content=zlib.compress(content)))
    session.flush()
    return row.id


def fetch(session: Session, document_id: int) -> bytes:
    return unpack(_packed(session, document_id))


def unpack(packed: bytes) -> bytes:
    """A small file could otherwise ask for any amount of memory."""
    stream = zlib.decompressobj()
    content = stream.decompress(packed, _MOST_MEGABYTES * MEGABYTE)
    if not stream.eof:
        raise DamageError(f"a document is cut short, or is past the limit of {_MOST_MEGABYTES} MB")
    return content


def keep_cards(session: Session, ruleset: str, cards: Catalogue) -> int:
    return keep(session, cards_bytes(ruleset, cards))


def keep_design(session: Session, design: Design) -> int:
    return keep(session, DESIGN_FORMAT.to_bytes(design_contents(design)))


def keep_mission(session: Session, mission: Mission) -> int:
    return keep(session, mission_bytes(mission))


def fetch_cards(session: Session, document_id: int) -> Catalogue:
    return _parsed(_packed(session, document_id), PACK_FORMAT, _parse_cards)


def fetch_design(session: Session, document_id: int) -> Design:
    return _parsed(_packed(session, document_id), DESIGN_FORMAT, parse_design)


def fetch_mission(session: Session, document_id: int) -> Mission:
    return _parsed(_packed(session, document_id), MISSION_FORMAT, parse_mission)


@lru_cache(maxsize=4)
def cards_bytes(ruleset: str, cards: Catalogue) -> bytes:
    return PACK_FORMAT.to_bytes({**pack_contents("kept", ruleset, cards), "packs": list(cards.packs)})


def _parse_cards(contents: dict[str, Any], source: str) -> Catalogue:
    cards = parse_pack(contents, find_ruleset(str(contents.get("ruleset")), source).card_kinds, source)
    packs = contents.get("packs")
    return Catalogue(cards, cards.decks.values(), map(str, packs) if isinstance(packs, list) else ())


def _packed(session: Session, document_id: int) -> bytes:
    packed = session.exec(select(DocumentRow.content).where(DocumentRow.id == document_id)).first()
    if not isinstance(packed, bytes):
        raise DamageError("it has lost one of its documents")
    return packed


def _parsed(packed: bytes, file_format: FileFormat, parse: Callable[[dict[str, Any], str], T]) -> T:
    """Every transaction asks for the cards, so the same bytes give the same object."""
    return cast(T, _parse(packed, file_format, parse))


@lru_cache(maxsize=128)
def _parse(packed: bytes, file_format: FileFormat, parse: Callable[[dict[str, Any], str], object]) -> object:
    source = f"its {file_format.noun}"
    try:
        return parse(file_format.contents(stored_json(unpack(packed).decode()), source), source)
    except UnreadableError as error:
        raise DamageError(str(error).splitlines()[0].removesuffix(".")) from error
