import errno
import os
import subprocess
import sys
import threading

import pytest

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import build_in_cache, cached, locked, verified


def writing(text):
    return lambda folder: (folder / "file").write_text(text)


def failing(error):
    def build(folder):
        writing("half")(folder)
        raise error

    return build


def test_an_entry_is_built_once_unless_replaced(cache):
    assert build_in_cache("part", writing("first")) == cache / "part"
    assert (build_in_cache("part", writing("second")) / "file").read_text() == "first"
    build_in_cache("part", writing("third"), replace=True)
    assert (verified("part", "It") / "file").read_text() == "third"


def test_a_missing_entry_names_the_remedy_and_creates_nothing(cache):
    with pytest.raises(SetupError, match=r"It is not installed in .*cache.*semsim-prolog setup"):
        cached("part", "It")
    assert not cache.exists()


@pytest.mark.parametrize("name", ["file", ".checksums.json"])
@pytest.mark.parametrize("content", [None, b"", b"[]", b"{}", b"\xff"])
def test_damage_is_found(cache, name, content):
    file = build_in_cache("part", writing("whole")) / name
    file.unlink()
    if content is not None:
        file.write_bytes(content)
    with pytest.raises(SetupError, match=r"It is damaged.*semsim-prolog setup"):
        verified("part", "It")


def test_an_interrupt_keeps_the_old_entry_and_leaves_nothing_else(left_in_cache):
    build_in_cache("part", writing("old"))
    with pytest.raises(KeyboardInterrupt):
        build_in_cache("part", failing(KeyboardInterrupt()), replace=True)
    assert (verified("part", "It") / "file").read_text() == "old"
    assert left_in_cache() == ["part"]


def test_a_process_that_dies_leaves_no_entry_and_holds_no_lock(left_in_cache):
    script = (
        "import os; from semsim_prolog.runtime.cache import build_in_cache; "
        "build_in_cache('part', lambda folder: ((folder / 'half').touch(), os._exit(9)))"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert "part" not in left_in_cache()
    assert not (build_in_cache("part", writing("whole")) / "half").exists()
    assert left_in_cache() == ["part"]


@pytest.mark.parametrize(
    ("code", "remedy"),
    [(errno.ENOSPC, "Free some space"), (errno.EROFS, "writable"), (errno.EACCES, "writable")],
)
def test_a_disk_fault_names_its_cause_and_remedy(left_in_cache, code, remedy):
    with pytest.raises(SetupError, match=f"{os.strerror(code)}.*{remedy}.*SEMSIM_CACHE"):
        build_in_cache("part", failing(OSError(code, os.strerror(code))))
    assert left_in_cache() == []


def test_a_file_in_place_of_the_cache_is_left_alone(cache):
    cache.write_text("mine")
    with pytest.raises(SetupError, match="Cannot write to the cache"):
        build_in_cache("part", writing("x"))
    assert cache.read_text() == "mine"


def test_a_second_holder_is_told_to_wait_and_waits(cache):
    events, waiting = [], threading.Event()

    def second():
        with locked("part", on_wait=waiting.set):
            events.append("second")

    with locked("part"):
        thread = threading.Thread(target=second)
        thread.start()
        assert waiting.wait(60)
        events.append("first")
    thread.join()
    assert events == ["first", "second"]
