import errno
import os
import stat
from pathlib import Path

import pytest

from semsim_prolog.errors import OutputError
from semsim_prolog.runtime.files import atomic_path

posix_only = pytest.mark.skipif(os.name != "posix", reason="Needs POSIX links, modes and devices")


def write(target, text, then=None):
    with atomic_path(target) as partial:
        partial.write_text(text)
        if then:
            raise then


@pytest.fixture
def old(tmp_path):
    file = tmp_path / "Zoë's results.csv"
    file.write_text("old")
    return file


@pytest.mark.parametrize(
    ("fault", "raised"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "full"), OutputError)],
)
def test_a_fault_leaves_the_old_file_and_nothing_else(old, fault, raised):
    with pytest.raises(raised):
        write(old, "new", then=fault)
    assert [file.read_text() for file in old.parent.iterdir()] == ["old"]


def test_a_missing_folder_is_reported_under_the_targets_name(tmp_path):
    with pytest.raises(OutputError, match=r"Cannot write .*out\.csv: No such file"):
        write(tmp_path / "absent" / "out.csv", "new")


def test_the_longest_name_can_be_written(tmp_path):
    write(tmp_path / ("😀" * 63), "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["new"]


def test_a_protected_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write to anything
    with pytest.raises(OutputError, match="Permission denied"):
        write(old, "new")
    assert old.read_text() == "old"


@posix_only
def test_a_link_is_followed_and_permissions_are_kept(old):
    old.chmod(0o640)
    link = old.with_name("link")
    link.symlink_to(old)
    write(link, "new")
    assert link.is_symlink()
    assert (old.read_text(), stat.S_IMODE(old.stat().st_mode)) == ("new", 0o640)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := Path(tmp_path, "pipe"))
    with atomic_path(pipe) as path:
        assert path == pipe
    assert pipe.is_fifo()
