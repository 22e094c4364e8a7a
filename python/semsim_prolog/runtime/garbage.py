"""Keeping Python's cycle collector out of the way of work that makes many objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collection_deferred() -> Iterator[None]:
    """Collect cycles after this block, which must be bounded, instead of during it.

    A batch's objects nearly all live to its end. Their number alone sets off full collections,
    and each of those walks spaCy's heap and WordNet's to free nothing.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
