"""Ignition, Bovada and Bodog. Its players go by their positions."""

import re

from cardcore.history.formats.lines import LineReader
from cardcore.history.formats.phrases import Phrase
from cardcore.history.raw_hand import NumberedLine, RawSeat
from cardcore.history.tokens import cards_in_brackets, read_cards

_STREETS = {0: "flop", 3: "turn", 4: "river"}


class _Reader(LineReader):
    has_colon = True
    heading_size = 1
    _has_antes = False

    def heading(self, texts: list[str]) -> None:
        title = re.sub(r"#\d+", "", texts[0].rpartition(" - ")[0])
        self.name_hand(texts[0], title, texts[0])
        self.raw.is_tournament = "Tournament #" in texts[0]

    def read(self, lines: list[NumberedLine]) -> None:
        self._has_antes = any(": Ante chip" in text for _, text in lines)
        super().read(lines)

    def player_line(self, text: str) -> bool:
        return super().player_line(text.replace("[ME]", "").replace(" chip info", ""))

    def table_line(self, text: str) -> bool:
        raw = self.raw
        if not raw.moves and re.match(r"Seat \d", text):
            # A tournament's seats are listed in order, under numbers that mean nothing.
            name = text.partition(": ")[2].replace(" [ME]", "")
            seated = len(raw.players)
            is_read = super().table_line(f"Seat {seated + 1}: {name}")
            if is_read and "[ME]" in text:
                raw.hero = raw.players[-1]
            return is_read
        if text.startswith("Card dealt to table") and raw.board_size in _STREETS:
            raw.deal(_STREETS[raw.board_size], cards_in_brackets(text))
            return True
        return super().table_line(text)

    def act(self, player: RawSeat, phrase: Phrase) -> None:
        if phrase.kind == "bet" and not self.is_dealt:
            # An ante or a blind that takes the last chip is written as an all-in.
            is_ante = self._has_antes and all(move[1] is not player for move in self.raw.moves)
            blind = player.name.lower() if player.name.endswith(" Blind") else "small blind"
            phrase = phrase._replace(kind="ante" if is_ante else blind)
        elif len(phrase.amounts) == 1 and "raise" in self.raw.line[1].lower():
            phrase = phrase._replace(kind="bet to")  # The layout of 2012 gives only the total.
        elif phrase.kind == "show" and "Card dealt" not in self.raw.line[1]:
            return  # These may be the best five cards.
        super().act(player, phrase)

    def summary_line(self, text: str) -> bool:
        if not text.startswith("Seat"):
            return super().summary_line(text)
        if found := re.search(r"\[((?:[2-9TJQKA][shdc] ?)+)-", text):
            player = self.named_at_start(text.partition(": ")[2])
            if player and not player.cards:
                player.show(read_cards(found[1]))
        return True


fill = _Reader.fill
