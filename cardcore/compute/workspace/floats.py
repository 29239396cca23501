"""Floats of 32 bits, four at a time. Uncompiled, they round just as WebAssembly's do."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from operator import add, mul, sub, truediv
from typing import Annotated, Any, Self, TypeAlias

Constant: TypeAlias = Annotated[int, "constant"]

QUAD_BYTES = 16
LEAST_POSITIVE = 2.0**-30
COMPACT_SHIFT = 12
"""The bits that a compact number drops from the end of a float. It keeps eleven, and five of the
exponent, so it is right to 1 part in 4,096 from `LEAST_POSITIVE` up to 4."""


def _lane_by_lane(join: Callable[[float, float], float]) -> Callable[["Quad", "Quad"], "Quad"]:
    return lambda one, other: Quad(array("f", map(join, one.lanes, other.lanes)))


class Quad:
    __slots__ = ("lanes",)

    def __init__(self, lanes: Sequence[float]) -> None:
        self.lanes = lanes

    __add__, __sub__ = _lane_by_lane(add), _lane_by_lane(sub)
    __mul__, __truediv__ = _lane_by_lane(mul), _lane_by_lane(truediv)


def four_of(number: float) -> Quad:
    """For a module's constants."""
    return Quad(array("f", [number] * 4))


def larger(one: Quad, other: Quad) -> Quad:
    return Quad(list(map(max, one.lanes, other.lanes)))


def total(quads: Sequence[Quad]) -> Quad:
    """Their sum, from the first to the last."""
    return sum(quads[1:], quads[0])


def transposed(quads: Sequence[Quad]) -> list[Quad]:
    """Four quads: the first has the first lane of each, and so on."""
    return list(map(Quad, zip(*[quad.lanes for quad in quads], strict=True)))


def float_bytes(numbers: Iterable[float]) -> bytes:
    return array("f", numbers).tobytes()


class Quads:
    """An array of them."""

    def __init__(self, memory: memoryview) -> None:
        self._floats: Any = memory.cast("f")

    def __getitem__(self, at: int) -> Quad:
        return Quad(self._floats[4 * at : 4 * at + 4].tolist())

    def __setitem__(self, at: int, quad: Quad) -> None:
        self._floats[4 * at : 4 * at + 4] = array("f", quad.lanes)

    def after(self, count: int) -> Self:
        """The same array without so many of its first quads."""
        return type(self)(self._floats[4 * count :].cast("B"))


class Positives(Quads):
    """What is less than `LEAST_POSITIVE` reads as that, and so does memory that was never written.

    A routine that is compiled as *compact* holds each of these numbers in 16 bits.
    """

    _LEAST = four_of(LEAST_POSITIVE)

    def __getitem__(self, at: int) -> Quad:
        return larger(super().__getitem__(at), self._LEAST)
