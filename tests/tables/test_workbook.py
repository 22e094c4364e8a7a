import datetime
import io
import zipfile

import openpyxl
import pytest

from semsim_prolog.errors import InputError, OutputError
from semsim_prolog.tables.source import open_source, read_rows
from semsim_prolog.tables.workbook_writer import (
    CUT_MARK,
    MAX_CELL_CHARACTERS,
    check_fits,
    write_workbook,
)

SHEET = "xl/worksheets/sheet1.xml"


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def with_sheet_changed(content, old, new, part=SHEET):
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(content)) as source,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        assert old in source.read(part)
        for name in source.namelist():
            member = source.read(name)
            target.writestr(name, member.replace(old, new) if name == part else member)
    return stream.getvalue()


def cells(content):
    return [list(row) for _, row in read_rows("t.xlsx", content)]


def test_values_are_read_as_the_sheet_shows_them():
    book = book_of([7, 0.1 + 0.2, True, datetime.datetime(2027, 3, 31), "007", "=A1"])
    book.active["A1"].number_format = "000"
    assert cells(saved(book)) == [["007", "0.3", "TRUE", "2027-03-31", "007", "=A1"]]


def test_a_calculated_formula_gives_its_value():
    content = with_sheet_changed(saved(book_of(["=1+1"])), b"</f>", b"</f><v>2</v>")
    assert cells(content) == [["2"]]


def test_a_wrongly_declared_size_loses_no_row():
    content = saved(book_of(["a", "b"], ["c", "d"]))
    assert cells(with_sheet_changed(content, b'"A1:B2"', b'"A1:A1"')) == [["a", "b"], ["c", "d"]]


def test_the_first_filled_sheet_is_read_and_the_others_are_named():
    book = book_of()
    book.create_sheet("Pairs").append(["x"])
    book.create_sheet("Notes").append(["y"])
    stream = io.BytesIO(saved(book))
    source = open_source("t.xlsx", stream)
    assert [row.cells for row in source.rows()] == [("x",)]
    assert "'Notes'" in source.notes[0]
    assert [row.cells for row in open_source("t.xlsx", stream, sheet="notes").rows()] == [("y",)]
    with pytest.raises(InputError, match="Its sheets are: 'Sheet', 'Pairs', 'Notes'"):
        open_source("t.xlsx", stream, sheet="Other")


def test_a_workbook_that_unpacks_to_far_more_is_refused():
    content = with_sheet_changed(saved(book_of(["a"])), b"<sheetData>", b" " * 20 * 2**20)
    with pytest.raises(InputError, match="unpacks to 20 MB"):
        cells(content)


def test_a_row_of_a_million_cells_is_refused_before_it_is_built():
    content = with_sheet_changed(saved(book_of(["a"])), b"</row>", b"<c/>" * 10**6 + b"</row>")
    with pytest.raises(InputError, match="too large to read"):
        cells(content)


def test_formatting_beyond_the_values_adds_no_rows_or_cells():
    book = book_of(["a"], [], ["b"])
    book.active["XFD1"].number_format = book.active["A1048576"].number_format = "0.0"
    rows = open_source("t.xlsx", io.BytesIO(saved(book))).rows()
    assert [row.cells for row in rows] == [("a",), (), ("b",)]


def test_a_cut_off_workbook_is_called_damaged():
    with pytest.raises(InputError, match="damaged"):
        cells(saved(book_of(["a"]))[:-40])


def test_text_is_written_as_string_cells_and_comes_back_the_same():
    texts = ["=1+1", "#N/A", "007", "-5", " padded ", "a\r\nb\x00\x0b", "_x000B_", "<b>&amp;"]
    stream = io.BytesIO()
    assert write_workbook(stream, ["=text", "score"], [[text, 2.5] for text in texts]) == 0
    sheet = openpyxl.load_workbook(stream).active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert sheet["B2"].value == 2.5
    assert [row[0] for row in cells(stream.getvalue())] == ["=text", *texts]


def test_a_cell_too_long_for_a_sheet_is_cut_marked_and_counted():
    fitting = "x" * MAX_CELL_CHARACTERS
    stream = io.BytesIO()
    assert write_workbook(stream, ["a"], [[fitting], [f"{fitting}x"], ["😀" * 20_000]]) == 2
    _, (first,), (second,), (third,) = cells(stream.getvalue())
    assert first == fitting
    assert second.endswith(CUT_MARK) and third.endswith(f"😀{CUT_MARK}")


def test_too_many_rows_for_a_sheet_are_refused():
    check_fits(1_048_575, 3)
    with pytest.raises(OutputError, match="at most 1,048,575 rows"):
        check_fits(1_048_576, 3)


def test_a_strict_workbook_is_not_called_empty():
    content = saved(book_of(["a", "b"]))
    usual = b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    strict = b"http://purl.oclc.org/ooxml/officeDocument/relationships"
    with pytest.raises(InputError, match="Strict Open XML"):
        list(read_rows("t.xlsx", with_sheet_changed(content, usual, strict, "xl/workbook.xml")))
