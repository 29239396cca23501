"""A worker is another process or web worker, which answers each message with one of its own.

The first message sets the task, and its answer says that the worker is ready. Each later one asks
for a piece. Pickles pass only between a program and the workers that it started itself.
"""

import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from cardcore.support.work import Work, finish

T = TypeVar("T")


class Channel(Protocol):
    """The connection to one worker. Nothing here blocks, or raises because the worker has died."""

    def send(self, message: bytes) -> None: ...

    def receive(self) -> bytes | None:
        """The next answer, if it has come."""

    def is_alive(self) -> bool: ...

    def close(self) -> None:
        """End the worker, whatever it is doing."""


class WorkerTask(NamedTuple, Generic[T]):
    """How a task is sent to a worker, and how its answers are read."""

    setup: bytes
    question: Callable[[int], bytes]
    """For the piece of that number."""
    read: Callable[[bytes], T]
    needs_python: bool

    @staticmethod
    def pickling(task: Callable[[int], Work[T]]) -> "WorkerTask[T]":
        """For a `Server`, which can do any task."""
        return WorkerTask(pickle.dumps(task), pickle.dumps, pickle.loads, needs_python=True)


class Worker(Generic[T]):
    """A worker, as the program that started it sees it."""

    def __init__(self, channel: Channel, worker_task: WorkerTask[T]) -> None:
        self._channel, self._worker_task = channel, worker_task
        self.is_ready = False
        self.held: deque[int] = deque()
        """The pieces that it has been given and has not answered."""
        channel.send(worker_task.setup)

    def give(self, number: int) -> None:
        self.held.append(number)
        self._channel.send(self._worker_task.question(number))

    def answers(self) -> Iterator[tuple[int, T]]:
        """Those that have come since the last call, each with its piece's number."""
        while (message := self._channel.receive()) is not None:
            if self.is_ready:
                yield self.held.popleft(), self._worker_task.read(message)
            self.is_ready = True

    def close(self) -> None:
        self._channel.close()


def start_workers(worker_task: WorkerTask[T], most: int) -> list[Worker[T]]:
    """As many workers as there are cores to spare, up to `most`."""
    channels = open_channels(most, worker_task.needs_python)
    return [Worker(channel, worker_task) for channel in channels]


def open_channels(most: int, needs_python: bool) -> Sequence[Channel]:
    if sys.platform == "emscripten":
        from cardcore.compute.cores.web_workers import start

        return start(most, needs_python)
    from cardcore.compute.cores.processes import start

    return start(most)


class Server:
    """The side of a worker that runs Python."""

    def __init__(self) -> None:
        self._task: Callable[[int], Work[object]] | None = None

    def answer(self, message: bytes) -> bytes:
        if self._task is None:
            self._task = pickle.loads(message)
            return b""
        return pickle.dumps(finish(self._task(pickle.loads(message))))
