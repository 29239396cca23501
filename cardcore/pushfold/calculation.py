"""From a situation to its chart: exactly for two players in chips, and else by the solver."""

from collections.abc import Sequence
from fractions import Fraction
from math import fsum
from typing import Unpack, overload

from cardcore.errors import InputError
from cardcore.notation.amount_lists import GivenList
from cardcore.notation.amounts import Given, amount_text
from cardcore.pushfold.hands import range_text, share_of
from cardcore.pushfold.heads_up import LARGEST_STACK, PushFold, read_blinds, solve_push_fold
from cardcore.pushfold.payoffs import Payoffs
from cardcore.pushfold.reading import Options, read_situation
from cardcore.pushfold.result import Decision, TableChart, no_such_turn
from cardcore.pushfold.situation import Situation, Turn, seat_names
from cardcore.pushfold.solver import Play, Solution, solve
from cardcore.pushfold.tree import Tree, grow
from cardcore.support.work import Progress, Work, finish

_SMALL_TREE = 20
_ROUNDS_OF_SMALL, _ROUNDS_OF_LARGE, _ROUGH_ROUNDS = 48, 24, 6
_COUNTS = {2: "two", 3: "three"}


@overload
def push_fold(stack: Given, ante: Given = 0) -> PushFold: ...
@overload
def push_fold(
    *,
    stacks: GivenList,
    ante: Given = 0,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> TableChart: ...
@overload
def push_fold(
    stack: list[Given] | tuple[Given, ...],
    ante: Given = 0,
    *,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> TableChart: ...
def push_fold(
    stack: Given | Sequence[Given] | None = None,
    ante: Given = 0,
    *,
    stacks: GivenList | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> PushFold | TableChart:
    """Who goes all in with what. `stacks` are a whole table's, in order of action.

    >>> chart = push_fold(stacks=[20, 8, 12, 5], ante=0.1, payouts=[50, 30, 20])
    >>> chart.decision("BTN vs CO").range
    'TT+'

    One `stack`, the smaller of two, gives the heads-up chart in chips.

    >>> chart = push_fold(10)
    >>> round(chart.push_share, 3), round(chart.call_share, 3), round(chart.small_blind_value, 4)
    (0.583, 0.374, -0.0454)
    """
    if stacks is not None and stack is None:
        return finish(solve_table(read_situation(stacks, ante, options)), progress)
    if stack is None or stacks is not None:
        raise InputError("Give either every seat's stacks, or one stack for heads-up", "stacks")
    if isinstance(stack, Sequence) and not isinstance(stack, str):
        return push_fold(stacks=stack, ante=ante, progress=progress, **options)
    if options:
        raise InputError(f"'{min(options)}' needs every seat's stacks, such as 10,25", "stacks")
    return finish(solve_push_fold(*read_blinds(stack, ante)), progress)


def solve_table(situation: Situation, is_rough: bool = False) -> Work[TableChart]:
    """A rough chart is to look at while waiting: few rounds, and at most two all in."""
    payoffs, locks = Payoffs(situation), dict(situation.locks)
    names, tree = seat_names(len(situation.stacks)), grow(payoffs, 2 if is_rough else 3)
    for turn in locks:
        if not is_rough and not (turn in tree.forks and tree.forks[turn].fold):
            raise InputError(no_such_turn(turn, names), f"locks-{turn.key}")
    if _is_heads_up_in_chips(situation, tree):
        solution = yield from _exactly(situation)
    else:
        rounds = _ROUNDS_OF_SMALL if len(tree.forks) <= _SMALL_TREE else _ROUNDS_OF_LARGE
        solution = yield from solve(tree, payoffs, locks, _ROUGH_ROUNDS if is_rough else rounds)
    free = [(turn.seat, play.regret) for turn, play in solution.plays.items() if turn not in locks]
    regrets = (fsum(gain for at, gain in free if at == seat) for seat in range(len(names)))
    exploitability = max(regrets)
    return TableChart(
        positions=names,
        stacks=tuple(map(float, situation.stacks)),
        unit=situation.unit,
        is_money=bool(situation.payouts),
        values=tuple(solution.values),
        exploitability=exploitability,
        most_all_in=min(tree.most_pushes, len(names)),
        risk_premiums=tuple(map(tuple, payoffs.risk_premiums())),
        decisions=tuple(
            _decision(turn, play, len(names), turn in locks) for turn, play in solution.plays.items()
        ),
        assumptions=(_distance(situation, exploitability), *_assumptions(situation, tree)),
        notes=situation.notes,
    )


def _is_heads_up_in_chips(situation: Situation, tree: Tree) -> bool:
    stacks, ante = situation.stacks, situation.ante
    is_plain = situation._replace(notes=()) == Situation(stacks, ante=ante)
    return is_plain and len(stacks) == 2 and 1 + ante < min(stacks) <= LARGEST_STACK


def _exactly(situation: Situation) -> Work[Solution]:
    chart = yield from solve_push_fold(min(situation.stacks), situation.ante)
    _, push, push_gains, call, call_gains = zip(*chart.hands, strict=True)
    plays = {
        Turn(0): Play(push, push_gains, 1.0, chart.exploitability, False),
        Turn(1, (0,)): Play(call, call_gains, chart.push_share, chart.exploitability, False),
    }
    return Solution(plays, (chart.small_blind_value, -chart.small_blind_value))


def _decision(turn: Turn, play: Play, seats: int, is_locked: bool) -> Decision:
    return Decision(
        seat=turn.seat + 1,
        against=tuple(seat + 1 for seat in turn.against),
        name=turn.name(seats),
        share=share_of(play.strategy),
        range=range_text(play.strategy),
        reach=play.reach,
        is_locked=is_locked,
        is_forced=play.is_forced,
        strategy=tuple(play.strategy),
        gains=tuple(play.gains),
    )


def _distance(situation: Situation, exploitability: float) -> str:
    ranges = "ranges that are not locked" if situation.locks else "ranges"
    if situation.payouts:
        pool = sum(situation.payouts, Fraction(0))
        most = f"{_rounded_up(100 * exploitability / pool, 0.001)}% of the prize pool"
    else:
        most = f"{_rounded_up(exploitability, 0.001)} bb a hand"
    return f"Distance from equilibrium: no seat gains over {most} by changing its {ranges}."


def _rounded_up(number: float, step: float) -> str:
    return f"{(number // step + 1) * step:.3f}"


def _assumptions(situation: Situation, tree: Tree) -> list[str]:
    found = ["Each player goes all in or folds, at hold'em, and folded cards count."]
    if tree.is_cut:
        most = _COUNTS[tree.most_pushes]
        found.append(f"Once {most} players have chosen to go all in, the rest fold.")
    if (depth := sorted(situation.stacks)[-2]) > LARGEST_STACK:
        found.append(
            f"Two stacks are {amount_text(depth, 'bb')} or deeper, where a smaller raise is "
            "usually better than a push."
        )
    if situation.payouts:
        players = len(situation.stacks) + len(situation.others)
        found.append(
            f"Prize values follow the Malmuth-Harville model (ICM) for {players:,} players left."
        )
    else:
        found.append("The values are chips, not prize money.")
    if situation.bounties:
        paid = "half of the bounty" if situation.is_progressive else "the bounty"
        later = ", and all bounties still to be won are shared in proportion to chips"
        field = " (a player at another table has this table's average)" * bool(situation.others)
        found.append(f"A knockout pays {paid} at once{(later + field) * bool(situation.payouts)}.")
    return found
