"""PokerStars, and the sites that follow its layout."""

from cardcore.history.formats.lines import LineReader
from cardcore.history.tokens import time_in


class _Reader(LineReader):
    has_colon = True

    def heading(self, texts: list[str]) -> None:
        number, _, rest = texts[0].partition(":")
        self.name_hand(number, rest.rpartition(" - ")[0] or rest, rest)
        self.raw.is_tournament = "Tournament #" in rest
        # The player's clock can go back in autumn on another day than the site's.
        self.raw.site_time = time_in(rest.partition("[")[2])


fill = _Reader.fill
