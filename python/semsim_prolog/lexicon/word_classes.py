"""Classes of function words, compiled from prolog/semsim/lexicon/word_classes.pl."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from semsim_prolog.runtime.cache import build_in_cache, verified
from semsim_prolog.runtime.progress import Progress
from semsim_prolog.runtime.resources import PROLOG_DIR
from semsim_prolog.runtime.swipl import output_of

_LEXICON = PROLOG_DIR / "semsim" / "lexicon"
_TITLE = "The table of word classes"
_FILE = "classes.txt"


@cache
def word_class(name: str) -> frozenset[str]:
    """The words of a class such as "negation", in lower case, with "_" inside a phrase.

    The first call may have to run SWI-Prolog, so do not call this while a module is imported.
    """
    return _classes()[name]


def any_of(words: Iterable[str]) -> str:
    """A regular expression for any of `words` as it is written in a text, the longest first."""
    ordered = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(re.escape(word).replace('_', ' ') for word in ordered)})"


def compiled_table() -> bytes:
    """A line "class word" for each word, compiled now if the lexicon has changed."""
    entry = _entry()
    build_in_cache(entry, _compile)
    return (verified(entry, _TITLE) / _FILE).read_bytes()


def check() -> str:
    return str(verified(_entry(), _TITLE))


def install(progress: Progress) -> None:
    progress("compiling", 0, 0)
    build_in_cache(_entry(), _compile, replace=True)


@cache
def _classes() -> dict[str, frozenset[str]]:
    classes = defaultdict(set)
    for line in compiled_table().decode().splitlines():
        name, _, word = line.partition(" ")
        classes[name].add(word)
    return {name: frozenset(words) for name, words in classes.items()}


def _entry() -> str:
    source = b"".join(file.read_bytes() for file in sorted(_LEXICON.glob("*.pl")))
    return f"word-classes-{hashlib.sha256(source).hexdigest()[:12]}"


def _compile(folder: Path) -> None:
    (folder / _FILE).write_bytes(output_of(_LEXICON / "word_classes.pl", "write_word_classes"))
