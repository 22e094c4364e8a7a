"""The inputs that come from word vectors."""

import pytest

from semsim_prolog import logic_form
from semsim_prolog.methods.graded.surface_inputs import surface_inputs, surface_of


def inputs(a, b):
    return surface_inputs(surface_of(logic_form(a)), surface_of(logic_form(b)))


def test_the_weakest_cosine_tells_a_replaced_word_from_an_added_one():
    text = "The clerk signed the letter."
    added, near, far = (
        inputs(text, other)["weakest_cosine"]
        for other in (
            "The clerk signed the long letter.",
            "The clerk signed the document.",
            "The clerk signed the violin.",
        )
    )
    assert added == pytest.approx(1, abs=0.01)
    assert added > near > far


def test_the_main_word_is_the_root_and_not_any_verb():
    text = "The clerk said that the train left."
    below = inputs(text, "The clerk said that the train exploded.")
    root = inputs(text, "The clerk forgot that the train left.")
    assert below["main_word_cosine"] == pytest.approx(1)
    assert root["main_word_cosine"] < 0.6
