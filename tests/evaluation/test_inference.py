import json
import zlib
from dataclasses import replace

import pytest

from semsim_prolog.corpora import CORPORA
from semsim_prolog.corpora.registry import Split
from semsim_prolog.errors import CorpusError
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.experiments import EXPERIMENTS
from semsim_prolog.evaluation.inference import (
    INFERENCE_SETS,
    Item,
    experiment,
    fixed_sample,
    inference_items,
    readers,
)
from semsim_prolog.evaluation.one_method import judge_on_corpora
from semsim_prolog.methods.protocol import Settings

FRACAS = b"""<problems><comment class="section"> 2 PLURALS </comment>
<problem fracas_answer="no"><p> No cat
 sat. </p><h> A cat sat. </h></problem>
<problem fracas_answer="undef"><p>A.</p><h>B.</h></problem>
<problem fracas_answer="unknown"><p>A.</p><p>B.</p><h>C.</h></problem></problems>"""


@pytest.fixture
def as_mnli(tmp_path, monkeypatch):
    """Put rows of premise, hypothesis and label in the place of MNLI."""

    def install(rows):
        path = tmp_path / "rows.jsonl"
        path.write_text("\n".join(json.dumps(Item(*row)._asdict()) for row in rows))
        odd = sum(zlib.crc32(premise.encode()) % 2 for premise, *_ in rows)
        splits = {"dev": Split(len(rows) - odd, (str(path),)), "test": Split(odd, (str(path),))}
        monkeypatch.setitem(CORPORA, "mnli", replace(CORPORA["mnli"], source=None, splits=splits))
        return path

    return install


def test_every_set_is_a_corpus_that_the_experiment_reports_on():
    assert set(INFERENCE_SETS) <= set(EXPERIMENTS["inference"].corpora) <= set(CORPORA)


def test_hans_gets_its_stops_and_zero_is_entailment():
    items = list(readers.read_hans(b"A ran\tB ran\t0\n" * 11000 + b"C ran\tD ran\t1\n"))
    assert items[0] == Item("A ran.", "B ran.", "entailment", "overlap-1")
    assert items[-1] == Item("C ran.", "D ran.", "not_entailment", "subsequence-2")


def test_fracas_is_parted_by_its_number_of_premises():
    single, several = (list(readers.read_fracas(FRACAS, several_premises=s)) for s in (False, True))
    assert single == [Item("No cat sat.", "A cat sat.", "contradiction", "plurals")]
    assert several == [Item("A. B.", "C.", "neutral", "plurals")]


def test_a_byte_order_mark_and_a_lone_quote_lose_no_row():
    content = '\ufeffPremise\tHypothesis\tLabel\r\n"A\tB\tneutral\r\nC\tD\tentailment\r\n'.encode()
    assert [item.premise for item in readers.read_conjnli(content)] == ['"A', "C"]


def test_a_rating_of_exactly_two_thirds_is_neutral():
    content = (
        b"sentence\tneg_sentence\tcomplement\tturker_pos_ratings\tturker_neg_ratings\tsignature\n"
        b"P\tN\tC\t1.0,1.0,0.0\t-1.0,-1.0,-1.0\to/o\nP\tN\tC\t1.0,1.0,1.0\t-2.0,0.0,0.0\t+/o\n"
    )
    labels = [item.label for item in readers.read_veridicality(content)]
    assert labels == ["neutral", "contradiction", "entailment", "neutral"]


def test_the_halves_follow_the_premise_and_are_counted(as_mnli):
    path = as_mnli([(premise, "H", "neutral") for premise in "abcdefg"])
    assert [item.premise for item in inference_items("mnli", "dev")] == ["d", "e", "f", "g"]
    assert [item.premise for item in inference_items("mnli", "test")] == ["a", "b", "c"]
    path.write_text(path.read_text().split("\n")[0])
    with pytest.raises(CorpusError, match="gave 1 items instead of 3"):
        inference_items("mnli", "test")


def test_a_sample_does_not_depend_on_the_order():
    items = [Item(str(number), "H", "neutral") for number in range(50)]
    assert fixed_sample(items, 5) == fixed_sample(items[::-1], 9)[:5] != items[:5]


def test_the_tables_count_right_and_wrong_verdicts(as_mnli, tmp_path):
    premise = "A dog is barking."
    as_mnli(
        [
            (premise, "An animal is barking.", "entailment"),
            (premise, "A dog is not barking.", "entailment"),
            (premise, "No dog is barking.", "contradiction"),
            (premise, "A woman is cooking.", "neutral"),
        ]
    )
    accuracy, conflicts, *assisted = experiment.run(Context(tmp_path, only=["mnli"]), "dev")
    _, pairs, two_way, *figures = accuracy.rows[0]
    assert (pairs, two_way.value, figures) == (4, 0.75, [0.75, 1.0, 0.5, 0.5, 1.0])
    assert conflicts.rows == [["MNLI dev", 2, 0.5, 0.5, "negation 1"]]
    if assisted:
        _, _, *figures, proved, phrases, whole = assisted[-1].rows[0]
        assert ([each.value for each in figures], proved, phrases, whole) == ([0.75] * 3, 1, 0, 0)


def test_one_method_is_judged_by_its_verdict_or_refused(as_mnli, tmp_path):
    as_mnli([("The dog is barking.", "The dog is not barking.", "contradiction")])
    [table] = judge_on_corpora(Settings(), ["mnli"], Context(tmp_path))
    assert (table.name, table.rows[0][3]) == ("inference-graded-test", 1.0)
    with pytest.raises(CorpusError, match="needs a verdict, and lft-full gives none"):
        list(judge_on_corpora(Settings("lft-full"), ["mnli"], Context(tmp_path)))
