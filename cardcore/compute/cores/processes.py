"""Workers on CPython: new processes of the same interpreter.

They import nothing but cardcore. `multiprocessing` would run the caller's script again, or fork a
process that may have threads.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

_PROGRAM = """
import sys
sys.path += sys.argv[1:]
from cardcore.compute.cores import processes, workers
processes.serve(workers.Server().answer)
"""

_running: set["ProcessChannel"] = set()
"""Those of all threads, which share the cores."""
_starting = threading.Lock()


def core_count() -> int:
    """How many cores this process may use, its own included."""
    if (chosen := os.environ.get("CARDCORE_CORES", "").strip()).isdecimal():
        return int(chosen)
    # Whoever runs a pool of processes has shared the cores out already.
    if (pools := sys.modules.get("multiprocessing")) and pools.parent_process():
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def start(most: int) -> list["ProcessChannel"]:
    # In a frozen or embedding program, `sys.executable` would start that program again.
    is_python = Path(sys.executable or "").name.lower().startswith(("python", "pypy"))
    if not is_python or hasattr(sys, "frozen"):
        return []
    channels = []
    # The system may refuse another process or thread.
    with _starting, suppress(OSError, RuntimeError):
        for _ in range(min(most, core_count() - 1 - len(_running))):
            channels.append(ProcessChannel())
    return channels


class ProcessChannel:
    """A thread does the talking, since a pipe blocks."""

    def __init__(self) -> None:
        self._unsent: SimpleQueue[bytes | None] = SimpleQueue()
        self._received: deque[bytes] = deque()
        path = map(str, [Path(__file__).parents[3], *sys.path])
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _PROGRAM, *path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        threading.Thread(target=self._talk, daemon=True).start()
        _running.add(self)

    def send(self, message: bytes) -> None:
        self._unsent.put(message)

    def receive(self) -> bytes | None:
        return self._received.popleft() if self._received else None

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._unsent.put(None)
        _running.discard(self)

    def _talk(self) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), self._process as process:
            assert process.stdin and process.stdout
            for message in iter(self._unsent.get, None):
                pickle.dump(message, process.stdin)
                process.stdin.flush()
                self._received.append(pickle.load(process.stdout))


def serve(answer: Callable[[bytes], bytes]) -> None:
    """The worker's end. If the program that started it dies, the next read or write ends it too."""
    while True:
        pickle.dump(answer(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
        sys.stdout.buffer.flush()
