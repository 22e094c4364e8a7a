import pytest

from semsim_prolog.evaluation.casing import survival, title_case
from semsim_prolog.semantics.reader import read_texts


def test_title_case_leaves_contractions_and_acronyms_alone():
    assert title_case("the EU doesn't re-open") == "The EU Doesn't Re-Open"


def test_survival_counts_concepts_and_relations_by_their_words():
    original, changed = read_texts(["The dog chased the cat.", "The dog chased the fox."])
    assert survival([original], [changed]) == pytest.approx((2 / 3, 1 / 2, 3 / 5))
