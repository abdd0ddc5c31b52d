"""A lock between processes. The system releases it when its holder dies, however that happens.

The `filelock` package does this too, but importing it would take a tenth of a rebuild.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def seize(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
else:
    import fcntl

    def seize(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(path: Path, when_busy: Callable[[], None]) -> Iterator[None]:
    """Waits for the lock. If someone holds it, `when_busy` is called once first, and may raise."""
    if (descriptor := attempt(path)) is None:
        when_busy()
    while descriptor is None:
        time.sleep(0.05)
        descriptor = attempt(path)
    try:
        yield
    finally:
        os.close(descriptor)


def attempt(path: Path) -> int | None:
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    try:
        seize(descriptor)
        if os.path.samestat(os.fstat(descriptor), os.stat(path)):  # its holder may have removed it
            return descriptor
    except (BlockingIOError, PermissionError, FileNotFoundError):
        pass
    os.close(descriptor)
    return None
