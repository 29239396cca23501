"""A hand from a history as a table to solve, with what each player really did before the flop."""

from collections.abc import Iterator
from decimal import Decimal

from cardcore.errors import InputError
from cardcore.history.model import HandHistory
from cardcore.notation.amounts import as_typed
from cardcore.notation.grid import cell_name
from cardcore.poker.games import HOLDEM
from cardcore.poker.ranges import make_combo
from cardcore.poker.table import CHOICES
from cardcore.pushfold.link import TableLink
from cardcore.pushfold.situation import MOST_SEATS, Turn


def table_of(hand: HandHistory) -> TableLink:
    """It opens on the hero's turn. A history has no payouts, so it is judged in chips."""
    if hand.game != HOLDEM:
        raise InputError("Push or fold is only for Texas hold'em", "hand")
    posted = {kind: _posted(hand, kind) for kind in ("small blind", "big blind", "ante")}
    is_unusual = any(action.kind in ("straddle", "blind", "dead blind") for action in hand.actions)
    if len(posted["big blind"]) != 1 or len(posted["small blind"]) > 1 or is_unusual:
        raise InputError("Push or fold needs one big blind, and no straddle or extra blind", "hand")
    ((big, big_blind),) = posted["big blind"].items()
    order = [(big + 1 + at) % len(hand.seats) for at in range(len(hand.seats))]
    if len(order) > MOST_SEATS:
        raise InputError(f"Push or fold is for up to {MOST_SEATS} players", "hand")
    stacks = [hand.seats[seat].stack for seat in order]
    if None in stacks:
        raise InputError("Push or fold needs every stack, and this history lacks one", "hand")
    small_blind = max(posted["small blind"].values(), default=Decimal(0))
    # A blind that put its player all in may be short of the real one.
    short = {action.kind for action in hand.actions if action.is_all_in}
    if "big blind" in short:
        big_blind = max(big_blind, 2 * small_blind)
    if "small blind" in short:
        small_blind = max(small_blind, big_blind / 2)
    ante = as_typed(max(posted["ante"].values())) if posted["ante"] else ""
    is_one_ante = list(posted["ante"]) == [big]
    played = "".join(_played(hand, order))
    held = [cell_name(make_combo(c)) if len(c := hand.cards_of(s)) == 2 else "" for s in order]
    hero = 0 if hand.hero is None else order.index(hand.hero)
    against = tuple(seat for seat, did in enumerate(played[:hero]) if did == "p")
    return TableLink(
        stacks=[as_typed(stack or 0) for stack in stacks],
        blinds=f"{as_typed(small_blind)}/{as_typed(big_blind)}",
        ante="" if is_one_ante else ante,
        big_blind_ante=ante if is_one_ante else "",
        turn=Turn(hero, against),
        hand=held[hero],
        played=played,
        held=held,
    )


def _posted(hand: HandHistory, kind: str) -> dict[int, Decimal]:
    return {action.seat: action.amount for action in hand.actions if action.kind == kind}


def _played(hand: HandHistory, order: list[int]) -> Iterator[str]:
    """Each seat's first choice, up to the first that is neither a fold nor as good as all in."""
    live, is_facing_all_in = set(order), False
    for seat in order:
        own = [action for action in hand.actions if action.seat == seat and not action.board_size]
        choice = next((action for action in own if action.kind in CHOICES), None)
        if choice is None:
            if not any(action.is_all_in for action in own):
                return
            yield "p"
        elif choice.kind == "fold":
            live.remove(seat)
            yield "f"
        elif choice.is_all_in or is_facing_all_in or _covers(hand, choice.total, live - {seat}):
            is_facing_all_in = True
            yield "p"
        else:
            yield "r"
            return


def _covers(hand: HandHistory, bet: Decimal, seats: set[int]) -> bool:
    antes = _posted(hand, "ante")
    return all(bet + antes.get(seat, 0) >= (hand.seats[seat].stack or 0) for seat in seats)
