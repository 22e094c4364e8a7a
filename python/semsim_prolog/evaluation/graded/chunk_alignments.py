"""The chunk alignments of SemEval-2016 task 2, as ranges of characters."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from semsim_prolog.corpora import CORPORA
from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.context import Context

Characters: TypeAlias = frozenset[int]
Link: TypeAlias = tuple[Characters, Characters]

CORPUS = "ists2016"
# It only looks like XML: nothing in it is escaped.
_ITEM = re.compile(
    r"<source>(.*?)</source>\s*<translation>(.*?)</translation>\s*<alignment>(.*?)</alignment>",
    re.DOTALL,
)


class AlignedPair(NamedTuple):
    """Each link joins a chunk of `a` to one of `b`."""

    a: str
    b: str
    links: Sequence[Link]


def load_alignments(context: Context, split: str) -> list[AlignedPair] | None:
    size, files = CORPORA[CORPUS].splits[split]
    pairs: list[AlignedPair] = []
    for file in files:
        if (path := context.file(CORPUS, file)) is None:
            return None
        pairs += read_alignments(path.read_text(encoding="utf-8"))
    if len(pairs) != size:
        title = CORPORA[CORPUS].title
        raise CorpusError(f"{title} {split} gave {len(pairs)} pairs instead of {size}.")
    return pairs


def read_alignments(content: str) -> Iterator[AlignedPair]:
    for source, translation, alignment in _ITEM.findall(content):
        (a, in_a), (b, in_b) = _sentence(source), _sentence(translation)
        numbers = (line.split("//")[0].split("<==>") for line in alignment.strip().splitlines())
        links = [(_chunk(left, in_a), _chunk(right, in_b)) for left, right in numbers]
        yield AlignedPair(a, b, [link for link in links if all(link)])


def _sentence(listing: str) -> tuple[str, list[range]]:
    """The text, and where each numbered word is. Word 0 stands for "not aligned"."""
    words = [line.split(" ")[1] for line in listing.strip().splitlines()]
    starts = accumulate((len(word) + 1 for word in words), initial=0)
    places = [range(start, start + len(word)) for word, start in zip(words, starts, strict=False)]
    return " ".join(words), [range(0), *places]


def _chunk(numbers: str, places: Sequence[range]) -> Characters:
    return frozenset(at for number in numbers.split() for at in places[int(number)])
