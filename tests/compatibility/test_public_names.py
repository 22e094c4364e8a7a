"""The names that users' programs rely on. A release may add to them, but never take one away."""

import ast
import dataclasses
import inspect
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

import semsim_prolog as sp
from semsim_prolog.cli.main import COMMANDS, cli
from semsim_prolog.corpora import CORPORA
from semsim_prolog.evaluation.experiments import EXPERIMENTS
from semsim_prolog.logic import MODES, RELATIONS
from semsim_prolog.methods.registry import DEFAULT_METHOD, METHODS
from semsim_prolog.results import CONFLICT_KINDS, VERDICTS
from semsim_prolog.tables.destination import FORMATS

CALLS = {
    "compare": "a b * method model glossary rules inference_model trace",
    "compare_many": "pairs * method model glossary rules inference_model trace jobs",
    "check": "text sources question * min_support method glossary rules inference_model",
    "check_many": "cases * min_support method glossary rules inference_model jobs",
    "diff": "old new * method glossary rules inference_model",
    "duties": "document party",
    "clashes": "document against * method glossary rules inference_model jobs",
    "write_rules": "assumptions",
    "prove": "a b * mode cascade glossary rules",
    "logic_form": "text",
    "logic_forms": "texts",
    "parse_logic_form": "literals * correcting",
    "write_logic_form": "form",
    "explain": "outcome",
    "to_html": "outcome",
    "match": "texts against * top min_score conflicts candidates method model glossary rules jobs",
    "Index": "texts * method model glossary rules inference_model jobs",
    "PairFeatures": "method * glossary rules",
}
VALUES = {
    "Result": "a b method score status verdict coverage conflicts matches only_a only_b warnings "
    "details forms trace obstacles basis assumptions derivation arithmetic to_json",
    "ProofStep": "rule text steps",
    "Assumption": "a b confidence relation",
    "Diff": "status changes changes_meaning counts renamed renumbered warnings to_json "
    "for_party by_significance",
    "Change": "kind old new reason significance moved basis conflicts assumptions only_old "
    "only_new term used_in effects parties to_json",
    "Effect": "party effect",
    "Duty": "party force action conditions exceptions deadline statement wording is_choice to_json",
    "Finding": "kind a b reason result",
    "Check": "status verdict support supported_share claims skipped warnings to_json",
    "Claim": "is_doubtful is_open "
    "claim statement verdict basis support evidence conflicts assumptions missing "
    "disputed_by derivation citations citation_bounds",
    "Hit": "id text result rank",
    "Coverage": "a_by_b b_by_a",
    "Conflict": "kind a b reason",
    "Obstacle": "direction kind gap a b reason",
    "Match": "a b via",
    "Span": "text start end",
    "Section": "title lines",
    "LogicForm": "text literals warnings concepts",
    "Literal": "kind name args span rule",
    "Proof": "a b mode cascade score a_to_b b_to_a warnings to_json",
    "Refutation": "facts goal steps kept total score warnings",
    "Step": "literal outcome facts via unbound score explanation kept",
}
ERRORS = "Semsim Setup Input Model Prover Worker"

KNOWLEDGE = "--glossary --rules"
SETTINGS = f"--method --model --inference-model {KNOWLEDGE}"
TABLE_IN = "--header --no-header --sheet --encoding"
TABLE_OUT = "-o --output --format --escape-formulas --no-escape-formulas"
WORKERS = "--jobs --scheduler"
LABELS = "--gold --a --b --pass-mark"
FLAGS = {
    "compare": f"--expect --trace --json --html --save-assumptions {SETTINGS}",
    "score": "--a --b --resume --no-resume --save-assumptions "
    f"{SETTINGS} {TABLE_IN} {TABLE_OUT} {WORKERS}",
    "diff": f"--all --fail-on --party --order --json --html --method --inference-model {KNOWLEDGE}",
    "duties": "--party --json -o --output",
    "match": "--document --no-document --against --column --against-column --against-sheet --top "
    "--min-score --conflicts --no-conflicts --pairs-only --order --candidates --resume "
    "--no-resume --save-assumptions "
    f"{SETTINGS} {TABLE_IN} {TABLE_OUT} {WORKERS}",
    "train": "-o --output --scale --method --inference-model --json "
    f"{LABELS} {KNOWLEDGE} {TABLE_IN} {WORKERS}",
    "check": "--against --question --fail-on --json --html --text --source --resume --no-resume "
    "--gold --min-support "
    f"--method --inference-model {KNOWLEDGE} {TABLE_IN} {TABLE_OUT} {WORKERS}",
    "serve": "--host --port --jobs --allowed-host --timeout --queue --model --inference-model "
    f"{KNOWLEDGE}",
    "inspect": "--json",
    "prove": f"--mode --cascade --no-cascade --lft --json --html {KNOWLEDGE}",
    "lft": "--mode --json",
    "kb": f"-o --output --column --a --b --gold --split --prefix --records --document "
    f"--no-document {KNOWLEDGE} {TABLE_IN}",
    "query": f"--goal --sentence --json --limit --print-path {KNOWLEDGE}",
    "eval": "--all --experiment --tune --download -o --output --json "
    f"{LABELS} {SETTINGS} {TABLE_IN} {WORKERS}",
    "setup": "--inference-model -q --quiet",
    "doctor": "--json",
}


def fields(names, **nested):
    """Dotted paths: `fields("a", b={"c"})` is a and b.c."""
    return {*names.split(), *(f"{key}.{path}" for key, paths in nested.items() for path in paths)}


SPAN = fields("text start end")
RESULT = fields(
    "score status verdict verdict_reason proof_score warnings",
    coverage=fields("a_by_b b_by_a"),
    conflicts=fields("kind reason", a=SPAN, b=SPAN),
    matches=fields("via", a=SPAN, b=SPAN),
    only_a=SPAN,
    only_b=SPAN,
)
LITERAL = fields("literal kind name args rule", span=SPAN)
STEP = fields("literal outcome facts via unbound score explanation", span=SPAN)
DIRECTION = fields("score kept total facts goal warnings", steps=STEP)
FRAME = fields("verb denominalised", span=SPAN, arguments=fields("role", span=SPAN))
FRAMES = fields("score", frames=fields("", a=FRAME, b=FRAME), best_pair=fields("a b similarities"))
ESTIMATE = fields("value low high")
QUALITY = fields("System Threshold Precision Recall", Accuracy=ESTIMATE)
TABLES = fields("", tables=fields("name title columns notes", rows=QUALITY))
FINDING = fields("name ok detail")
A, B = "The angry tenant paid the landlord.", "The tenant did not pay the landlord in Paris."
JSON_FIELDS = [
    (["compare", A, B, "--json", "--trace"], RESULT | fields("", trace=fields("title lines"))),
    (["compare", A, B, "--json", "--method=frames-overlap"], FRAMES),
    (
        ["check", "a.txt", "--against=b.txt", "--method=graded", "--json"],
        fields("status verdict support supported_share", claims=fields("is_doubtful is_open")),
    ),
    (["score", "pair.csv", "--format=jsonl"], RESULT | fields("input.a input.b")),
    (
        ["match", "a.txt", "--against=b.txt", "--min-score=0", "--format=jsonl"],
        RESULT | fields("input line other other_line rank"),
    ),
    (
        ["prove", A, B, "--json"],
        fields("score mode cascade warnings", a_to_b=DIRECTION, b_to_a=DIRECTION),
    ),
    (
        ["lft", A, "--json"],
        fields("text mode prolog warnings", literals=LITERAL),
    ),
    (
        ["inspect", "classic", "--json"],
        fields("method scale threshold feature_names training", sections=fields("title lines")),
    ),
    (
        ["train", "gold.csv", "--gold=gold", "--method=classic", "-o", "model.json", "--json"],
        TABLES | fields("scale threshold"),
    ),
    (["eval", "gold.csv", "--gold=gold", "--method=lft-full", "--json"], TABLES),
    (
        ["eval", "sample", "--method=lft-full", "--jobs=1", "--json"],
        TABLES | fields("skipped signature"),
    ),
    (
        ["doctor", "--json"],
        fields("ok version python platform cache", parts=FINDING, extras=FINDING),
    ),
]


def missing(promised, present):
    return sorted(set(promised.split() if isinstance(promised, str) else promised) - set(present))


def paths_in(value):
    if isinstance(value, list):
        return {path for item in value for path in paths_in(item)}
    if isinstance(value, dict):
        return {*value, *(f"{key}.{path}" for key in value for path in paths_in(value[key]))}
    return set()


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    labelled = "".join(f"{n} dogs bark.,{n + n % 2} dogs bark.,{4 - n % 2}\n" for n in range(40))
    contents = {
        "a.txt": A,
        "b.txt": B,
        "pair.csv": f"a,b\n{A},{B}\n",
        "gold.csv": f"a,b,gold\n{labelled}",
    }
    for name, content in contents.items():
        (tmp_path / name).write_text(content)


def test_every_python_name_is_listed_here():
    errors = [f"{kind}Error" for kind in ERRORS.split()]
    assert sorted(sp.__all__) == sorted([*CALLS, *VALUES, *errors])
    assert all(issubclass(getattr(sp, error), sp.SemsimError) for error in errors)
    assert sp.__version__ in CliRunner().invoke(cli, ["--version"]).stdout
    assert not hasattr(sp, "Token")


@pytest.mark.parametrize(
    ("framework", "name"),
    [("ragas", "SupportedShare"), ("deepeval", "SupportedShare"), ("promptfoo", "get_assert")],
)
def test_integrations(framework, name):
    # Read and not imported, because only `make integrations` installs the frameworks.
    source = Path(sp.__file__).with_name("integrations").joinpath(f"{framework}.py").read_text()
    assert name in [getattr(node, "name", None) for node in ast.parse(source).body]


@pytest.mark.parametrize("name", CALLS)
def test_python_parameters(name):
    positional, _, keywords = CALLS[name].partition(" * ")
    parameters = inspect.signature(getattr(sp, name)).parameters
    assert list(parameters)[: len(positional.split())] == positional.split()
    assert missing(keywords, parameters) == []


@pytest.mark.parametrize("name", VALUES)
def test_python_attributes(name):
    kind = getattr(sp, name)
    assert missing(VALUES[name], dir(kind)) == []
    # Users unpack the small tuples, so those cannot grow.
    if not dataclasses.is_dataclass(kind) and kind is not sp.Literal:
        assert list(kind._fields) == VALUES[name].split()


def test_vocabularies():
    assert DEFAULT_METHOD == "graded"
    assert MODES == ("basic", "semrels", "full")
    promised = [
        ("graded hybrid assisted classic lft-basic lft-semrels lft-full", METHODS),
        ("frames-jaccard frames-sumo frames-overlap", METHODS),
        ("equivalent a_entails_b b_entails_a contradiction related unrelated", VERDICTS),
        ("negation antonym role_swap quantity date name modality", CONFLICT_KINDS),
        ("agent theme location value part quantification time topic manner instrument", RELATIONS),
        ("purpose cause recipient experiencer possession kinship source destination", RELATIONS),
        ("isa association", RELATIONS),
        ("csv tsv jsonl xlsx html", FORMATS),
        ("msrpar msrvid smteuroparl onwn smtnews stsb sick msrp rte3 sts3k semantoneg", CORPORA),
        ("propbank-ewt ists2016 sample", CORPORA),
        ("med hans fracas-single fracas-multi conjnli veridicality newsnli redditnli", CORPORA),
        ("mnli scitail paws", CORPORA),
        ("inference inference-dev", EXPERIMENTS),
        ("graded graded-overlap graded-ablations graded-genres graded-alignment", EXPERIMENTS),
        ("graded-own-split classic frames propbank casing proof-check", EXPERIMENTS),
    ]
    assert [name for names, present in promised for name in missing(names, present)] == []


@pytest.mark.parametrize("name", sorted({*FLAGS, *COMMANDS}))
def test_commands_and_flags(name):
    options = cli.get_command(None, name).params
    present = [flag for option in options for flag in (*option.opts, *option.secondary_opts)]
    assert sorted(flag for flag in present if flag.startswith("-")) == sorted(FLAGS[name].split())


@pytest.mark.parametrize(("arguments", "promised"), JSON_FIELDS, ids=[a[0] for a, _ in JSON_FIELDS])
def test_json_fields(arguments, promised, files):
    run = CliRunner().invoke(cli, arguments, catch_exceptions=False)
    assert run.stdout, run.stderr
    assert missing(promised, paths_in(json.loads(run.stdout))) == []


def test_table_columns(files):
    def header(*arguments):
        return CliRunner().invoke(cli, arguments).stdout.splitlines()[0]

    results = "score,status,verdict,conflicts,only_a,only_b,a_by_b,b_by_a,warnings"
    assert header("score", "pair.csv") == f"a,b,{results}"
    assert header("score", "pair.csv", "--method=lft-full") == "a,b,score,status,warnings"
    assert header("match", "a.txt") == f"line,text,rank,other_line,other_text,{results}"


def test_statuses(files):
    pairs = [(A, B), (A, ""), (A, "word " * 501)]
    assert [result.status for result in sp.compare_many(pairs)] == ["ok", "empty", "too_long"]
    alone = CliRunner().invoke(cli, ["match", "a.txt", "--format=jsonl"])
    assert json.loads(alone.stdout)["status"] == "no_match"


def test_environment_variables():
    source = "".join(path.read_text("utf-8") for path in Path(sp.__file__).parent.rglob("*.py"))
    read = set(re.findall(r'"SEMSIM_(\w+)"', source))
    assert read == {"CACHE", "CHANNEL", "CORPORA", "CORPUS_MIRROR", "MODELS", "SWIPL", "TOKEN"}
