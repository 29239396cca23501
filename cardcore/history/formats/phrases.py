"""What follows a player's name. The sites share most of their words, so one list serves all."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from cardcore.history.tokens import AMOUNT, amounts_in, read_cards
from cardcore.poker.cards import Card

_WORDS = {
    "fold": "folds|fold|folded|folds & shows",
    "check": "checks|check",
    "call": "calls|call",
    "bet": "bets|bet|raises|raise|all-in|allin|is all-in|caps|posts a bet of",
    "bet to": "raises to",
    "ante": "posts the ante|posts ante|posts an ante of|ante chip|ante|posts button ante"
    "|posts big blind ante",
    "small blind": "posts small blind|posts the small blind|posts a small blind of|small blind"
    "|has small blind|ante/small blind|posts sb",
    "big blind": "posts big blind|posts the big blind|posts a big blind of|big blind"
    "|has big blind|big blind/bring in|posts bb",
    "blind": "posts|posts chip|posts button blind|posts a missed big blind of",
    "dead blind": "posts missed blind|posts a missing small blind of|posts dead small blind",
    "both blinds": "posts small & big blinds|posts dead|posts dead blind|posts dead chip"
    "|posts big blind + dead|posts dead big blind",
    "straddle": "straddle|straddles|posts straddle|posts the straddle|posts a straddle of",
    "show": "shows|shows a|showed|mucks|mucked|doesn't show|does not show|has|had|received card"
    "|card dealt to a spot",
    "win": "collected|gained|wins|won|wins hi|wins lo|hand result|hand result-side pot",
    "return": "return uncalled portion of bet|return uncalled blind",
    "cash out": "cashed out the hand for|receives cashout|cashout amount is"
    "|get main compensation of all-in insurance|get side compensation of all-in insurance",
    "fee": "pays cashout risk|pay premium of all-in insurance",
    "sit out": "sits out|is sitting out|sitting out",
}
_KINDS = {words: kind for kind, spellings in _WORDS.items() for words in spellings.split("|")}
_LONGEST_VERB = 6
_NO_AMOUNT = frozenset({"fold", "check", "show", "sit out"})
_CARD = r"(?:10|[2-9TJQKA])[shdc♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?"
CARDS = rf"(?:{_CARD},? *)+(?![a-z])"
"""A run of cards with no brackets round it."""
_OPENING = re.compile(r"[a-z'&+/ -]*")
_MONEY = rf"[(\[]? ?(?:[A-Z]{{0,2}}[^\w\s]{{0,3}} ?|t){AMOUNT}"
_AMOUNTS = re.compile(rf"(?:\([A-Za-z -]+\) ?)?{_MONEY}(?:[^\d(]{{0,6}}(?: to|\+) {_MONEY})?")

_FURTHER_AMOUNT = re.compile(r"^[kKM]\b|^[^(]*\d(?![\d.,]*\S? cap)")
"""A further amount after a bet's own. One in brackets, or a cap, does not count."""


class Phrase(NamedTuple):
    kind: str
    """A key of `_WORDS`."""
    amounts: tuple[Decimal, ...] = ()
    cards: tuple[Card, ...] = ()


@lru_cache(maxsize=8192)
def read_phrase(text: str) -> Phrase | None:
    """The action in the words after a name, or None. It is cached, since phrases repeat.

    >>> read_phrase("raises $4 to $6 and is all-in")
    Phrase(kind='bet', amounts=(Decimal('4'), Decimal('6')), cards=())
    """
    lower = text.lower()
    opening = _OPENING.match(lower)
    words = opening[0].split()[:_LONGEST_VERB] if opening else []
    while words and " ".join(words) not in _KINDS:
        words.pop()
    if not words:
        return None
    verb = " ".join(words)
    kind, rest = _KINDS[verb], text[len(verb) :].strip()
    if kind in _NO_AMOUNT:
        return _without_amount(kind, verb, rest)
    found = _AMOUNTS.match(rest)
    if kind == "win" and (not found or re.search("bounty|for eliminating|ticket", lower)):
        return None
    if not found:
        return None if re.search(r"\d", rest) else Phrase(kind)
    if kind not in ("win", "cash out") and _FURTHER_AMOUNT.match(rest[found.end() :]):
        return None
    is_dead = kind == "blind" and "dead" in rest
    return Phrase("dead blind" if is_dead else kind, tuple(amounts_in(found[0])))


def _without_amount(kind: str, verb: str, rest: str) -> Phrase | None:
    if kind in ("fold", "check") and re.match(r"[\w:]", rest):
        return None
    if found := re.match(rf":? ?\[([^\]]*)\]|({CARDS})", rest):
        return Phrase(kind, cards=read_cards(found[1] or found[2] or ""))
    return None if verb in ("has", "had") or re.match(r"[^(]*\d", rest) else Phrase(kind)
