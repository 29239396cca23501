"""Turn a circuit into a *kernel*: a function with one `v128` instruction for each gate.

The circuit is called once with wires in place of planes, and the wires note what is done to them.
A kernel is handed the address of each register that it reads, then that of the one it writes.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias, TypeGuard

from cardcore.compute.plan import Circuit, filled, leaves
from cardcore.compute.wasm import binary as w

PLANE_BYTES = 16

Shape: TypeAlias = Any
"""A register's tuples, with `None` for each plane."""


class Input(NamedTuple):
    """An argument that is a register."""

    shape: Shape
    overwritten: bool
    """Whether the result goes to this very register."""


class Kernel(NamedTuple):
    function: w.Function
    shape: Shape
    gates: int


class Wire:
    """A plane whose bits are not known: one that is loaded, or the output of a gate."""

    __slots__ = ("code", "gate", "gates", "operands")

    def __init__(self, gates: "_Gates", gate: Any, operands: tuple["Wire", ...]) -> None:
        self.gates, self.gate, self.operands = gates, gate, operands
        self.code = b""
        """What puts its value on the stack."""

    def __and__(self, other: "Wire | int") -> "Wire | int":
        return self._join(w.v_and, other) if _is_wire(other) else 0

    def __or__(self, other: "Wire | int") -> "Wire":
        return self._join(w.v_or, other) if _is_wire(other) else self

    def __xor__(self, other: "Wire | int") -> "Wire":
        if not _is_wire(other):
            return self
        if other.gate is w.v_and and other.operands[0] is self:
            return self._join(w.v_without, other.operands[1])
        return self._join(w.v_xor, other)

    def __bool__(self) -> bool:
        raise TypeError("A circuit cannot branch on a plane")

    __rand__, __ror__, __rxor__ = __and__, __or__, __xor__

    def _join(self, gate: Callable[..., w.Code], other: "Wire") -> "Wire":
        key = (gate, self, other)
        wire = self.gates.get(key)
        if wire is None:
            wire = self.gates[key] = Wire(self.gates, gate, (self, other))
        return wire


def _is_wire(plane: Wire | int) -> TypeGuard[Wire]:
    """False for 0, the plane with no lanes. Any other constant would depend on the width."""
    if isinstance(plane, Wire):
        return True
    if plane != 0:
        raise TypeError(f"The only constant in a circuit is 0, not {plane!r}")
    return False


_Gates: TypeAlias = dict[tuple[object, Wire, Wire], Wire]
"""Every gate so far, in order, so that the same one is not made twice."""


def trace(circuit: Circuit, arguments: Sequence[Hashable]) -> Kernel:
    """The kernel of a circuit, for arguments that are each an `Input` or a setting."""
    gates: _Gates = {}
    given: list[object] = []
    overwritten: list[Wire] = []
    parameters = 0
    for argument in arguments:
        if isinstance(argument, Input):
            wires = _loaded(gates, parameters, size_of(argument.shape))
            overwritten += wires if argument.overwritten else []
            given.append(filled(argument.shape, iter(wires)))
            parameters += 1
        else:
            given.append(argument)
    result = circuit(*given)
    outputs = leaves(result)
    live = _needed(gates, outputs)
    body = _Writer(parameters, overwritten).write(live, outputs)
    function = w.Function(
        [w.I32] * (parameters + 1), [(len(live) + len(overwritten), w.V128)], body
    )
    gates.clear()
    return Kernel(function, filled(result, iter([None] * len(outputs))), len(live))


@lru_cache(maxsize=1024)
def size_of(shape: Shape) -> int:
    """How many planes a register has."""
    return len(leaves(shape))


class _Writer:
    """Writes the gates in order, and stores each output as soon as it is known.

    An input is loaded at each use: measured, that beats holding it and running out of registers.
    """

    def __init__(self, result_parameter: int, overwritten: list[Wire]) -> None:
        self._result = w.get(result_parameter)
        self._last_local = result_parameter
        self._overwritten = overwritten
        self._code: list[w.Code] = []

    def write(self, gates: list[Wire], outputs: list[Any]) -> w.Code:
        places: dict[Any, list[int]] = {}
        for place, output in enumerate(outputs):
            places.setdefault(output, []).append(place)
        for gate in gates:
            one, other = gate.operands
            self._hold(gate, gate.gate(one.code, other.code))
            for place in places.pop(gate, ()):
                self._store(place, gate)
        for output, rest in places.items():
            for place in rest:
                self._store(place, output)
        return b"".join(self._code)

    def _hold(self, wire: Wire, value: w.Code) -> None:
        self._last_local += 1
        self._code.append(w.put(self._last_local, value))
        wire.code = w.get(self._last_local)

    def _store(self, place: int, output: Wire | int) -> None:
        if self._overwritten:
            old = self._overwritten[place]
            self._hold(old, old.code)
        value = output.code if _is_wire(output) else w.V_ZERO
        self._code.append(w.v_store(self._result, place * PLANE_BYTES, value))


def _loaded(gates: _Gates, parameter: int, count: int) -> list[Wire]:
    wires = [Wire(gates, None, ()) for _ in range(count)]
    for place, wire in enumerate(wires):
        wire.code = w.v_load(w.get(parameter), place * PLANE_BYTES)
    return wires


def _needed(gates: _Gates, outputs: list[Any]) -> list[Wire]:
    """The gates that some output depends on, in order."""
    needed = set(outputs)
    for wire in reversed(gates.values()):
        if wire in needed:
            needed.update(wire.operands)
    return [wire for wire in gates.values() if wire in needed]
