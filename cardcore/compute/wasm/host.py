"""All that the compiled machine asks of whatever runs its WebAssembly."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

PAGE_BYTES = 65_536
FIRST_PAGES = 64

Export: TypeAlias = Any
"""A module's one function, in the form that its host keeps it."""


class CompileError(Exception):
    """The host lacks SIMD, forbids compiling, hides WebAssembly from Python or has no memory."""


class Host(Protocol):
    """One memory, and the modules that work on it. It may raise `CompileError` when it is made."""

    def instantiate(self, module: bytes, callees: Sequence[Export] = ()) -> Export:
        """Compile a module that imports the memory and those functions, or raise `CompileError`."""

    def call(self, function: Export, *arguments: int) -> None: ...

    def reserve(self, size: int) -> None:
        """Grow the memory to at least that many bytes."""

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, content: bytes) -> None: ...
