"""Text files, in the encodings that editors and spreadsheets save."""

import codecs
import io
import json

from cardcore.errors import InputError
from cardcore.notation.source import MAX_BYTES, excerpt

MAX_FILE_BYTES = 2 * MAX_BYTES + len(codecs.BOM_UTF16)


def read_text_argument(text: str) -> str:
    """The content of the file that `@path` names; any other text as it is."""
    if not text.startswith("@"):
        return text
    path = text[1:]
    try:
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            content = file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "that is not a file's name"
        raise InputError(f"Cannot open '{_shown(path)}': {reason}") from None
    return decode_file(content, path)


def decode_file(content: bytes, name: str) -> str:
    """The text of a range's file.

    >>> decode_file("QQ+".encode("utf-16-be"), "open.txt")
    'QQ+'
    """
    name = _shown(name)
    if len(content) > MAX_FILE_BYTES:
        raise InputError(f"'{name}' is over {MAX_BYTES // 1000} KB, which is too long for a range")
    text = open_text(io.BytesIO(content), newline="").read()
    if "\0" in text.rstrip("\0"):
        advice = "save the range as text, in UTF-8 or in UTF-16 with a byte-order mark"
        raise InputError(f"'{name}' is not a text file that can be read: {advice}")
    return text


def open_text(file: io.BytesIO, newline: str | None = None) -> io.TextIOWrapper:
    """The text of any file that a user gives: UTF-8, UTF-16 or Windows-1252.

    >>> list(open_text(io.BytesIO("€1\\r".encode() + "€2".encode("cp1252"))))
    ['€1\\n', '€2']
    """
    codecs.register_error("as-cp1252", _as_cp1252)
    return io.TextIOWrapper(file, json.detect_encoding(file.getvalue()), "as-cp1252", newline)


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    """The standard library detects no Windows-1252, in which poker clients save € and £."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


def _shown(path: str) -> str:
    """A long path is cut at its start, so that the file's name stays."""
    return excerpt(path[::-1])[::-1]
