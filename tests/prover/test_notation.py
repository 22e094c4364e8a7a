import contextlib

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from semsim_prolog.errors import InputError
from semsim_prolog.logic import Literal
from semsim_prolog.prover.notation import MAX_FORM_CHARACTERS, parse_form, write_form
from semsim_prolog.prover.paper.explained import prove_forms

names = st.text(max_size=6)
literals = st.tuples(st.sampled_from(["n", "v", "m", "o", "ne"]), names, st.tuples(names)) | (
    st.tuples(st.just("sr"), names, st.tuples(names, names))
)
PIECES = [*"[](),.'\"\\%|_ \n~", "n(", "sr(", "dog", "X", "x1", "1.5", "/*", "*/", ":-", "\0", "é"]


@given(st.lists(literals.map(lambda parts: Literal(*parts)), max_size=4))
@example([Literal("sr", "µ", ("ÿ", "x1"))])
def test_any_written_form_reads_back_and_proves_itself(written):
    form = parse_form(write_form(written))
    assert list(form.literals) == written
    assert prove_forms(form, form).score == bool(written)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_any_text_gives_a_form_or_an_input_error(text):
    with contextlib.suppress(InputError):
        form = parse_form(f"[n({text}")
        assert parse_form(write_form(form.literals)).literals == form.literals


def test_variables_numbers_strings_and_comments():
    form = parse_form('[ o(2.5, X), % size\n n("ice cream", X), /* any */ sr(value, _, _) ].')
    assert write_form(form.literals) == "[o('2.5','X'), n('ice cream','X'), sr(value,'_1','_2')]"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "expected a list of literals"),
        ("A dog barks.", "expected a list of literals"),
        ("[n(dog,x1)", "expected a comma or ], but the text ends"),
        ("[n(dog,x1),\n dog(x1)]", 'line 2: expected a literal: .* found "dog"'),
        ("[n(dog)]", "n takes a word and one individual"),
        ("[sr(agent,x1)]", "sr takes a relation and two individuals"),
        ("[n(Dog,x1)]", "Dog is a variable"),
        ("[n('dog,x1)]", "no closing '"),
        ("[n(dog,x1)|T]", "expected a comma or ]"),
        ("[n(dog,x1)]. halt.", "expected nothing after the list"),
        ("[n(shell(ls),x1)]", r"expected a comma or \)"),
        ("[n({|string(X)||text|},x1)]", "expected a word or a variable"),
        pytest.param("[" * 40_000, "expected a literal", id="deep"),
        pytest.param(" " * (MAX_FORM_CHARACTERS + 1), "over the limit", id="long"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(InputError, match=message):
        parse_form(text)
