"""Recognises the format of a paste, such as a table or JSON, and turns it into a plain list.

Each form is a module here. Its `recognise(source, game)` gives None for text of another form.
Otherwise it is committed: it gives the ranges that the text holds, each as simpler text, or it
refuses. A range then goes through the later forms only, and ends as a plain list.
"""

import re
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple, TypeAlias

from cardcore.errors import Choice, InputError
from cardcore.notation.source import Source, excerpt
from cardcore.poker.games import Game
from cardcore.support.wording import listed

MAX_CHOICES = 200
_MOST_NAMED = 5

Measure: TypeAlias = Callable[[Source, Game], tuple[float, str]]
"""Gives a plain list's weighted number of combos, and its canonical text."""


class Part(NamedTuple):
    """One range of a paste."""

    label: str
    text: str


class Paste(NamedTuple):
    form: str
    """Its name, such as "a table". A list that only needs respelling has none."""
    parts: Sequence[Part]


class _Form(NamedTuple):
    module: str
    sign: str
    """A pattern that all text of this form holds. Other text never loads the module."""
    needs_grid: bool = False
    """Whether it is only for hands of two cards. Omaha has other uses for colons and brackets."""


_WORD = r"[befgilmnpruvwy]|jack|\bto\b"
_TERM_SIZES = _Form("term_sizes", "%|combo", needs_grid=True)
_FORMS = (
    _Form("preset_names", r"^.{0,30}(?:open|rfi|raise|call|flat|defen|[345][ -]?b).{0,50}$"),
    _Form("fenced", r"^[a-z]+\n|^\[code"),
    _Form("json_chart", r"(?m)^[\[{]"),
    _Form("equilab", r"^\[userdefined\]|^\.(?:[^0-9]|[0-9]+-?[a-z]{2})"),
    _Form("programs", r"[#%\[]|set_range|pokercruncher"),
    _TERM_SIZES,
    _Form("matrix", r"\n", needs_grid=True),
    _Form("numbers", r"(?<![0-9.])(?:[0-9.]+[\s,;]+){20}", needs_grid=True),
    _Form("table", r"\n|hand|combo"),
    _Form("labels", rf"{_WORD}|\b(?:co|hj)\b|[a-z]{4} ?[:\n]|[^ -~♠♥♦♣]"),
    _Form("propokertools", r"[$\[wyz]", needs_grid=True),
    _Form("alternating", r"[\s,;][0-9.]"),
    _Form("spoken", _WORD, needs_grid=True),
    _Form("groups", _WORD, needs_grid=True),
    _TERM_SIZES,  # Again, now that labels and words are gone.
    _Form("sized", "%|combo", needs_grid=True),
    _Form("weights_first", r"[0-9%] ?:", needs_grid=True),
)
# Canonical text is read at every stroke of the brush, and a solver's list is long.
_PLAIN = r"random|(?:[2-9tjqka][2-9tjqkashdcox+?*-]++(?:: ?[01](?:\.[0-9]+)?)?(?:, ?|$))*+"


def unwrap(source: Source, game: Game, measure: Measure, forms: Sequence[_Form] = _FORMS) -> Source:
    """The plain list in the text, with a note for each form around it.

    Text that holds several ranges is refused, with the choices.
    """
    if re.fullmatch(_PLAIN, source.text) and "jack" not in source.text:
        return source
    for at, form in enumerate(forms):
        if (form.needs_grid and not game.has_grid) or not re.search(form.sign, source.text):
            continue
        paste: Paste | None = import_module(f"{__name__}.{form.module}").recognise(source, game)
        if not paste:
            continue
        parts = list(dict.fromkeys(paste.parts))
        if not 0 < len(parts) <= MAX_CHOICES:
            many = f"over {MAX_CHOICES} ranges: give only the one that you want"
            raise InputError(f"This is {paste.form}, and holds {many if parts else 'no hands'}")
        if len(parts) > 1:
            choices = _choices(source, parts, game, measure, forms[at + 1 :])
            raise _must_choose(paste.form, choices)
        label, text = parts[0]
        if paste.form:
            source.note_form(
                f"Read as {paste.form}" + f", taking '{excerpt(label)}'" * bool(label) + "."
            )
        source = source.inner(text)
    return source


def _choices(
    source: Source, parts: list[Part], game: Game, measure: Measure, forms: Sequence[_Form]
) -> list[Choice]:
    """A choice for each range, even an unreadable one. Raises if none can be read."""
    choices, errors = [], []
    for name, text in parts:
        label = excerpt(name) or "No label"
        try:
            combos, canonical = measure(unwrap(source.inner(text), game, measure, forms), game)
        except InputError as error:
            errors.append(error)
            choices.append(Choice(label, None, text))
        else:
            # The writer's own text keeps its notes.
            choices.append(Choice(label, combos, text if text in source.original else canonical))
    if len(errors) == len(parts) and not errors[0].choices:
        raise errors[0]
    return choices


def _must_choose(form: str, choices: list[Choice]) -> InputError:
    names = [choice.label for choice in choices]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"one of {len(names) - _MOST_NAMED + 1} more"]
    message = f"This is {form}, and holds {len(choices)} ranges: choose {listed(names, 'or')}"
    return InputError(message, choices=choices)
