"""A user's file, as `sentFile` in `web/src/runtime/files.js` sends it."""

import zlib
from binascii import a2b_base64
from typing import NamedTuple

from cardcore.errors import InputError


class SentFile(NamedTuple):
    name: str
    gzip: str
    """In base 64. Compressed, a large file is a tenth of the text to copy into Python."""

    def read(self, limit: int) -> bytes:
        """Its content, cut one byte past the limit, so that the caller can refuse it."""
        try:
            return zlib.decompressobj(wbits=31).decompress(a2b_base64(self.gzip), limit + 1)
        except (ValueError, zlib.error):
            raise InputError("The file did not arrive whole: try again") from None
