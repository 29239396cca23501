"""What the user has entered of a hand: the table, the cards and the actions, all as text.

What is impossible is kept too, so that the user can correct it. Seats go by their positions, which
keep their meaning when the number of seats changes. `docs/links.md` lists the fields.
"""

import json
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from cardcore.errors import InputError
from cardcore.history.tokens import MOST_DECIMALS, SIGNS, read_cards
from cardcore.notation.amounts import AmountReader
from cardcore.poker.betting import new_hand
from cardcore.poker.cards import Card, card_name
from cardcore.poker.games import MAX_SEATS, MIN_SEATS, find_game
from cardcore.poker.table import Table, positions

UNKNOWN = "?"
"""In place of a stack, or of the hero's cards."""
MUCKED = "-"
"""In place of cards that were not shown at the showdown, and so cannot win."""
SHOWN = "+"
"""In place of cards that an opponent showed, until the first of them is picked."""
ALL_IN = "a"
LETTERS = {"fold": "f", "check": "x", "call": "c"}

_LONGEST = 10_000
_LARGEST_AMOUNT = 10**12
_ACTION = re.compile(r"([A-Z]{2,3}(?:\+[0-9])?):([fxca]|[0-9]{1,15}(?:\.[0-9]{1,6})?)")
_DAMAGED = "The entered hand in this link is damaged"


class EnteredAction(NamedTuple):
    street: int
    """From 0, before the flop."""
    position: str
    code: str
    """One of `LETTERS`, `ALL_IN`, or the total of a bet or a raise."""


class CardGroup(NamedTuple):
    """Cards that are picked together: a seat's, or one street of one board."""

    field: str
    label: str
    cards: tuple[Card, ...]
    size: int
    street: int
    """An opponent's cards come after the last street."""
    seat: int | None = None


class EnteredHand:
    """
    >>> fields = {"seats": "2", "small_blind": "$1", "big_blind": "2", "stacks": "100bb"}
    >>> entry = EnteredHand(fields | {"stack BB": "75", "actions": "BTN:6 BB:c/BB:x"})
    >>> [int(stack) for stack in entry.table().stacks], entry.unit, entry.actions[-1]
    ([75, 200], '$', EnteredAction(street=1, position='BB', code='x'))
    """

    def __init__(self, fields: Mapping[str, str]) -> None:
        self.fields = fields
        self.game = find_game(self.text("game") or "holdem")
        self.actions = _read_actions(self.text("actions"), len(self.game.streets))
        if self.text("seats") not in map(str, range(MIN_SEATS, MAX_SEATS + 1)):
            raise InputError(_DAMAGED)
        count = int(self.text("seats"))
        self.positions = positions(count, 1 if count == 2 else 2)
        hero = self.text("hero")
        self.hero = self.positions.index(hero) if hero in self.positions else None
        self._amounts = AmountReader()
        self._amounts.use_unit(self.text("unit")[:2], "unit", "the hand")

    @staticmethod
    def from_json(text: str) -> "EnteredHand":
        try:
            fields = json.loads(text[:_LONGEST])
        except (ValueError, RecursionError):
            raise InputError(_DAMAGED) from None
        if not isinstance(fields, dict) or any(type(v) is not str for v in fields.values()):
            raise InputError(_DAMAGED)
        return EnteredHand(fields)

    def text(self, field: str) -> str:
        return self.fields.get(field, "").strip()

    @property
    def unit(self) -> str:
        """The unit of the amounts read so far. Empty for chips."""
        return self._amounts.unit if self._amounts.unit in ("bb", *SIGNS) else ""

    @property
    def is_pot_limit(self) -> bool:
        """Omaha is pot limit, unless the user says otherwise."""
        limit = self.text("limit")
        return limit == "pot" if limit else self.game.plays_exactly_two

    def table(self) -> Table[Decimal]:
        """The table once the blinds are posted. An `InputError` names the field at fault."""
        if len(self.positions) > self.game.max_seats:
            raise InputError(f"{self.game.title} seats at most {self.game.max_seats}", "seats")
        small, big = self._positive("small_blind"), self._positive("big_blind")
        ante, straddle = (
            self._amount(field, big) if self.text(field) else None for field in ("ante", "straddle")
        )
        is_for_all = self.text("ante_by") == "everyone"
        return new_hand(
            [self._stack(position, big) for position in self.positions],
            small,
            big,
            ante=ante if is_for_all else None,
            big_blind_ante=None if is_for_all else ante,
            straddle=straddle,
            is_pot_limit=self.is_pot_limit,
        )

    def read_amount(
        self,
        text: str,
        field: str,
        big_blind: Decimal | None,
        pot: Fraction | None = None,
        on_top_of: Fraction = Fraction(0),
    ) -> Fraction:
        """An amount in the hand's unit. One in big blinds, such as `100bb`, is converted."""
        label = field.split()[0].replace("_", " ")
        alone = AmountReader()
        value = alone.read(text, field, label, pot=pot, on_top_of=on_top_of)
        if alone.unit == "bb" and big_blind:
            return value * Fraction(big_blind)
        return self._amounts.read(text, field, label, pot=pot, on_top_of=on_top_of)

    def _amount(self, field: str, big_blind: Decimal | None) -> Decimal:
        value = self.read_amount(self.text(field), field, big_blind)
        if value > _LARGEST_AMOUNT or (value * 10**MOST_DECIMALS).denominator > 1:
            raise InputError(f"'{self.text(field)}' has too many digits", field)
        return to_decimal(value)

    def _positive(self, field: str, big_blind: Decimal | None = None) -> Decimal:
        if amount := self._amount(field, big_blind):
            return amount
        name = "A stack" if big_blind else f"The {field.replace('_', ' ')}"
        raise InputError(f"{name} must be more than 0", field)

    def _stack(self, position: str, big_blind: Decimal) -> Decimal | None:
        field = f"stack {position}" if self.text(f"stack {position}") else "stacks"
        return None if self.text(field) == UNKNOWN else self._positive(field, big_blind)

    def card_groups(self) -> list[CardGroup]:
        """The hero's cards, each street's, and then each opponent's, whether picked or not."""
        streets, hole_size = self.game.streets, self.game.hole_size

        def group(field: str, label: str, size: int, street: int, seat: int | None) -> CardGroup:
            text = self.text(field)
            cards = () if text in (UNKNOWN, MUCKED, SHOWN) else read_cards(text)
            return CardGroup(field, label, cards, size, street, seat)

        groups = [group("hole", "Your cards", hole_size, 0, self.hero)]
        for at, (name, board_size) in enumerate(streets[1:], 1):
            size = board_size - streets[at - 1].board_size
            groups.append(group(name, name.capitalize(), size, at, None))
            if self.game.boards > 1:
                groups.append(group(f"{name} 2", f"Second {name}", size, at, None))
        for seat, name in enumerate(self.positions):
            if seat != self.hero:
                label = f"{name}'s cards"
                groups.append(group(f"cards {name}", label, hole_size, len(streets), seat))
        return groups

    def check_cards(self) -> None:
        """Refuses cards that do not fit the game, as after a change of game."""
        seen: set[Card] = set()
        for field, label, cards, size, _, _ in self.card_groups():
            if len(cards) > size:
                raise InputError(f"{label}: {self.game.title} deals only {size}", field)
            for card in cards:
                if card in seen or card not in self.game.deck:
                    fault = "dealt twice" if card in seen else "not in this game's deck"
                    raise InputError(f"{label}: {card_name(card)} is {fault}", field)
                seen.add(card)


def to_decimal(value: Fraction) -> Decimal:
    return Decimal(value.numerator) / value.denominator


def actions_text(actions: Sequence[EnteredAction]) -> str:
    """
    >>> actions_text([EnteredAction(0, "BTN", "6"), EnteredAction(1, "BB", "x")])
    'BTN:6/BB:x'
    """
    streets = range(max((action.street for action in actions), default=0) + 1)
    return "/".join(
        " ".join(f"{position}:{code}" for street, position, code in actions if street == at)
        for at in streets
    )


def _read_actions(text: str, streets: int) -> list[EnteredAction]:
    actions = []
    for street, words in enumerate(text.split("/")):
        for word in words.split():
            found = _ACTION.fullmatch(word)
            if not found or street >= streets:
                raise InputError(_DAMAGED)
            actions.append(EnteredAction(street, found[1], found[2]))
    return actions
