"""The facts of every word, in the files that prolog/semsim/axioms/word_table.pl describes."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import accumulate
from pathlib import Path

from semsim_prolog.axioms.word_facts import read_facts
from semsim_prolog.axioms.word_senses import near_words, read_senses
from semsim_prolog.lexicon.frequencies import known_words
from semsim_prolog.lexicon.wordnet import (
    DOWNWARD_LINKS,
    PARTS_OF_SPEECH,
    PARTS_OF_SPEECH_OF_KIND,
    UPWARD_LINKS,
    wordnet,
)
from semsim_prolog.runtime.cache import build_in_cache, verified
from semsim_prolog.runtime.progress import Progress
from semsim_prolog.runtime.resources import name_for_prolog

# Raise the number, here and in kb/wordnet_store.pl, when the facts or their format change.
_ENTRY = "word-table-4"
_TITLE = "The table of word facts"
_BUCKETS = 262_139
_INDEX_LINE = "{:8}.\n"


@cache
def table_folder() -> str:
    """The table's folder. It is built now if set-up has not built it."""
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


def _write_synsets(file: Path) -> None:
    rows = [f"{_synset(synset)}.\n".encode() for synset in wordnet().synsets()]
    places = accumulate(map(len, rows[:-1]), initial=len(rows) * len(_INDEX_LINE.format(0)))
    file.write_bytes("".join(map(_INDEX_LINE.format, places)).encode() + b"".join(rows))


def _build(folder: Path) -> None:
    lemmas = {word for pos in PARTS_OF_SPEECH for word in wordnet().vocabulary(pos)}
    words = sorted({*lemmas, *known_words(), *_participles()})
    _write_table(folder / "words.txt", words, _facts)
    _write_table(folder / "senses.txt", words, _senses)
    _write_table(folder / "first_senses.txt", sorted(lemmas), _first_senses)
    near = near_words()
    _write_table(folder / "near.txt", near, lambda _, word: f"[{_written(near[word])}]")
    _write_synsets(folder / "synsets.txt")


def _facts(kind: str, word: str) -> str:
    return f"facts({_written(read_facts(kind, word))})"


def _senses(kind: str, word: str) -> str:
    return f"[{','.join(f'sense({_written(sense)})' for sense in read_senses(kind, word))}]"


def _first_senses(kind: str, word: str) -> str:
    parts = PARTS_OF_SPEECH_OF_KIND[kind]
    firsts = (f"{pos}-{sense}" for pos in parts for sense in wordnet().senses(word, pos)[:1])
    return f"[{','.join(firsts)}]"


def _synset(synset: int) -> str:
    net = wordnet()
    links = UPWARD_LINKS + DOWNWARD_LINKS
    pointers = (f"{link}-{other}" for link in links for other in net.related(synset, link))
    return f"synset([{_written(net.words(synset))}],[{','.join(pointers)}])"


def _participles() -> Iterator[str]:
    """Participles used as adjectives, such as "damaged", are looked up with their endings."""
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
    """A list's items as Prolog text. `json` writes them much faster than our term writer."""
    text = json.dumps(values, separators=(",", ":"), ensure_ascii=False)
    return text[1:-1].replace("'", "''").replace('"', "'")
