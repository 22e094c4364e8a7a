"""The graded experiments, with small corpora of our own standing in for the public ones."""

import csv
import math
from collections import Counter

import numpy as np
import pytest

import semsim_prolog as sp
from semsim_prolog.corpora import LabelledPair, load_pairs
from semsim_prolog.errors import CorpusError, SetupError
from semsim_prolog.evaluation import parses
from semsim_prolog.evaluation.context import Context
from semsim_prolog.evaluation.experiments import EXPERIMENTS
from semsim_prolog.evaluation.graded import alignment, measurements
from semsim_prolog.evaluation.graded.ablations import subsets
from semsim_prolog.evaluation.graded.choices import choice_credit
from semsim_prolog.evaluation.graded.chunk_alignments import load_alignments, read_alignments
from semsim_prolog.evaluation.graded.genres import without
from semsim_prolog.evaluation.graded.refitting import Variant, refit
from semsim_prolog.evaluation.graded.splits import Benchmark
from semsim_prolog.evaluation.runner import run_experiments
from semsim_prolog.evaluation.shipped import RECIPES, build_shipped, recipe_examples
from semsim_prolog.lexicon.encoder import is_available, sentence_encoder
from semsim_prolog.methods.graded.inputs import GRADED_INPUTS, HYBRID_INPUTS, PROOF_INPUTS
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.tasks.train import metrics

METHODS = ["graded", "hybrid"] if is_available() else ["graded"]
TRAIN, TEST = load_pairs("sample", "train"), load_pairs("sample", "test")
# The verdict is right on all but the last, whose label is wrong on purpose.
ENTAILMENT = [
    LabelledPair("A poodle is barking.", "A dog is barking.", 4.0, "entailment"),
    LabelledPair("A dog is barking.", "A poodle is barking.", 4.0, "neutral"),
    LabelledPair("A man is singing.", "A man is not singing.", 3.0, "contradiction"),
    LabelledPair("A boy is swimming.", "The market fell.", 1.0, "neutral"),
    LabelledPair("A girl eats an apple.", "An apple is eaten by a girl.", 5.0, "neutral"),
]
CHOICES = [
    LabelledPair("The cat is asleep.", text, float(text == "The cat is not awake."))
    for text in ("The cat is awake.", "The cat is not awake.", "The cat is not asleep.")
]
ALIGNED = """<sentence id="1" status="">
// The poodle barks & bites
// A dog barks
<source>
1 The :
2 poodle :
3 barks :
4 & :
5 bites :
</source>
<translation>
1 A :
2 dog :
3 barks :
</translation>
<alignment>
1 2 <==> 1 2 // SPE1 // 4 // The poodle <==> A dog
3 <==> 3 // EQUI // 5 // barks <==> barks
4 5 <==> 0 // NOALI // NIL // & bites <==> -not aligned-
</alignment>
</sentence>
"""


def yes_or_no(pairs):
    return [pair._replace(gold=float(pair.gold >= 3)) for pair in pairs]


def as_sts3k(pairs):
    return [
        pair._replace(gold=pair.gold / 5, genre="", part=("ordinary", "adversarial")[at % 2])
        for at, pair in enumerate(pairs)
    ]


CORPORA = {
    ("stsb", "train"): TRAIN[:50],
    ("stsb", "dev"): [pair._replace(genre=TRAIN[0].genre) for pair in TEST[:10]],
    ("stsb", "test"): [*TEST, TRAIN[0]],
    ("sts3k", "dev"): as_sts3k(TRAIN[50:60]),
    ("sts3k", "test"): as_sts3k(TEST[:20]),
    ("sick", "train"): ENTAILMENT[:4] * 3
    + [pair._replace(gold=2.0, label="neutral", genre="") for pair in TRAIN[60:70]],
    ("sick", "test"): ENTAILMENT,
    ("semantoneg", "test"): CHOICES,
    ("msrp", "train"): yes_or_no(TRAIN[40:]),
    ("msrp", "test"): yes_or_no([*TEST, *(p._replace(a=p.b.upper(), b=p.a) for p in TRAIN[:3])]),
    ("rte3", "dev"): yes_or_no(TRAIN[60:]),
    ("rte3", "test"): [
        pair._replace(gold=float(pair.label == "entailment")) for pair in ENTAILMENT
    ],
}


class SmallCorpora(Context):
    def pairs(self, corpus, split):
        return CORPORA.get((corpus, split))

    def file(self, corpus, file):
        self.path("aligned.wa").write_text(ALIGNED)
        return self.path("aligned.wa")


@pytest.fixture(scope="module", autouse=True)
def quick(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parses, "cache_dir", lambda: cache)
        patch.setattr(metrics, "RESAMPLES", 20)
        patch.setattr(alignment, "load_alignments", lambda *_: list(read_alignments(ALIGNED)))
        yield


def tables_of(context, *names):
    return {table.name: table.to_json() for table in run_experiments(names, context)}


@pytest.fixture(scope="module")
def ran(quick, tmp_path_factory):
    context, proved, prove = (
        SmallCorpora(tmp_path_factory.mktemp("results")),
        Counter(),
        Graded.proofs,
    )

    def counting(self, pairs):
        proved.update((a.text, b.text) for a, b in pairs)
        return prove(self, pairs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Graded, "proofs", counting)
        tables = tables_of(context, *(name for name in EXPERIMENTS if name.startswith("graded")))
    return tables, context, proved


def rows(ran, table, key):
    return {row[key]: row for row in ran[0][table]["rows"]}


def written(ran, name):
    with (ran[1].output / f"predictions/{name}.csv").open(encoding="utf-8") as stream:
        return {name: values for name, *values in zip(*csv.reader(stream), strict=True)}


def test_each_pair_is_proved_once_in_a_run(ran):
    assert set(ran[2].values()) == {1}


@pytest.mark.parametrize("method", METHODS)
def test_the_figures_are_those_of_the_scores_that_users_get(ran, method):
    pairs = CORPORA["stsb", "test"]
    scores = [r.score for r in sp.compare_many([p[:2] for p in pairs], method=method, jobs=1)]
    assert [*map(float, written(ran, "shipped-stsb")[method])] == pytest.approx(scores, abs=1e-4)
    figure = rows(ran, "graded-stsb", "System")[method]["Pearson"]
    expected = metrics.pearson(scores, [pair.gold for pair in pairs])
    assert figure["value"] == pytest.approx(expected, abs=1e-4) and "p_value" in figure
    assert method in ran[1].settings_used


@pytest.mark.skipif(not is_available(), reason="needs the hybrid extra")
def test_the_peer_is_the_encoders_plain_cosine(ran):
    expected = sentence_encoder().cosines([pair[:2] for pair in CORPORA["stsb", "test"]])
    assert [*map(float, written(ran, "shipped-stsb")["MiniLM"])] == pytest.approx(
        expected, abs=1e-4
    )


def test_sts3k_has_its_parts_and_says_who_saw_dev(ran):
    sizes = {name: row["Pairs"] for name, row in rows(ran, "graded-sts3k", "Data").items()}
    assert sizes == {"STS3k": 20, "STS3k ordinary": 10, "STS3k adversarial": 10}
    scores = [*map(float, written(ran, "shipped-sts3k")["TF-IDF"])]
    expected = metrics.pearson(scores[1::2], [pair.gold for pair in TEST[1:20:2]])
    table = ran[0]["graded-sts3k"]
    row = next(row for row in table["rows"] if row["Data"] == "STS3k adversarial")
    assert row["Pearson"]["value"] == pytest.approx(expected, abs=1e-4)
    assert "the peers saw none" in table["notes"][-1]


def test_the_verdict_as_entailment(ran):
    found = rows(ran, "graded-sick-verdict", "Label")
    assert (found["entailment"]["Precision"], found["entailment"]["Recall"]) == (0.5, 1)
    assert found["either of those"]["Precision"] == pytest.approx(2 / 3)
    assert found["all"]["Accuracy"]["value"] == 0.8
    assert rows(ran, "graded-rte3", "System")["verdict"]["Accuracy"]["value"] == 0.8


def test_seen_pairs_set_no_threshold_and_are_not_judged(ran):
    assert ran[0]["graded-msrp"]["title"].endswith(" 60 pairs")
    assert "leaves out 3 pairs" in ran[0]["graded-msrp"]["notes"][-1]
    unseen = yes_or_no(TRAIN[60:])
    scores = [result.score for result in sp.compare_many([p[:2] for p in unseen], jobs=1)]
    expected = metrics.best_threshold(scores, [pair.gold for pair in unseen])
    threshold = rows(ran, "graded-msrp", "System")["graded"]["Threshold"]
    assert threshold == pytest.approx(expected, abs=1e-4)


def test_overlap_is_counted_against_both_kinds_of_training_data(ran):
    found = rows(ran, "graded-overlap", "Test split")
    assert (found["MSRP"]["Shipped: pair"], found["MSRP"]["Own: pair"]) == (3, 0)
    assert (found["SICK"]["Own: pair"], found["SemAntoNeg"]["Own: pair"]) == (4, None)


def test_a_choice_is_right_when_the_paraphrase_is_best_and_ties_share_the_point(ran):
    scores = np.array([1, 2, 0, 2, 2, 0, 3, 2, 0, 1, 1, 1.0])
    assert choice_credit(scores, CHOICES * 4).tolist() == [1, 1 / 2, 0, 1 / 3]
    found = rows(ran, "graded-semantoneg", "System")
    assert (found["graded"]["Accuracy"]["value"], found["TF-IDF"]["Accuracy"]["value"]) == (1, 0)


def test_ablations_take_away_what_they_name(ran):
    chosen = subsets(HYBRID_INPUTS)
    assert chosen["without sentence encoder"] == list(GRADED_INPUTS)
    assert set(HYBRID_INPUTS) - set(chosen["without the proof"]) == set(PROOF_INPUTS)
    graded = [row for row in ran[0]["graded-ablations"]["rows"] if row["Model"] == "graded"]
    assert [row["Inputs"] for row in graded] == list(subsets(GRADED_INPUTS))
    assert graded[0]["STS-B"] != graded[1]["STS-B"]


def test_a_refit_with_everything_is_the_recipes_model_and_weighs_sts3k(ran):
    examples = recipe_examples(ran[1], "graded")
    weight = RECIPES["graded"].importance["sts3k"]
    assert Counter(each.importance for each in examples) == {1: 50, weight: 10}
    plain = [each._replace(importance=1) for each in examples]
    weighed, even = refit(ran[1], [Variant(GRADED_INPUTS, each) for each in (examples, plain)])
    built = build_shipped("graded", ran[1]).parameters
    assert weighed.model.regressor.to_json() == built != even.model.regressor.to_json()


def test_a_genre_is_left_out_of_training_and_no_test_split_is_read(ran, monkeypatch):
    examples = recipe_examples(ran[1], "graded")
    kept = without(Benchmark("stsb", "", TRAIN[:1]), examples)
    assert {each.pair.genre for each in set(examples) - set(kept)} == {TRAIN[0].genre}
    assert TRAIN[0].genre not in {each.pair.genre for each in kept}
    for key in [key for key in CORPORA if key[1] == "test"]:
        monkeypatch.delitem(CORPORA, key)
    assert tables_of(ran[1], "graded-genres")["graded-genres"] == ran[0]["graded-genres"]


def test_matches_find_an_alignment_that_lemmas_miss(ran):
    found = rows(ran, "graded-alignment", "System")
    assert [(row["Precision"], row["Recall"]) for row in found.values()] == [
        (1, 0.5),
        (1, 0.5),
        (1, 1),
    ]


def test_a_link_across_chunks_is_wrong():
    ((a, b, chunks),) = read_alignments(ALIGNED)
    assert (a, b, len(chunks)) == ("The poodle barks & bites", "A dog barks", 2)
    poodle, bites, dog = ({at} for at in (a.index("poodle"), a.index("bites"), b.index("dog")))
    assert alignment.link_quality([[(poodle, dog), (bites, dog)]], [chunks]) == [2, 0.5, 0.5, 0.5]
    assert math.isnan(alignment.link_quality([[]], [chunks])[1])


def test_too_few_alignments_are_refused(tmp_path):
    with pytest.raises(CorpusError, match="gave 2 pairs instead of 750"):
        load_alignments(SmallCorpora(tmp_path), "test")


def test_own_split_models_never_see_the_test_answers(ran, monkeypatch, tmp_path):
    flipped = [pair._replace(gold=1 - pair.gold) for pair in CORPORA["msrp", "test"]]
    monkeypatch.setitem(CORPORA, ("msrp", "test"), flipped)
    context = SmallCorpora(tmp_path, ["msrp"], shared=ran[1].shared)
    (after,) = tables_of(context, "graded-own-split")["graded-own-split"]["rows"]
    before = rows(ran, "graded-own-split", "Corpus")["MSRP"]["graded"]["value"]
    assert before > 0.6 and after["graded"]["value"] == pytest.approx(1 - before, abs=1e-5)


def test_a_proof_that_was_given_up_still_gives_a_full_row(ran, monkeypatch):
    (proved,) = measurements.Measurements.of(ran[1]).measure(TEST[:1])
    monkeypatch.setattr(Graded, "proofs", lambda self, pairs: [None] * len(pairs))
    (given_up,) = measurements.Measurements(SmallCorpora()).measure(TEST[:1])
    assert (given_up.inputs.shape, given_up.verdict) == (proved.inputs.shape, "")


def test_without_their_training_data_the_models_are_still_judged(monkeypatch, tmp_path):
    monkeypatch.delitem(CORPORA, ("stsb", "train"))
    monkeypatch.setitem(CORPORA, ("sample", "test"), TEST[:20])
    context = SmallCorpora(tmp_path, ["sick", "sample"])
    tables = tables_of(context, "graded")
    assert "Without STS-B train, pairs" in tables["graded-sick"]["notes"][-1]
    assert "model-labelled" in tables["graded-sample"]["notes"][-1]


def test_without_the_encoder_the_rest_goes_on(monkeypatch, tmp_path):
    load = measurements.method_named

    def without_hybrid(name):
        if name == "hybrid":
            raise SetupError("Install the `hybrid` extra.")
        return load(name)

    monkeypatch.setattr(measurements, "method_named", without_hybrid)
    context = SmallCorpora(tmp_path, ["sts3k"])
    table = tables_of(context, "graded")["graded-sts3k"]
    assert {row["System"] for row in table["rows"]} == {"TF-IDF", "graded"}
    assert context.skipped == {"hybrid and MiniLM": "Install the `hybrid` extra."}
