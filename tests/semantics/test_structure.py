"""Python says which word is an operator and what stands under it, and never what it means."""

import re

import pytest

from semsim_prolog import logic_form
from semsim_prolog.prover.terms import write_term
from semsim_prolog.semantics.structure import structured


def facts(text, functor):
    """Those qualifiers, with each variable as its word and each cue as <word>."""
    form = structured(logic_form(text))
    names = {concept.args[0]: concept.name for concept in form.concepts}
    written = " ".join(write_term(fact) for fact in form.qualifiers if fact.functor == functor)
    written = re.sub(r"cue\((\w+),\d+,\d+\)", r"<\1>", written)
    return re.sub(r"\bx\d+\b", lambda variable: names[variable[0]], written)


@pytest.mark.parametrize(
    ("text", "items"),
    [
        ("Tenants must not smoke.", "tenant,op(<must>),op(<not>),smoke"),
        (
            "The vendor did not refuse to ship.",
            "vendor,op(<not>),refuse,embed(refuse,<refuse>,frame(active,to),ship,[ship])",
        ),
        ("She rarely smokes.", "she,adverb(rarely,<rarely>),smoke"),
        ("Every dog barks.", "det(<every>,<and>,[[dog,[dog]]],none),bark"),
        ("If it rains, we stay.", "link(<if>,[it,rain]),we,stay"),
        ("Tom or Mary left.", "joined(<or>,[[tom],[mary]]),leave"),
        ("Ada, a nurse, left.", "ada,aside(ada,[nurse]),leave"),
        ("Who left?", "op(<question>),who,leave"),
        ("Close the door.", "op(<order>),close,door"),
        ("Pets allowed: no", "op(<no>),pet,allow"),
    ],
)
def test_an_operator_stands_before_its_scope(text, items):
    assert facts(text, "structure") == f"structure([group([{items}])])"


def test_an_operator_stays_within_its_sentence():
    assert facts("Ada did not sing. Ben danced.", "structure") == (
        "structure([group([ada,op(<not>),sing]),group([ben,dance])])"
    )


@pytest.mark.parametrize(
    ("text", "predicate"),
    [
        ("The order has shipped.", "ship,past,<has>"),
        ("The order will ship.", "ship,future,<will>"),
        ("Police arrest two men", "arrest,any,<arrest>"),
    ],
)
def test_a_clause_has_its_time_and_a_headline_has_any(text, predicate):
    assert facts(text, "predicate") == f"predicate({predicate})"


@pytest.mark.parametrize(
    ("text", "referents"),
    [
        ("Lena bought a kayak. She painted it.", "refers(she,lena) refers(it,kayak)"),
        ("Ada met Eve. She smiled.", ""),
        ("Tom hurt him.", ""),
    ],
)
def test_a_pronoun_is_resolved_only_where_one_thing_fits(text, referents):
    assert facts(text, "refers") == referents
