"""Which cards of a hand are all-in luck: those dealt after anybody's last chance to act."""

from cardcore.history.model import HandHistory

_DECISIONS = ("fold", "call", "bet", "raise")
"""A check is left out, since some histories give one to a player who has nobody left to bet at."""


def betting_ended_at(hand: HandHistory) -> int:
    """How many cards the board had when, for the last time, anybody could act.

    Whoever can still bet is in every pot, so this holds for them all. It must be known before the
    next card falls, or luck would not average zero. So two players who check a hand down with
    chips behind have played it to the end: on other cards, one of them would have folded.
    """
    all_ins = hand.all_ins
    if sum(seat not in all_ins for seat in hand.pots[0].seats) > 1:
        return len(hand.boards[0]) if hand.boards else 0
    return max((act.board_size for act in hand.actions if act.kind in _DECISIONS), default=0)


def is_unseen_all_in(hand: HandHistory) -> bool:
    """Whether an all-in was called with cards to come, but a hand that stayed is not known."""
    return (
        hand.is_complete
        and len(hand.pots[0].seats) > 1
        and bool(hand.all_ins)
        and not hand.is_known_all_in
        and betting_ended_at(hand) < hand.game.board_size
    )
