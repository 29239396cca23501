"""A hand's amounts and its outcome, in words."""

from decimal import Decimal

from cardcore.history.model import HandHistory
from cardcore.notation.amounts import amount_text
from cardcore.poker.table import Action

CUT_OFF = "The history stops before the end of the hand."
_VERBS = {"fold": "folds", "check": "checks", "call": "calls", "bet": "bets", "raise": "raises to"}


def money(amount: Decimal | None, unit: str) -> str:
    return "?" if amount is None else amount_text(float(amount), unit)


def gain(amount: Decimal, unit: str) -> str:
    """
    >>> gain(Decimal("2.5"), "$"), gain(Decimal("-0.0042"), "$")
    ('+$2.50', '$0')
    """
    rounded = round(amount, 2)
    return f"{'+' if rounded > 0 else ''}{money(rounded, unit)}"


def action_words(action: Action[Decimal], unit: str) -> str:
    """What follows the player's name.

    >>> action_words(Action("raise", 0, Decimal(5), Decimal(6), 0, True), "$")
    'raises to $6, all in'
    """
    amount = money(action.total if action.kind == "raise" else action.amount, unit)
    if action.kind == "return":
        return f"takes back {amount}, uncalled"
    verb = _VERBS.get(action.kind, "posts")
    words = f"{verb} {amount}" if action.amount else verb
    return f"{words}, all in" if action.is_all_in else words


def stakes(hand: HandHistory) -> str:
    """Such as `Texas hold'em, $1/$2, ante $0.25`. All-in posts may be short, so do not count."""
    whole = [action for action in hand.actions if not action.is_all_in]
    posted = {
        kind: max((act.amount for act in whole if act.kind == kind), default=None)
        for kind in ("small blind", "big blind", "ante", "straddle")
    }
    texts = {kind: money(amount, hand.unit) for kind, amount in posted.items() if amount}
    parts = [hand.game.title]
    if "small blind" in texts and "big blind" in texts:
        parts.append(f"{texts.pop('small blind')}/{texts.pop('big blind')}")
    return ", ".join([*parts, *(f"{kind} {text}" for kind, text in texts.items())])


def outcome(hand: HandHistory) -> list[tuple[int, str]]:
    """Each seat that was paid, and the words that follow its name."""
    paid = []
    for at, seat in enumerate(hand.seats):
        if seat.collected:
            paid.append((at, f"wins {money(seat.collected, hand.unit)}"))
        if seat.cashed_out:
            verb = "cashes out" if seat.cashed_out > 0 else "pays a fee of"
            paid.append((at, f"{verb} {money(abs(seat.cashed_out), hand.unit)}"))
    return paid


def pot_name(index: int, count: int) -> str:
    """
    >>> pot_name(0, 1), pot_name(0, 2), pot_name(1, 2), pot_name(2, 3)
    ('Pot', 'Main pot', 'Side pot', 'Side pot 2')
    """
    if index == 0:
        return "Pot" if count == 1 else "Main pot"
    return "Side pot" if count == 2 else f"Side pot {index}"
