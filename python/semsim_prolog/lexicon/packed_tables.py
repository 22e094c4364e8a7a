"""The compiled index's file: named tables of rows, each packed into two flat arrays.

Loading creates no object per row, so it takes milliseconds. The file is NumPy's zip of arrays,
which holds no code and carries a checksum for each array.
"""

import zipfile
from collections.abc import Mapping, Sequence
from itertools import accumulate, chain
from pathlib import Path

import numpy as np

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime.cache import RUN_SETUP

FORMAT = 2
# The format is in the name, so that two releases can share a cache.
ENTRY = f"wordnet-index-{FORMAT}"
TITLE = "The WordNet index"
FILE_NAME = "tables.npz"


class PackedTable:
    """Rows of integers, or of text."""

    def __init__(self, starts: memoryview, values: memoryview) -> None:
        self._starts = starts
        self._values = values

    def __len__(self) -> int:
        return len(self._starts) - 1

    def numbers(self, row: int) -> tuple[int, ...]:
        start, end = self._starts[row], self._starts[row + 1]
        return tuple(self._values[start:end]) if start < end else ()

    def number(self, row: int, column: int) -> int:
        return self._values[self._starts[row] + column]

    def text(self, row: int) -> str:
        return str(self._values[self._starts[row] : self._starts[row + 1]], "utf-8")


def write_tables(
    file: Path, numbers: Mapping[str, Sequence[Sequence[int]]], texts: Mapping[str, Sequence[str]]
) -> None:
    arrays = {"format": np.array(FORMAT), "names": np.array([*numbers, *texts])}

    def pack(name: str, rows: Sequence[Sequence[int]], cell: type[np.generic]) -> None:
        arrays[f"{name}.starts"] = np.fromiter(accumulate(map(len, rows), initial=0), np.uint32)
        arrays[name] = np.fromiter(chain.from_iterable(rows), cell)

    for name, rows in numbers.items():
        pack(name, rows, np.uint32)
    for name, lines in texts.items():
        pack(name, [line.encode() for line in lines], np.uint8)
    np.savez(file, **arrays)  # type: ignore[arg-type]


def read_tables(file: Path) -> dict[str, PackedTable]:
    try:
        with file.open("rb") as stream, np.lib.npyio.NpzFile(stream) as arrays:
            if (found := int(arrays["format"])) != FORMAT:
                raise SetupError(
                    f"{TITLE} {file} has format {found}, and this release reads format {FORMAT}. "
                    f"{RUN_SETUP}"
                )
            names = arrays["names"].tolist()  # a zip's directory has no checksum
            return {
                name: PackedTable(arrays[f"{name}.starts"].data, arrays[name].data)
                for name in names
            }
    except (OSError, ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile) as error:
        raise SetupError(f"{TITLE} is damaged: {file} cannot be read. {RUN_SETUP}") from error
