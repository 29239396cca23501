"""iPoker's hands, as PokerTracker exports them."""

from cardcore.history.formats.lines import LineReader
from cardcore.history.formats.phrases import Phrase
from cardcore.history.record import Player


class _Reader(LineReader):
    has_colon = total_is_after_rake = True
    heading_size = 3

    def heading(self, texts: list[str]) -> None:
        record = self.record
        self.name_hand(texts[0], texts[0], texts[0])
        record.format, record.is_tournament = "ipoker", "Tournament" in texts[0]
        record.wins_hold_uncalled = "Uncalled:Y" not in texts[0]

    def player_line(self, text: str) -> bool:
        return super().player_line(text.replace(": Post ", ": Posts ").replace("B Allin", "B"))

    def act(self, player: Player, phrase: Phrase) -> None:
        if ": Raise" in self.record.line[1]:
            phrase = phrase._replace(kind="bet to")
        super().act(player, phrase)

    def table_line(self, text: str) -> bool:
        is_read = super().table_line(text)
        if text.endswith(" DEALER") and self.record.players:
            self.record.button = self.record.players[-1].number
        return is_read

    def summary_line(self, text: str) -> bool:
        return self.player_line(text) or super().summary_line(text.replace(" Rake ", " | Rake "))


fill = _Reader.fill
