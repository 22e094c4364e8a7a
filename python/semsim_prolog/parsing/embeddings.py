"""Each word's embedding in the pipeline, before its neighbours are mixed in.

Set-up computes those of the common words, which would take a sixth of a parse's time.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import chain, islice, product
from pathlib import Path

import numpy as np

from semsim_prolog.errors import SetupError
from semsim_prolog.lexicon.frequencies import known_words
from semsim_prolog.parsing.context_encoder import States
from semsim_prolog.parsing.spacy_pipeline import Spaced, component, document
from semsim_prolog.parsing.thinc_internals import embedding_layer
from semsim_prolog.runtime.cache import RUN_SETUP, build_in_cache, verified
from semsim_prolog.runtime.chunks import chunked
from semsim_prolog.runtime.pipeline import ENTRY
from semsim_prolog.runtime.progress import Progress

_ENTRY = f"{ENTRY}-embeddings-1"
_TITLE = "The table of the pipeline's embeddings"
_COMMON_WORDS = 20_000
_WORDS_AT_ONCE = 2000
_MOST_REMEMBERED = 20_000

_remembered: dict[tuple[str, bool], States] = {}


def embedded(texts: Sequence[Spaced]) -> list[States]:
    """A row for each word of each text."""
    if len(_remembered) > _MOST_REMEMBERED:
        _remembered.clear()
    rows, table = _stored()
    rare = []
    for word in dict.fromkeys(chain.from_iterable(texts)):
        if word not in _remembered:
            text, is_spaced = word
            if text in rows:
                _remembered[word] = table[rows[text], int(is_spaced)]
            else:
                rare.append(word)
    if rare:
        _remembered.update(zip(rare, _computed(rare), strict=True))
    return [np.array([_remembered[word] for word in text]) for text in texts]


def check() -> str:
    return f"from the spaCy pipeline, {verified(_ENTRY, _TITLE)}"


def install(progress: Progress) -> None:
    progress("compiling", 0, 0)
    build_in_cache(_ENTRY, _build, replace=True)


def _computed(words: Spaced) -> States:
    table: States = embedding_layer(component("tok2vec").model).predict([document(words)])[0]
    return table


@cache
def _stored() -> tuple[dict[str, int], States]:
    """A cache that lacks the table gets it at first use, since it needs no download."""
    folder = build_in_cache(_ENTRY, _build)
    try:
        words = (folder / "words.txt").read_text("utf-8").split("\n")
        table = np.asarray(np.load(folder / "embeddings.npy", mmap_mode="r"))
        return dict(zip(words, range(len(table)), strict=True)), table
    except (OSError, ValueError, EOFError) as error:
        raise SetupError(f"{_TITLE} is damaged: {error}. {RUN_SETUP}") from error


def _build(folder: Path) -> None:
    common = [*islice(known_words(), _COMMON_WORDS)]
    words = [*dict.fromkeys([*common, *map(str.capitalize, common)])]
    batches = chunked(product(words, (False, True)), _WORDS_AT_ONCE)
    table = np.concatenate([*map(_computed, batches)])
    np.save(folder / "embeddings.npy", table.reshape(len(words), 2, -1))
    (folder / "words.txt").write_text("\n".join(words), "utf-8")
