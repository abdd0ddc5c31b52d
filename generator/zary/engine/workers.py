"""Spreads a long list of calls over the processor's cores, and shows its progress."""

import gc
import os
import pickle
import signal
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

TRIAL_CALLS = 3  # the first pays for imports and templates, so it is not timed
WORTH_WORKERS = 1.5  # seconds of work; starting them takes a good part of one
BATCH_SECONDS = 0.05
MOST_WORKERS = 8  # each holds its own copy of the libraries
BAR = "{l_bar}{bar}| {remaining}"

adopted: list[Callable[[Any], Any]] = []


def spread(job: Callable[[T], R], calls: Sequence[T], label: str) -> list[R]:
    """The job's result for each call. Workers take over once the pace shows that it will pay."""
    results: list[R] = []
    started = 0.0
    for done, call in enumerate(calls):
        if done == 1:
            started = time.perf_counter()
        if done >= TRIAL_CALLS:
            pace = (time.perf_counter() - started) / (done - 1)
            if pace * (len(calls) - done) > WORTH_WORKERS:
                return results + together(job, calls[done:], label, 1 + int(BATCH_SECONDS / pace))
        results.append(job(call))
    return results


def together(job: Callable[[T], R], calls: Sequence[T], label: str, batch: int) -> list[R]:
    """A worker for each core does the calls, while this process shows their progress."""
    from concurrent.futures import ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool
    from multiprocessing import get_context

    from tqdm import tqdm

    # Spawned everywhere, as Windows must: a forked worker would also inherit the output's lock.
    # The job goes as bytes, so that nobody waits here while a worker imports what it names.
    pool = ProcessPoolExecutor(cores(), get_context("spawn"), adopt, (pickle.dumps(job),))
    try:
        results = pool.map(work, calls, chunksize=batch)
        return list(tqdm(results, label, len(calls), leave=False, disable=None, bar_format=BAR))
    except BrokenProcessPool as error:
        raise OSError(str(error)) from None
    finally:
        pool.shutdown(cancel_futures=True)


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


def adopt(job: bytes) -> None:
    """Starts a worker. It leaves Ctrl-C to its parent, and ends when its parent does."""
    import multiprocessing
    import threading

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    adopted.append(pickle.loads(job))
    gc.set_threshold(50_000)  # a step makes many objects, and few cycles
    gc.freeze()  # what has been imported will stay, so the collector need not look at it again


def work(call: Any) -> Any:
    return adopted[0](call)
