"""Workers on the site: web workers, which `web/src/runtime/extra-workers.js` starts."""

from contextlib import suppress
from importlib import import_module
from typing import Any


def start(most: int, needs_python: bool) -> list["WebWorkerChannel"]:
    try:
        site = import_module("_site_workers")
    except ModuleNotFoundError:  # This Pyodide is not the site's.
        return []
    return [WebWorkerChannel(worker) for worker in site.start(most, needs_python)]


def prompt_collection() -> None:
    """Have the browser free the memories that were dropped."""
    with suppress(ModuleNotFoundError):
        import_module("_site_workers").promptCollection()


class WebWorkerChannel:
    def __init__(self, worker: Any) -> None:
        self._worker = worker

    def send(self, message: bytes) -> None:
        self._worker.send(message)

    def receive(self) -> bytes | None:
        message = self._worker.receive()
        return None if message is None else message.to_bytes()

    def is_alive(self) -> bool:
        return bool(self._worker.isAlive())

    def close(self) -> None:
        self._worker.close()
