import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.errors import InputError
from semsim_prolog.tables.gold import LabelledFile
from semsim_prolog.tasks.train.folds import cross_validate, grouped_folds
from semsim_prolog.tasks.train.labelled import prepare_labelled
from semsim_prolog.tasks.train.quality import Scored, quality_table


def prepared(gold, pairs=None, scale=None, pass_mark=None, tell=lambda note: None):
    pairs = pairs or [(f"first {row}", f"second {row}") for row in range(len(gold))]
    file = LabelledFile(pairs, list(gold), list(range(2, len(gold) + 2)), [])
    return prepare_labelled("marks.csv", file, scale, pass_mark, tell)


@given(st.lists(st.integers(0, 15), min_size=2).filter(lambda groups: len(set(groups)) > 1))
def test_folds_hold_out_each_row_once_and_keep_groups_whole(groups):
    folds = grouped_folds(groups)
    assert sorted(np.concatenate(folds)) == list(range(len(groups)))
    assert sum(len({groups[row] for row in fold}) for fold in folds) == len(set(groups))


def test_a_fold_is_predicted_without_being_seen():
    def seen_or_negated(features, gold, unseen):
        return np.where(np.isin(unseen[:, 0], gold), 1000, -unseen[:, 0])

    gold = np.arange(30.0)
    predicted = cross_validate(seen_or_negated, gold[:, None], gold, grouped_folds(range(30)))
    assert predicted.tolist() == (-gold).tolist()


def test_pairs_that_share_a_sentence_on_either_side_stay_together():
    pairs = [("a", "b"), ("c", "b"), ("d", "c"), *((f"p{n}", f"q{n}") for n in range(9))]
    groups = prepared(range(12), pairs).groups()
    assert groups[0] == groups[1] == groups[2] and len(set(groups)) == 10


def test_an_answer_common_to_all_questions_does_not_join_them():
    pairs = [(text, f"reference {n}") for n in range(6) for text in ("No idea.", f"x{n}", f"y{n}")]
    assert list(prepared(range(18), pairs).groups()) == [reference for _, reference in pairs]


def test_answers_to_a_single_reference_can_still_be_split():
    assert len(set(prepared(range(12), [("a", f"b{n}") for n in range(12)]).groups())) == 12


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"gold": range(9)}, "9 different pairs"),
        ({"gold": range(20), "pairs": [("a", "b"), ("b", "a")] * 10}, "1 different"),
        ({"gold": [3] * 20}, "Every gold value in marks.csv is 3"),
        ({"gold": range(20), "scale": (0, 10)}, "line 13: the gold value 11"),
        ({"gold": range(20), "scale": (20, 0)}, "lower end first"),
        ({"gold": range(20), "scale": (0, float("nan"))}, "cannot run"),
        ({"gold": [*range(20), 1e308]}, "cannot run"),
        ({"gold": range(20), "pass_mark": 0}, "does not divide"),
    ],
)
def test_labels_that_teach_nothing_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        prepared(**arguments)


@pytest.mark.parametrize(
    ("gold", "warning"),
    [([0, 1] * 20, "40 pairs are too few"), ([0] * 290 + [1] * 10, "only 10"), ([0, 1] * 100, "")],
)
def test_thin_data_gets_a_warning(gold, warning):
    told = []
    prepared(gold, tell=told.append)
    assert [warning in note for note in told] == [True] * bool(warning)


def test_rows_that_cannot_be_scored_are_counted():
    told = []
    data = prepared(range(12), [("", "b"), *(("a", f"b{n}") for n in range(11))], tell=told.append)
    assert told[0] == "Rows left out as empty: 1, the first on line 2."
    assert data.gold.tolist() == list(range(1, 12))


def test_accuracy_is_not_flattered_by_choosing_the_threshold():
    data = prepared([0, 1] * 10)
    noise = np.random.default_rng(0).random(20)
    (chosen,) = quality_table(data, [Scored("noise", noise)]).to_json()["rows"]
    (fixed,) = quality_table(data, [Scored("noise", noise, chosen["Threshold"])]).to_json()["rows"]
    assert chosen["Accuracy"]["value"] < fixed["Accuracy"]["value"]
