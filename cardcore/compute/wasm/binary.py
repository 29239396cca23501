"""The little of WebAssembly's binary format that is needed here.

An instruction is a function from its operands' code to its own, so code reads as expressions.
Every function works on one imported memory.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

Code: TypeAlias = bytes
Load: TypeAlias = Callable[[Code, int], Code]
Store: TypeAlias = Callable[[Code, int, Code], Code]

I32, I64, V128 = b"\x7f", b"\x7e", b"\x7b"


class Function(NamedTuple):
    parameters: Sequence[bytes]
    locals: Sequence[tuple[int, bytes]]
    """How many of which type. They are numbered after the parameters."""
    body: Code
    results: Sequence[bytes] = ()


def module(functions: Sequence[Function], imports: Sequence[int] = ()) -> bytes:
    """A module that exports the first function as `run`.

    It imports `env.memory`, and functions `env.0`, `env.1`, ... that take so many 32-bit numbers.
    """
    imported = [Function([I32] * count, (), b"") for count in imports]
    signatures = [
        b"\x60" + _list(function.parameters) + _list(function.results)
        for function in (*imported, *functions)
    ]
    callees = [_name("env") + _name(str(at)) + b"\0" + _unsigned(at) for at in range(len(imports))]
    memory = _name("env") + _name("memory") + b"\x02\0\0"
    own = [_unsigned(at) for at in range(len(imports), len(signatures))]
    sections = {
        1: signatures,
        2: [memory, *callees],
        3: own,
        7: [_name("run") + b"\0" + own[0]],
        10: [_sized(_declared(function) + function.body + b"\x0b") for function in functions],
    }
    return b"\0asm\x01\0\0\0" + b"".join(
        bytes([number]) + _sized(_list(items)) for number, items in sections.items()
    )


@cache
def get(local: int) -> Code:
    return b"\x20" + _unsigned(local)


def put(local: int, value: Code) -> Code:
    return value + b"\x21" + _unsigned(local)


def i32(value: int) -> Code:
    return b"\x41" + _signed(value)


def i64(value: int) -> Code:
    return b"\x42" + _signed(value)


def call(function: int, *arguments: Code) -> Code:
    return b"".join(arguments) + b"\x10" + _unsigned(function)


def either(condition: Code, body: Code, otherwise: Code = b"", result: bytes = b"\x40") -> Code:
    """`result` is the type of the value that both leave, if they leave one."""
    return condition + b"\x04" + result + body + b"\x05" + otherwise + b"\x0b"


def repeat_while(condition: Code, body: Code) -> Code:
    return either(condition, b"\x03\x40" + body + condition + b"\x0d\0\x0b")


def for_range(local: int, start: Code, stop: Code, step: int, body: Code) -> Code:
    """The body, for each value of a local in a range."""
    onwards = put(local, add(get(local), i32(step)))
    return put(local, start) + repeat_while(less(get(local), stop), body + onwards)


def operator(opcode: bytes) -> Callable[..., Code]:
    return lambda *operands: b"".join(operands) + opcode


def loader(opcode: bytes) -> Load:
    return lambda address, offset: address + opcode + b"\0" + _unsigned(offset)


def storer(opcode: bytes) -> Store:
    return lambda address, offset, value: address + value + opcode + b"\0" + _unsigned(offset)


UNREACHABLE, RETURN = b"\0", b"\x0f"
select, is_zero = map(operator, (b"\x1b", b"\x45"))
less, add, subtract, multiply = map(operator, (b"\x49", b"\x6a", b"\x6b", b"\x6c"))
copy = operator(b"\xfc\x0a\0\0")
load_i32 = loader(b"\x28")

i32_of, i64_of = map(operator, (b"\xa7", b"\xad"))
i64_leading_zeros, i64_count_bits = map(operator, (b"\x79", b"\x7b"))
i64_load_8, i64_load_16, i64_load = map(loader, (b"\x31", b"\x33", b"\x29"))
i64_store_8, i64_store_16, i64_store = map(storer, (b"\x3c", b"\x3d", b"\x37"))

v_and, v_without, v_or, v_xor = map(operator, (b"\xfd\x4e", b"\xfd\x4f", b"\xfd\x50", b"\xfd\x51"))
v_shift_left, v_shift_right = map(operator, (b"\xfd\xcb\x01", b"\xfd\xcd\x01"))
v_splat, v_top_bits = map(operator, (b"\xfd\x12", b"\xfd\x64"))
v_load, v_store = loader(b"\xfd\x00"), storer(b"\xfd\x0b")
V_ZERO: Code = b"\xfd\x0c" + bytes(16)


def _signed(value: int) -> bytes:
    """As `_unsigned`, where the top bit of the last seven is a minus sign."""
    low = value & 0x7F
    return bytes([low]) if -0x40 <= value < 0x40 else bytes([low | 0x80]) + _signed(value >> 7)


def _declared(function: Function) -> bytes:
    return _list([_unsigned(count) + kind for count, kind in function.locals])


@cache
def _unsigned(value: int) -> bytes:
    """Seven bits a byte, lowest first, with the top bit set on all but the last (LEB128)."""
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _unsigned(value >> 7)


def _sized(content: bytes) -> bytes:
    return _unsigned(len(content)) + content


def _name(text: str) -> bytes:
    return _sized(text.encode())


def _list(items: Sequence[bytes]) -> bytes:
    return _unsigned(len(items)) + b"".join(items)
