"""The real command, with closed streams, a full disk or a damaged cache."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from semsim_prolog.runtime.cache import build_in_cache
from semsim_prolog.runtime.swipl import find_swipl

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")

PROGRAM = "from semsim_prolog.cli.main import main; main()"


def run(*arguments, redirection=""):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-c", PROGRAM, *arguments]
    finished = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert "Traceback" not in finished.stderr
    return finished


def test_closed_streams_act_as_empty_ones():
    finished = run("score", "-", redirection="<&- >&-")
    assert (finished.returncode, finished.stderr) == (1, "Error: standard input is empty.\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_help_on_a_full_disk():
    assert "Error: No space left" in run("--help", redirection=">/dev/full").stderr


@pytest.fixture
def small_wordnet(tmp_path, monkeypatch):
    def build(folder):
        facts = (f"word_link({word}, antonym, shut).\n" for word in ("open", *range(200)))
        (folder / "wordnet.pl").write_text("".join(facts))

    monkeypatch.setenv("SEMSIM_SWIPL", str(find_swipl().executable))
    monkeypatch.setenv("SEMSIM_CACHE", str(tmp_path))
    return build_in_cache("wordnet-prolog-1", build)


def test_compiled_wordnet_that_is_cut_short_is_compiled_again(small_wordnet):
    for size in (1000, 0, None):
        assert "shut" in run("query", "--goal", "wordnet_antonym(open, Word)").stdout
        (compiled,) = small_wordnet.glob("*.qlf")
        assert compiled.stat().st_size > 1000
        if size is not None:
            os.truncate(compiled, size)


def test_wordnet_is_not_compiled_from_damaged_facts(small_wordnet):
    (small_wordnet / "wordnet.pl").write_text("word_link(open, antonym, shut).\n")
    finished = run("query", "--goal", "wordnet_antonym(open, Word)")
    assert finished.returncode == 1
    assert "is damaged. Run `semsim-prolog setup`" in finished.stderr


def test_query_keeps_accents_in_the_c_locale_after_reading_a_glossary(tmp_path, monkeypatch):
    glossary = tmp_path / "l'été.csv"
    glossary.write_text("term,relation,other\ncafé,isa,shop\n", encoding="utf-8")
    monkeypatch.setenv("LC_ALL", "C")
    finished = run("query", "--glossary", glossary, "--goal", "atom_length('é', N)")
    assert finished.stdout.split() == ["N", "1"]


def test_query_names_an_argument_in_another_encoding():
    finished = run("query", "--goal", b"X = caf\xe9")
    assert finished.returncode == 1
    assert "not in the locale's encoding" in finished.stderr
