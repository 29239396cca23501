"""Sorts the lines that no reader knows: chat and the like are skipped, and the rest doubted."""

import re
from collections.abc import Iterable
from functools import lru_cache

from cardcore.history.formats.phrases import CARDS

UNREAD = "cardcore does not know what it means"

_WITH_FIGURES = re.compile(
    "|".join(
        (
            # Chat, and a poster's question.
            r" said, | says: |\?$",
            # The table, and what stands between two hands.
            r"^(?:table (?:info|size)|player info|total number of players|trny:|#game no)",
            r"^(?:game ended at|transcript for|>? ?you have|your time bank|congratulations)",
            r"set dealer|draw for dealer|hand was run|(?:from|to) table",
            # The clock.
            r"\d sec(?:ond)?s?\b",
            # Chips that are bought between hands, and prizes.
            r"table deposit|re-?buy|rebought|add-?on\b|finished (?:the tournament|in )",
            r"wins (?:the tournament|an? (?:entry|seat))|ticket|: (?:ranking|prize)",
            "bounty|for eliminating",
            # What the bets and the cards say already.
            r"^(?:creating )?(?:main|side) pot|: showdown|for low\b|^undealt cards",
            r"cash-out premium|probabili?ty is|^\(?(?:pre|flop|turn) \d+%",
        )
    )
)
_WITHOUT_FIGURES = re.compile(
    r"\b(?:join|leav|left\b|enter|sit|stand\b|seat\b|wait|remov|moved|kicked|quit|eliminated)"
    r"|\btime|connect|returned$|allowed to play|denies|respond|away\b"
    r"|not show|received a card|\brun it|chooses to|opted for|results?:$"
)
_UNSEATED = re.compile(r" (?:fold|check)s?\.?$")
"""The only actions by a player who has no seat that have no amount and no card."""
_NOT_AN_AMOUNT = re.compile(r"# ?\d+|^seat ?\d+:|\d+[-/]\d+[-/]\d+|\d+:\d\d(?::\d\d)?")
_CARDS = re.compile(rf"(?<!\w){CARDS}|\b[SHDC][TJQKA]\b")


def might_matter(text: str, names: Iterable[str]) -> bool:
    """Whether a line that no rule took has an amount, a card or a player, and is no known remark.

    >>> [might_matter(text, ["Al9"]) for text in ("Al9 leaves the table", "Al9 antes up", "Tip 5")]
    [False, True, True]
    """
    bare = spaced = f" {text} ".replace('"', " ")
    for name in sorted([name for name in names if name in text], key=len, reverse=True):
        bare = bare.replace(f" {name} ", " @ ").replace(f" {name}:", " @:")
    return _might_matter(bare.strip(), bare != spaced)


@lru_cache(maxsize=1024)
def _might_matter(text: str, has_player: bool) -> bool:
    lower = text.lower()
    if _WITH_FIGURES.search(lower):
        return False
    if remark := _WITHOUT_FIGURES.search(lower):
        # One who comes or goes may have no seat, and a name with digits in it.
        start = 0 if has_player else remark.start()
        return bool(re.search(r"[$€£]", text)) or _has_figures(text[start:])
    return has_player or _has_figures(text) or bool(_UNSEATED.search(lower))


def _has_figures(text: str) -> bool:
    return bool(re.search(r"\d", _NOT_AN_AMOUNT.sub("", text.lower())) or _CARDS.search(text))
