"""The drills that count one spot: guess the equity, count the outs, and call or fold."""

from cardcore.analysis.chips.reading import Chips
from cardcore.analysis.equity.link import EquityLink
from cardcore.analysis.explain.next_card import next_card
from cardcore.errors import InputError
from cardcore.notation.printing import hand_name
from cardcore.poker.cards import cards_name
from cardcore.poker.classes import rows
from cardcore.poker.ranges import Combo
from cardcore.practice.chance import Chance
from cardcore.practice.pots import PAIR_OR_DRAW, PLAYABLE, draw_hand, draw_pot
from cardcore.practice.question import DrillOptions, Guess, PracticeQuestion
from cardcore.practice.spots import CountedSpot, call_question, count_spot, equity_question
from cardcore.support.work import Work

_BOARD_SIZES = {"before the flop": 0, "hand against hand": 3, "flop": 3, "turn": 4, "river": 5}
_DRAWS = {
    "flush draw": rows.FLUSH_DRAWS,
    "straight draw": rows.STRAIGHT_DRAWS,
    "pair or overcards": (rows.SECOND_PAIR, rows.WEAK_PAIR, rows.OVERCARDS),
}
_STRONG = (rows.SET, rows.TWO_PAIR, rows.OVERPAIR, *rows.KICKERS)
_MOST_OUTS = 21
_POT = 100
_BETS = (25, 33, 50, 66, 75, 100, 150, 200)
_WIDEST_GAP = 0.1
"""Between the equity and the price, in a question about a call."""


def equity_drill(chance: Chance, kind: str, _: DrillOptions) -> Work[PracticeQuestion]:
    """The further a spot is from even, the less often it is asked."""
    while True:
        if kind == "hand against hand":
            spot = yield from _against_hand(chance, 3, PLAYABLE, PLAYABLE)
        else:
            keep = {kind: PAIR_OR_DRAW} if _BOARD_SIZES[kind] else {}
            spot = yield from _against_range(chance, _BOARD_SIZES[kind], keep)
        if spot and abs(spot.equity - 0.5) < 0.15 + 0.3 * chance.share():
            return (yield from equity_question(spot))


def outs_drill(chance: Chance, kind: str, _: DrillOptions) -> Work[PracticeQuestion]:
    """No card splits the pot, since players count those in different ways."""
    while True:
        street = chance.one(["turn", "river"])
        spot = yield from _against_hand(chance, _BOARD_SIZES[street] - 1, _DRAWS[kind], _STRONG)
        if not spot:
            continue
        spot = spot._replace(link=spot.link._replace(explain={"w": "outs"}))
        found = yield from next_card(spot.context)
        is_clear = not found.baseline and all(card.effect != "split" for card in found.cards)
        if is_clear and 2 <= len(found.outs) <= _MOST_OUTS:
            rule = f"An out is a card that puts you ahead on the {street}."
            step = spot.step(
                "How many outs do you have?", f"You have {len(found.outs)} outs.", rule
            )
            guess = Guess(len(found.outs), 0, _MOST_OUTS, "")
            return spot.question(step._replace(guess=guess, working=found.summary[:-1]))


def call_drill(chance: Chance, kind: str, _: DrillOptions) -> Work[PracticeQuestion]:
    """The opponent is all in, so no later bet changes the answer. Half the answers are calls."""
    bluffs = "missed draw" if kind == "river" else "flush draw, open-ended"
    side = chance.one([1, -1])
    while True:
        keep = {kind: f"top pair+, {bluffs}"}
        if not (spot := (yield from _against_range(chance, _BOARD_SIZES[kind], keep))):
            continue
        gaps = {bet: side * (spot.equity - bet / (_POT + 2 * bet)) for bet in _BETS}
        if bets := [bet for bet, gap in gaps.items() if 0.01 < gap < _WIDEST_GAP]:
            pot, bet = str(_POT), str(chance.one(bets))
            link = spot.link._replace(
                explain={"w": "decide", "p": pot, "b": bet}, chips={"stack1": bet, "stack2": bet}
            )
            story = f"Your opponent goes all in with that range, for {bet} into {pot}."
            chips = Chips(stacks=[bet, bet])
            return (yield from call_question(spot._replace(link=link), pot, bet, chips, story))


def _against_hand(
    chance: Chance, board_size: int, own: tuple[str, ...], theirs: tuple[str, ...]
) -> Work[CountedSpot | None]:
    you, opponent = draw_pot(chance).either_way(chance)
    board = chance.cards(board_size)
    hand = draw_hand(chance, you, board, own)
    if not (hand and (other := draw_hand(chance, opponent, board, theirs, hand))):
        return None
    return (yield from count_spot(_link(hand, hand_name(other), board)))


def _against_range(
    chance: Chance, board_size: int, keep: dict[str, str]
) -> Work[CountedSpot | None]:
    you, opponent = draw_pot(chance, is_three_bet=chance.share() < 0.25).either_way(chance)
    board = chance.cards(board_size)
    if not (hand := draw_hand(chance, you, board, PLAYABLE if board else ())):
        return None
    try:
        return (yield from count_spot(_link(hand, opponent.name, board)._replace(keeps=({}, keep))))
    except InputError:  # On this board the opponent has no such hand.
        return None


def _link(hand: Combo, opponent: str, board: tuple[int, ...]) -> EquityLink:
    return EquityLink((hand_name(hand), opponent), board=cards_name(board))
