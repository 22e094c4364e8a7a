import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.errors import SetupError
from semsim_prolog.lexicon import packed_tables as wordnet_tables
from semsim_prolog.lexicon.packed_tables import read_tables, write_tables

NUMBERS = [(1, 2), (), (70_000,)]
TEXTS = ["naïve", "", "a b"]


def contents(file):
    tables = read_tables(file)
    return [tables["n"].numbers(row) for row in range(3)], [
        tables["t"].text(row) for row in range(3)
    ]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    file = tmp_path_factory.mktemp("index") / "tables.npz"
    write_tables(file, {"n": NUMBERS}, {"t": TEXTS})
    return file


def test_rows_come_back_as_written(whole):
    assert contents(whole) == (NUMBERS, TEXTS)


@given(st.data())
def test_a_file_cut_anywhere_is_reported(whole, data):
    cut = whole.with_name("cut.npz")
    cut.write_bytes(whole.read_bytes()[: data.draw(st.integers(0, whole.stat().st_size - 1))])
    with pytest.raises(SetupError, match=r"damaged.*semsim-prolog setup"):
        read_tables(cut)


def test_a_changed_byte_is_reported_or_harmless(whole):
    changed = whole.with_name("changed.npz")
    for place in range(whole.stat().st_size):
        content = bytearray(whole.read_bytes())
        content[place] ^= 0x55
        changed.write_bytes(content)
        try:
            assert contents(changed) == (NUMBERS, TEXTS)
        except SetupError as error:
            assert "semsim-prolog setup" in str(error)


def test_a_newer_format_is_refused_by_number(tmp_path, monkeypatch):
    with monkeypatch.context() as later_release:
        later_release.setattr(wordnet_tables, "FORMAT", 99)
        write_tables(tmp_path / "tables.npz", {}, {})
    with pytest.raises(SetupError, match=r"has format 99.*semsim-prolog setup"):
        read_tables(tmp_path / "tables.npz")
