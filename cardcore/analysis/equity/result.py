"""What a calculation gives back."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

MethodName: TypeAlias = Literal["exact", "sampled"]


@dataclass(frozen=True)
class Player:
    """One seat's figures, as shares of 1. A margin is half of a 95% interval: 0 when exact."""

    hand: str
    """What the seat holds, in canonical form."""
    equity: float
    win: float
    """The chance of taking the whole pot."""
    tie: float
    """The chance of taking a part of it."""
    loss: float
    margin: float
    win_margin: float
    tie_margin: float
    loss_margin: float
    high: float | None = None
    """In hi-lo, the equity that the high hand earns. `high + low` is `equity`."""
    low: float | None = None
    scoop: float | None = None
    """In hi-lo and with two boards, the same as `win`."""
    high_margin: float | None = None
    low_margin: float | None = None
    first_board: float | None = None
    """With two boards, the equity on the first alone. `equity` is the mean of the two."""
    second_board: float | None = None
    split: float | None = None
    """With two boards, the chance of taking more than a quarter of the pot, but not all of it."""
    quartered: float | None = None
    """The chance of a quarter or less, but something. `split + quartered` is `tie`."""
    first_board_margin: float | None = None
    second_board_margin: float | None = None
    split_margin: float | None = None
    quartered_margin: float | None = None


class Equities(NamedTuple):
    """A spot's figures. The library's `Result` has these fields, and a link."""

    method: MethodName
    deals: int
    players: tuple[Player, ...]
    notes: tuple[str, ...]
    game: str
    jokers: bool
    board: str
    dead: str
    samples: int | None
    seed: str | None

    def with_notes(self, notes: tuple[str, ...]) -> "Equities":
        """A copy with these notes, on how the spot was read, put first."""
        return self._replace(notes=notes + self.notes)
