"""Equilab's file of saved ranges. The dots before a name give its depth among the folders."""

import re

from cardcore.notation.forms import Part, Paste
from cardcore.notation.forms.clues import leave_out_remark
from cardcore.notation.source import Source
from cardcore.poker.games import Game

_LINE = (
    r"(?m)^(?:\[[a-z ]+\]|(?P<dots>\.*)(?P<name>[^\n{}]*)"
    r"(?:(?P<range>\{[^\n{}]*\})(?P<remark>[^\n{}]*))?|(?P<other>.+))$"
)


def recognise(source: Source, game: Game) -> Paste | None:
    if "{" not in source.text:
        return None
    folders: list[str] = []
    parts = []
    for line in re.finditer(_LINE, source.text):
        if line["other"]:
            raise source.refuse(line.span(), "is not a line of an Equilab file: .name {hands}")
        if not line["name"] and not line["range"]:
            continue
        name = source.raw(line.span("name")).strip()
        folders[max(len(line["dots"]) - 1, 0) :] = [name]
        if line["range"] and line["range"].strip("{ }"):
            leave_out_remark(source, line.span("remark"))
            parts.append(Part(" / ".join(folders[-2:]), source.raw(line.span("range"))))
    return Paste("an Equilab file", parts)
