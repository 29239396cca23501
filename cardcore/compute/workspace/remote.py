"""A workspace on another core. On the site it needs no Python: see `runtime/program-runner.js`.

A message is a list of commands, each of 32-bit words: its number, how many arguments it has, and
those. What is to be written follows its command. The answer is all that was read.
"""

import json
import pickle
import struct
import time
from collections.abc import Sequence

from cardcore.compute.cores.workers import Channel, open_channels
from cardcore.compute.machines import IN_PYODIDE
from cardcore.compute.workspace.layout import Address
from cardcore.compute.workspace.memory import CompiledWorkspace
from cardcore.support.work import Work

_RESERVE, _WRITE, _READ, _CALL = range(4)
_NAP_SECONDS = 0.0002


class CoreLostError(Exception):
    """The process or worker has ended, and its memory with it."""


class RemoteWorkspace:
    """Commands wait until `send`."""

    def __init__(self, channel: Channel, module: bytes) -> None:
        self._channel = channel
        self._commands: list[bytes] = []
        self._unanswered = 1
        opening = json.dumps({"module": module.decode("latin-1")}).encode()
        channel.send(opening if IN_PYODIDE else pickle.dumps(_Server(module)))

    def reserve(self, size: int) -> None:
        self._add(_RESERVE, size)

    def write(self, address: Address, content: bytes) -> None:
        self._add(_WRITE, address, len(content))
        self._commands.append(content)

    def call(self, *arguments: int) -> None:
        self._add(_CALL, *arguments)

    def send(self, *reads: tuple[Address, int]) -> None:
        """The commands so far, and then to read so many bytes at each address."""
        for read in reads:
            self._add(_READ, *read)
        message, self._commands = b"".join(self._commands), []
        self._channel.send(message if IN_PYODIDE else pickle.dumps(message))
        self._unanswered += 1

    def answer(self) -> Work[bytes]:
        """That to the last message, once it has come."""
        while True:
            if (message := self._channel.receive()) is not None:
                self._unanswered -= 1
                if not self._unanswered:
                    return message if IN_PYODIDE else pickle.loads(message)
            elif not self._channel.is_alive():
                raise CoreLostError
            else:
                if not IN_PYODIDE:
                    time.sleep(_NAP_SECONDS)
                yield 0.0

    def close(self) -> None:
        self._channel.close()

    def _add(self, command: int, *arguments: int) -> None:
        words = command, len(arguments), *arguments
        self._commands.append(struct.pack(f"<{len(words)}I", *words))


def remote_workspaces(module: bytes, most: int) -> Sequence[RemoteWorkspace]:
    """As many as there are cores to spare, up to `most`."""
    return [RemoteWorkspace(each, module) for each in open_channels(most, needs_python=False)]


class _Server:
    """The other process's side, on CPython."""

    def __init__(self, module: bytes) -> None:
        self._module = module
        self._workspace: CompiledWorkspace | None = None

    def __call__(self, message: bytes) -> Work[bytes]:
        workspace = self._workspace = self._workspace or CompiledWorkspace(self._module)
        at, found = 0, []
        while at < len(message):
            command, count = struct.unpack_from("<2I", message, at)
            arguments = struct.unpack_from(f"<{count}I", message, at + 8)
            at += 8 + 4 * count
            if command == _RESERVE:
                workspace.reserve(*arguments)
            elif command == _WRITE:
                address, size = arguments
                workspace.write(address, message[at : (at := at + size)])
            elif command == _READ:
                found.append(workspace.read(*arguments))
            else:
                workspace.call(*arguments)
            yield at / len(message)
        return b"".join(found)
