import pytest

from semsim_prolog.axioms.chains import chains_between, chains_from
from semsim_prolog.logic import Chain, Literal


def links_from(kind, word):
    return {chain.target: chain.links for chain in chains_from(kind, word)}


def nouns(*words):
    return [Literal("n", word, (f"x{number}",)) for number, word in enumerate(words)]


def test_woman_reaches_the_papers_words_but_not_her_sibling():
    reached = links_from("n", "woman")
    assert {"female", "mistress", "widow", "madam"} <= reached.keys()
    assert not {"man", "woman"} & reached.keys()


@pytest.mark.parametrize(
    ("kind", "source", "target", "links"),
    [
        ("n", "car", "automobile", ("synonym",)),
        ("n", "dog", "canine", ("hypernym",)),
        ("n", "dog", "carnivore", ("hypernym", "hypernym")),
        ("n", "dog", "poodle", ("hyponym",)),
        ("n", "paris", "city", ("instance_hypernym", "hypernym")),
        ("n", "geese", "gosling", ("hyponym",)),
        ("v", "walk", "move", ("hypernym",)),
        ("m", "big", "large", ("synonym",)),
        ("m", "quickly", "rapidly", ("synonym",)),
        ("n", "dog", "placental", None),  # three links
        ("n", "dog", "frankfurter", None),  # not the first sense
        ("o", "car", "automobile", None),
    ],
)
def test_links(kind, source, target, links):
    assert links_from(kind, source).get(target) == links


def test_chains_between_sentences_come_once_and_shortest_first():
    sources, targets = nouns("dog", "car", "dog"), nouns("carnivore", "canine", "automobile", "dog")
    assert chains_between(sources, targets) == (
        Chain("n", "car", "automobile", ("synonym",)),
        Chain("n", "dog", "canine", ("hypernym",)),
        Chain("n", "dog", "carnivore", ("hypernym", "hypernym")),
    )


def test_a_chain_keeps_to_its_kind():
    assert chains_between(nouns("dog"), [Literal("m", "canine", ("x1",))]) == ()
