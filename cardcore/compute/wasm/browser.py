"""The host in Pyodide: the JavaScript engine that runs Python itself."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

from cardcore.compute.plan import Machine, Plan
from cardcore.compute.routines import Routine
from cardcore.compute.wasm.host import FIRST_PAGES, PAGE_BYTES, CompileError, Export
from cardcore.compute.wasm.machine import WasmMachine


def machine_for(job: Plan | Routine) -> Machine:
    """A plan is compiled as part of its first run, which lets other requests in meanwhile."""
    if not isinstance(job, Plan):
        _machine().prepare(job)
    return _machine()


@cache
def _machine() -> WasmMachine:
    return WasmMachine(BrowserHost())


class BrowserHost:
    def __init__(self) -> None:
        with _asking_javascript():
            self._js = import_module("js")
            self._memory = self._js.WebAssembly.Memory.new(self._object(initial=FIRST_PAGES))
            self._bytes = self._js.Uint8Array.new(self._memory.buffer)

    def instantiate(self, module: bytes, callees: Sequence[Export] = ()) -> Export:
        with _asking_javascript():
            numbered = {str(at): callee for at, callee in enumerate(callees)}
            imports = self._object(env=self._object(memory=self._memory, **numbered))
            return self._js.WebAssembly.Instance.new(_compile(module), imports).exports.run

    def call(self, function: Export, *arguments: int) -> None:
        function(*arguments)

    def reserve(self, size: int) -> None:
        if (lacking := size - self._bytes.length) > 0:
            with _asking_javascript():
                self._memory.grow(lacking // PAGE_BYTES + 1)
            self._bytes = self._js.Uint8Array.new(self._memory.buffer)

    def read(self, address: int, size: int) -> bytes:
        content: bytes = self._bytes.subarray(address, address + size).to_bytes()
        return content

    def write(self, address: int, content: bytes) -> None:
        self._bytes.subarray(address, address + len(content)).assign(content)

    def _object(self, **fields: object) -> Any:
        made = self._js.Object.new()
        for name, value in fields.items():
            self._js.Reflect.set(made, name, value)
        return made


@lru_cache(maxsize=512)
def _compile(module: bytes) -> Any:
    """A module that is kept stays optimised, for the next memory that uses it."""
    js = import_module("js")
    code = js.Uint8Array.new(len(module))
    code.assign(module)
    return js.WebAssembly.Module.new(code)


@contextmanager
def _asking_javascript() -> Iterator[None]:
    try:
        yield
    except (AttributeError, import_module("pyodide.ffi").JsException) as error:
        raise CompileError(str(error)) from error
