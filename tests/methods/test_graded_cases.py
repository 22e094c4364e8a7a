"""The cases of tests/cases. With `-s`, the pass rates of the unseen ones are printed."""

import hashlib
from functools import cache
from pathlib import Path

import pytest

from semsim_prolog import compare_many
from semsim_prolog.lexicon.encoder import is_available

CASES = Path(__file__).parents[1] / "cases"
HYBRID = pytest.param("hybrid", marks=pytest.mark.skipif(not is_available(), reason="no extra"))
DEVELOPMENT = ("more_triples", "more_pairs", "reports", "verdicts", "everyday")
UNSEEN = [
    ("unseen_reports", "graded"),
    ("questions", "graded"),
    ("unseen_triples", "graded"),
    ("unseen_pairs", "graded"),
    ("unseen_triples", "hybrid"),
    ("unseen_pairs", "hybrid"),
]

EXPECTATIONS = {
    "identical": lambda result: result.score == 5 and result.verdict == "equivalent",
    "equivalent": lambda result: result.score >= 4 and not result.conflicts,
    "a_entails_b": lambda result: result.verdict == "a_entails_b",
    "not_equivalent": lambda result: result.verdict not in (None, "equivalent"),
    "unrelated": lambda result: result.score <= 1.5,
    "no_score": lambda result: result.score is None and result.status != "ok",
}

FOLLOWS = ("equivalent", "a_entails_b")
VERDICT_EXPECTATIONS = {
    "equivalent": lambda result: result.verdict == "equivalent",
    "contradiction": lambda result: result.verdict == "contradiction",
    "a_entails_b": lambda result: result.verdict in FOLLOWS,
    "only_a_entails_b": lambda result: result.verdict == "a_entails_b",
    "b_is_open": lambda result: result.verdict in ("b_entails_a", "related", "unrelated"),
    "both_open": lambda result: result.verdict in ("related", "unrelated"),
    "not_a_entails_b": lambda result: result.verdict not in (None, *FOLLOWS),
    "not_equivalent": lambda result: result.verdict not in (None, "equivalent"),
    "not_contradiction": lambda result: result.verdict not in (None, "contradiction"),
    "conflict": lambda result: bool(result.conflicts),
    "no_conflict": lambda result: result.verdict is not None and not result.conflicts,
}


def rows_of(name):
    return [
        line.split("\t") for line in (CASES / f"{name}.tsv").read_text("utf-8").splitlines()[1:]
    ]


@cache
def failures(name, method):
    rows = rows_of(name)
    if name.endswith("pairs"):
        results = compare_many([(a, b) for _, a, b in rows], method=method)
        passes = [EXPECTATIONS[row[0]](result) for row, result in zip(rows, results, strict=True)]
    elif not name.endswith("triples"):
        results = compare_many([row[1:3] for row in rows], method=method)
        passes = [
            VERDICT_EXPECTATIONS[row[3]](result) for row, result in zip(rows, results, strict=True)
        ]
    else:
        results = list(compare_many([(row[1], b) for row in rows for b in row[2:]], method=method))
        passes = [
            same.score > changed.score
            and not same.conflicts
            and row[0] in [conflict.kind for conflict in changed.conflicts]
            for row, same, changed in zip(rows, results[::2], results[1::2], strict=True)
        ]
    return [row for row, passed in zip(rows, passes, strict=True) if not passed]


@pytest.mark.parametrize("method", ["graded", HYBRID])
@pytest.mark.parametrize("name", ["triples", "pairs"])
def test_every_core_case_passes(name, method):
    assert failures(name, method) == []


def test_the_development_cases_that_fail_are_the_known_ones():
    failed = [row for name in DEVELOPMENT for row in failures(name, "graded")]
    assert sorted(row[1] for row in failed) == sorted(row[0] for row in rows_of("known_failures"))


@pytest.mark.parametrize(("name", "method"), UNSEEN)
def test_the_unseen_cases_that_fail_are_the_known_ones(name, method):
    if method == "hybrid" and not is_available():
        pytest.skip("no extra")
    total = len(rows_of(name))
    # By digest, so that neither the list nor a failure shows a row to whoever mends the rules.
    failed = [
        hashlib.sha256("\t".join(row).encode()).hexdigest()[:8] for row in failures(name, method)
    ]
    print(f"\n{method}, {name}: {total - len(failed)} of {total}")
    known = [row[2] for row in rows_of("unseen_failures") if row[:2] == [method, name]]
    assert sorted(failed) == sorted(known)
