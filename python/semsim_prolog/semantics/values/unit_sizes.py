"""What Pint says a unit measures, and how large it is. Pint takes a second to load, so set-up asks
it once and keeps the answers."""

import hashlib
import json
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

from semsim_prolog.runtime.cache import build_in_cache, verified
from semsim_prolog.runtime.progress import Progress
from semsim_prolog.semantics.values.unit_names import PHYSICAL, Entry, Unit, spellings

# Named for its source, so that adding a unit compiles it afresh.
_ENTRY = "units-" + hashlib.sha256(ascii(PHYSICAL).encode()).hexdigest()[:12]
_TITLE = "The table of units"


def physical_units() -> list[Entry]:
    build_in_cache(_ENTRY, _compile)
    rows = json.loads((verified(_ENTRY, _TITLE) / "units.json").read_bytes())
    return [Entry(_unit(*unit), names, symbols) for unit, names, symbols in rows]


def check() -> str:
    return f"from Pint, {verified(_ENTRY, _TITLE)}"


def install(progress: Progress) -> None:
    progress("compiling", 0, 0)
    build_in_cache(_ENTRY, _compile, replace=True)


def _unit(dimension: str, size: str, zero: str, per: list[Any] | None = None) -> Unit:
    return Unit(dimension, Fraction(size), Fraction(zero), _unit(*per) if per else None)


def _compile(folder: Path) -> None:
    (folder / "units.json").write_text(json.dumps(list(_rows())), encoding="ascii")


def _rows() -> Iterator[tuple[list[Any], list[str], list[str]]]:
    from pint import UnitRegistry

    pint: Any = UnitRegistry(non_int_type=Fraction)
    pint.define("international_acre = 43560 * foot ** 2")  # Pint's own is the US survey acre

    def measured(name: str, dimension: str, base: str) -> list[Any]:
        zero, one = (pint.Quantity(Fraction(size), name).m_as(base) for size in (0, 1))
        return [dimension, str(one - zero), str(zero)]

    for (dimension, base), units in PHYSICAL.items():
        for name, written, *prefixes in units:
            above, _, below = name.partition("/")
            fitting = (kind for kind in PHYSICAL if pint(below).is_compatible_with(kind[1]))
            per = measured(below, *next(fitting)) if below else None
            names, symbols = spellings(written)
            for prefix in ("", *"".join(prefixes).split()):
                letter = pint.get_symbol(f"{prefix}gram").removesuffix("g")
                letters = "µμu" if prefix == "micro" else [letter]
                yield (
                    [*measured(prefix + above, dimension, base), per],
                    [prefix + name for name in names],
                    [letter + symbol for letter in letters for symbol in symbols],
                )
