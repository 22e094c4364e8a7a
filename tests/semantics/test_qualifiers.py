import re

import pytest

from semsim_prolog.prover.terms import write_term
from semsim_prolog.semantics.qualifiers import qualified
from semsim_prolog.semantics.reader import read_text


def facts(text):
    """The qualifiers, with words for variables and without offsets."""
    form = qualified(read_text(text))
    names = {concept.args[0]: concept.name for concept in form.concepts}
    written = (write_term(fact) for fact, _ in form.qualifiers)
    plain = (re.sub(r"cue\((.*?),\d+,\d+\)", r"\1", each) for each in written)
    return {re.sub(r"\bx\d+\b", lambda found: names[found[0]], each) for each in plain}


@pytest.mark.parametrize(
    ("text", "fact"),
    [
        ("The cook did not salt the soup.", 'negation(salt,"not",[soup])'),
        ("No cook salted the soup.", 'negation(salt,"No",[soup,cook])'),
        ("He left without a hat.", 'negation(hat,"without",[])'),
        ("The pump failed to start.", 'negation(start,"failed",[])'),
        ("Guests must pay.", 'force(pay,modal,necessary,"must")'),
        ("Guests could not pay.", 'force(pay,modal,necessary,"could")'),
        ("Guests do not have to pay.", 'force(pay,modal,possible,"have")'),
        ("Not all birds fly.", 'force(bird,quantifier,some,"all")'),
        ("Every bird sings.", "downward(bird,[bird])"),
        ("If the pump stops, the alarm rings.", "unasserted(stop,condition)"),
        ("She claimed that the pump stopped.", "unasserted(stop,reported)"),
        ("Tin is less dense than lead.", "role(dense,greater,lead)"),
        ("The car is in front of the house.", "preposition(house,in_front_of)"),
        ("She moved to New Zealand.", 'name(zealand,"New Zealand")'),
        ("The board reached a decision.", "phrase(reach,v(decide),[decision])"),
    ],
)
def test_a_construction_gives_its_qualifier(text, fact):
    assert fact in facts(text)


@pytest.mark.parametrize(
    ("text", "functor"),
    [
        ("She knows that the pump stopped.", "unasserted"),
        ("He is not only tall but strong.", "negation"),
        ("She is the No. 2 player.", "negation"),
    ],
)
def test_a_lookalike_gives_none(text, functor):
    assert not [fact for fact in facts(text) if fact.startswith(functor)]
