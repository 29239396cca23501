"""Winamax. An uncalled bet is not printed, but is part of the winnings and of the total."""

import re
from decimal import Decimal

from cardcore.history.formats.lines import LineReader
from cardcore.history.formats.phrases import Phrase
from cardcore.history.raw_hand import RawSeat

_SHORTENED = re.compile(r"Total pot (\d{1,4}(?:\.\d{1,3})?)([kM])\b")


class _Reader(LineReader):
    total_is_after_rake = True

    def heading(self, texts: list[str]) -> None:
        event, _, rest = texts[0].rpartition("HandId:")
        self.name_hand(rest, rest.partition(" - ")[2].partition("(")[0], rest)
        self.raw.is_tournament = "- Tournament" in event
        self.raw.wins_hold_uncalled = True

    def act(self, player: RawSeat, phrase: Phrase) -> None:
        raw, (kind, amounts, _) = self.raw, phrase
        if amounts and raw.line[1].endswith("out of position"):
            # Both blinds may be one sum, written as the small one, with a big blind of 0 after it.
            if not amounts[0]:
                return
            is_both = 0 < raw.posted("big blind") < amounts[0]
            kind = "blind" if kind == "big blind" else "both blinds" if is_both else "dead blind"
            phrase = Phrase(kind, amounts)
        elif kind == "bet" and amounts[1:] and not self.is_dealt and not raw.moves:
            # Or they may be written as a raise by the dead one, before the blinds.
            raw.move("dead blind", player, amounts[0])
            phrase = Phrase("blind", (abs(amounts[1] - amounts[0]),))
        elif kind == "small blind" and raw.posted("blind") and raw.moves[-1][1] is player:
            phrase = Phrase("dead blind", amounts)
        elif kind == "bet" and amounts[1:] and not raw.boards and raw.posted("dead blind"):
            # The site measures this raise from a bet that has the dead blind in it.
            phrase = Phrase("bet to", amounts[1:])
        super().act(player, phrase)

    def summary_line(self, text: str) -> bool:
        if found := _SHORTENED.match(text):
            total = Decimal(found[1]).scaleb(3 if found[2] == "k" else 6)
            self.raw.total_rounding = Decimal(1).scaleb(int(total.as_tuple().exponent))
            text = f"Total pot {total:f}{text[found.end() :]}"
        return super().summary_line(text)


fill = _Reader.fill
