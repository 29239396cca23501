"""What a function or a record takes, from its annotations. `inspect` is too slow to import."""

from functools import cache
from typing import Any, NamedTuple, Required, Unpack, get_args, get_origin, is_typeddict


class Parameter(NamedTuple):
    hint: Any
    is_required: bool


@cache
def parameters(taker: Any) -> dict[str, Parameter]:
    """Those of a function, a named tuple or a typed dict. `**more: Unpack[D]` gives those of D.

    >>> def bet(size: str, seat: int = 1) -> None: ...
    >>> {name: is_required for name, (_, is_required) in parameters(bet).items()}
    {'size': True, 'seat': False}
    """
    found: dict[str, Parameter] = {}
    optional = _optional(getattr(taker, "__wrapped__", taker))
    for name, hint in taker.__annotations__.items():
        if get_origin(hint) is Unpack:
            found |= parameters(get_args(hint)[0])
        elif name != "return":
            inner = get_args(hint)[0] if get_origin(hint) is Required else hint
            found[name] = Parameter(inner, name not in optional)
    return found


def _optional(taker: Any) -> set[str]:
    if not hasattr(taker, "__code__"):
        return set(taker.__optional_keys__ if is_typeddict(taker) else taker._field_defaults)
    positional = taker.__code__.co_varnames[: taker.__code__.co_argcount]
    first = len(positional) - len(taker.__defaults__ or ())
    return {*positional[first:], *(taker.__kwdefaults__ or ())}
