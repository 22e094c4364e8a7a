"""Reading WordNet's database files, whose format is that of its manual page wndb(5)."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FILE_SUFFIXES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}

LINK_OF_SYMBOL = {
    "@": "hypernym", "~": "hyponym", "@i": "instance_hypernym", "~i": "instance_hyponym",
    "&": "similar_to", "^": "also_see", "$": "verb_group", "*": "entailment", ">": "cause",
    "=": "attribute", "%p": "part_meronym", "%m": "member_meronym", "%s": "substance_meronym",
    "#p": "part_holonym", "#m": "member_holonym", "#s": "substance_holonym",
    "!": "antonym", "+": "derivation", "\\": "pertainym", "<": "participle",
}  # fmt: skip

_POS_OF_SENSE_KEY = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_EXAMPLE = re.compile(r'"[^"]*"')


class Address(NamedTuple):
    pos: str
    offset: int


class Pointer(NamedTuple):
    """Words are numbered from 1 within their synset, and 0 stands for the whole synset."""

    link: str
    target: Address
    source_word: int
    target_word: int


class SourceSynset(NamedTuple):
    """`frames` pairs a verb frame's number with a word's, numbered as in `Pointer`."""

    address: Address
    lexname: int
    words: list[str]
    pointers: list[Pointer]
    frames: list[tuple[int, int]]
    definition: str


class Sense(NamedTuple):
    word: str
    number: int
    address: Address
    tagged: int


def read_synsets(folder: Path) -> Iterator[SourceSynset]:
    for pos, suffix in FILE_SUFFIXES.items():
        for line in _lines(folder / f"data.{suffix}"):
            yield _synset(pos, line)


def read_senses(folder: Path) -> Iterator[Sense]:
    """Every sense of every word, with how often SemCor tags it."""
    for line in _lines(folder / "index.sense"):
        key, offset, number, tagged = line.split()
        word, _, place = key.partition("%")
        address = Address(_POS_OF_SENSE_KEY[place[0]], int(offset))
        yield Sense(word, int(number), address, int(tagged))


def read_irregular_forms(folder: Path, pos: str) -> dict[str, list[str]]:
    bases_of: dict[str, list[str]] = {}
    for form, *bases in map(str.split, _lines(folder / f"{FILE_SUFFIXES[pos]}.exc")):
        bases_of.setdefault(form, []).extend(bases)
    return bases_of


def read_lexnames(folder: Path) -> list[str]:
    return [line.split()[1] for line in _lines(folder / "lexnames")]


def _lines(file: Path) -> list[str]:
    """The lines of `file` without its licence, which is indented."""
    return [line for line in file.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _synset(pos: str, line: str) -> SourceSynset:
    columns, _, gloss = line.partition("|")
    field = iter(columns.split()).__next__
    offset, lexname, _ = field(), field(), field()
    words = [_word(field(), field()) for _ in range(int(field(), 16))]
    pointers = [_pointer(field(), field(), field(), field()) for _ in range(int(field()))]
    frames = [_frame(field(), field(), field()) for _ in range(int(field()) if pos == "v" else 0)]
    definition = _EXAMPLE.sub("", gloss).strip("; ")
    address = Address(pos, int(offset))
    return SourceSynset(
        address, int(lexname), words, [p for p in pointers if p], frames, definition
    )


def _word(spelling: str, _lexical_id: str) -> str:
    return spelling.partition("(")[0].lower()  # an adjective may carry a marker, as in "up(p)"


def _pointer(symbol: str, offset: str, pos: str, words: str) -> Pointer | None:
    if symbol not in LINK_OF_SYMBOL:
        return None
    target = Address("a" if pos == "s" else pos, int(offset))
    return Pointer(LINK_OF_SYMBOL[symbol], target, int(words[:2], 16), int(words[2:], 16))


def _frame(_plus: str, number: str, word: str) -> tuple[int, int]:
    return int(number), int(word, 16)
