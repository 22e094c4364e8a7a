"""The facts of every word, in the files that prolog/semsim/axioms/word_table.pl describes."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from semsim_prolog.axioms.word_facts import read_facts
from semsim_prolog.axioms.word_senses import read_senses
from semsim_prolog.lexicon.frequencies import known_words
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, PARTS_OF_SPEECH_OF_KIND, wordnet
from semsim_prolog.runtime.cache import build_in_cache, verified
from semsim_prolog.runtime.progress import Progress
from semsim_prolog.runtime.resources import name_for_prolog

# Raise the number, here and in kb/axioms.pl, when the facts or their format change.
_ENTRY = "word-table-2"
_TITLE = "The table of word facts"
_BUCKETS = 262_139
_INDEX_LINE = "{:8}.\n"


@cache
def table_folder() -> str:
    """A cache from an earlier release lacks the table, and gets it at first use."""
    return name_for_prolog(build_in_cache(_ENTRY, _build))


def check() -> str:
    return f"from WordNet, {verified(_ENTRY, _TITLE)}"


def install(progress: Progress) -> None:
    progress("compiling", 0, 0)
    build_in_cache(_ENTRY, _build, replace=True)


def _write_table(file: Path, words: Iterable[str], read: Callable[[str, str], str]) -> None:
    first = _BUCKETS * len(_INDEX_LINE.format(0))
    body = bytearray()

    @cache
    def place_of(text: str) -> int:
        place = first + len(body)
        body.extend(f"{text}.\n".encode())
        return place

    buckets = defaultdict(list)
    for word in words:
        own = (f"{kind}-{place_of(read(kind, word))}" for kind in PARTS_OF_SPEECH_OF_KIND)
        entry = f"word({_written([word, word in known_words()])},[{','.join(own)}])"
        buckets[_bucket_number(word)].append(entry)
    places = [place_of(f"[{','.join(buckets[number])}]") for number in range(_BUCKETS)]
    file.write_bytes("".join(map(_INDEX_LINE.format, places)).encode() + body)


def _build(folder: Path) -> None:
    lemmas = (word for pos in PARTS_OF_SPEECH for word in wordnet().vocabulary(pos))
    words = sorted({*lemmas, *known_words(), *_participles()})
    _write_table(folder / "words.txt", words, _facts)
    _write_table(folder / "senses.txt", words, _senses)


def _facts(kind: str, word: str) -> str:
    return f"facts({_written(read_facts(kind, word))})"


def _senses(kind: str, word: str) -> str:
    return f"[{','.join(f'sense({_written(sense)})' for sense in read_senses(kind, word))}]"


def _participles() -> Iterator[str]:
    """As adjectives, these keep their endings."""
    net = wordnet()
    for verb in filter(str.isalpha, net.vocabulary("v")):
        for stem in (verb.removesuffix("e"), verb + verb[-1], verb[:-1] + "i"):
            yield from (form for form in (f"{stem}ed", f"{stem}ing") if net.base_forms(form, "v"))


def _bucket_number(word: str) -> int:
    number = 0
    for character in word:
        number = (number * 131 + ord(character)) % _BUCKETS
    return number


def _written(values: object) -> str:
    """JSON, which is far quicker to write than terms, and is Prolog but for its quotes."""
    text = json.dumps(values, separators=(",", ":"), ensure_ascii=False)
    return text[1:-1].replace("'", "''").replace('"', "'")
