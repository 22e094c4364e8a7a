import pytest

from semsim_prolog.axioms import Word, axioms_between


def link(a, b):
    found = axioms_between([Word(*a.split(":"))], [Word(*b.split(":"))])
    return found[0].link[:2] if found else None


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
    ],
)
def test_links(a, b, relation, source):
    assert link(a, b) == (relation, source)


@pytest.mark.parametrize(
    ("a", "b"), [("n:man", "n:woman"), ("m:asleep", "v:sleep"), ("v:sit", "v:stand")]
)
def test_these_are_no_opposites(a, b):
    assert link(a, b)[0] not in ("contrary", "complementary")


def test_strangers_have_no_link():
    assert link("n:pump", "n:cousin") is None
