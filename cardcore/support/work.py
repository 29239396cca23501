"""Long work is a generator: it yields its progress, and its caller decides when to stop."""

from collections.abc import Callable, Generator
from functools import lru_cache, wraps
from typing import ParamSpec, TypeAlias, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Message = TypeVar("Message")

Work: TypeAlias = Generator[float, None, T]
"""Yields the share done, from 0 to 1, after each short slice; returns the answer."""
Progress: TypeAlias = Callable[[float], object]
"""Is called with the share done. It may raise, to stop the work."""


def finish(work: Work[T], progress: Progress | None = None) -> T:
    """The answer, after doing all the work. The share that `progress` gets never falls."""
    done = 0.0
    try:
        while True:
            try:
                done = max(done, next(work))
            except StopIteration as end:
                answer: T = end.value
                return answer
            if progress:
                progress(done)
    finally:
        work.close()  # A notebook keeps the traceback, and with it any workers of stopped work.


def map_progress(work: Work[T], tell: Callable[[float], Message]) -> Generator[Message, None, T]:
    """The same work, with `tell` applied to each share done."""
    while True:
        try:
            done = next(work)
        except StopIteration as end:
            answer: T = end.value
            return answer
        yield tell(done)


def within(work: Work[T], start: float, span: float) -> Work[T]:
    """The same work, with its progress scaled to run from `start` to `start + span`."""
    return map_progress(work, lambda done: start + done * span)


def part_of(work: Work[T], index: int, parts: int) -> Work[T]:
    """The same work, with its progress scaled to one of several equal parts."""
    return within(work, index / parts, 1 / parts)


def remembered(size: int) -> Callable[[Callable[P, Work[T]]], Callable[P, Work[T]]]:
    """As `lru_cache`, for work. Work that is dropped half way leaves nothing behind."""

    def decorate(make: Callable[P, Work[T]]) -> Callable[P, Work[T]]:
        answers: Callable[..., list[T]] = lru_cache(size)(lambda *args, **options: [])

        @wraps(make)
        def work(*args: P.args, **options: P.kwargs) -> Work[T]:
            if not (found := answers(*args, **options)):
                found.append((yield from make(*args, **options)))
            return found[0]

        return work

    return decorate
