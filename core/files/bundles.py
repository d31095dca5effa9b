"""`*.bundle`: a zip of one document and the files that go beside it, with a manifest that names them."""

import os
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import quote

from pydantic import AfterValidator, Field, model_validator

from core.files.errors import UnreadableError
from core.files.faults import explaining
from core.files.formats import FileFormat, is_one_of_ours
from core.files.names import is_plain_name
from core.files.reading import beginning_of, read_bytes
from core.files.record import Record
from core.files.zips import MOST_FILES, Zip, zipped

SUFFIX = ".bundle"
MAX_MEGABYTES = 256
MANIFEST = "breachplan-bundle.json"
MANIFEST_FORMAT = FileFormat("breachplan-bundle", version=1, noun="bundle", suffix=MANIFEST, max_megabytes=1)

_ZIP = b"PK"
_END_BYTES = 256 * 1024
"""Enough for the list of files with which a zip ends."""


def _plain(name: str) -> str:
    if not is_plain_name(name):
        raise ValueError("should be the name of a file that every system allows, with no folder")
    return name


_Name = Annotated[str, AfterValidator(_plain)]


class _Manifest(Record):
    document: _Name
    beside: tuple[_Name, ...] = Field(default=(), max_length=MOST_FILES, fail_fast=True)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = (MANIFEST, self.document, *self.beside)
        if len({unicodedata.normalize("NFC", name).casefold() for name in names}) < len(names):
            raise ValueError("two of its files have the same name")
        return self


@dataclass(frozen=True)
class Bundle:
    document: str
    """The name of the file to open."""
    contents: dict[str, bytes]
    """Of that file and those beside it, by name."""

    def files(self) -> dict[str, bytes]:
        """With the manifest, so that a folder of them can be zipped into a bundle again."""
        beside = [name for name in self.contents if name != self.document]
        return {MANIFEST: MANIFEST_FORMAT.to_bytes({"document": self.document, "beside": beside}), **self.contents}

    def to_bytes(self) -> bytes:
        return zipped({_in_ascii(name): content for name, content in self.files().items()})


def is_bundle(path: Path) -> bool:
    """Sound or damaged. Goes by what the file holds, and failing that by its name."""
    if (beginning := beginning_of(path)).startswith(_ZIP):
        with suppress(OSError), path.open("rb") as file:
            file.seek(max(0, file.seek(0, os.SEEK_END) - _END_BYTES))
            if MANIFEST.encode() in beginning + file.read():
                return True
    elif is_one_of_ours(path):
        return False
    return path.name.lower().endswith(SUFFIX)


def read_bundle(path: Path, documents: Sequence[FileFormat], beside: Sequence[FileFormat]) -> Bundle:
    return parse_bundle(read_bytes(path, MAX_MEGABYTES), path, documents, beside)


def parse_bundle(content: bytes, path: Path, documents: Sequence[FileFormat], beside: Sequence[FileFormat]) -> Bundle:
    """Takes only what the manifest names. Each file must be named as one of its formats, whose limit it is held to."""
    if not content.startswith(_ZIP):
        raise UnreadableError(f"{path}: this is not a bundle{'' if content else ': the file is empty'}.")
    archive = Zip(content, path, MAX_MEGABYTES)
    folder, place = _folder_in(archive, path), path / MANIFEST
    data = MANIFEST_FORMAT.parse(archive.read(folder + MANIFEST, MANIFEST_FORMAT.max_megabytes), place)
    with explaining(str(place), data):
        manifest = _Manifest.model_validate(data)
    contents, held = {}, archive.names
    for name in (manifest.document, *manifest.beside):
        formats = documents if name == manifest.document else beside
        if (kind := next((each for each in formats if name.endswith(each.suffix)), None)) is None:
            raise UnreadableError(f"{place}: “{name}” should end in {' or '.join(each.suffix for each in formats)}.")
        spellings = (folder + _in_ascii(name), folder + unicodedata.normalize("NFC", name))
        if (found := next((each for each in spellings if each in held), None)) is None:
            raise UnreadableError(f"{path}: “{name}” is missing from the bundle.")
        contents[name] = archive.read(found, kind.max_megabytes)
    return Bundle(manifest.document, contents)


def _folder_in(archive: Zip, path: Path) -> str:
    """One that has been unzipped and zipped again may have gained a folder."""
    folders = [name.removesuffix(MANIFEST) for name in archive.names if f"/{name}".endswith(f"/{MANIFEST}")]
    if not folders:
        raise UnreadableError(f"{path}: this is a zip, but not a bundle: it has no {MANIFEST}.")
    if len(folders) > 1:
        raise UnreadableError(f"{path}: it holds {len(folders)} bundles, and only one can be opened at a time.")
    return folders[0]


def _in_ascii(name: str) -> str:
    """Zip tools disagree on how any other letter is stored."""
    return quote(name, safe=" ()")
