import csv
import json
import os
import re
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from click.testing import CliRunner

from semsim_prolog.cli.main import cli
from semsim_prolog.corpora import load_pairs
from semsim_prolog.logic import MODES, RELATIONS
from semsim_prolog.prover.checking import check_proofs
from semsim_prolog.prover.paper.explained import prove_forms
from semsim_prolog.runtime.resources import DATA_DIR, PROLOG_DIR
from semsim_prolog.runtime.swipl import find_swipl
from semsim_prolog.semantics.reader import read_texts

TESTS = Path(__file__).parent.parent
FIXTURES = TESTS / "compatibility/stored"
EXAMPLES = DATA_DIR / "examples.pl"


def run(*arguments, **more):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False, **more)


def export(source, target, *options, **more):
    result = run("kb", source, "-o", target, *options, **more)
    assert result.exit_code == 0, result.stderr
    return target


def answers(goal, *arguments):
    result = run("query", *arguments, "--goal", goal, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def write_table(path, rows):
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)
    return path


def plain_swipl(goal, *files, **environment):
    swipl = find_swipl()
    command = [swipl.executable, "-f", "none", "--on-warning=status", "-g", goal, "-t", "halt"]
    finished = subprocess.run(
        [*command, PROLOG_DIR / "semsim.pl", *files],
        env=os.environ | swipl.environment() | environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert (finished.returncode, finished.stderr) == (0, "")
    return finished.stdout


def test_plain_swipl_gives_pythons_proofs_and_the_checker_accepts_them(tmp_path):
    pairs = [pair[:2] for pair in load_pairs("sample", "test")[::4]]
    with (TESTS / "cases" / "more_pairs.tsv").open(encoding="utf-8") as stream:
        rows = csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE)
        scored = (row for row in rows if row["expect"] != "no_score")
        pairs += [(row["a"], row["b"]) for row in islice(scored, 0, None, 6)]
    kb = export(write_table(tmp_path / "pairs.csv", [("a", "b"), *pairs]), tmp_path / "kb.pl")
    forms = read_texts(text for pair in pairs for text in pair)
    form_pairs = list(zip(forms[::2], forms[1::2], strict=True))

    goal = "forall((pair(A,B,_), member(M,[basic,semrels,full])), explain(A,B,[mode(M)]))"
    printed = plain_swipl(goal, kb, SEMSIM_CACHE=str(tmp_path / "no cache"))
    expected = [line for pair in form_pairs for m in MODES for line in prove_forms(*pair, m).lines]
    assert printed.splitlines() == expected
    assert check_proofs(form_pairs) == [["accepted"] * 12] * len(pairs)


def test_prolog_and_python_agree_on_the_relations():
    assert tuple(row["R"] for row in answers("semsim_literal:relation(R)")) == RELATIONS


def test_any_text_survives_and_never_runs(tmp_path):
    folder = tmp_path / "l'été à deux"
    folder.mkdir()
    texts = [
        '"). :- halt(3). x("',
        "It's 100% \\ fine.\nend_of_file.\n/* 😀 naïve \u2028 ~w \x07",
        "dynamic table is mod",
        "???",
        "word " * 600,
    ]
    table = write_table(folder / "t.csv", [("id", "text"), *enumerate(texts)])
    kb = export(table, folder / "kb.pl", "--column", "text")
    assert [row["T"] for row in answers("sentence(_,T)", kb)] == texts
    assert answers("unread(_,Why)", kb) == [{"Why": "empty"}, {"Why": "too_long"}]
    in_c_locale = subprocess.run(
        [
            Path(sys.executable).parent / "semsim-prolog",
            "query",
            kb,
            "--goal",
            "fact(_,full,m(naïve,_));X=é",
        ],
        env=os.environ | {"LC_ALL": "C"},
        capture_output=True,
        encoding="utf-8",
    )
    assert in_c_locale.stdout.split()[-1] == "é"


def test_exports_load_together_and_get_chains_between_them(tmp_path):
    kbs = []
    for folder, text in (("one", "A poodle barks."), ("two", "A dog barks.")):
        (tmp_path / folder).mkdir()
        kbs.append(export("-", tmp_path / folder / "kb.pl", input=text + "\n"))
    goal = 'sentence(A,"A poodle barks."), sentence(B,"A dog barks."), prove(A,B,proof(_,[_S|_],W))'
    [found] = answers(goal + ", arg(3,_S,Via)", *kbs)
    assert found["A"] != found["B"]
    assert (found["Via"], found["W"]) == ("chain(n(poodle,x1),[hypernym])", [])
    warned = plain_swipl(goal + ", print(W)", *kbs, SEMSIM_CACHE=str(tmp_path / "no cache"))
    assert warned == "[no_wordnet]"


@pytest.mark.parametrize(
    ("content", "texts", "golds"),
    [
        ("Dogs bark, cats purr.\nBirds sing.\n", 2, []),
        ("id,text\n1,Dogs bark loudly.\n2,Dogs bark loudly.\n", 1, []),
        ("a;b;Gold\nDogs bark.;Cats purr.;1,5\nDogs bark.;Birds sing.;\n", 3, [1.5, "none"]),
    ],
)
def test_the_kind_of_file_is_worked_out(tmp_path, content, texts, golds):
    kb = export("-", tmp_path / "kb.pl", input=content)
    goal = "aggregate_all(count, sentence(_,_), Texts), findall(_G, pair(_,_,_G), Golds)"
    assert answers(goal, kb) == [{"Texts": texts, "Golds": golds}]


def test_a_named_corpus(tmp_path):
    kb = export("sample", tmp_path / "kb.pl", "--split", "test")
    assert [x["G"] for x in answers("pair(_,_,G)", kb)] == [
        pair.gold for pair in load_pairs("sample", "test")
    ]


def test_the_examples_have_todays_forms():
    written = run("kb", DATA_DIR / "example_sentences.txt", "--prefix", "s").stdout
    remedy = "Run `semsim-prolog kb data/example_sentences.txt --prefix s -o data/examples.pl`."
    forms = re.compile(r"^(?:sentence|lft)\(.*", re.MULTILINE)
    assert forms.findall(written) == forms.findall(EXAMPLES.read_text(encoding="utf-8")) != [], (
        remedy
    )


def test_query_takes_knowledge_and_keeps_printing_out_of_json():
    knowledge = ("--glossary", FIXTURES / "glossary-v1.csv", "--rules", FIXTURES / "rules-v1.pl")
    goal = "explain(s11,s12), similarity(s11,s12,A), similarity(s13,s14,B)."
    assert answers(goal, EXAMPLES, *knowledge) == [{"A": 1, "B": 1}]


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (("--goal", "fail"), "false.\n"),
        (("--goal", "?- _X = 1."), "true.\n"),
        (("--goal", "between(9,inf,N), Y = f(_)", "--limit", 2), "N   Y\n9   f(_)\n10  f(_)\n"),
        (("--print-path",), f"{PROLOG_DIR}\n"),
    ],
)
def test_what_query_prints(arguments, printed):
    result = run("query", *arguments)
    assert (result.exit_code, result.stdout) == (0, printed)


def test_the_top_level_has_everything_loaded():
    finished = subprocess.run(
        [Path(sys.executable).parent / "semsim-prolog", "query", EXAMPLES],
        input="similarity(s1, s2, Score).\n",
        capture_output=True,
        encoding="utf-8",
    )
    assert "Score = 1.0." in finished.stdout


@pytest.mark.parametrize(
    ("content", "goal", "message"),
    [
        ("", "nope(X)", "There is no predicate nope/1"),
        ("", "fact(", "Syntax error"),
        ("", "true. fail.", "more than one goal"),
        ("", "set_prolog_flag(stack_limit, 9000000), between(1, inf, X)", "give --limit"),
        ("", " ", "The goal is empty"),
        ("", "prove(s1, s2, _)", "No loaded knowledge base has a sentence s1"),
        ("kb_export(s, 4).", "true", "too new"),
        ('sentence(s1, "cut sho', "true", "Cannot load"),
    ],
)
def test_a_failed_query_is_one_message(tmp_path, content, goal, message):
    (tmp_path / "kb.pl").write_text(content)
    result = run("query", tmp_path / "kb.pl", "--goal", goal)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: ")
    assert message in result.stderr


def test_kb_refuses_what_it_cannot_do(tmp_path):
    source = tmp_path / "s.txt"
    source.write_text("Dogs bark.\n")
    assert run("kb", source, "-o", source).exit_code == 1
    assert source.read_text() == "Dogs bark.\n"
    assert run("kb", source, "--prefix", "X'").exit_code == 2
    assert "no corpus or file" in run("kb", tmp_path / "missing.txt").stderr
    assert "Its splits are" in run("kb", "sample", "--split", "nope").stderr
