import csv
import io

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from semsim_prolog.errors import InputError
from semsim_prolog.tables import delimited
from semsim_prolog.tables.delimited import MAX_CELL_LINES
from semsim_prolog.tables.delimited_writer import write_delimited
from semsim_prolog.tables.row import MAX_COLUMNS, MAX_ROW_CHARACTERS
from semsim_prolog.tables.source import open_source, read_rows


def cells(content, name="t.csv"):
    content = content.encode() if isinstance(content, str) else content
    return [list(row) for _, row in read_rows(name, content)]


def written(rows, delimiter=",", escape_formulas=True):
    stream = io.BytesIO()
    write_delimited(stream, rows, delimiter, escape_formulas=escape_formulas)
    return stream.getvalue().decode()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, line_end):
    text = f"a;b{line_end}The café’s open.;It costs €5, I think.{line_end}"
    assert cells(text.encode(encoding)) == [
        ["a", "b"],
        ["The café’s open.", "It costs €5, I think."],
    ]


def test_an_accent_on_the_last_line_decides_the_encoding():
    content = b"a,b\n" + b"plain text,more text\n" * 60_000 + "café,thé\n".encode("cp1252")
    assert cells(content)[-1] == ["café", "thé"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("control", ["\x00", "\x01", "\x1b"])
def test_a_control_character_does_not_make_a_short_file_binary(control, encoding):
    content = f"a,b\nx{control},thé\n\x1a".encode(encoding)
    assert cells(content) == [["a", "b"], [f"x{control}", "thé"]]


def test_colour_codes_do_not_make_a_short_ascii_file_binary():
    assert cells("a,b\n\x1b[32mx\x1b[0m,y\n") == [["a", "b"], ["\x1b[32mx\x1b[0m", "y"]]


@pytest.mark.parametrize("text", ["BMI,age", "OTTO,ZOË", "ID3,a +ADw- b", "PAR1,PAR2"])
def test_plain_text_is_taken_for_no_other_format_or_encoding(text):
    source = open_source("t.csv", io.BytesIO(text.encode()))
    assert ([row.cells for row in source.rows()], source.notes) == ([(*text.split(","),)], ())


def test_a_bad_byte_in_utf8_names_its_line():
    with pytest.raises(InputError, match=r"line 3: .* not valid utf-8"):
        cells("a,b\nété,thé\n".encode() + b"x\xff,y\n")


@pytest.mark.parametrize("encoding", ["no-such", "hex", "rot13", "idna"])
def test_a_useless_encoding_is_named(encoding):
    with pytest.raises(InputError, match=r"Cannot read t\.csv as"):
        list(open_source("t.csv", io.BytesIO(b"a,b\n"), encoding=encoding).rows())


def test_quoted_line_breaks_keep_line_numbers_true():
    content = b'a,b\n"one\ntwo","say ""hi"""\nx,y\n'
    assert list(read_rows("t.csv", content))[1:] == [(2, ("one\ntwo", 'say "hi"')), (4, ("x", "y"))]


def test_stray_quotes_in_a_tab_separated_file_swallow_no_row():
    assert cells('a\tb\n"It is 5\tlong\nmiddle\trow\nthe end\tis 6"\n"Go," he said.\tx\n') == [
        ["a", "b"],
        ['"It is 5', "long"],
        ["middle", "row"],
        ["the end", 'is 6"'],
        ['"Go," he said.', "x"],
    ]


def test_spaces_around_quotes_and_undoubled_quotes_are_forgiven():
    content = 'a,b\nx, "one,\ntwo" \n"p, q" ,"He said "no" twice."\n'
    assert cells(content)[1:] == [["x", "one,\ntwo"], ["p, q", '"He said "no" twice."']]
    assert cells('a;b\n"Go," he said.;"one\ntwo"\n')[1:] == [['"Go," he said.', "one\ntwo"]]


def test_a_short_row_between_two_stray_quotes_is_not_swallowed():
    assert len(cells('a\tb\n"It is 5\tlong\nshort\nthe end\tis 6"\n')) == 4


@pytest.mark.parametrize("header", ["", "id\ta\tb\n"])
def test_a_line_break_in_a_middle_cell_of_a_tab_separated_file(header):
    assert cells(f'{header}1\t"one\ntwo"\tx\n')[-1] == ["1", "one\ntwo", "x"]


def test_an_unclosed_quote_that_shifts_cells_names_its_line():
    with pytest.raises(InputError, match="line 3: a quotation mark"):
        cells('a,b\nx,y\n"one, two,three\nx,y\nx,y\n')


def test_a_cell_of_many_lines_is_one_cell_or_is_refused():
    def table(lines):
        return 'a,b\n"' + "word\n" * lines + '",x\n'

    assert cells(table(1000)) == [["a", "b"], ["word\n" * 1000, "x"]]
    with pytest.raises(InputError, match="line 2: a cell in quotes is over the limit"):
        cells(table(MAX_CELL_LINES))


def test_a_stray_quote_above_a_long_table_is_text(monkeypatch):
    monkeypatch.setattr(delimited, "MAX_CELL_LINES", 10)
    assert cells('"x\ty\n' + "p\tq\n" * 20) == [['"x', "y"], *[["p", "q"]] * 20]


def test_a_declared_separator_is_obeyed_and_is_no_row():
    assert cells("sep=;\na,b;c\n") == [["a,b", "c"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"%PDF-1.7 ...", "application/pdf"),
        (b"\xd0\xcf\x11\xe0" + bytes(20), "old Excel file"),
        (b"{\\rtf1 a,b}", "rich text"),
        (bytes(range(32)) * 20, "not a text file"),
        (b"a,b\n" + b"x" * (MAX_ROW_CHARACTERS + 1), "line 2: the row is over the limit"),
        (b"x," * (MAX_COLUMNS + 1), "line 1: the table is over the limit"),
    ],
    ids=["pdf", "xls", "rtf", "binary", "long row", "wide row"],
)
def test_refusals_name_the_cause(content, message):
    with pytest.raises(InputError, match=message):
        cells(content)


@pytest.mark.parametrize(
    "text", ["=1+1", "+cmd", "-2+3", "@SUM(A1)", " =1", "\t1", "\r1", "＝1", "- item", "-1e5+A1"]
)
def test_formulas_are_escaped_unless_that_is_turned_off(text):
    def through(**options):
        return next(csv.reader(io.StringIO(written([[text, "x"]], **options), newline="")))[0]

    assert through() == f"'{text}"
    assert through(escape_formulas=False) == text


@pytest.mark.parametrize("text", ["-5", "+3.5", "-1e-5", "-12%", "-$4.50", "-", "007", "a=b"])
def test_numbers_and_plain_text_stay_as_they_are(text):
    assert written([[text, -2.5, None]]) == f"{text},-2.5,\n"


def test_a_semicolon_cannot_start_a_formula_in_a_spreadsheet_that_splits_on_it():
    assert written([["x;=1+1", "y"]]) == '"x;=1+1",y\n'


any_cell = st.text(st.sampled_from("ab ,;\t\"'\r\n|=é\u2028"), max_size=8)


@given(st.lists(st.lists(any_cell, min_size=2, max_size=2)), st.sampled_from(",\t"))
def test_the_csv_module_reads_back_what_is_written(rows, delimiter):
    text = written(rows, delimiter, escape_formulas=False)
    assert list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)) == rows


@given(st.lists(st.tuples(any_cell, any_cell), max_size=6), st.sampled_from(",;\t"))
def test_what_the_csv_module_writes_is_read_back(pairs, delimiter):
    # Tabs inside a row of several lines can look just like two rows with stray quotes.
    assume(delimiter != "\t" or all("".join(pair).count("\t") < 2 for pair in pairs))
    rows = [["id", "a", "b"], *([str(number), *pair] for number, pair in enumerate(pairs))]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    assert cells(text.getvalue()) == rows


@given(st.binary(max_size=60) | any_cell.map(str.encode))
def test_any_bytes_give_rows_in_order_or_an_input_error(content):
    try:
        lines = [line for line, _ in read_rows("t.csv", content)]
    except InputError as error:
        assert "t.csv" in str(error)
    else:
        assert lines == sorted(set(lines))
