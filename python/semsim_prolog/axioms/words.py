"""What Prolog needs to link words: the table of their facts, their cosines and base forms."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.lexicon.vectors import cosines, word_vectors
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH_OF_KIND, wordnet
from semsim_prolog.logic import Compound, Integers, Term, term

# No rule of prolog/semsim/axioms/links.pl tells a lower cosine from 0.
_LEAST_COSINE = 0.1


class ConceptWord(NamedTuple):
    """A concept's kind and lemma. A term of several words has "_" between them."""

    kind: str
    lemma: str


def words_source(a: Sequence[ConceptWord], b: Sequence[ConceptWord]) -> Compound:
    """The `words/4` of prolog/semsim/axioms/sources.pl, for the graded proof."""
    vectors = word_vectors([word.lemma for word in (*a, *b)])
    table = cosines(vectors[: len(a)], vectors[len(a) :])
    table[table < _LEAST_COSINE] = 0  # which is quicker to write and to read
    millionths = Integers(np.rint(table * 1e6).astype(int).tolist())
    return term("words", table_folder(), _concepts(a), _concepts(b), millionths)


def _concepts(words: Sequence[ConceptWord]) -> Term:
    return [Compound(kind, (lemma,)) for kind, lemma in words]


def wordnet_source(words: Iterable[tuple[str, str]]) -> Compound:
    """The `wordnet/2` of prolog/semsim/axioms/chains.pl, for each kind and lemma in `words`."""
    return term("wordnet", table_folder(), [fact for word in words for fact in base_forms(*word)])


@lru_cache(maxsize=2**14)
def base_forms(kind: str, lemma: str) -> tuple[Compound, ...]:
    """`base_form(geese, n, goose)`, for a lemma that the parser left inflected."""
    return tuple(
        term("base_form", lemma, pos, base)
        for pos in PARTS_OF_SPEECH_OF_KIND.get(kind, ())
        for base in wordnet().base_forms(lemma, pos)[:1]
        if base != lemma
    )
