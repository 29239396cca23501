"""A *routine* is a function of loops over arrays, which runs as it is or compiled.

It may use these, and `cardcore.compute.wasm.compiler` refuses anything else:

- The types below, `int`, `bytes`, and named tuples of them. Every parameter is annotated.
- Assignment, `if`, `while`, `for` over a `range` with no step, and `return`.
- `+ - * // & | ^ << >>`, single comparisons, `and`, `or`, `not`, and `a if b else c`.
- `min` and `max` of two, `bit_count`, `bit_length`, whole constants, and other routines.

A compiled number has 64 bits and no index is checked, so each routine keeps within both.
It never divides or shifts a negative number, or adds a constant to one to make an index.
"""

from collections.abc import Callable, MutableSequence
from typing import Annotated, TypeAlias

Routine: TypeAlias = Callable[..., None]
"""One that a machine can call. Its own `int` arguments are below 2**31."""

Bytes: TypeAlias = Annotated[MutableSequence[int], "B"]
Shorts: TypeAlias = Annotated[MutableSequence[int], "H"]
Longs: TypeAlias = Annotated[MutableSequence[int], "Q"]
"""Each is an `array` with that type code."""

Block: TypeAlias = Annotated[int, "128 bits"]
"""It takes only bitwise operators, and no shift may carry a bit out of its half."""
Blocks: TypeAlias = Annotated[MutableSequence[int], "blocks"]


def twice(half: int) -> Block:
    """The block with those 64 bits in each half."""
    return half % 2**64 * (2**64 + 1)


def move_to_front(blocks: Blocks, start: int, count: int) -> None:
    blocks[:count] = blocks[start : start + count]


def bit_of_each_byte(block: Block, bit: int) -> int:
    """Sixteen bits: that one from each byte of the block.

    >>> bin(bit_of_each_byte(0x02_01_02, 1))
    '0b101'
    """
    return sum((block >> 8 * byte + bit & 1) << byte for byte in range(16))
