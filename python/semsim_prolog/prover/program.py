"""Running SWI-Prolog as a program of its own, with files of the library loaded."""

import os
from collections.abc import Sequence
from pathlib import Path

from semsim_prolog.errors import InputError
from semsim_prolog.runtime.resources import PROLOG_DIR
from semsim_prolog.runtime.swipl import find_swipl


def swipl_command(
    files: Sequence[str], goal: str, arguments: Sequence[str | Path], *, toplevel: bool = False
) -> list[str]:
    """Load `files` from the library's folder and run `goal`, which is never a user's text.

    Only the top level reads the user's init file.
    """
    for argument in map(str, arguments):
        # These stand for bytes that the locale cannot decode, on which SWI-Prolog aborts.
        if any("\udc80" <= character <= "\udcff" for character in argument):
            raise InputError(
                f"SWI-Prolog cannot read {argument!r}, which is not in the locale's encoding. "
                "Rename or retype it, or choose another locale with LC_ALL."
            )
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
