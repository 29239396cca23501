"""One term of a two-card range, such as `QQ+`, `A5s-A2s`, `AhKh` or `20%`, as a set of combos."""

import re
from functools import cache
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.notation import grid
from cardcore.notation.cards import (
    CARD,
    RANK,
    RANK_NAMED,
    SUIT,
    SUIT_NAMED,
    checked,
    not_in_deck,
    scan_cards,
    trimmed,
)
from cardcore.notation.faults import not_a_hand, two_readings
from cardcore.notation.grid import ComboSet, Suiting
from cardcore.notation.source import Source, Span
from cardcore.notation.weights import NUMBER, ratio
from cardcore.poker.cards import (
    ACE,
    JOKERS,
    RANK_LETTERS,
    SUIT_WORDS,
    SUITS,
    Card,
    CardSet,
    Rank,
    card_name,
    make_card,
)
from cardcore.poker.games import Game
from cardcore.support.wording import counted

ANY_HAND = r"random|any(?: two(?: cards)?)?|all|atc|[?*]|(?:[x?*] ?){2,10}"

_SUFFIX = "(?: ?(?:(?P<suited>suited|(?<= )s)|(?P<offsuit>offsuit|off|o)))"
_SHAPE = (
    rf"(?P<first>{RANK})(?:(?P<first_suit>{SUIT}|x(?={RANK}))|[ -])?(?P<second>{RANK}|x)"
    rf"(?:{_SUFFIX}|(?P<suits>{SUIT}{{1,2}}|x))?"
)
_PERCENT = rf"(?:top ?)?(?:(?P<start>{NUMBER}) ?%? ?- ?)?(?P<end>{NUMBER}) ?%"


class _Shape(NamedTuple):
    """Two ranks, and the suits that they may have."""

    high: Rank
    low: Rank
    suits: Suiting

    @property
    def gap(self) -> int:
        return self.high - self.low


@cache
def _plain_cards(game: Game) -> dict[str, Card]:
    return {card_name(card).lower(): card for card in game.deck if card not in JOKERS}


class TermReader:
    """Reads the terms of one text."""

    def __init__(self, source: Source, game: Game, taken: CardSet) -> None:
        self.source = source
        self.game = game
        self.taken = taken
        self._seen: dict[str, ComboSet] = {}
        self._plain_cards = _plain_cards(game)

    def read(self, span: Span) -> ComboSet:
        """The combos that a term names, never none."""
        text = self.source.text[slice(*span)]
        if text not in self._seen:
            self._seen[text] = self._read(span, text)
        return self._seen[text]

    def _read(self, span: Span, text: str) -> ComboSet:
        # Solvers export 1,326 terms like `AhKs`, which need no pattern.
        one, other = self._plain_cards.get(text[:2]), self._plain_cards.get(text[2:])
        if one is not None and other is not None and one != other:
            return grid.one_combo(one, other)
        if text[-1] == "%":
            return self._percent(span)
        if text[-1] in "+-" and (
            shape := self._shape((span[0], span[0] + len(text[:-1].rstrip())))
        ):
            onwards = self._upwards if text[-1] == "+" else self._downwards
            return onwards(span, shape)
        if "-" in text and (combos := self._span(span, span[0] + text.index("-"))):
            return combos
        if "x" in text and (combos := self._any_kicker(span)):
            return combos
        if shape := self._shape(span):
            return grid.combos_of(*shape)
        if combos := self._cards(span) or self._any_hand(span, text):
            return combos
        raise not_a_hand(self.source, span)

    def _match(self, pattern: str, span: Span) -> re.Match[str] | None:
        return re.compile(pattern).fullmatch(self.source.text, *span)

    def _shape(self, span: Span) -> _Shape | None:
        found = self._match(_SHAPE, span)
        if not found or found["second"] == "x":
            return None
        return self._make_shape(found, RANK_NAMED[found["second"]])

    def _make_shape(self, found: re.Match[str], second: Rank) -> _Shape:
        first, span, suits = RANK_NAMED[found["first"]], found.span(), self._suiting(found)
        if min(first, second) not in self.game.ranks:
            raise not_in_deck(self.source, span, self.game)
        if first == second and not suits & grid.OFFSUIT:
            if suits == grid.SUITED:
                raise self.source.refuse(span, "is not a hand: a pair is never suited")
            card = card_name(make_card(first, next(grid.members(suits))[0]))
            raise self.source.refuse(span, f"is not a hand: it has {card} twice")
        if first < second:
            return _Shape(second, first, grid.transposed(suits))
        is_any_pair = first == second and suits == grid.OFFSUIT
        return _Shape(first, second, grid.ANY_SUITS if is_any_pair else suits)

    def _suiting(self, found: re.Match[str]) -> Suiting:
        first, last = found["first_suit"] or "", found["suits"] or ""
        named = grid.SUITED if found["suited"] else grid.OFFSUIT if found["offsuit"] else None
        if not first and last in ("", "s"):
            return grid.SUITED if last else named or grid.ANY_SUITS
        if first == last == "x":
            ranks = (found["first"] + found["second"]).upper()
            complaint = f"could be suited ({ranks}s) or of any suits ({ranks}): write one of those"
            raise self.source.refuse(found.span(), complaint)
        if len(first + last) > 2 or first + last == "x":
            raise not_a_hand(self.source, found.span())
        self._check_suit_is_meant(found, first, last)
        # `AKh` and `AKhh` are both AhKh.
        one, other = (first, last) if first else (last[0], last[-1])
        either = ([SUIT_NAMED[suit]] if suit in SUIT_NAMED else SUITS for suit in (one, other))
        return grid.suiting(*either) & (named or grid.ANY_SUITS)

    def _check_suit_is_meant(self, found: re.Match[str], first: str, last: str) -> None:
        """Refuses `KQd` and `AS2+`, which are one slip from `KQs` and `A2s+`.

        The suit is taken as meant where another hand names it too, or `KQd` is the whole text.
        """
        text, (start, end) = self.source.text, found.span()
        is_spelled_out = (first and last) or (len(last) == 2 and last[0] == last[1])
        if is_spelled_out or found["first"] == found["second"] or found["offsuit"]:
            return
        if not re.fullmatch("[shdc]|s[hdc]|[hdc]s", first + last):
            return
        if last and found.span() == trimmed(self.source):
            return
        letter = (first + last).strip("s") or "s"
        in_a_hand = re.compile(
            f"{RANK}s{RANK}" if letter == "s" else f"(?:{RANK}|x)[shdc]?{letter}"
        )
        if in_a_hand.search(text, 0, start) or in_a_hand.search(text, end):
            return
        high, low = (found[name].upper().replace("X", "x") for name in ("first", "second"))
        one, other = (first, "x") if first else (last[0], last[-1])
        meaning = f"only {SUIT_WORDS[SUIT_NAMED[one]].lower()}" if one == other else "those suits"
        exact = f"{high}{one}{low}{other}"
        raise two_readings(self.source, found.span(), (meaning, exact), ("suited", f"{high}{low}s"))

    def _upwards(self, span: Span, shape: _Shape) -> ComboSet:
        if self.source.text[span[1] - 2 : span[1] + 1] == " + ":
            self.source.note_reading(span, "that hand and higher ones")
        if shape.gap > 1:
            return _between(shape, shape._replace(low=shape.high - 1))
        if shape.gap == 1 and shape.high != ACE:
            hand = self.source.written(span).rstrip("+ ")
            self.source.note_reading(span, f"{hand} and every higher connector, not {hand} alone")
        return _between(shape, _Shape(ACE, ACE - shape.gap, shape.suits))

    def _downwards(self, span: Span, shape: _Shape) -> ComboSet:
        lowest = self.game.ranks[0]
        if shape.gap == 1 and shape.low != lowest:
            hand, high = self.source.written(span).rstrip("- "), RANK_LETTERS[shape.high]
            meaning = f"{hand} and every lower kicker with the {high}, not the lower connectors"
            self.source.note_reading(span, meaning)
        return _between(shape, _Shape(shape.high if shape.gap else lowest, lowest, shape.suits))

    def _span(self, span: Span, dash: int) -> ComboSet:
        text = self.source.text
        left = span[0], dash - (text[dash - 1 : dash] == " ")
        right = dash + 1 + (text[dash + 1 : dash + 2] == " "), span[1]
        start, end = self._shape(left), self._shape(right)
        # `A5s-2s` names the kicker alone.
        if start and start.gap and not end and (kicker := self._match(f"({RANK})([so]?)", right)):
            end = _Shape(start.high, RANK_NAMED[kicker[1]], grid.SUFFIXES[kicker[2]])
            if end.low not in self.game.ranks:
                raise not_in_deck(self.source, span, self.game)
        if not start or not end:
            return 0
        # `A5-A2s` gives its suffix once.
        if grid.ANY_SUITS in (start.suits, end.suits) and start.suits != end.suits:
            suits = start.suits & end.suits
            if suits in (grid.SUITED, grid.OFFSUIT) and start.gap and end.gap:
                start, end = start._replace(suits=suits), end._replace(suits=suits)
                self.source.note_reading(span, "suited" if suits == grid.SUITED else "offsuit")
        shares_card = (start.high == end.high or start.low == end.low) and start.gap and end.gap
        if start.suits != end.suits or not (shares_card or start.gap == end.gap):
            raise self.source.refuse(
                span,
                "is not a span: its ends must be of one kind, and share "
                "a card (A5s-A2s, K8s-J8s) or their gap (T9s-65s, 99-66)",
            )
        return _between(start, end)

    def _any_kicker(self, span: Span) -> ComboSet:
        """`Axs`, `Kxo`, `AhXh`: that rank with any lower one. `Qx+` adds the higher ranks."""
        climbs = self.source.text[span[1] - 1] == "+"
        found = self._match(_SHAPE, (span[0], span[1] - climbs))
        if not found or found["second"] != "x" or self._match(f"{CARD}xx?", span):
            return 0
        high, lowest = RANK_NAMED[found["first"]], self.game.ranks[0]
        if high == lowest and not climbs:
            raise self.source.refuse(span, "holds no hand: x stands for a lower rank")
        if high not in self.game.ranks:
            raise not_in_deck(self.source, span, self.game)
        suits = self._suiting(found)
        if climbs and high != ACE:
            self.source.note_reading(
                span, f"{self.source.written(found.span())} and the same with every higher rank"
            )
        elif not climbs and (high != ACE or suits == grid.ANY_SUITS):
            self.source.note_reading(span, f"{RANK_LETTERS[high]} with any lower rank")
        tops = range(high, (ACE if climbs else high) + 1)
        return grid.union(
            grid.combos_of(top, low, suits) for top in tops for low in range(lowest, top)
        )

    def _cards(self, span: Span) -> ComboSet:
        """`As Ks`, `X1Ah`, `As?`, `A*`."""
        if found := self._match(rf"({RANK})[?*]", span):
            if RANK_NAMED[found[1]] not in self.game.ranks:
                raise not_in_deck(self.source, span, self.game)
            cards = (make_card(RANK_NAMED[found[1]], suit) for suit in SUITS)
            return grid.union(grid.holding_card(card, self.game) for card in cards)
        mentions, _ = scan_cards(self.source.text, *span)
        if not mentions or not self._match(r"[x?*]{0,2}", (mentions[-1].span[1], span[1])):
            return 0
        cards = (card for card, _ in checked(self.source, mentions, self.game, self.taken))
        is_open = mentions[-1].span[1] < span[1]
        if len(mentions) + is_open > 2:
            raise wrong_size(self.source, span, len(mentions) + is_open, self.game)
        if len(mentions) == 2:
            return grid.one_combo(*cards)
        if not is_open:
            self.source.note_reading(span, "every hand that holds that card")
        return grid.holding_card(next(cards), self.game)

    def _any_hand(self, span: Span, text: str) -> ComboSet:
        if not re.fullmatch(ANY_HAND, text):
            return 0
        if self.game.jokers:
            self.source.note_reading(span, "every hand without a joker")
        elif span != self.source.whole:
            self.source.note_reading(span, "every hand")
        return grid.every_combo(self.game)

    def _percent(self, span: Span) -> ComboSet:
        found = self._match(_PERCENT, span)
        if not found:
            raise self.source.refuse(span, "is not a top percent: write it as 20% or 10%-25%")
        combos = self._top(found.span("end"))
        if found["start"]:
            combos ^= self._top(found.span("start"))
        if not combos:
            raise self.source.refuse(span, "is too small to hold any starting hand")
        return combos

    def _top(self, number: Span) -> ComboSet:
        numerator, denominator = ratio(self.source, number)
        if numerator > 100 * denominator:
            raise self.source.refuse(number, "is more than 100% of all hands")
        limit = grid.combo_count(self.game) * numerator // (100 * denominator)
        return grid.top_combos(limit, self.game)


def wrong_size(source: Source, span: Span, count: int, game: Game) -> InputError:
    cards = counted(count, "card")
    return source.refuse(span, f"has {cards}, but a hand has {game.hole_size} in {game.title}")


def _between(start: _Shape, end: _Shape) -> ComboSet:
    """The combos from one shape to the other, by one rank or with both in step."""
    lows = range(min(start.low, end.low), max(start.low, end.low) + 1)
    if start.high == end.high:
        return grid.union(grid.combos_of(start.high, low, start.suits) for low in lows)
    if start.low == end.low:
        highs = range(min(start.high, end.high), max(start.high, end.high) + 1)
        return grid.union(grid.combos_of(high, start.low, start.suits) for high in highs)
    return grid.union(grid.combos_of(low + start.gap, low, start.suits) for low in lows)
