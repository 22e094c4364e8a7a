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


def inferences(method, shape, words):
    before = inferences_so_far()
    assert compare(*texts(shape, words), method=method).status == "ok"
    return inferences_so_far() - before


@pytest.mark.parametrize("method", ["graded", "classic"])
@pytest.mark.parametrize("shape", SHAPES)
def test_twice_the_words_take_about_four_times_the_inferences_at_most(method, shape):
    compare("A dog barks.", "A cat purrs.", method=method)  # loading takes inferences too
    assert inferences(method, shape, 300) <= 4.4 * inferences(method, shape, 150)


@pytest.mark.parametrize("shape", ["prose", "one chain"])
def test_classic_proves_long_texts_within_its_limit(shape):
    result = compare(*texts(shape, 300), method="classic")
    assert result.status == "ok"
    assert not [warning for warning in result.warnings if "limit" in warning]


@pytest.mark.parametrize("words", [["apple"], ["apples", "pears", "plums", "figs"]])
def test_a_list_within_the_limit_gets_a_score(words):
    listed = list(islice(cycle(words), 496))
    result = compare(", ".join(listed), ", ".join(reversed(listed)))
    assert result.status == "ok"
    assert result.score > 3
