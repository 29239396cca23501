"""A *plan* lists the steps of a calculation; a *machine* runs it. Neither knows any poker.

Each step reads and writes *registers*: planes, or nested tuples of them. Every lane is
on its own, so a machine may take as many lanes at a time as suits it, and the counts are the same.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol, TypeAlias

from cardcore.compute.routines import Routine
from cardcore.support.work import Work

Circuit: TypeAlias = Callable[..., Any]


class Loop:
    """Rows to go through. Each run says how many, up to `most`."""

    def __init__(self, most: int) -> None:
        self.most = most


class Register:
    """A place for planes. `register[i]` is the place of its `i`th part."""

    def __init__(self, per: Loop | None = None) -> None:
        self.per = per
        """The loop for each of whose rows it keeps a value, if any."""
        self.whole = self
        self.path: tuple[int, ...] = ()

    def __getitem__(self, index: int) -> "Register":
        part = Register(self.per)
        part.whole, part.path = self.whole, (*self.path, index)
        return part

    def parts(self, count: int) -> list["Register"]:
        return [self[index] for index in range(count)]


class Load(NamedTuple):
    """Fill a register with numbers from the run's input, where each has a column of bytes.

    A column has a byte for each row of the enclosing loop, or for each lane of each row.
    """

    into: Register
    bits: tuple[int, ...]
    per_lane: bool


class Apply(NamedTuple):
    """Call a circuit. Arguments that are not registers are settings, fixed for the plan."""

    into: Register
    circuit: Circuit
    arguments: tuple[Hashable, ...]


class Update(NamedTuple):
    """Call a routine that changes a register, whose planes it gets as an array of blocks."""

    register: Register
    routine: Routine


class LookUp(NamedTuple):
    """Find each lane's entry in columns of bytes from the run's input, as numbers of those widths.

    `position` is a number of up to 24 planes, and a column has an entry for each of its values.
    """

    into: Register
    position: Register
    bits: tuple[int, ...]


class CountLanes(NamedTuple):
    """For each group and each plane, add up `weight` over the lanes that are in both."""

    planes: Register
    groups: Register
    weight: Register
    per: Loop | None
    """The loop whose rows are counted apart, if any."""


class Repeat(NamedTuple):
    loop: Loop
    steps: tuple["Step", ...]


Step: TypeAlias = Load | Apply | Update | LookUp | CountLanes | Repeat


class Plan:
    """A list of steps, and the means to write one."""

    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.lanes = Register()
        """The plane of the lanes in use."""

    def load(self, *bits: int, per_lane: bool = False) -> Register:
        """A register of numbers with those widths, each at most eight bits."""
        self.steps.append(Load(into := Register(), bits, per_lane))
        return into

    def apply(
        self, circuit: Circuit, *arguments: Hashable, into: Register | None = None
    ) -> Register:
        """The register of what a circuit returns: a new one, or else `into`."""
        self.steps.append(Apply(into := into or Register(), circuit, arguments))
        return into

    def update(self, register: Register, routine: Routine) -> None:
        self.steps.append(Update(register, routine))

    def look_up(self, position: Register, *bits: int) -> Register:
        self.steps.append(LookUp(into := Register(), position, bits))
        return into

    def count(
        self, planes: Register, groups: Register, weight: Register, per: Loop | None = None
    ) -> CountLanes:
        self.steps.append(step := CountLanes(planes, groups, weight, per))
        return step

    @contextmanager
    def repeat(self, loop: Loop) -> Iterator[None]:
        """The steps that are added inside this block are taken for each row."""
        outer, self.steps = self.steps, []
        yield
        outer.append(Repeat(loop, tuple(self.steps)))
        self.steps = outer


class Run(NamedTuple):
    """A plan's input."""

    lanes: int
    rows: Mapping[Loop, int]
    columns: Mapping[Register, Sequence[bytes]]
    """For the register of each `Load` and `LookUp`."""


Counts: TypeAlias = dict[CountLanes, Sequence[int]]
"""For each `CountLanes`: row by row, group by group, a sum for each plane."""


class Machine(Protocol):
    def width(self, plan: Plan) -> int:
        """How many of the plan's lanes it works on at once."""

    def run(self, plan: Plan, run: Run) -> Work[Counts]: ...

    def speed(self, routine: Routine) -> int:
        """About how many times faster than plain Python it runs the routine."""

    def call(self, routine: Routine, *arguments: object) -> None:
        """As `routine(*arguments)`: what it finds, it writes to the arrays among them."""


def leaves(value: Any) -> list[Any]:
    """The planes of a register's value, in order."""
    if not isinstance(value, tuple):
        return [value]
    found = []
    for part in value:
        if isinstance(part, tuple):
            found += leaves(part)
        else:
            found.append(part)
    return found


def filled(shape: Any, planes: Iterator[object]) -> Any:
    """A value of the same shape, made of the next planes."""
    if not isinstance(shape, tuple):
        return next(planes)
    return tuple.__new__(type(shape), [filled(part, planes) for part in shape])
