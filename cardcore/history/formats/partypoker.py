"""partypoker, in its layouts with and without a summary."""

import re

from cardcore.history.formats.implied import post_blinds
from cardcore.history.formats.lines import LONGEST_LINE, LineReader
from cardcore.history.model import ZERO
from cardcore.history.raw_hand import NumberedLine
from cardcore.history.tokens import AMOUNT, amounts_in, cards_in_brackets, first_amount, read_amount

_LEVEL = re.compile(rf"(Blinds|Stakes)(?:-Antes)? ?\(({AMOUNT}) ?/ ?({AMOUNT})")
_NEWCOMER = re.compile(r"([^:]+?) posts (?:small|big) blind")
_OBSERVERS_CHAT = re.compile(r"(?!seat\d)\S+: [^$€£\[]*$")
_OUT = " is sitting out"


class _Reader(LineReader):
    second_small_blind_is_dead = False
    heading_size = 3

    def heading(self, texts: list[str]) -> None:
        number, stakes = (*texts, "")[:2]
        # Its short deck ranks a straight above trips.
        is_short = re.search("short ?deck", stakes, re.IGNORECASE)
        self.name_hand(number, "shortdeck-straights" if is_short else stakes, stakes)
        self.raw.is_tournament = bool(re.search("Tourn|Trny|Buy-in", stakes))
        self.raw.wins_hold_uncalled = True

    def read(self, lines: list[NumberedLine]) -> None:
        super().read(lines)
        raw = self.raw
        for _, player, *_ in raw.moves:
            # One who has just sat down is listed with no chips.
            player.stack = player.stack or None
        if raw.is_tournament and raw.moves and not raw.posted("big blind"):
            self._post_level(lines)

    def _post_level(self, lines: list[NumberedLine]) -> None:
        """Older tournaments have no lines for the blinds. The heading's level can be stale."""
        levels = [
            (line, found) for line in lines if (found := _LEVEL.search(line[1][:LONGEST_LINE]))
        ]
        if levels and not self.raw.posted("small blind"):
            line, found = levels[-1]
            small, big = read_amount(found[2]), read_amount(found[3])
            if found[1] == "Stakes":  # A limit game is named by its bets.
                small, big = small // 2, small
            has_none = any(text.startswith("There is no Small Blind") for _, text in lines)
            post_blinds(self.raw, ZERO if has_none else small, big, line)

    def player_line(self, text: str) -> bool:
        name, _, rest = text.partition(_OUT)
        if rest[:1].strip(" .") and super().player_line(name + _OUT):
            text = rest  # The Mac client leaves out the line end.
        if super().player_line(text):
            return True
        found = _NEWCOMER.match(text)
        if found and self.raw.players and all(found[1] != p.name for p in self.raw.players):
            self.seat_unlisted(found[1])
            return super().player_line(text)
        return False

    def table_line(self, text: str) -> bool:
        return super().table_line(text) or bool(_LEVEL.match(text)) or self._is_chat(text)

    def _is_chat(self, text: str) -> bool:
        player = self.named_at_start(text)
        return bool((player and text.startswith(f"{player.name}:")) or _OBSERVERS_CHAT.match(text))

    def summary_line(self, text: str) -> bool:
        raw = self.raw
        if text.startswith("Main Pot:"):
            pots, _, rake = re.sub(r"Side Pot ?\d*:", "|", text).partition("Rake:")
            raw.rake = first_amount(rake) if rake else ZERO
            raw.total = sum(amounts_in(pots), raw.rake), raw.line
        elif " balance " in text and (player := self.named_at_start(text)):
            rest = text[len(player.name) :]
            player.show(cards_in_brackets(rest))
            if won := rest.partition(" collected ")[2]:
                if rest.startswith(" Cashed out"):
                    player.cashed_out = first_amount(won)
                else:
                    raw.win(player, first_amount(won))
        else:
            return super().summary_line(text)
        return True


fill = _Reader.fill
