"""A lock that a forked process does not wait for in vain."""

import os
import threading

from semsim_prolog.errors import ProverError

USE_SPAWN = 'Start processes with multiprocessing.get_context("spawn").'


class Lock:
    """Re-entrant. After a fork, the thread that held it is gone, and its work is half done."""

    def __init__(self) -> None:
        self._lock, self._is_lost = threading.RLock(), False
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._note_fork)

    def _note_fork(self) -> None:
        self._is_lost = not self._lock.acquire(blocking=False)
        if not self._is_lost:
            self._lock.release()

    def __enter__(self) -> None:
        if self._is_lost:
            raise ProverError(
                f"This process was forked while another thread was at work. {USE_SPAWN}"
            )
        self._lock.acquire()

    def __exit__(self, *_: object) -> None:
        self._lock.release()
