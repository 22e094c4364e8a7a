"""Asking Prolog's services. Requests travel as data, in batches, one caller at a time."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from semsim_prolog.errors import ProverError
from semsim_prolog.logic import Term, term
from semsim_prolog.prover.terms import write_term
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.locks import USE_SPAWN, Lock
from semsim_prolog.runtime.resources import PROLOG_DIR, name_for_prolog

if TYPE_CHECKING:
    from semsim_prolog.prover.embedding import EmbeddedProlog

# Ctrl-C is noticed only between batches.
BATCH_SIZE = 64
# A batch must fit Prolog's stacks even when each request carries long texts.
BATCH_CHARACTERS = 1_000_000

_PROLOG_ESCAPE = re.compile(r"\\(?:x([0-9A-Fa-f]+)\\|([0-7]+)\\|U([0-9A-Fa-f]{8})|([ave\\]))")
_NOT_IN_JSON = {"a": "\a", "v": "\v", "e": "\x1b"}

_lock = Lock()


def ask(service: str, requests: Sequence[Term]) -> list[Any]:
    """The reply of `prolog/semsim/bridge/services/<service>.pl` to each request.

    Atoms and strings arrive as `str`, and `f(A, B)` as `["f", A, B]`.
    """
    replies: list[Any] = []
    for written in chunked_by_size(map(write_term, requests), _share_of_batch, BATCH_CHARACTERS):
        batch = f"batch({write_term(service)},[{','.join(written)}])."
        with _lock:
            prolog, process = _start()
            if process != os.getpid():
                raise ProverError(f"SWI-Prolog cannot be used after a fork. {USE_SPAWN}")
            answer = prolog.call("semsim_bridge", "serve", batch)
        outcome, content = json.loads(_PROLOG_ESCAPE.sub(_json_escape, answer), strict=False)
        if outcome != "replies":
            raise ProverError(f"Prolog's {service} service failed: {content}")
        replies += content
    return replies


def _share_of_batch(request: str) -> int:
    return max(len(request), BATCH_CHARACTERS // BATCH_SIZE)


@cache
def _start() -> tuple[EmbeddedProlog, int]:
    from semsim_prolog.prover.embedding import EmbeddedProlog
    from semsim_prolog.runtime.swipl import find_swipl

    prolog = EmbeddedProlog(find_swipl())
    # A collector thread would still be running when Python exits.
    prolog.run("set_prolog_gc_thread(false)")
    bridge = name_for_prolog(PROLOG_DIR / "semsim" / "bridge" / "bridge.pl")
    prolog.run(write_term(term("use_module", bridge)))
    return prolog, os.getpid()


def _json_escape(match: re.Match[str]) -> str:
    """Prolog quotes strings as JSON does, but for a few escapes."""
    hexadecimal, octal, wide, letter = match.groups()
    if letter is not None:
        return _NOT_IN_JSON.get(letter, match[0])
    return chr(int(octal, 8) if octal else int(hexadecimal or wide, 16))
