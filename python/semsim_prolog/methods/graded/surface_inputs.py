"""Inputs from word vectors and spelling. They need no proof, so a bad parse harms them little."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from semsim_prolog.lexicon.frequencies import surprisal
from semsim_prolog.lexicon.vectors import Vectors, cosines, word_vectors
from semsim_prolog.logic import LogicForm
from semsim_prolog.methods.graded.topics import distinct_cosine
from semsim_prolog.methods.protocol import Matrix

_PARTS = (
    "vector_cosine", "subject_cosine", "object_cosine", "noun_cosine", "verb_cosine",
    "main_word_cosine",
)  # fmt: skip
_WHOLE, _SUBJECT, _OBJECT, _NOUN, _VERB, _MAIN_WORD = range(len(_PARTS))
_PART_OF_RELATION = {"agent": _SUBJECT, "experiencer": _SUBJECT, "theme": _OBJECT}
_PART_OF_KIND = {"n": _NOUN, "v": _VERB}
_LONGEST_RUN = 4


class Surface(NamedTuple):
    """`parts` has a weighted sum of vectors for each of `_PARTS`."""

    vectors: Vectors
    weights: Matrix
    parts: Matrix
    trigrams: frozenset[str]
    lemmas: list[str]

    @property
    def whole(self) -> Matrix:
        whole: Matrix = self.parts[_WHOLE]
        return whole


def surface_of(form: LogicForm) -> Surface:
    words = {t.position: t.lemma.lower() for t in form.tokens if _is_word(t.text)}
    row_of = {position: row for row, position in enumerate(words)}
    lemmas, rows = list(words.values()), {}
    for concept in form.concepts:
        if concept.token is not None and concept.token in row_of:
            rows[concept.args[0]] = row_of[concept.token]
        elif not form.tokens:
            rows[concept.args[0]] = len(lemmas)
            lemmas.append(concept.name)
    lemmas = lemmas or [""]
    weights = [*map(_weight, lemmas)]
    shares = [weights, *([0.0] * len(lemmas) for _ in _PARTS[1:])]
    for kind, name, args, _, _, token in form.literals:
        part = _PART_OF_RELATION.get(name) if kind == "sr" else _PART_OF_KIND.get(kind)
        if part is not None and (row := rows.get(args[-1])) is not None:
            shares[part][row] = weights[row]
        if token in row_of and form.tokens[token].dep == "ROOT":
            shares[_MAIN_WORD][row_of[token]] = 1.0
    members, vectors = np.array(shares), word_vectors(lemmas)
    spelt = f" {' '.join(lemmas)} "
    trigrams = frozenset([spelt[at : at + 3] for at in range(len(spelt) - 2)])
    return Surface(vectors, members[_WHOLE], members @ vectors, trigrams, lemmas)


def surface_inputs(a: Surface, b: Surface) -> dict[str, float]:
    table = cosines(a.vectors, b.vectors)
    nearest_a, nearest_b = table.max(axis=1), table.max(axis=0)
    covered_a = float(nearest_a @ a.weights) / sum(a.weights.tolist())
    covered_b = float(nearest_b @ b.weights) / sum(b.weights.tolist())
    soft_overlap = (covered_a + covered_b) / 2
    products = (a.parts @ b.parts.T).diagonal().tolist()
    squares = ((a.parts @ a.parts.T) * (b.parts @ b.parts.T)).diagonal().tolist()
    return {
        "soft_overlap": soft_overlap,
        "soft_overlap_most": max(covered_a, covered_b),
        # Low only if each sentence has a word with nothing like it in the other: one word put
        # for another changes more than one word added, and a mean over all the words hides it.
        "weakest_cosine": max(min(nearest_a.tolist()), min(nearest_b.tolist())),
        "distinct_cosine": distinct_cosine(a.whole, b.whole) if squares[_WHOLE] else soft_overlap,
        "letter_overlap": 2
        * len(a.trigrams & b.trigrams)
        / (len(a.trigrams) + len(b.trigrams) or 1),
        **{
            name: product / square**0.5 if square else soft_overlap
            for name, product, square in zip(_PARTS, products, squares, strict=True)
        },
    }


def wording_inputs(a: Surface, b: Surface) -> dict[str, float]:
    """The sentences' lengths, and the overlap of their lemma n-grams."""
    words, *runs = (
        sorted(len(ours & theirs) / (len(side) or 1) for side in (ours, theirs))
        for ours, theirs in zip(_runs(a.lemmas), _runs(b.lemmas), strict=True)
    )
    lengths = sorted(math.log1p(len(side.weights)) for side in (a, b))
    return {
        "length_least": lengths[0],
        "length_most": lengths[1],
        "shared_words_least": words[0],
        "shared_words_most": words[1],
        **{f"shared_runs_of_{n}": sum(shares) / 2 for n, shares in enumerate(runs, 2)},
    }


def _runs(lemmas: list[str]) -> list[frozenset[tuple[str, ...]]]:
    shifted = [lemmas[at:] for at in range(_LONGEST_RUN)]
    return [frozenset(zip(*shifted[: n + 1], strict=False)) for n in range(_LONGEST_RUN)]


@lru_cache(maxsize=2**15)
def _weight(lemma: str) -> float:
    """An integer, so that sums of vectors are exact."""
    return float(max(round(surprisal(lemma) ** 1.5), 1))


@lru_cache(maxsize=2**15)
def _is_word(text: str) -> bool:
    return text.isalnum() or any(map(str.isalnum, text))
