"""Routines for the compiler's tests. They lie apart, since pytest rewrites a test's module."""

from typing import NamedTuple

from cardcore.compute.routines import Bytes, Longs, Shorts

LARGE = 2**40 + 5
BELOW_ZERO = -70


class Arrays(NamedTuple):
    large: int
    text: bytes
    small: Bytes
    middling: Shorts


def _gcd(one: int, other: int) -> int:
    while one and other:
        one, other = min(one, other), max(one, other) - min(one, other)
    return one | other


def _swap(found: Longs, at: int, other: int) -> None:
    a = found[at]
    found[at] = found[other]
    found[other] = a


def everything(a: int, b: int, arrays: Arrays, found: Longs) -> None:
    found[0] = (a * LARGE + b ^ arrays.large) >> 3 & ((a + 1) << 9) - 1
    found[1] = _gcd(a, b) + 1000 * a.bit_count() + 100_000 * b.bit_length()
    for at in range(min(a, 3), min(b // 2, 9)):
        found[2] += arrays.text[at] if at != 4 else 1000
    for at in range(3):
        arrays.small[at] = a + at & 255
        arrays.middling[at] ^= b
        _swap(found, 2 - at + 1, at + 2 - 2)
    found[at + 2 - 3] ^= a
    if a < b or not b or a == 7:
        found[3] = 1
    elif a >= 2 * b and a > 10 and a <= 200:
        return
    found[4] = 1


def counts_down(a: int, found: Longs) -> None:
    found[a] = a * -1 + 200 + BELOW_ZERO
    if a:
        counts_down(a - 1, found)


def divides(a: int, found: Longs) -> None:
    found[0] = a / 2


def mixes_kinds(a: int, found: Longs) -> None:
    a = found
    a[0] = 1


def keeps_a_truth(a: int, found: Longs) -> None:
    found[0] = a or 2


def leaves_a_loop(a: int, found: Longs) -> None:
    while a:
        break
