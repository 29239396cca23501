"""iPoker's hands, as PokerTracker exports them."""

from cardcore.history.formats.lines import LineReader
from cardcore.history.formats.phrases import Phrase
from cardcore.history.raw_hand import RawSeat


class _Reader(LineReader):
    has_colon = total_is_after_rake = True
    heading_size = 3

    def heading(self, texts: list[str]) -> None:
        raw = self.raw
        self.name_hand(texts[0], texts[0], texts[0])
        raw.format, raw.is_tournament = "ipoker", "Tournament" in texts[0]
        raw.wins_hold_uncalled = "Uncalled:Y" not in texts[0]

    def player_line(self, text: str) -> bool:
        return super().player_line(text.replace(": Post ", ": Posts ").replace("B Allin", "B"))

    def act(self, player: RawSeat, phrase: Phrase) -> None:
        if ": Raise" in self.raw.line[1]:
            phrase = phrase._replace(kind="bet to")
        super().act(player, phrase)

    def table_line(self, text: str) -> bool:
        is_read = super().table_line(text)
        if text.endswith(" DEALER") and self.raw.players:
            self.raw.button = self.raw.players[-1].number
        return is_read

    def summary_line(self, text: str) -> bool:
        return self.player_line(text) or super().summary_line(text.replace(" Rake ", " | Rake "))


fill = _Reader.fill
