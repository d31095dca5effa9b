"""Sets of cells or doors held as the bits of an integer, so that a union or a test is one operation."""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeAlias

Cell: TypeAlias = int
"""A square's number on a `Grid`."""
Cells: TypeAlias = int
Doors: TypeAlias = int
"""Bit n stands for the layout's nth door."""


def bits_of(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def bits_of_many(numbers: Collection[int]) -> int:
    """For thousands of them, where `bits_of` would copy a large integer for each."""
    octets = bytearray(max(numbers, default=0) // 8 + 1)
    for number in numbers:
        octets[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(octets, "little")


def members(bits: int) -> Iterator[int]:
    """In rising order, which for cells is the order of reading."""
    while bits:
        low = bits & -bits
        yield low.bit_length() - 1
        bits ^= low


def first(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def shifted(cells: Cells, offset: int) -> Cells:
    return cells << offset if offset > 0 else cells >> -offset
