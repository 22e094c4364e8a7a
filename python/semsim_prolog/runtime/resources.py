"""Where the project's own Prolog and data files are."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_CHECKOUT = _PACKAGE.parent.parent
# An editable install also gets a bundled copy, which goes stale, so a checkout comes first.
_ROOT = _CHECKOUT if (_CHECKOUT / "prolog" / "semsim.pl").is_file() else _PACKAGE / "_bundled"

PROLOG_DIR = _ROOT / "prolog"
DATA_DIR = _ROOT / "data"


def name_for_prolog(path: Path) -> str:
    """`path` as Prolog spells it. In an ASCII locale, Prolog is started in UTF-8 instead."""
    if sys.getfilesystemencoding() == "ascii":
        return os.fsencode(path.as_posix()).decode(errors="replace")
    return path.as_posix()
