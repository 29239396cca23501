"""A task that a worker process can import."""

import os
import time


def square(caller, number):
    """The square, and who worked it out. Only the caller is slow, so it wants a worker."""
    for step in range(1, 5):
        end = time.thread_time() + 0.005 * (os.getpid() == caller)
        while time.thread_time() < end:
            pass
        yield step / 4
    return number**2, os.getpid()
