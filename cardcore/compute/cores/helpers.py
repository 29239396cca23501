"""A *helper* is another process or worker, which answers each message with one of its own.

The first message sets the task, and its answer says that the helper is ready. Each later one asks
for a piece. Pickles pass only between a program and the helpers that it started itself.
"""

import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, Protocol, TypeVar

from cardcore.support.work import Work, finish

T = TypeVar("T")


class Channel(Protocol):
    """The way to one helper. Nothing here blocks, or raises because the helper has died."""

    def send(self, message: bytes) -> None: ...

    def receive(self) -> bytes | None:
        """The next answer, if it has come."""

    def close(self) -> None:
        """End the helper, whatever it is doing."""


class Brief(NamedTuple, Generic[T]):
    """The messages that put a task to a helper, and the reading of its answers."""

    opening: bytes
    question: Callable[[int], bytes]
    """For the piece of that number."""
    read: Callable[[bytes], T]
    needs_python: bool

    @staticmethod
    def pickling(task: Callable[[int], Work[T]]) -> "Brief[T]":
        """For a `Server`, which can do any task."""
        return Brief(pickle.dumps(task), pickle.dumps, pickle.loads, needs_python=True)


class Helper(Generic[T]):
    """A helper, as the program that hired it sees it."""

    def __init__(self, channel: Channel, brief: Brief[T]) -> None:
        self._channel, self._brief = channel, brief
        self.is_ready = False
        self.held: deque[int] = deque()
        """The pieces that it has been given and has not answered."""
        channel.send(brief.opening)

    def give(self, number: int) -> None:
        self.held.append(number)
        self._channel.send(self._brief.question(number))

    def answers(self) -> Iterator[tuple[int, T]]:
        """Those that have come since the last call, each with its piece's number."""
        while (message := self._channel.receive()) is not None:
            if self.is_ready:
                yield self.held.popleft(), self._brief.read(message)
            self.is_ready = True

    def close(self) -> None:
        self._channel.close()


def hire(brief: Brief[T], most: int) -> list[Helper[T]]:
    """As many helpers as there are cores to spare, up to `most`."""
    if sys.platform == "emscripten":
        from cardcore.compute.cores.workers import start

        channels = start(most, brief.needs_python)
    else:
        from cardcore.compute.cores.processes import start

        channels = start(most)
    return [Helper(channel, brief) for channel in channels]


class Server:
    """The side of a helper that runs Python."""

    def __init__(self) -> None:
        self._task: Callable[[int], Work[object]] | None = None

    def answer(self, message: bytes) -> bytes:
        if self._task is None:
            self._task = pickle.loads(message)
            return b""
        return pickle.dumps(finish(self._task(pickle.loads(message))))
