"""The paper's 484 features, such as `full.a_to_b.theme.dropped` and `wordnet.lin`.

In `a_to_b`, A is taken as fact and B is the goal, so its counts are of B's literals.
"""

from collections.abc import Sequence
from itertools import product

import numpy as np

from semsim_prolog.lexicon.measures import MEASURES, word_pairing_scores
from semsim_prolog.logic import KINDS, MODES, RELATIONS
from semsim_prolog.methods.protocol import FormPair, Matrix
from semsim_prolog.prover.paper.tallies import Tally

_DIRECTIONS = ("a_to_b", "b_to_a")
_COUNTS = ("total", "dropped", "ratio")
_COUNTED = [
    *product(MODES, _DIRECTIONS, KINDS),
    *product(MODES, _DIRECTIONS, RELATIONS),
]

PROOF_FEATURES = (
    *(f"{mode}.{way}.score" for mode in MODES for way in (*_DIRECTIONS, "mean")),
    *(".".join((*counted, count)) for counted in _COUNTED for count in _COUNTS),
)
WORDNET_FEATURES = tuple(f"wordnet.{measure}" for measure in MEASURES)
FEATURE_NAMES = (*PROOF_FEATURES, *WORDNET_FEATURES)

# For each of a pair's six proofs, where each kind and relation stands in _COUNTED.
_PLACES = [
    {counted[2]: place for place, counted in enumerate(_COUNTED) if counted[:2] == proof}
    for proof in product(MODES, _DIRECTIONS)
]


def proof_features(tallies: Sequence[Sequence[Tally]]) -> Matrix:
    """One row for each pair's six proofs."""
    counts = np.zeros((len(tallies), len(_COUNTED), len(_COUNTS)))
    for row, proofs in zip(counts, tallies, strict=True):
        for places, proof in zip(_PLACES, proofs, strict=True):
            # A form written by hand may hold other relations. They count only as SR.
            for name in proof.total.keys() & places.keys():
                total, dropped = proof.total[name], proof.dropped[name]
                row[places[name]] = total, dropped, dropped / total if total else 0.0
    scores = np.reshape(
        [[proof.score for proof in proofs] for proofs in tallies], (-1, len(MODES), 2)
    )
    scores = np.concatenate([scores, scores.mean(axis=2, keepdims=True)], axis=2)
    return np.concatenate([scores, counts], axis=1).reshape(-1, len(PROOF_FEATURES))


def wordnet_features(pairs: Sequence[FormPair], *, flat_resnik: bool = False) -> Matrix:
    scores = [
        word_pairing_scores(a.literals, b.literals, flat_resnik=flat_resnik) for a, b in pairs
    ]
    return np.array(scores, dtype=float).reshape(-1, len(MEASURES))


def swapped(features: Matrix) -> Matrix:
    """The features of (B, A), from those of (A, B)."""
    return features[:, _SWAP]


def _mirror(name: str) -> str:
    forward, backward = _DIRECTIONS
    return name.replace(forward, backward) if forward in name else name.replace(backward, forward)


_SWAP = np.array([FEATURE_NAMES.index(_mirror(name)) for name in FEATURE_NAMES])
