"""The Winning network, in today's layout and in the one before."""

import re

from cardcore.history.formats.lines import LineReader
from cardcore.history.formats.phrases import Phrase
from cardcore.history.model import ZERO
from cardcore.history.raw_hand import NumberedLine, RawHand, RawSeat
from cardcore.history.tokens import amounts_in, cards_in_brackets, first_amount

_NAMELESS = "Unnamed"
_MOST_JACKPOT_FEE = 1
"""Jackpot tables took a fee, usually 0.25, that the older summaries leave out."""


class _Reader(LineReader):
    total_is_after_rake = True

    def heading(self, texts: list[str]) -> None:
        found = re.search(r" - ([^-(]+)\((?:No|Pot|Fixed) Limit\)", texts[0])
        self.name_hand(texts[0], found[1] if found else texts[0], texts[0])
        self.raw.is_tournament = "Tournament #" in texts[0]


class _OldReader(LineReader):
    _has_jackpot = False
    _all_bets = ZERO
    """The sum of the bets that the summary lists."""

    def heading(self, texts: list[str]) -> None:
        started, game = (*texts, "")[:2]
        self.name_hand(game, game.rpartition("(")[2].rstrip(")"), started)
        self.raw.is_tournament = bool(re.search(r", Table \d", game))
        self._has_jackpot = "(JP)" in game

    def read(self, lines: list[NumberedLine]) -> None:
        # One who has just sat down has neither a seat nor a name.
        super().read([(at, text.replace("Player  ", f"Player {_NAMELESS} ")) for at, text in lines])
        raw = self.raw
        if self._has_jackpot and raw.total and raw.rake is not None:
            total, line = raw.total
            if 0 < (fee := self._all_bets - total) <= _MOST_JACKPOT_FEE:
                raw.total, raw.rake = (total + fee, line), raw.rake + fee

    def player_line(self, text: str) -> bool:
        if text.startswith(f"Player {_NAMELESS} ") and not self.named_at_start(_NAMELESS):
            self.seat_unlisted(_NAMELESS)
        return text.startswith("Player ") and super().player_line(text.removeprefix("Player "))

    def act(self, player: RawSeat, phrase: Phrase) -> None:
        if "received card" in self.raw.line[1]:
            if not self.raw.moves:
                return  # This is the draw for the button.
            self.raw.hero = player
        super().act(player, phrase)

    def summary_line(self, text: str) -> bool:
        raw = self.raw
        if text.startswith("Pot: "):
            pot, *fees = amounts_in(text) or [first_amount(text)]
            total = sum(fees, pot)
            raw.total, raw.rake = (total, raw.line), total - pot
        elif "Bets:" in text and (
            player := self.named_at_start(text.lstrip("*").removeprefix("Player "))
        ):
            rest = text.partition("Player ")[2][len(player.name) :]
            player.show(cards_in_brackets(rest))
            self._all_bets += first_amount(rest.partition("Bets:")[2])
            if won := first_amount(rest.partition("Collects:")[2]):
                raw.win(player, won)
        else:
            return super().summary_line(text)
        return True


def fill(raw: RawHand, lines: list[NumberedLine]) -> None:
    (_OldReader if lines[0][1].startswith("Game started") else _Reader).fill(raw, lines)
