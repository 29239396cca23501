"""One hand as a row of a list: small enough to keep tens of thousands, and all plain text."""

from typing import NamedTuple

from cardcore.history.model import HandHistory
from cardcore.history.packing import pack
from cardcore.poker.cards import cards_name


class Listed(NamedTuple):
    hand: str
    """Packed."""
    names: str
    """One a line."""
    doubts: str
    """One a line."""
    format: str
    number: str
    time: str
    game: str
    unit: str
    player: str
    """The hero. Its position and cards follow."""
    position: str
    cards: str
    board: str
    pot: str
    net: str
    """Empty where the hand has no hero, or stops short."""
    is_all_in: bool
    """Whether the hero, if there is one, stayed in an all-in between known hands."""

    @staticmethod
    def of(hand: HandHistory) -> "Listed":
        at = hand.hero
        hero = None if at is None else hand.seats[at]
        return Listed(
            pack(hand),
            "\n".join([seat.name.replace("\n", " ") for seat in hand.seats]),
            "\n".join(map(str, hand.doubts)),
            hand.format,
            hand.number,
            hand.time,
            hand.game.name,
            hand.unit,
            hero.name if hero else "",
            hero.position if hero else "",
            "" if at is None else cards_name(hand.cards_of(at)),
            cards_name(hand.boards[0]) if hand.boards else "",
            str(hand.pot),
            str(hero.net) if hero and hand.is_complete else "",
            (at is None or at in hand.pots[0].seats) and hand.is_known_all_in,
        )
