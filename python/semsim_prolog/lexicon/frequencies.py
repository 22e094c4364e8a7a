"""How informative a word is, from how rare it is in general English."""

import json
import math
from collections.abc import KeysView
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from semsim_prolog.runtime.cache import build_in_cache, verified
from semsim_prolog.runtime.progress import Progress

_ENTRY = "word-frequencies-2"
_TITLE = "The table of word frequencies"
_WORDS_KEPT = 50_000
# A word this frequent weighs a half (Arora, Liang and Ma's smooth inverse frequency).
_HALF_WEIGHT = 1e-3
_RAREST = 2e-7
_COMMONEST_NATS = 2.5
# A foreign word is among a language's top 400, and 30 times as frequent there as in English.
_FOREIGN_WORDS, _FOREIGN_TIMES = 400, 30


def frequency(word: str) -> float:
    """The share of running text that `word` makes up, or 0 for a rare word."""
    return _frequencies().get(word, 0.0)


def known_words() -> KeysView[str]:
    return _frequencies().keys()


@cache
def foreign_words() -> frozenset[str]:
    """Words that other languages use all the time, and English hardly does."""
    return frozenset(_stored("foreign.json"))


def surprisal(word: str) -> float:
    """A weight that keeps rising with rarity, as inverse document frequency does."""
    return -math.log(frequency(word) + _RAREST) - _COMMONEST_NATS


def informativeness(word: str) -> float:
    """From near 0 for "the" to 1 for a rare word."""
    return _HALF_WEIGHT / (_HALF_WEIGHT + frequency(word))


def check() -> str:
    return f"from wordfreq, {verified(_ENTRY, _TITLE)}"


def install(progress: Progress) -> None:
    progress("compiling", 0, 0)
    build_in_cache(_ENTRY, _build, replace=True)


def _build(folder: Path) -> None:
    """Keep a small copy, since wordfreq itself takes half a second to load."""
    from wordfreq import available_languages, get_frequency_dict, top_n_list

    known = get_frequency_dict("en")
    kept = {word: float(f"{known[word]:.3g}") for word in top_n_list("en", _WORDS_KEPT)}
    foreign = {
        word
        for language in available_languages("small")
        for word, share in islice(get_frequency_dict(language, "small").items(), _FOREIGN_WORDS)
        if len(word) > 1 and share > _FOREIGN_TIMES * known.get(word, 0)
    }
    (folder / "frequencies.json").write_text(json.dumps(kept), encoding="ascii")
    (folder / "foreign.json").write_text(json.dumps(sorted(foreign)), encoding="ascii")


def _stored(name: str) -> Any:
    """A cache that lacks the table gets it at first use, since it needs no download."""
    build_in_cache(_ENTRY, _build)
    return json.loads((verified(_ENTRY, _TITLE) / name).read_bytes())


@cache
def _frequencies() -> dict[str, float]:
    table: dict[str, float] = _stored("frequencies.json")
    return table
