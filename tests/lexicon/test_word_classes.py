"""The word classes come from the Prolog lexicon, and from nowhere else."""

import ast
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import semsim_prolog
from semsim_prolog.errors import SetupError
from semsim_prolog.evaluation.parses import language_hash
from semsim_prolog.lexicon import word_classes
from semsim_prolog.lexicon.word_classes import any_of, compiled_table, word_class
from semsim_prolog.runtime.cache import cache_dir
from semsim_prolog.runtime.resources import PROLOG_DIR

PACKAGE = Path(semsim_prolog.__file__).parent

ADDED = """
words(operator(adverb), [nowise, by_no_means, at_no_time], [not]).
words(operator(modal), [had_better], [[advised]]).
words(operator(modal), [is_bound_to], [[certain]]).
words(determiner(adjective), [countless], many).
words(determiner(determiner), [the_bulk_of], most).
words(subordinator(conjunction), [on_the_understanding_that], if).
words(subordinator(participle), [presuming], if).
"""
# Each new operator, and an old one of the same meaning.
PAIRS = [
    ("The plan is nowise safe.", "The plan is not safe."),
    ("The plan is by no means safe.", "The plan is not safe."),
    ("The guard at no time opened the door.", "The guard never opened the door."),
    ("You had better sign the form.", "You should sign the form."),
    ("The team is bound to win the match.", "The team certainly wins the match."),
    ("Countless birds eat seeds.", "Many birds eat seeds."),
    ("The bulk of students passed the exam.", "Most students passed the exam."),
    (
        "You may stay on the understanding that you pay the rent.",
        "You may stay if you pay the rent.",
    ),
    ("We will sail, presuming you pay the fee.", "We will sail if you pay the fee."),
]
COMPARE = """
import json, pathlib, sys
from semsim_prolog.runtime import resources
resources.PROLOG_DIR = pathlib.Path(sys.argv[1])
from semsim_prolog import compare_many
results = compare_many(json.load(sys.stdin), method="graded")
print(json.dumps([result.verdict for result in results]))
"""


def add_operators(prolog, lines):
    with (prolog / "semsim" / "lexicon" / "operators.pl").open("a", encoding="utf-8") as stream:
        stream.write(lines)


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """A copy of the Prolog library, with a cache of its own that has no word classes yet."""
    cache = tmp_path / "cache"
    cache.mkdir()
    for entry in cache_dir().glob("[!.]*"):
        if not entry.name.startswith("word-classes"):
            (cache / entry.name).symlink_to(entry)
    monkeypatch.setenv("SEMSIM_CACHE", str(cache))
    prolog = shutil.copytree(PROLOG_DIR, tmp_path / "prolog")
    monkeypatch.setattr(word_classes, "_LEXICON", prolog / "semsim" / "lexicon")
    return prolog


def test_a_class_has_words_and_phrases():
    assert {"if", "unless", "provided_that"} <= word_class("condition")
    assert "because" not in word_class("condition")


def test_a_pattern_matches_the_longest_phrase_as_it_is_written():
    assert re.match(any_of(word_class("subordinator")), "as long as it lasts")[0] == "as long as"


def test_a_new_operator_needs_only_its_line_in_the_lexicon(copy):
    before = [each.verdict for each in semsim_prolog.compare_many(PAIRS, method="graded")]
    assert "equivalent" not in before
    add_operators(copy, ADDED)
    command = [sys.executable, "-c", COMPARE, copy]
    run = subprocess.run(command, input=json.dumps(PAIRS), capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    after = dict(zip(PAIRS, json.loads(run.stdout), strict=True))
    assert after == dict.fromkeys(PAIRS, "equivalent")


def test_a_changed_lexicon_is_compiled_again_and_outdates_stored_parses(copy):
    before = language_hash.__wrapped__()
    add_operators(copy, "words(operator(adverb), [nowise], [not]).\n")
    assert b"negation nowise" in compiled_table()
    assert language_hash.__wrapped__() != before


def test_a_warm_start_runs_no_program(copy, monkeypatch):
    table = compiled_table()
    monkeypatch.setenv("SEMSIM_SWIPL", str(copy / "absent"))
    assert compiled_table() == table


def test_a_mistake_in_the_lexicon_is_reported_and_not_stored(copy):
    add_operators(copy, "words(operator(adverb), [nowise, [not]).\n")
    with pytest.raises(SetupError, match=r"operators\.pl"):
        compiled_table()
    assert not list(cache_dir().glob("word-classes*"))


def test_no_module_needs_the_table_to_be_imported():
    modules = [
        ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
        for file in PACKAGE.rglob("*.py")
        if re.search(r"word_class|function_words|sentence_openers", file.read_text("utf-8"))
    ]
    program = (
        f"import {', '.join(modules)}\n"
        "print(semsim_prolog.lexicon.word_classes.word_class.cache_info().misses)"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert run.stdout.strip() == "0", run.stderr


SEVERAL = 3
# `diff` has tables of its own, and the edits that measure it must not depend on the lexicon.
EXEMPT = ("evaluation/diff/", "evaluation/clashes.py", "evaluation/duties.py")
# The words of one construction or spelling rule, which are no class of the lexicon.
OWN_TABLES = {
    "documents/english.py": {"all no some"},
    "parsing/spacy_pipeline.py": {"'ll ca wo"},
    "parsing/repairs/casing.py": {"all any no"},
    "parsing/set_phrases.py": {"can could should", "can could would", "can should will"},
    "parsing/vocabulary.py": {"once when whenever"},
    "semantics/structure/determiners.py": {
        "all both each",
        "any every no some",
        "both either neither",
        "few many most various",
    },
    "semantics/structure/idioms.py": {"nobody none nothing"},
    "semantics/structure/moods.py": {"can could should"},
    "semantics/structure/nouns.py": {"all both each"},
}


def tables_in(source):
    """The words of each literal collection, list of words in a string, and alternation."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Tuple(items) | ast.List(items) | ast.Set(items) | ast.Dict(items):
                yield {item.value for item in items if isinstance(item, ast.Constant)}
            case ast.Call(ast.Name("word_set" | "_words"), [ast.Constant(text)]) | ast.Attribute(
                ast.Constant(str(text)), "split"
            ):
                yield set(text.split())
            case ast.Call(args=items):
                yield {item.value for item in items if isinstance(item, ast.Constant)}
            case ast.Constant(str(text)):
                for choice in re.findall(r"[\w' ]+(?:\|[\w' ]+)+", text):
                    yield set(choice.lower().replace(" ", "_").split("|"))


def repeated_operators(source):
    # "Before" and "until" also stand in the patterns for dates.
    subordinators = word_class("subordinator") - word_class("preposition")
    classes = [subordinators, *map(word_class, ("negation", "modal", "quantifier", "exception"))]
    return {
        " ".join(sorted(table & words))
        for table in tables_in(source)
        for words in classes
        if len(table & words) >= SEVERAL
    }


@pytest.mark.parametrize(
    "source",
    [
        'word_set("if unless although")',
        '"if unless although".split()',
        'word in ("if", "unless", "although")',
        'word.has_word("mark", "if", "unless", "although")',
        're.compile("(?:If|Unless|Although) ")',
    ],
)
def test_a_table_of_operators_is_noticed(source):
    assert repeated_operators(source) == {"although if unless"}


def test_python_has_no_table_of_operators():
    """Take the words from `word_class`, and define a new class in word_classes.pl if none fits."""
    found = {
        name: tables
        for file in PACKAGE.rglob("*.py")
        if not (name := file.relative_to(PACKAGE).as_posix()).startswith(EXEMPT)
        if (tables := repeated_operators(file.read_text("utf-8")) - OWN_TABLES.get(name, set()))
    }
    assert found == {}
