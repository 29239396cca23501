"""The core for `core.js`: each line of input is a request, and gets its reply."""

import sys

from cardcore.bridge import replies

if __name__ == "__main__":
    for request in sys.stdin.buffer:
        *_, reply = replies(request.decode())
        print(reply, flush=True)
