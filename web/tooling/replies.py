"""Writes the page's types from those of the core's replies: `python -m web.tooling.replies`."""

import json
import sys
from collections.abc import Generator, Mapping
from enum import Enum
from fractions import Fraction
from importlib import import_module
from inspect import getdoc
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from cardcore.bridge import AREAS
from cardcore.support.serialise import json_names
from web.tooling.tools import WEB, ToolError

FILE = WEB / "src/runtime/replies.d.ts"
COMMAND = "python -m web.tooling.replies"

_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    Fraction: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
    dict[str, Any]: "any",
}


def declarations() -> str:
    """A map from each route to its reply, and an interface for each record in those."""
    records: list[type] = []
    routes = {
        f'"{area}.{name}"': _type(_reply(route), records)
        for area in AREAS
        for name, route in import_module(f"cardcore.bridge.{area}").ROUTES.items()
    }
    interfaces = {"Replies": _interface("Replies", "What each route gives.", routes)}
    for record in records:  # The list grows as records name others.
        if (name := record.__name__) in interfaces:
            raise ToolError(f"Two replies are called {name}: rename that of {record.__module__}")
        members = {member: _type(hint, records) for member, hint in _members(record).items()}
        interfaces[name] = _interface(name, _first_line(record), members)
    heading = f"// Written by `{COMMAND}` from the core's types. Do not edit it.\n"
    return "\n".join([heading, *(interfaces[name] for name in sorted(interfaces))])


def _reply(route: Any) -> Any:
    return route.reply if hasattr(route, "reply") else get_type_hints(route)["return"]


def _members(record: type) -> dict[str, Any]:
    fields = get_type_hints(record)
    return {
        name: fields.get(name) or get_type_hints(getattr(record, name).fget)["return"]
        for name in json_names(record)
    }


def _type(hint: Any, records: list[type]) -> str:
    """The TypeScript for a Python type. The records that it names are added to the list."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint in _PLAIN:
        return _PLAIN[hint]
    if origin is Generator:
        return _type(parts[-1], records)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(_type(part, records) for part in parts))
    if origin in (dict, Mapping):
        return f"Record<string, {_type(parts[1], records)}>"
    if origin is tuple and parts[-1] is not ...:
        return f"[{', '.join(_type(part, records) for part in parts)}]"
    if origin in (tuple, list):
        item = _type(parts[0], records)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if isinstance(hint, type) and issubclass(hint, Enum):
        return " | ".join(json.dumps(member.value) for member in hint)
    if not (isinstance(hint, type) and json_names(hint)):
        raise ToolError(f"A reply holds {hint}, which has no JSON")
    if hint not in records:
        records.append(hint)
    return hint.__name__


def _first_line(record: type) -> str:
    """Of its docstring, unless Python made that up from the fields."""
    line = (getdoc(record) or "").partition("\n")[0]
    return "" if line.startswith(f"{record.__name__}(") else line


def _interface(name: str, comment: str, members: Mapping[str, str]) -> str:
    lines = "".join(f"  {member}: {kind};\n" for member, kind in members.items())
    return (f"/** {comment} */\n" if comment else "") + f"export interface {name} {{\n{lines}}}\n"


if __name__ == "__main__":
    if "--check" not in sys.argv:
        FILE.write_text(declarations(), encoding="utf-8", newline="\n")
    elif FILE.read_text(encoding="utf-8") != declarations():
        sys.exit(f"{FILE.name} differs from the core's types: run `{COMMAND}`")
