"""The one kind of error that bad input raises."""

from collections.abc import Sequence
from typing import NamedTuple


class Choice(NamedTuple):
    """One of several ranges that a text holds."""

    label: str
    combos: float | None
    """Its size, each combo counted by its weight. None where it cannot be read."""
    text: str
    """What to give in place of the whole text."""


class InputError(ValueError):
    """Input that cannot be used, with a message fit for a player.

    `fields` names the inputs at fault (`seat-0`, `board`, `dead`, ...), so that the page can put
    the message beside its cause. `span` is the part of the first field's text that is at fault,
    in code points. `choices` are the ranges in that text, where the user must choose one.
    """

    def __init__(
        self,
        message: str,
        *fields: str,
        span: tuple[int, int] | None = None,
        choices: Sequence[Choice] = (),
    ) -> None:
        super().__init__(message)
        self.fields = fields
        self.span = span
        self.choices = tuple(choices)


class Problem(NamedTuple):
    """An `InputError` as a value, for the page."""

    message: str
    fields: tuple[str, ...]
    span: tuple[int, int] | None
    choices: tuple[Choice, ...]

    @staticmethod
    def of(error: InputError) -> "Problem":
        return Problem(str(error), error.fields, error.span, error.choices)
