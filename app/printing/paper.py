"""Paper sizes. Free of Qt, so that the command line can list them without loading it."""

from enum import StrEnum


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
