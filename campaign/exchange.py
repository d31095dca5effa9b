"""A whole campaign as JSON: every row of every table, with the version of the tables.

An import makes the tables as they were in that version and then upgrades them, so an export never goes out of date.
"""

import json
import re
import sqlite3
import zlib
from base64 import b64decode, b64encode
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from sqlmodel import Session

from campaign import migrations
from campaign.database import DamageError, Database, plain, stored_json
from campaign.documents import unpack
from campaign.format import DESIGN_FORMAT, EXPORT_FORMAT, is_campaign, refuse_to_overwrite_a_campaign
from campaign.inspection import LARGEST, Column, tables_of
from campaign.store import Campaign, vet
from core.content.pack import PACK_FORMAT
from core.files.errors import UnreadableError
from core.files.reading import with_whole_numbers
from core.files.versions import fingerprint
from core.mission.file import MISSION_FORMAT

_DOCUMENT = "document"
_FORMATS = {each.name: each for each in (PACK_FORMAT, MISSION_FORMAT, DESIGN_FORMAT)}
_READABLE = tuple(f'{{\n  "format": "{name}"'.encode() for name in _FORMATS)
"""The documents that are written out. Replays and portraits stay compressed, or a year's would be past the limit."""
_KINDS = {"INTEGER": (int, "a whole number"), "BOOLEAN": (bool, "true or false")}
_TIME = re.compile(r"\d{4}-(0[1-9]|1[0-2])-[0-3]\d [0-2]\d:[0-5]\d:[0-5]\d(\.\d{6})?", re.ASCII)


def export_campaign(campaign: Campaign, path: Path) -> None:
    refuse_to_overwrite_a_campaign(path)
    with campaign.database.reading() as session:
        connection = plain(session)
        tables = {table: _rows(connection, table, columns) for table, columns in tables_of(connection).items()}
    EXPORT_FORMAT.write(path, {"schema": migrations.revisions()[-1], "tables": tables})


def import_campaign(path: Path, new_path: Path) -> Campaign:
    """It never replaces a file, and leaves none if it fails."""
    if is_campaign(path):
        raise UnreadableError(f"{path}: is a campaign already, not an export of one. Open it instead.")
    contents = EXPORT_FORMAT.read(path)
    revision, tables, known = contents.get("schema"), contents.get("tables"), migrations.revisions()
    if revision not in known:
        newer = isinstance(revision, str) and revision.isdecimal() and revision > known[-1]
        cause = "is newer than this Breachplan reads. Update it" if newer else f"should be such as “{known[-1]}”"
        raise UnreadableError(f"{path}: schema: {cause}.")
    if not isinstance(tables, dict):
        raise UnreadableError(f"{path}: tables: should be an object, in {{ }}.")
    try:
        database = Database.create(new_path, partial(_fill, tables), str(revision), partial(vet, new_path))
    except UnreadableError as error:
        raise UnreadableError(f"{path}: {str(error).removeprefix(f'{new_path}: ')}") from None
    return Campaign(database)


def _rows(connection: sqlite3.Connection, table: str, columns: list[Column]) -> list[dict[str, Any]]:
    if table == _DOCUMENT:
        return [_document(*row) for row in connection.execute("SELECT id, content FROM document ORDER BY id")]
    return [
        {column.name: _exported(value, column) for column, value in zip(columns, row, strict=True)}
        for row in connection.execute(f"SELECT * FROM {table} ORDER BY id")
    ]


def _exported(value: Any, column: Column) -> Any:
    if column.type == "JSON" and value is not None:
        return stored_json(value)
    if isinstance(value, bytes) or value in (inf, -inf):
        raise DamageError(f"a {column.name} is garbled")
    return bool(value) if column.type == "BOOLEAN" else value


def _document(document_id: int, packed: bytes) -> dict[str, Any]:
    content = unpack(packed)
    if content.startswith(_READABLE):
        return {"id": document_id, "json": stored_json(content.decode())}
    return {"id": document_id, "zlib": b64encode(packed).decode()}


def _fill(tables: dict[str, Any], session: Session) -> None:
    connection = plain(session)
    schema = tables_of(connection)
    if odd := sorted(tables.keys() ^ schema.keys()):
        raise UnreadableError(f"tables.{odd[0]}: is {'missing' if odd[0] in schema else 'not known'}.")
    for table, columns in schema.items():
        if not isinstance(tables[table], list) or not all(isinstance(row, dict) for row in tables[table]):
            raise UnreadableError(f"tables.{table}: should be a list of objects.")
        for number, row in enumerate(tables[table]):
            place = f"tables.{table}[{number}]"
            try:
                values = (
                    _stored_document(connection, row, place) if table == _DOCUMENT else _stored(row, columns, place)
                )
                connection.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(values))})", values)
            except (sqlite3.IntegrityError, DamageError) as error:
                raise UnreadableError(f"{place}: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    """SQLite lists the columns that clash, the most telling last."""
    if str(error).startswith("UNIQUE"):
        return f"its {str(error).rpartition('.')[2]} is the same as that of an earlier one"
    return str(error)


def _stored(row: dict[str, Any], columns: list[Column], place: str) -> list[Any]:
    if odd := sorted(row.keys() ^ {column.name for column in columns}):
        raise UnreadableError(f"{place}.{odd[0]}: is {'not known' if odd[0] in row else 'missing'}.")
    return [_value(with_whole_numbers(row[column.name]), column, place) for column in columns]


def _value(value: Any, column: Column, place: str) -> Any:
    if column.type == "JSON":
        return json.dumps(value)
    kind, words = _KINDS.get(column.type, (str, "text, in quotes"))
    if type(value) is not kind and (value is not None or column.needed):
        raise UnreadableError(f"{place}.{column.name}: should be {words}.")
    if column.type == "DATETIME" and not _TIME.fullmatch(str(value)):
        raise UnreadableError(f"{place}.{column.name}: should be a time such as “2030-12-31 18:30:00”.")
    if isinstance(value, int) and abs(value) > LARGEST:
        raise UnreadableError(f"{place}.{column.name}: is past the limit of {LARGEST:,}.")
    return value


def _stored_document(connection: sqlite3.Connection, row: dict[str, Any], place: str) -> list[Any]:
    document_id = _value(with_whole_numbers(row.get("id")), Column("id", "INTEGER", needed=True), place)
    try:
        if isinstance(data := with_whole_numbers(row.get("json")), dict):
            packed = zlib.compress(_FORMATS[data["format"]].to_bytes(data))
        else:
            packed = b64decode(row["zlib"], validate=True)
        digest = fingerprint(unpack(packed))
    except (KeyError, TypeError, ValueError, zlib.error):
        raise UnreadableError(
            f"{place}: should have a pack, a mission or a design as “json”, or “zlib” in base 64."
        ) from None
    # Two that differed only in their layout are now the same.
    taken = connection.execute("SELECT 1 FROM document WHERE digest = ?", [digest]).fetchone()
    return [document_id, f"{digest}-{document_id}" if taken else digest, packed]
