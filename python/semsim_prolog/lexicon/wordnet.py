"""WordNet 3.0, read from the index that set-up compiles.

A synset is an int. A word is in lower case, with "_" for a space. A part of speech is "n", "v",
"a" or "r", and adjective satellites are plain adjectives.
"""

import functools
import math
from collections.abc import Callable, Iterable, Iterator, KeysView, Mapping, Sequence
from pathlib import Path

from semsim_prolog.lexicon.packed_tables import ENTRY, FILE_NAME, TITLE, read_tables
from semsim_prolog.lexicon.wordnet_source import FILE_SUFFIXES, LINK_OF_SYMBOL
from semsim_prolog.runtime.cache import cached

PARTS_OF_SPEECH = tuple(FILE_SUFFIXES)
# WordNet has no pronouns, so the kind `o` has no part of speech.
PARTS_OF_SPEECH_OF_KIND = {"n": ("n",), "v": ("v",), "m": ("a", "r")}
LINKS = tuple(LINK_OF_SYMBOL.values())
UPWARD_LINKS = ("hypernym", "instance_hypernym")
DOWNWARD_LINKS = ("hyponym", "instance_hyponym")

_POS, _LEXNAME, _DEPTH, _FREQUENCY = range(4)
# The regular inflections, as in WordNet's manual page morphy(7).
_ENDINGS = {
    "n": (("s", ""), ("ses", "s"), ("ves", "f"), ("xes", "x"), ("zes", "z"), ("ches", "ch"),
          ("shes", "sh"), ("men", "man"), ("ies", "y")),
    "v": (("s", ""), ("ies", "y"), ("es", "e"), ("es", ""), ("ed", "e"), ("ed", ""),
          ("ing", "e"), ("ing", "")),
    "a": (("er", ""), ("est", ""), ("er", "e"), ("est", "e")),
    "r": (),
}  # fmt: skip
_ANY_ENDING = {pos: tuple(ending for ending, _ in rules) for pos, rules in _ENDINGS.items()}


class WordNet:
    """The index in `file`. An unknown word has no senses, and raises nothing."""

    def __init__(self, file: Path) -> None:
        self._tables = tables = read_tables(file)
        self._totals = dict(zip(PARTS_OF_SPEECH, tables["totals"].numbers(0), strict=True))
        self._traits = tables["traits"]
        self._lexnames = [*map(tables["lexnames"].text, range(len(tables["lexnames"])))]
        self._links = {link: tables.get(f"links_{link}") for link in LINKS}
        self._word_links = {link: tables.get(f"word_links_{link}") for link in LINKS}
        self._rows: dict[str, dict[str, int]] = {}
        self._irregular: dict[str, dict[str, list[str]]] = {}
        for pos in PARTS_OF_SPEECH:
            words = tables[f"vocabulary_{pos}"].text(0).split()
            self._rows[pos] = dict(zip(words, range(len(words)), strict=True))
            irregular = tables[f"irregular_{pos}"]
            lines = (irregular.text(row).split() for row in range(len(irregular)))
            self._irregular[pos] = {form: bases for form, *bases in lines}

    def vocabulary(self, pos: str) -> KeysView[str]:
        """Every word, in alphabetical order. Testing membership is quick."""
        return self._rows[pos].keys()

    def synsets(self) -> range:
        return range(len(self._tables["words"]))

    def senses(self, word: str, pos: str) -> tuple[int, ...]:
        """The synsets of exactly `word`, the commonest first."""
        row = self._rows[pos].get(word)
        return () if row is None else self._tables[f"senses_{pos}"].numbers(row)

    def sense_counts(self, word: str, pos: str) -> tuple[int, ...]:
        """How often SemCor tags each of `senses(word, pos)`."""
        row = self._rows[pos].get(word)
        return () if row is None else self._tables[f"counts_{pos}"].numbers(row)

    def base_forms(self, word: str, pos: str) -> tuple[str, ...]:
        """The lemmas that `word` may be a form of, starting with itself if it is a lemma."""
        known, bases = self._rows[pos], self._irregular[pos].get(word)
        if not bases and not word.endswith(_ANY_ENDING[pos]):
            return (word,) if word in known else ()
        bases = bases or [
            word.removesuffix(ending) + base
            for ending, base in _ENDINGS[pos]
            if word.endswith(ending)
        ]
        return tuple([form for form in dict.fromkeys([word, *bases]) if form in known])

    def lemma_senses(self, lemma: str, pos: str) -> tuple[int, ...]:
        """Like `senses`, but forgives a lemma that the parser left inflected."""
        forms = self.base_forms(lemma, pos)
        return self.senses(forms[0], pos) if forms else ()

    def synset(self, name: str) -> int:
        """The synset with a name such as "dog.n.01". Raises `KeyError` if there is none."""
        word, pos, number = name.rsplit(".", 2)
        senses = self.senses(word, "a" if pos == "s" else pos)
        if not 1 <= int(number) <= len(senses):
            raise KeyError(name)
        return senses[int(number) - 1]

    def name(self, synset: int) -> str:
        word, pos = self.words(synset)[0], self.pos(synset)
        return f"{word}.{pos}.{self.senses(word, pos).index(synset) + 1:02}"

    def words(self, synset: int) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._spellings(synset)))

    def pos(self, synset: int) -> str:
        return PARTS_OF_SPEECH[self._traits.number(synset, _POS)]

    def lexname(self, synset: int) -> str:
        """The broad class, such as "noun.animal"."""
        return self._lexnames[self._traits.number(synset, _LEXNAME)]

    def gloss(self, synset: int) -> str:
        """The definition, without its example sentences."""
        return self._tables["gloss"].text(synset)

    def related(self, synset: int, link: str) -> tuple[int, ...]:
        """The synsets one `link` away. `LINKS` has the names."""
        table = self._links[link]
        return () if table is None else table.numbers(synset)

    def word_links(self, synset: int, word: str, link: str) -> tuple[tuple[int, str], ...]:
        """The synsets and words one `link` away from this sense of `word`."""
        table = self._word_links[link]
        if table is None or not (cells := table.numbers(synset)):
            return ()
        spellings = self._spellings(synset)
        found = [
            (target, self._spellings(target)[target_word - 1])
            for source_word, target, target_word in _groups(cells, 3)
            if spellings[source_word - 1] == word
        ]
        return tuple(dict.fromkeys(found))

    def related_by_words(self, synset: int, link: str) -> tuple[int, ...]:
        """The synsets of `word_links`, for all the words of `synset` at once."""
        table = self._word_links[link]
        return () if table is None else table.numbers(synset)[1::3]

    def verb_frames(self, synset: int, word: str) -> tuple[int, ...]:
        """The numbers of the sentence frames of this sense: 8 is "Somebody ----s something"."""
        return tuple(
            frame
            for frame, only_word in _groups(self._tables["frames"].numbers(synset), 2)
            if not only_word or self._spellings(synset)[only_word - 1] == word
        )

    def parents(self, synset: int) -> tuple[int, ...]:
        """Its hypernyms, through instance links too."""
        return self._tables["parents"].numbers(synset)

    @functools.lru_cache(maxsize=2**14)  # noqa: B019 (there is one index, and it lives on)
    def ancestors(self, synset: int) -> Mapping[int, int]:
        """`synset` at 0 and all above it, through instance links too, the nearest first."""
        return distances(synset, self._tables["parents"].numbers)

    def depth(self, synset: int) -> int:
        """The number of synsets on the longest path to a root, both ends included."""
        return self._traits.number(synset, _DEPTH)

    def information(self, synset: int) -> float:
        """Information content in nats, from SemCor's counts with one added for each synset."""
        return math.log(self._totals[self.pos(synset)] / self._traits.number(synset, _FREQUENCY))

    def most_information(self, pos: str) -> float:
        """The highest possible information content: that of a leaf that SemCor never tags."""
        return math.log(self._totals[pos])

    def _spellings(self, synset: int) -> list[str]:
        """A synset's words, with repeats that differed in case, as links refer to positions."""
        return self._tables["words"].text(synset).split()


@functools.cache
def wordnet() -> WordNet:
    """The installed index. Raises `SetupError` if it is missing or damaged."""
    return WordNet(cached(ENTRY, TITLE) / FILE_NAME)


def distances(start: int, neighbours: Callable[[int], Iterable[int]]) -> dict[int, int]:
    """The fewest steps to each synset that `start` leads to, the nearest first."""
    steps, queue = {start: 0}, [start]
    for synset in queue:
        for neighbour in neighbours(synset):
            if neighbour not in steps:
                steps[neighbour] = steps[synset] + 1
                queue.append(neighbour)
    return steps


def _groups(cells: Sequence[int], size: int) -> Iterator[tuple[int, ...]]:
    return zip(*[iter(cells)] * size, strict=True)
