"""Running SWI-Prolog as a program of its own, with files of the library loaded."""

import os
from collections.abc import Sequence
from pathlib import Path

from semsim_prolog.runtime.resources import PROLOG_DIR
from semsim_prolog.runtime.swipl import find_swipl


def swipl_command(
    files: Sequence[str], goal: str, arguments: Sequence[str | Path], *, toplevel: bool = False
) -> list[str]:
    """Load `files` from the library's folder and run `goal`, which is never a user's text.

    Only the top level reads the user's init file.
    """
    return [
        str(find_swipl().executable),
        *(() if toplevel else ("-q", "-f", "none", "--no-packs", "-t", "halt")),
        *("-p", f"library={PROLOG_DIR}"),
        *(part for file in files for part in ("-g", f"use_module(library('{file}'))")),
        *("-g", goal, "--"),
        *map(str, arguments),
    ]


def swipl_environment() -> dict[str, str]:
    return {**os.environ, **find_swipl().environment()}
