"""Every use of spaCy's undocumented parts. Each saves time, and changes no parse.

pyproject.toml bounds spaCy's version for their sake, and tests/parsing/test_parser.py compares
each with the documented way. The command imports this module at start, so it loads no library.
"""

import sys
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any, Protocol

# The lexical attributes that the tagger and the parser read, and the language.
_NEEDED_ATTRIBUTES = ("NORM", "PREFIX", "SUFFIX", "SHAPE", "IS_SPACE", "LANG")


class RowIndex(Protocol):
    """The part of `Vectors.key2row` that parsing uses: from a word's hash to its vector's row."""

    def __len__(self) -> int: ...

    def get(self, key: int, default: int | None = None) -> int | None: ...


def skip_command_line_import() -> None:
    """Stop `import spacy` from importing `spacy.cli`, which takes a third of its time.

    This breaks `spacy.info` and `spacy.cli`, so only our own command may call it.
    """
    sys.modules.setdefault("spacy.cli.info", SimpleNamespace(info=None))  # type: ignore[arg-type]


def drop_unused_attributes(vocab: Any) -> None:
    """spaCy computes two dozen attributes for each new word. The rest add 5% to a parse."""
    from spacy.attrs import IDS  # type: ignore[import-not-found]

    getters = vocab.lex_attr_getters
    for attribute in getters.keys() - {IDS[name] for name in _NEEDED_ATTRIBUTES}:
        del getters[attribute]


def indexed_vectors(table: Any, index: RowIndex) -> Any:
    """`Vectors` that use `index`. Loading spaCy's own dict takes a quarter of a second."""
    from spacy.vectors import Vectors

    vectors = Vectors(data=table)
    vectors.key2row = index
    return vectors


def final_states(parser: Any, docs: Sequence[Any]) -> list[Any]:
    """The result of `parser.predict`, which is twice as slow: it retakes the GIL for each move."""
    unfinished = states = parser.moves.init_batch(docs)
    moves = parser.model.predict(docs)
    while unfinished:
        unfinished = parser.transition_states(unfinished, moves.predict(unfinished))
    moves.clear_memory()
    return list(states)
