"""The features that a `classic` model of format 1 was trained on.

Basic mode then left out numerals, and Resnik's measure scored every shared word as 1.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from semsim_prolog.logic import LogicForm
from semsim_prolog.methods.papers.classic.features import proof_features, wordnet_features
from semsim_prolog.methods.protocol import FormPair, Matrix
from semsim_prolog.prover.knowledge import Knowledge
from semsim_prolog.prover.paper.tallies import Tally, tally


def features_v1(
    pairs: Sequence[FormPair], tallies: Sequence[Sequence[Tally]], knowledge: Knowledge
) -> Matrix:
    """`tallies` are today's. Those of basic mode, which come first, are made again."""
    open_class = [(_without_other_words(a), _without_other_words(b)) for a, b in pairs]
    basic = tally(open_class, knowledge, modes=["basic"])
    proofs = [(*old, *new[len(old) :]) for old, new in zip(basic, tallies, strict=True)]
    return np.hstack([proof_features(proofs), wordnet_features(pairs, flat_resnik=True)])


def _without_other_words(form: LogicForm) -> LogicForm:
    return replace(form, literals=tuple(each for each in form.literals if each.kind != "o"))
