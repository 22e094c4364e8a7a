"""Two lists of words as a source of axioms, for prolog/semsim/axioms/sources.pl."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.lexicon.vectors import cosines, word_vectors
from semsim_prolog.logic import Compound, term


class ConceptWord(NamedTuple):
    """A concept's kind and lemma. A term of several words has "_" between them."""

    kind: str
    lemma: str


def words_source(a: Sequence[ConceptWord], b: Sequence[ConceptWord]) -> Compound:
    """The cosines are all that Prolog cannot find for itself."""
    table = cosines(word_vectors([w.lemma for w in a]), word_vectors([w.lemma for w in b]))
    millionths = np.rint(table * 1e6).astype(int).tolist()
    return term("words", table_folder(), [term(*w) for w in a], [term(*w) for w in b], millionths)
