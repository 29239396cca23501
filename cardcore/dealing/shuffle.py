"""The shuffle, and the two sources of chance that drive it."""

import hmac
import os
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count
from typing import TypeAlias, TypeVar

from cardcore.dealing.text import utf8

T = TypeVar("T")

RandomBytes: TypeAlias = Iterator[int]
"""An endless run of bytes."""

BYTE_VALUES = 256


def pick(choices: int, source: RandomBytes) -> int:
    """A number below `choices`, each as likely as the next.

    Values past the last whole multiple of `choices` would favour low numbers, so they are redrawn.
    Above 256 choices a value is two bytes, the high one first.

    >>> pick(52, iter([255, 208, 207])), pick(1000, iter([255, 255, 1, 2]))
    (51, 258)
    """
    is_wide = choices > BYTE_VALUES
    values = BYTE_VALUES**2 if is_wide else BYTE_VALUES
    while True:
        value = next(source) * BYTE_VALUES + next(source) if is_wide else next(source)
        if value < values - values % choices:
            return value % choices


def shuffle(cards: Iterable[T], source: RandomBytes) -> list[T]:
    """The cards in an order drawn by Fisher–Yates, from the last position to the second.

    >>> shuffle("abc", iter([0, 1]))
    ['c', 'b', 'a']
    """
    order = list(cards)
    for position in range(len(order) - 1, 0, -1):
        other = pick(position + 1, source)
        order[position], order[other] = order[other], order[position]
    return order


def system_source() -> RandomBytes:
    """The operating system's generator, which in a browser is `crypto.getRandomValues`."""
    while True:
        yield from os.urandom(256)


def keyed_source(key: bytes) -> RandomBytes:
    """HMAC-SHA-256 in counter mode: the same bytes for the same 256-bit key."""
    for block in count():
        yield from hmac.digest(key, b"shuffle\0" + block.to_bytes(4), "sha256")


def seeded_source(seed: str) -> RandomBytes:
    """The bytes that a seed stands for. This is version 1 of the seeded shuffle, and is frozen."""
    return keyed_source(sha256(b"cardcore/seeded/1\0" + utf8(seed, "seed")).digest())
