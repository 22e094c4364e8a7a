"""Keeping Python's cycle collector out of the way of work that makes many objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collection_deferred() -> Iterator[None]:
    """Pause the cycle collector for this block, which must allocate a bounded amount.

    A batch allocates many objects that live to its end. That triggers full collections, which scan
    spaCy's and WordNet's objects and free nothing.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
