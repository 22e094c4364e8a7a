"""Inference counts are the same on every machine, so they stand in for time."""

from itertools import cycle, islice

import pytest

from semsim_prolog import compare
from semsim_prolog.prover import engine
from semsim_prolog.runtime.resources import DATA_DIR

SENTENCES = (DATA_DIR / "example_sentences.txt").read_text("utf-8").splitlines()
SHAPES = {
    "prose": (" ".join(SENTENCES), " ".join(reversed(SENTENCES))),
    "one word": ("dog", "dog"),
    "one sentence": ("The dog bit the man.", "The man bit the dog."),
    "one chain": ("the door of the house of", "the house of the door of"),
}


def texts(shape, words):
    return [" ".join(islice(cycle(side.split()), words)) for side in SHAPES[shape]]


def inferences_so_far():
    prolog, _ = engine._start()
    prolog.run(
        "current_predicate(inferences/2) -> true ; "
        "assertz((inferences(_, S) :- statistics(inferences, N), number_string(N, S)))"
    )
    return int(prolog.call("user", "inferences", ""))


def graded_inferences(shape, words):
    before = inferences_so_far()
    assert compare(*texts(shape, words), method="graded").status == "ok"
    return inferences_so_far() - before


@pytest.mark.parametrize("shape", SHAPES)
def test_twice_the_words_take_about_four_times_the_inferences_at_most(shape):
    compare("A dog barks.", "A cat purrs.", method="graded")  # loading takes inferences too
    assert graded_inferences(shape, 300) <= 4.4 * graded_inferences(shape, 150)


def test_classic_proves_long_prose_within_its_limit():
    result = compare(*texts("prose", 300), method="classic")
    assert result.status == "ok"
    assert not [warning for warning in result.warnings if "limit" in warning]
