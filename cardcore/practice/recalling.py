"""The drill of recalling a range: is this hand in it?"""

from collections.abc import Sequence

from cardcore.analysis.equity.link import EquityLink
from cardcore.errors import InputError
from cardcore.notation.grid import cell_members
from cardcore.notation.holdings import read_weights
from cardcore.notation.printing import hand_name, plain_text
from cardcore.poker.games import HOLDEM
from cardcore.poker.ranges import FULL_WEIGHT
from cardcore.practice.chance import Chance
from cardcore.practice.question import (
    AnswerChoice,
    DrillOptions,
    PracticeQuestion,
    QuestionStep,
    ShownSeat,
)
from cardcore.practice.spots import range_words
from cardcore.support.wording import whole_percent
from cardcore.support.work import Work

_SIDE = len(HOLDEM.ranks)
_SHARE_AT_THE_EDGE = 0.8


def range_drill(chance: Chance, kind: str, options: DrillOptions) -> Work[PracticeQuestion]:
    """Most hands are from the range's edge. One that is only partly in has no wrong answer."""
    if not (weights := read_weights(options.range, HOLDEM).value):
        raise InputError(f"{options.range_name} has no hands to recall", "range")
    yield 0.5
    cells = list(cell_members(HOLDEM).items())
    shares = [sum(weights.get(c, 0) for c in each) / FULL_WEIGHT / len(each) for _, each in cells]
    places = [at for at, share in enumerate(shares) if bool(share) == (kind == "in the range")]
    places = places or list(range(len(cells)))
    edge = [at for at in places if _is_edge(shares, at)]
    at = chance.one(edge if edge and chance.share() < _SHARE_AT_THE_EDGE else places)
    (cell, combos), share, name = cells[at], shares[at], options.range_name
    if 0 < share < 1:
        answer = f"{name} has {whole_percent(share)}% of {cell.name}."
    else:
        answer = f"{cell.name} is {'in' if share else 'not in'} {name}."
    text = plain_text(weights, HOLDEM)
    step = QuestionStep(
        board="",
        facts=(),
        prompt=f"Is {cell.name} in {name}?",
        answer=answer,
        working=(f"The range is {range_words(text)}.",),
        link=EquityLink((text, "random"), explain={"w": "range", "r": "1"}).write(),
        choices=(_choice("yes", share), _choice("no", 1 - share)),
    )
    return PracticeQuestion((ShownSeat("You", hand_name(chance.one(combos))),), (step,))


def _choice(word: str, share: float) -> AnswerChoice:
    label = word.capitalize()
    if 0 < share < 1:
        return AnswerChoice(label, "close", f"You said {word}: either will do.")
    if share:
        return AnswerChoice(label, "right", f"You said {word}: right.")
    return AnswerChoice(label, "wrong", f"You said {word}: that is wrong.")


def _is_edge(shares: Sequence[float], at: int) -> bool:
    """Whether the hand with the next kicker up or down, or the next pair, is played otherwise."""
    row, column = divmod(at, _SIDE)
    down, across = int(row >= column), int(row <= column)
    beside = [(row + way * down, column + way * across) for way in (-1, 1)]
    return any(
        shares[_SIDE * r + c] != shares[at]
        for r, c in beside
        if 0 <= r < _SIDE and 0 <= c < _SIDE and (r == c) == (row == column)
    )
