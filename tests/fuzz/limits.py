"""Limits on time and memory, for the long command. They rest on Linux, so elsewhere there are none."""

import signal
import sys
from contextlib import contextmanager

HAS_LIMITS = sys.platform == "linux"
_WAITING = 6
"""How many times its processor time a case may take by the clock, since one that waits uses none."""


class Hang(BaseException):
    """Not an `Exception`, so that nothing on the way out can take it for damage."""


@contextmanager
def time_limit(seconds):
    def stop(number, frame):
        raise Hang("it is still working" if number == signal.SIGPROF else "it is still waiting")

    timers = (
        {signal.ITIMER_PROF: (signal.SIGPROF, 1), signal.ITIMER_REAL: (signal.SIGALRM, _WAITING)} if HAS_LIMITS else {}
    )
    handlers = {number: signal.signal(number, stop) for number, _ in timers.values()}
    for timer, (_, times) in timers.items():
        signal.setitimer(timer, seconds * times, seconds)
    try:
        yield
    finally:
        for timer, (number, _) in timers.items():
            signal.setitimer(timer, 0)
            signal.signal(number, handlers[number])


@contextmanager
def memory_limit(megabytes):
    """On top of what the process has now. Past it, Python raises `MemoryError`."""
    if not HAS_LIMITS:
        yield
        return
    import resource
    from pathlib import Path

    usual = resource.getrlimit(resource.RLIMIT_AS)
    held = int(Path("/proc/self/statm").read_text(encoding="utf-8").split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (held + megabytes * 2**20, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, usual)
