import shutil
from pathlib import Path

import pytest

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.axioms.words import ConceptWord, wordnet_source
from semsim_prolog.errors import ProverError
from semsim_prolog.logic import term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.paper.chains import chains_among


def links_from(kind, word):
    [chains] = ask("chains", [term("chains", wordnet_source([(kind, word)]), kind, word)])
    return {target: tuple(links) for target, links in chains}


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


def test_an_export_gets_the_chains_among_its_own_words_of_one_kind():
    words = [
        ConceptWord("n", "geese"),
        ConceptWord("n", "gosling"),
        ConceptWord("n", "dog"),
        ConceptWord("m", "canine"),
    ]
    assert list(chains_among(words)) == [term("chain", "n", "geese", "gosling", ["hyponym"])]


@pytest.mark.parametrize("name", ["first_senses.txt", "synsets.txt"])
def test_a_damaged_table_is_named_with_its_remedy(tmp_path, name):
    shutil.copy(Path(table_folder(), "first_senses.txt"), tmp_path)
    (tmp_path / name).write_bytes(b"")
    with pytest.raises(ProverError, match="Run `semsim-prolog setup`"):
        ask("chains", [term("chains", term("wordnet", str(tmp_path), []), "n", "dog")])
