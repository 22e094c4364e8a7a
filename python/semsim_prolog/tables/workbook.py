"""An XLSX sheet as rows of text."""

import datetime
import operator
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import filterfalse, islice
from typing import IO, Any

from semsim_prolog.errors import InputError, SemsimError
from semsim_prolog.tables.row import MAX_ROW_CHARACTERS, Row, row_too_long

MAX_UNPACKED_BYTES = 256 * 2**20
MAX_SHEET_ROWS = 1_048_576
# Real workbooks compress about ten to one. Far more suggests a zip bomb or one enormous cell.
_MAX_PACKING_RATIO = 100
_ALWAYS_SAFE_BYTES = 16 * 2**20
# Bounds memory: openpyxl loads a row or a shared string at a time, and other XML parts whole.
_MAX_TAGS_AT_ONCE = 500_000
_PARTS_THAT_ARE_READ = re.compile(r"(sheet\w*|sharedStrings|styles|workbook)\.xml$", re.IGNORECASE)

_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-F]|005F|FFF[EF])_", re.IGNORECASE)


class Sheet:
    """The sheet called `title`, or else the first visible one that holds anything."""

    def __init__(self, name: str, stream: IO[bytes], title: str | None) -> None:
        self._name = name
        self._book = Workbook(name, stream)
        sheets = self._book.sheets
        with self._book.reading():
            filled = [sheet for sheet in sheets if any(_filled_rows(sheet))]
        visible = [sheet for sheet in filled if sheet.sheet_state == "visible"]
        wanted = visible or filled
        if title is not None:
            wanted = [sheet for sheet in sheets if sheet.title.casefold() == title.casefold()]
            if not wanted:
                titles = ", ".join(repr(sheet.title) for sheet in sheets)
                raise InputError(f"{name} has no sheet {title!r}. Its sheets are: {titles}.")
        if not wanted:
            raise InputError(f"{name} is empty.")
        self._sheet = wanted[0]
        self.title: str = self._sheet.title
        self.others: list[str] = [sheet.title for sheet in visible if sheet is not self._sheet]

    def rows(self) -> Iterator[Row]:
        filled_rows = self._book.cells(self._sheet)
        previous = 0
        while True:
            with self._book.reading():
                number, cells = next(filled_rows, (0, ()))
                texts = [cell_text(cell) for cell in cells]
            if not number:
                return
            if sum(map(len, texts)) > MAX_ROW_CHARACTERS:
                raise row_too_long(self._name, number)
            yield from (Row(blank, ()) for blank in range(previous + 1, number))
            yield Row(number, tuple(texts))
            previous = number


class Workbook:
    """Its `sheets` are openpyxl's. Go through them only while `reading`."""

    def __init__(self, name: str, stream: IO[bytes]) -> None:
        self._name = name
        self._stream = stream
        with self.reading():
            archive = zipfile.ZipFile(stream)
            _check_size(name, archive)
            _check_parts(name, archive)
            self.sheets: list[Any] = self._load(computed=False).worksheets
        if not self.sheets:  # openpyxl silently skips sheets that it cannot read
            raise InputError(
                f"{name} has no sheet that can be read; it may be Strict Open XML. "
                "Save it as an ordinary Excel workbook, or as CSV."
            )

    def cells(self, sheet: Any) -> Iterator[tuple[int, Sequence[Any]]]:
        """The filled rows. A formula gives its stored value, or itself if never calculated."""
        computed_rows: Iterator[tuple[int, Any]] | None = None
        for number, cells in _filled_rows(sheet):
            if not any(cell.data_type == "f" for cell in cells):
                yield number, cells
                continue
            computed_rows = computed_rows or _numbered_rows(self._computed[sheet.title])
            computed = next(row for line, row in computed_rows if line == number)
            pairs = zip(cells, computed, strict=False)
            yield number, [a if b.value is None and b.data_type != "str" else b for a, b in pairs]

    @cached_property
    def _computed(self) -> Any:
        return self._load(computed=True)

    def _load(self, *, computed: bool) -> Any:
        import openpyxl

        return openpyxl.load_workbook(
            self._stream, read_only=True, data_only=computed, keep_links=False
        )

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings(action="ignore"):  # about styles that we don't read
                yield
        except SemsimError:
            raise
        except Exception as error:  # openpyxl passes on whatever its parsers raise
            raise InputError(
                f"{self._name} is damaged, or is not an XLSX workbook ({str(error)[:100]}). "
                "Open it in a spreadsheet program and save it as XLSX or CSV."
            ) from error


def _check_size(name: str, archive: zipfile.ZipFile) -> None:
    # zipfile never unpacks more than a member declares, so the declared sizes can be trusted.
    members = archive.infolist()
    unpacked = sum(member.file_size for member in members)
    packed = sum(member.compress_size for member in members)
    limit = min(MAX_UNPACKED_BYTES, max(_ALWAYS_SAFE_BYTES, packed * _MAX_PACKING_RATIO))
    if unpacked > limit:
        raise InputError(
            f"{name} unpacks to {unpacked // 2**20:,} MB, over the limit of {limit // 2**20} MB "
            "for a workbook of its size. Save the sheet as CSV, which may be of any size."
        )


def _check_parts(name: str, archive: zipfile.ZipFile) -> None:
    for member in archive.namelist():
        if not _PARTS_THAT_ARE_READ.search(member):
            continue
        tags = 0
        with archive.open(member) as part:
            while block := part.read(2**16):
                tags = 0 if b"row>" in block or b"si>" in block else tags + block.count(b"<")
                if tags > _MAX_TAGS_AT_ONCE:
                    raise InputError(
                        f"{name} has a row or a list of styles that is too large to read. "
                        "Save the sheet as CSV."
                    )


def _numbered_rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    # Some programs declare the wrong size, which would cut rows off.
    sheet.reset_dimensions()
    rows = sheet.iter_rows()
    yield from enumerate(islice(rows, MAX_SHEET_ROWS), 1)
    if next(rows, None) is not None:
        raise ValueError(f"a sheet has more than {MAX_SHEET_ROWS:,} rows")


def _filled_rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    """Non-empty rows, cut after their last value, as formatted blank cells can fill a sheet."""
    from openpyxl.cell.read_only import EMPTY_CELL

    is_padding = partial(operator.is_, EMPTY_CELL)
    for number, cells in filter(operator.itemgetter(1), _numbered_rows(sheet)):
        filled = [cell for cell in filterfalse(is_padding, cells) if cell.value is not None]
        if filled:
            yield number, cells[: filled[-1].column]


def cell_text(cell: Any) -> str:
    """The cell's value, with the leading zeros that its format shows."""
    match value := cell.value:
        case None:
            return ""
        case str():
            return _ESCAPED_CONTROL.sub(lambda match: chr(int(match[1], 16)), value)
        case bool():
            return str(value).upper()
        case int() | float():
            text = str(value) if isinstance(value, int) else f"{value:.15g}"
            pattern = cell.number_format
            return text.zfill(len(pattern)) if set(pattern) == {"0"} else text
        case datetime.datetime():
            return value.isoformat(" ").removesuffix(" 00:00:00")
        case _:
            return str(getattr(value, "text", value))
