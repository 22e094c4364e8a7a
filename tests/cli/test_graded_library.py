"""Plain swipl on an export gives what the Python package gives."""

import csv
import json
import os
import subprocess
from itertools import product
from pathlib import Path

import pytest
from click.testing import CliRunner

import semsim_prolog as sp
from semsim_prolog.cli.main import cli
from semsim_prolog.corpora import load_pairs
from semsim_prolog.logic import term
from semsim_prolog.prover.terms import write_term
from semsim_prolog.runtime.resources import PROLOG_DIR
from semsim_prolog.runtime.swipl import find_swipl
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.export import graded_facts

TESTS = Path(__file__).parent.parent
GLOSSARY = TESTS / "compatibility/stored/glossary-v1.csv"
AS_JSON = """
(exists_source(library(json)) -> use_module(library(json)) ; use_module(library(http/json))),
assertz((plain(T, L) :- compound(T), !, T =.. Parts, maplist(plain, Parts, L))),
assertz(plain(T, T)),
findall(Rows, ({}, findall(R, (graded_finding(A, B, F), plain(F, R)), Rows)), All),
json_write(current_output, All)
"""
CLAIMS = {
    "The verdict: from A to B": "a_to_b",
    "The verdict: from B to A": "b_to_a",
    "The verdict: the contradiction": "contradiction",
}
AWKWARD = [
    ("It is due on 03/04/2025.", "It is due on 4 March 2025."),
    ("😀 Zoë didn’t pay at least $1,200.", "Zoë paid 300 dollars."),
    ("The United Nations met.", "The UN met."),
]


def export(folder, pairs, *options):
    with (folder / "pairs.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([("a", "b"), *pairs])
    arguments = ["kb", folder / "pairs.csv", "--a=a", "--b=b", "--prefix=s", *options]
    result = CliRunner().invoke(cli, [*map(str, arguments), "-o", str(folder / "kb.pl")])
    assert result.exit_code == 0, result.output
    return folder / "kb.pl"


def plain_swipl(goal, kb, *, wordnet=False):
    swipl = find_swipl()
    cache = {} if wordnet else {"SEMSIM_CACHE": str(kb.parent / "no cache")}
    command = [swipl.executable, "-f", "none", "--on-warning=status", "-g", goal, "-t", "halt"]
    finished = subprocess.run(
        [*command, PROLOG_DIR / "semsim.pl", kb],
        env=os.environ | swipl.environment() | cache,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert (finished.returncode, finished.stderr) == (0, "")
    return finished.stdout


def in_prolog(pairs_goal, kb, **options):
    found = json.loads(plain_swipl(AS_JSON.format(pairs_goal), kb, **options))
    return [[rounded(finding) for finding in findings] for findings in found]


def rounded(finding):
    return [round(part, 4) if isinstance(part, float) else part for part in finding]


def as_findings(result):
    def span(place):
        return ["span", *place] if place else "none"

    return [
        ["verdict", result.verdict, result.details["verdict_reason"]],
        ["score", result.details["proof_score"]],
        ["coverage", *result.coverage],
        *(["conflict", kind, span(a), span(b), why] for kind, a, b, why in result.conflicts),
        *(
            ["obstacle", direction, kind, str(gap).lower(), span(a), span(b), why]
            for direction, kind, gap, a, b, why in result.obstacles
        ),
        *(["match", span(a), span(b), via] for a, b, via in result.matches),
        *(["only_a", span(place)] for place in result.only_a),
        *(["only_b", span(place)] for place in result.only_b),
        *(
            ["derivation", CLAIMS[title], line]
            for title, lines in result.trace[2:-1]
            for line in lines
        ),
        *(
            ["trace", side, line]
            for side, section in zip("ab", result.trace, strict=False)
            for line in section.lines
        ),
        ["axioms", "export"],
    ]


def as_step(found):
    _, rule, text, cells = found
    steps = []
    while cells:
        _, first, cells = cells
        steps.append(as_step(first))
    return sp.ProofStep(rule, text, tuple(steps))


def assert_agree(found, pairs, **knowledge):
    results = list(sp.compare_many(pairs, trace=True, jobs=1, **knowledge))
    for findings, result in zip(found, results, strict=True):
        flat = [each for each in findings if each[0] not in ("warning", "derivation_tree")]
        assert flat == as_findings(result)
        trees = {each[1]: as_step(each[2]) for each in findings if each[0] == "derivation_tree"}
        assert trees == result.derivation
        assert {each[1] for each in findings if each[0] == "warning"} == set(result.warnings)
    return results


def test_the_listed_pairs_of_a_large_export_agree_both_ways(tmp_path, monkeypatch):
    monkeypatch.setattr(graded_facts, "MOST_WORDS_FULLY_LINKED", 10)
    pairs = [*AWKWARD, *(pair[:2] for pair in load_pairs("sample", "test"))]
    with (TESTS / "cases/more_pairs.tsv").open(encoding="utf-8") as stream:
        rows = csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)
        pairs += [(row["a"], row["b"]) for row in rows][::2]
    pairs = [pair for pair in pairs if all(text_status(text) == "ok" for text in pair)]
    found = in_prolog("(pair(A,B,_) ; pair(B,A,_))", export(tmp_path, pairs))
    results = assert_agree(found, [*pairs, *((b, a) for a, b in pairs)])
    assert len({result.verdict for result in results}) == 6 and results[0].warnings


def test_every_two_sentences_of_a_small_export_agree(tmp_path):
    pairs = [pair[:2] for pair in load_pairs("sample", "train")[:6]]
    texts = dict.fromkeys(text for pair in pairs for text in pair)
    found = in_prolog("sentence(A,_), sentence(B,_)", export(tmp_path, pairs))
    assert_agree(found, list(product(texts, repeat=2)))


@pytest.mark.parametrize("stored", [True, False])
def test_a_glossary_and_rules_apply_whether_stored_or_loaded(tmp_path, stored):
    rules = tmp_path / "rules.pl"
    rules.write_text("v(fail,E) :- v(brick,E).\n")
    pairs = [
        ("The PSU failed.", "The power supply failed."),
        ("A component failed.", "The power supply failed."),
        ("The router bricked.", "The router failed."),
    ]
    kb = export(tmp_path, pairs, *(("--glossary", GLOSSARY, "--rules", rules) * stored))
    loading = (term("load_glossary", str(GLOSSARY)), term("load_rules", str(rules)))
    load = "true" if stored else ", ".join(map(write_term, loading))
    found = in_prolog(f"{load}, pair(A,B,_)", kb)
    results = assert_agree(found, pairs, glossary=GLOSSARY, rules=rules)
    assert [result.verdict for result in results] == ["equivalent", "b_entails_a", "a_entails_b"]


def test_the_explanation_has_the_words_of_compare(tmp_path):
    pair = "The angry tenant paid the landlord 500 dollars.", "The renter did not pay the landlord."
    printed = plain_swipl("graded_explain(s1, s2, [trace(true)])", export(tmp_path, [pair]))
    compared = CliRunner().invoke(cli, ["compare", *pair, "--trace"]).stdout
    assert printed.splitlines()[1:] == compared.split("\n\nThe score")[0].splitlines()[1:]


def test_an_unlisted_pair_of_a_large_export_says_where_its_axioms_come_from(tmp_path, monkeypatch):
    monkeypatch.setattr(graded_facts, "MOST_WORDS_FULLY_LINKED", 1)
    kb = export(tmp_path, [("A poodle barks.", "It rains."), ("A dog barks.", "")])
    (linked,), (unlinked,) = (in_prolog("A = s1, B = s3", kb, wordnet=has) for has in (True, False))
    assert linked[0][1] == "a_entails_b" and linked[-1] == ["axioms", "wordnet"]
    assert unlinked[0][1] == "related" and "WordNet is not installed" in unlinked[-1][1]
    (unread,) = in_prolog("A = s3, B = s4", kb)
    assert unread[0][1] == "unrelated" and unread[-1][1].startswith("B: The text was not read")


def test_a_users_control_characters_are_not_printed(tmp_path):
    kb = export(tmp_path, [("It costs 5 \x1b dollars.", "It costs 5 dollars.")])
    goal = "graded_finding(s1, s2, match(span(Text,_,_),_,_)), sub_atom(Text,_,_,_,'\\e')"
    printed = plain_swipl(f"once(({goal})), graded_explain(s1, s2)", kb)
    assert "dollars" in printed and "\x1b" not in printed


def test_obstacles_and_signatures_reach_plain_swipl(tmp_path):
    rules = tmp_path / "words.pl"
    rules.write_text("modifier(shell, privative).\n")
    kb = export(tmp_path, [("The firm owns a shell company.", "The firm owns a company.")])
    ask = "forall(graded_finding(s1, s2, obstacle(D, K, G, A, B, _)), (print([D, K, G, A, B]), nl))"
    before, after = plain_swipl(f"{ask}, writeln(-), load_rules('{rules}'), {ask}", kb).split("-\n")
    assert before == '[b_to_a,word,true,span("shell",16,21),none]\n'
    assert after.splitlines()[0] == (
        '[a_to_b,not_asserted,false,span("company",22,29),span("company",16,23)]'
    )
