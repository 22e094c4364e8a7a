import ctypes
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from semsim_prolog.errors import ProverError
from semsim_prolog.logic import Compound, Literal, String, term
from semsim_prolog.prover import engine
from semsim_prolog.prover.engine import BATCH_SIZE, ask
from semsim_prolog.prover.terms import write_term
from semsim_prolog.runtime.resources import PROLOG_DIR

AWKWARD = ["dynamic", "is", "mod", "table", "[]", "{}", "end_of_file", "_", "X", "", ",", "|", "-"]
words = st.text() | st.sampled_from(AWKWARD)
numbers = st.integers() | st.floats(allow_nan=False, allow_infinity=False, allow_subnormal=False)
terms = st.recursive(
    words | words.map(String) | numbers,
    lambda inner: (
        st.lists(inner, max_size=4)
        | st.builds(Compound, st.sampled_from(["f", "is", "-"]), st.tuples(inner, inner))
    ),
    max_leaves=12,
)


def as_reply(value):
    if isinstance(value, Compound):
        return [value.functor, *map(as_reply, value.args)]
    return list(map(as_reply, value)) if isinstance(value, list) else value


def run_python(program, **environment):
    return subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
    )


@settings(derandomize=True, deadline=None, max_examples=200)
@given(terms)
@example(AWKWARD)
@example("'), halt, ('")
@example(String("".join(map(chr, range(0x250))) + "\u2028\ufeff\uffff\U0001f600\U0010ffff"))
@example(["\\x41\\", "\\a", "\\\\U0001F600", "\\0\\"])
def test_terms_survive_the_trip_to_prolog_and_back(value):
    assert ask("echo", [value]) == [as_reply(value)]


def test_terms_are_written_readably():
    fact = term("lft", "s1", [Literal("n", "o'clock", ("x1",))], String('a "b"\n'), np.float64(0.5))
    assert write_term(fact) == r"""lft(s1,[n('o\'clock',x1)],"a \"b\"\n",0.5)"""


def test_a_lone_surrogate_is_replaced():
    assert ask("echo", ["a\ud800b"]) == ["a\ufffdb"]


@pytest.mark.parametrize("value", [float("nan"), float("inf"), None])
def test_what_prolog_cannot_hold_is_refused(value):
    with pytest.raises(ProverError, match="cannot be written"):
        write_term(value)


def test_replies_keep_their_order_across_batches_and_threads():
    requests = [list(range(start, start + 2 * BATCH_SIZE + 1)) for start in range(8)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda batch: ask("echo", batch), requests)) == requests


def test_large_requests_are_sent_apart(monkeypatch):
    prolog, _ = engine._start()
    call, sizes = prolog.call, []
    monkeypatch.setattr(prolog, "call", lambda *args: sizes.append(len(args[-1])) or call(*args))
    requests = ["x" * engine.BATCH_CHARACTERS] * 3
    assert ask("echo", requests) == requests
    assert max(sizes) < 2 * engine.BATCH_CHARACTERS


def test_an_error_is_raised_and_the_engine_lives_on():
    with pytest.raises(ProverError, match="does not exist"):
        ask("no_such_service", [1])
    assert ask("echo", [1]) == [1]


def test_odd_paths_the_c_locale_load_errors_and_exit(tmp_path):
    folder = tmp_path / "l'été à deux"
    shutil.copytree(PROLOG_DIR, folder)
    (folder / "semsim/bridge/services/broken.pl").write_text(":- module(broken, []).\nf(.\n")
    finished = run_python(
        "import os, pathlib, sys\n"
        "from semsim_prolog.prover import engine\n"
        "sys.argv.append('not UTF-8: \\udce9')\n"
        "engine.PROLOG_DIR = pathlib.Path(os.environ['FOLDER'])\n"
        "assert engine.ask('echo', ['\\xe9']) == ['\\xe9']\n"
        "try: engine.ask('broken', [1])\n"
        "except engine.ProverError as error: sys.exit(str(error))\n",
        FOLDER=str(folder),
        LC_ALL="C",
    )
    assert finished.returncode == 1
    assert "broken.pl:2" in finished.stderr
    assert "Traceback" not in finished.stderr


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_forked_child_is_told_to_spawn():
    finished = run_python(
        "import os\n"
        "from semsim_prolog.prover.engine import ask\n"
        "ask('echo', [1])\n"
        "os.wait() if os.fork() else ask('echo', [1])\n"
    )
    assert "after a fork" in finished.stderr


def test_another_library_that_pyswip_loaded_first_is_named_and_not_joined(monkeypatch):
    from semsim_prolog.prover.embedding import EmbeddedProlog
    from semsim_prolog.runtime.swipl import find_swipl

    ask("echo", [1])
    monkeypatch.setattr("pyswip.core.SWI_HOME_DIR", "/opt/other")
    with pytest.raises(ProverError, match=r"already loaded .* /opt/other.*SEMSIM_SWIPL"):
        EmbeddedProlog(find_swipl())


def test_a_program_may_import_pyswip_first_from_the_same_installation():
    finished = run_python(
        "import os\n"
        "from semsim_prolog.runtime.swipl import find_swipl\n"
        "os.environ.update(find_swipl().environment())\n"
        "import pyswip\n"
        "from semsim_prolog.prover.engine import ask\n"
        "print(ask('echo', [1]))\n"
    )
    assert (finished.returncode, finished.stdout) == (0, "[1]\n")


def test_a_call_leaves_no_text_buffer_behind():
    library, marks = engine._start()[0]._library, []
    for _ in range(3):
        engine.ask("echo", ["café"])
        marks.append(ctypes.c_size_t())
        library.PL_mark_string_buffers(ctypes.byref(marks[-1]))
    assert marks[0].value == marks[-1].value
