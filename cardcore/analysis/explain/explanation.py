"""What all explanations have in common."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import NamedTuple

from cardcore.analysis.equity.result import MethodName
from cardcore.analysis.explain.context import Context
from cardcore.errors import InputError
from cardcore.support.report import Report
from cardcore.support.report import Row as Row
from cardcore.support.wording import method_text, percent


class UnavailableError(InputError):
    """The explanation makes no sense in this spot, for the reason given."""


class Unavailable(NamedTuple):
    """What JSON has in place of an explanation that makes no sense in this spot."""

    unavailable: str


@dataclass(frozen=True)
class Explanation(Report):
    """Figures that explain a result."""

    context: Context = field(repr=False)
    method: MethodName
    deals: int | None
    """How many deals were counted or sampled. None if it took several passes, or none."""

    @property
    @abstractmethod
    def summary(self) -> tuple[str, ...]:
        """Declared again here, so that JSON has it before an explanation's own fields."""

    @property
    def on_board(self) -> int | None:
        """Which of two boards it is about. Its equities are then shares of that board's half."""
        return self.context.board + 1 if self.context.is_half else None

    def _heading(self) -> str:
        board = f", on board {self.on_board} alone" if self.on_board else ""
        return f"{self.title}{board} ({method_text(self.method, self.deals)})"


def equity_text(equity: float | None, margin: float | None) -> str:
    return "-" if equity is None else percent(equity, margin)
