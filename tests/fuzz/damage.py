"""Damage to each kind of file. Each function takes its bytes and a `Random`, and gives other bytes."""

import csv
import io
import json
import re
import sqlite3
import struct
import warnings
import zlib
from contextlib import closing, suppress
from copy import deepcopy
from functools import wraps
from xml.etree import ElementTree
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

from tests.fuzz.trees import SHAPES, TEXTS, damaged, odd

_PAGE = 4096
_ODD_JSON = [f'{{"a": {value}}}' for value in ("[" * 990 + "]" * 990, "1e999", "9" * 5000, '"\\ud800"')]
"""SQLite takes each for JSON."""


def of_bytes(content, luck):
    """Whatever a disk, a download or a careless program may do."""
    data, start = bytearray(content), luck.randrange(len(content))
    stretch = slice(start, start + luck.choice((1, 4, 60, _PAGE)))
    match luck.randrange(6):
        case 0:
            del data[start:]
        case 1:
            del data[stretch]
        case 2:
            data[stretch] = luck.choice((bytes, luck.randbytes))(len(data[stretch]))
        case 3:
            data[start:start] = data[stretch]
        case _:
            used = [place for place in luck.choices(range(len(data)), k=200) if data[place]]
            for place in used[: luck.choice((1, 1, 3))]:
                data[place] ^= 1 << luck.randrange(8)
    return bytes(data)


def _or_of_bytes(damage):
    @wraps(damage)
    def either(content, luck):
        return (of_bytes if luck.random() < 0.08 else damage)(content, luck)

    return either


@_or_of_bytes
def of_json(content, luck):
    return json.dumps(damaged(json.loads(content), luck)).encode()


def of_save(content, luck):
    """Play goes on from the last checkpoint, so that has half of the damage."""
    if luck.random() < 0.5:
        return of_json(content, luck)
    saved = json.loads(content)
    saved["checkpoints"][-1]["state"] = damaged(saved["checkpoints"][-1]["state"], luck)
    return json.dumps(saved).encode()


@_or_of_bytes
def of_csv(content, luck):
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))
    row = luck.choice(rows)
    if (lists := [place for place, cell in enumerate(row) if cell.startswith("[")]) and luck.random() < 0.5:
        place = luck.choice(lists)
        row[place] = of_json(row[place].encode(), luck).decode(errors="replace")
    else:
        rows = damaged(rows, luck) or []
    text = io.StringIO()
    csv.writer(text, delimiter=luck.choice(",,;\t")).writerows(row if isinstance(row, list) else [row] for row in rows)
    return text.getvalue().encode(luck.choice(("utf-8", "utf-8", "utf-16", "windows-1250")), "replace")


@_or_of_bytes
def of_xml(content, luck):
    root = ElementTree.fromstring(content)
    for _ in range(luck.choice((1, 1, 2))):
        pairs = [(root, root), *((parent, child) for parent in root.iter() for child in parent)]
        tag = luck.choice(sorted({child.tag for _, child in pairs}))
        _spoil_an_element(*luck.choice([pair for pair in pairs if pair[1].tag == tag]), root, luck)
    return ElementTree.tostring(root)


def _spoil_an_element(parent, element, root, luck):
    name, other = luck.choice([*element.attrib] or ["id"]), luck.choice([*root.iter()])
    match luck.randrange(10):
        case 0 if element is not root:
            parent.remove(element)
        case 1 if element is not root:
            parent.extend([deepcopy(element)] * (luck.choice((1, 3, 1200)) if len(element) < 5 else 1))
        case 2:
            element.append(deepcopy(other))
        case 3:
            element.tag = other.tag
        case 4:
            element.attrib.pop(name, None)
        case 5:
            element.attrib |= other.attrib
        case _ if (element.text or "").strip() and luck.random() < 0.6:
            element.text = odd(element.text, luck)
        case _:
            element.set(name, odd(element.get(name, "1"), luck))


def of_picture(content, luck):
    """A PNG's or a JPEG's header may claim any size."""
    size = luck.choice((0, 1, 5000, 65535)), luck.choice((1, 5000, 65535))
    if luck.random() < 0.6:
        return of_bytes(content, luck)
    if content.startswith(b"\x89PNG"):
        header = b"IHDR" + struct.pack(">II", *size) + content[24:29]
        return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]
    start = content.index(b"\xff\xc0") + 5
    return content[:start] + struct.pack(">HH", *size) + content[start + 4 :]


@_or_of_bytes
def of_zip(content, luck):
    with ZipFile(io.BytesIO(content)) as archive:
        members = [[ZipInfo(name), archive.read(name)] for name in archive.namelist()]
    entry, inside = member = luck.choices(members, [4 if "sheet" in entry.filename else 1 for entry, _ in members])[0]
    way = luck.randrange(14)
    match way:
        case 0:
            members.remove(member)
        case 1:
            members.append([ZipInfo(luck.choice((entry.filename, entry.filename.upper()))), inside])
        case 2:
            _rename_everywhere(
                members, entry.filename, luck.choice(TEXTS)[:300] + luck.choice(("", "/")) + entry.filename
            )
        case 3:
            entry.external_attr = 0o120777 << 16
        case 4:
            member[1] = luck.choice((b"", inside + b" " * 17_000_000, luck.choice(members)[1]))
        case 5 | 6:
            pass
        case _:
            member[1] = (of_json if entry.filename.endswith(".json") else of_xml)(inside, luck)
    with warnings.catch_warnings(action="ignore"), ZipFile(packed := io.BytesIO(), "w") as archive:
        for each, inside in members:
            archive.writestr(each, inside, ZIP_BZIP2 if each is entry and way == 5 else ZIP_DEFLATED)
        if way == 6:  # The list at the end is written as the archive closes, so it says what is not so.
            field = luck.choice(("file_size", "compress_size", "header_offset", "CRC", "flag_bits", "extract_version"))
            setattr(
                entry, field, luck.choice((0, 1, 0x21, 0xFF) + (2**32 - 2,) * ("size" in field or "offset" in field))
            )
    return packed.getvalue()


def _rename_everywhere(members, old, new):
    """In the manifest too, so that the name is believed."""
    new = new.encode(errors="replace").decode()
    for member in members:
        member[0].filename = member[0].filename.replace(old, new)
        member[1] = member[1].replace(json.dumps(old).encode(), json.dumps(new).encode())


@_or_of_bytes
def of_database(content, luck):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.deserialize(content)
        connection.execute("PRAGMA ignore_check_constraints = ON")
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")]
        for table in luck.choices([*sorted(tables), *["document", "game", "seat"] * 2], k=luck.choice((1, 1, 2))):
            with suppress(sqlite3.Error, OverflowError, UnicodeError):  # SQLite does not allow every change.
                _spoil_a_table(connection, table, luck)
        return connection.serialize()


def _spoil_a_table(connection, table, luck):
    rows = (cursor := connection.execute(f"SELECT rowid, * FROM {table}")).fetchall()
    if not rows:
        return
    names, row = [column[0] for column in cursor.description], luck.choice(rows)
    weights = [0, *(6 if isinstance(value, bytes) or str(value)[:1] in "[{" else 1 for value in row[1:])]
    place = luck.choices(range(len(row)), weights)[0]
    column, rest = f'"{names[place]}"', ", ".join(f'"{name}"' for name in names[1:] if name != "id")
    match luck.randrange(20):
        case 0 | 1:
            connection.execute(f"DELETE FROM {table} WHERE rowid = ?", row[:1])
        case 2:
            connection.execute(f"INSERT INTO {table} ({rest}) SELECT {rest} FROM {table} WHERE rowid = ?", row[:1])
        case 3:
            change = luck.choice((f"DROP COLUMN {column}", "ADD COLUMN extra", 'ADD COLUMN "a b"', "RENAME TO other"))
            connection.execute(f"ALTER TABLE {table} {change}")
        case 4:
            connection.execute(f"CREATE TRIGGER t AFTER INSERT ON entry BEGIN DELETE FROM {table}; END")
        case way:
            value = luck.choice(rows)[place] if way < 8 else _spoilt_cell(row[place], luck)
            connection.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (value, row[0]))


def _spoilt_cell(value, luck):
    if luck.random() < 0.15:
        return luck.choice([None, b"\xff", 1.5, json.dumps(luck.choice(SHAPES)), *_ODD_JSON])
    if isinstance(value, bytes):
        document = zlib.decompress(value)
        return zlib.compress((of_json if document.startswith(b"{") else of_bytes)(document, luck))
    if isinstance(value, str) and re.match(r'[\[{"]', value):
        return of_json(value.encode(), luck).decode(errors="replace")
    return odd(value, luck)
