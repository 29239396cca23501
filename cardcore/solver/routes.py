"""Routes for the Solve panel. One solution is kept, so walking it solves nothing again."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Unpack

from cardcore.bridge.spots import SpotFields, spot_inputs
from cardcore.notation.spots import read_spot
from cardcore.poker.games import find_game
from cardcore.solver.decision import SolvedDecision
from cardcore.solver.locks import Lock
from cardcore.solver.next_cards import CardMap
from cardcore.solver.problem import Options, Problem, SolverEstimate, read_problem
from cardcore.solver.published import PublishedDecision, publish, read_published
from cardcore.solver.solving import Solver
from cardcore.solver.strategy import ActionLoss, Strategy
from cardcore.support.work import Work, within

_USUAL_MEMORY = 1000


class LockFields(NamedTuple):
    line: Sequence[str]
    hands: str
    actions: Sequence[str]
    frequencies: Sequence[float]


class SolverFields(SpotFields, total=False):
    """The first player acts first. docs/solver.md describes the rest."""

    pot: str
    stack: str
    bets: str
    raises: str
    accuracy: str
    rake: str
    rake_cap: str
    locks: Sequence[LockFields]
    played: Sequence[str]
    hands: Sequence[str]
    memory: int


class Solved(NamedTuple):
    values: tuple[float, float]
    exploitability: float
    iterations: int
    notes: tuple[str, ...]
    decision: SolvedDecision | None
    next_cards: CardMap | None
    """After the line, there is one of the two, or neither once the hand is over."""
    published: str
    """The decision, for a link."""


class SolverStatus(NamedTuple):
    iterations: int
    exploitability: float | None
    decision: SolvedDecision | None
    """As it stands, without values."""


class SolvedRanges(NamedTuple):
    ranges: tuple[str, ...]
    narrowing: tuple[Mapping[str, str], ...]
    """For each player, by the street's name."""


class _Kept:
    question: SolverFields | None = None
    solver: Solver | None = None
    """While it works."""
    strategy: Strategy | None = None


def estimate(**question: Unpack[SolverFields]) -> SolverEstimate:
    """The sizes, time and memory that solving would take, or its refusal."""
    return _problem(question).estimate()


def solve(line: Sequence[str] = (), **question: Unpack[SolverFields]) -> Work[Solved]:
    """The solution after a line. To cancel the request frees the memory of an unfinished one."""
    strategy = yield from _strategy(question)
    values, kind = (yield from within(strategy.values(), 1, 0)), strategy.position(line).node.kind
    decision = (yield from within(strategy.decision(line), 1, 0)) if kind == "decision" else None
    cards = (yield from within(strategy.next_cards(line), 1, 0)) if kind == "deal" else None
    gap, game = strategy.exploitability, strategy.problem.spot.game
    text = publish(decision, gap, game) if decision else ""
    return Solved(values, gap, strategy.iterations, strategy.notes, decision, cards, text)


def status(line: Sequence[str] = ()) -> SolverStatus | None:
    """How the solver is getting on, while it works."""
    if not (solver := _Kept.solver):
        return None
    return SolverStatus(solver.iterations, solver.exploitability, solver.preview(line))


def stop() -> None:
    """Have `solve` answer now, with the strategy as it is."""
    if _Kept.solver:
        _Kept.solver.stop()


def forget() -> None:
    """Free the solution's memory."""
    _Kept.question = _Kept.solver = _Kept.strategy = None


def holdings(line: Sequence[str], **question: Unpack[SolverFields]) -> Work[SolvedRanges]:
    strategy = yield from _strategy(question)
    return SolvedRanges(strategy.ranges(line), strategy.narrowing(line))


def losses(**question: Unpack[SolverFields]) -> Work[tuple[ActionLoss, ...]]:
    """On each action that was `played`."""
    strategy = yield from _strategy(question)
    return (yield from within(strategy.losses(), 1, 0))


def published(text: str, game: str = "holdem") -> PublishedDecision:
    return read_published(text, find_game(game))


def _strategy(question: SolverFields) -> Work[Strategy]:
    while _Kept.question == question and _Kept.solver:
        yield 0.0  # Another request is solving it.
    if _Kept.question == question and _Kept.strategy:
        return _Kept.strategy
    solver = Solver(_problem(question))
    _Kept.question, _Kept.solver, _Kept.strategy = question, solver, None
    try:
        strategy = yield from solver.run()
        if _Kept.solver is solver:
            _Kept.strategy = strategy
        return strategy
    finally:
        if _Kept.solver is solver:
            _Kept.solver = None


def _problem(question: SolverFields) -> Problem:
    spot, _ = read_spot(*spot_inputs(question))
    options = Options(
        pot=question.get("pot", ""),
        stack=question.get("stack", ""),
        bets=question.get("bets", ""),
        raises=question.get("raises", ""),
        accuracy=question.get("accuracy", "0.5"),
        rake=question.get("rake", ""),
        rake_cap=question.get("rake_cap", ""),
        locks=[
            Lock(lock.line, dict(zip(lock.actions, lock.frequencies, strict=False)), lock.hands)
            for lock in question.get("locks", ())
        ],
        played=question.get("played", ()),
        hands=question.get("hands", ("", "")),
        memory=question.get("memory", _USUAL_MEMORY),
    )
    return read_problem(spot, options)
