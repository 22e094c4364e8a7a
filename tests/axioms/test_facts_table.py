import pytest

from semsim_prolog.axioms import facts_table
from semsim_prolog.axioms.word_facts import read_facts

WORDS = [("n", "dog"), ("v", "widen"), ("m", "american"), ("m", "hot")]


@pytest.mark.parametrize(("kind", "word"), WORDS)
def test_a_common_word_comes_from_the_table_as_it_was_read(kind, word, monkeypatch):
    monkeypatch.delattr(facts_table, "read_facts")
    assert facts_table.word_facts(kind, word) == read_facts(kind, word)


def test_a_rare_word_is_read_from_wordnet():
    assert len(facts_table.word_facts("n", "spiny_anteater").senses) == 2


def test_a_table_from_other_code_is_not_used(monkeypatch):
    monkeypatch.setattr(facts_table, "_entry", lambda: "word-facts-of-other-code")
    monkeypatch.setattr(facts_table, "_load", facts_table._load.__wrapped__)
    assert facts_table._load() == ({}, None)
    assert facts_table.word_facts("n", "dog") == read_facts("n", "dog")
