import pytest

from semsim_prolog.axioms.words import ConceptWord, words_source
from semsim_prolog.prover.engine import ask


def link(a, b):
    [found] = ask(
        "axioms", [[words_source([ConceptWord(*a.split(":"))], [ConceptWord(*b.split(":"))])]]
    )
    return tuple(found[0][3][1:3]) if found else None


@pytest.mark.parametrize(
    ("a", "b", "relation", "source"),
    [
        ("n:couch", "n:sofa", "equivalent", "synonym"),
        ("n:terrier", "n:animal", "narrower", "hypernym"),
        ("n:animal", "n:terrier", "wider", "hypernym"),
        ("v:snore", "v:sleep", "narrower", "verb_entailment"),
        ("v:decide", "n:decision", "equivalent", "derivation"),
        ("m:huge", "m:large", "similar", "similar_to"),
        ("m:legal", "m:illegal", "complementary", "antonym"),
        ("m:hot", "m:cold", "contrary", "antonym"),
        ("v:lock", "v:unlock", "contrary", "antonym"),
        ("v:encode", "v:decode", "contrary", "antonym"),
        ("n:winter", "n:summer", "disjoint", "period"),
        ("n:café", "n:cafe", "equivalent", "spelling"),
        ("n:circuit", "n:circiut", "similar", "misspelling"),
        ("n:government", "n:governmet", "similar", "misspelling"),
        ("n:zor-blat", "n:zorblat", "equivalent", "spelling"),
        ("n:qzx", "n:quick_zebra_xylophone", "equivalent", "acronym"),
        ("m:annually", "m:hourly", "disjoint", "period"),
        ("v:entitle", "v:oblige", "equivalent", "directive"),
        ("v:uphold", "v:quash", "contrary", "antonym"),
        ("v:pass", "v:fail", "complementary", "antonym"),
        ("m:zorbled", "m:unzorbled", "complementary", "antonym"),
        ("v:upzorb", "v:downzorb", "contrary", "antonym"),
        ("m:zoless", "m:zoful", "contrary", "antonym"),
        ("m:american", "n:usa", "equivalent", "derivation"),
        ("m:american", "n:united_states", "equivalent", "derivation"),
        ("n:spiny_anteater", "n:mammal", "narrower", "hypernym"),
        ("m:calcified", "v:calcify", "equivalent", "synonym"),
    ],
)
def test_links(a, b, relation, source):
    assert link(a, b) == (relation, source)
    assert link(b, a) == (
        {"narrower": "wider", "wider": "narrower"}.get(relation, relation),
        source,
    )


@pytest.mark.parametrize(
    ("a", "b"), [("n:man", "n:woman"), ("m:asleep", "v:sleep"), ("v:sit", "v:stand")]
)
def test_these_are_no_opposites(a, b):
    assert link(a, b)[0] not in ("contrary", "complementary")


def test_strangers_have_no_link():
    assert link("n:pump", "n:cousin") is None
