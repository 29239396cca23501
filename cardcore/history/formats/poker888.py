"""888poker. It prints no total, rake, all-in or uncalled bet."""

import re

from cardcore.history.formats.lines import LineReader
from cardcore.history.raw_hand import NumberedLine

_LOCAL_RANK = re.compile(r"(?<=[\[,] )(?:Kn|[BDEHV])(?=[shdc](?:,| \]))")
_LANGUAGES = (
    {"E": "A", "D": "Q", "Kn": "J"},  # Swedish
    {"H": "K", "V": "Q", "B": "J"},  # Dutch
    {"D": "Q", "B": "J"},  # German
)


class _Reader(LineReader):
    heading_size = 3

    def heading(self, texts: list[str]) -> None:
        number, stakes, table = (*texts, "", "")[:3]
        self.name_hand(number, stakes.partition(" - ")[0], stakes)
        self.raw.is_tournament = table.startswith("Tournament")

    def read(self, lines: list[NumberedLine]) -> None:
        """The actions are in English, but the cards have the letters of the player's language."""
        letters = {rank for _, text in lines if "[ " in text for rank in _LOCAL_RANK.findall(text)}
        ranks = next((each for each in _LANGUAGES if letters <= each.keys()), {})
        if letters and ranks:
            lines = [(at, _LOCAL_RANK.sub(lambda rank: ranks[rank[0]], text)) for at, text in lines]
        super().read(lines)

    def summary_line(self, text: str) -> bool:
        return self.player_line(re.sub(r"^(?:First|Second) runout ", "", text))


fill = _Reader.fill
