"""Serves a folder on loopback, as plainly as a static host does."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from web.tooling.tools import ToolError

USUAL_PORT = 8000


class Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    # Some systems' own tables have these wrong, and browsers refuse a mistyped module.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not worth a line each."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows it would let a second server take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A browser may hang up.
            super().handle_error(request, client_address)


@contextmanager
def serving(folder: Path, port: int = 0, handler: type[Files] = Files) -> Iterator[str]:
    """The origin at which the folder is served, until the block ends."""
    with Server(("127.0.0.1", port), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def with_guides_on_request(add_guides: Callable[[], object]) -> type[Files]:
    """A handler that writes the guides when the first is asked for, so serving need not wait."""
    lock, add_once = threading.Lock(), cache(add_guides)

    class FilesAndGuides(Files):
        def do_GET(self) -> None:
            try:
                if self.path.startswith("/guides"):
                    with lock:
                        add_once()
            except ToolError as error:
                self.send_error(500, "The guides could not be written", str(error))
            else:
                super().do_GET()

    return FilesAndGuides


def serve_until_stopped(folder: Path, port: int | None, handler: type[Files] = Files) -> None:
    for choice in (USUAL_PORT, 0) if port is None else (port,):
        with suppress(OSError, OverflowError), serving(folder, choice, handler) as origin:
            print(f"Serving {origin}/ (Ctrl+C stops)", flush=True)
            while True:
                time.sleep(3600)  # On Windows, Ctrl+C ends a sleep but not a wait for a lock.
    raise ToolError(f"port {port} cannot be used: choose another with --port")
