from fractions import Fraction

import pint
import pytest

from semsim_prolog.semantics.values.unit_table import PHYSICAL

BASE_UNITS = {
    "length": "m", "area": "m**2", "volume": "m**3", "mass": "kg", "duration": "s",
    "months": "month", "temperature": "K", "data": "bit", "voltage": "V", "current": "A",
    "charge": "C", "resistance": "ohm", "capacitance": "F", "power": "W", "energy": "J",
    "frequency": "Hz", "force": "N", "pressure": "Pa", "number": "dimensionless",
}  # fmt: skip
PINT_NAMES = {
    "decade": "decayear", "kbps": "kbit/s", "mbps": "Mbit/s", "gbps": "Gbit/s", "tbps": "Tbit/s",
    "bps": "bit/s", "KBps": "kB/s", "MBps": "MB/s", "GBps": "GB/s", "TBps": "TB/s",
}  # fmt: skip


@pytest.fixture(scope="module")
def registry():
    return pint.UnitRegistry(non_int_type=Fraction)


def test_every_physical_unit_has_the_size_that_pint_gives_it(registry):
    wrong = []
    for unit, names, symbols in PHYSICAL:
        name = (*names, *symbols)[0]
        base, size = BASE_UNITS[unit.dimension], unit.size
        if unit.per:
            base, size = f"{base}/{BASE_UNITS[unit.per.dimension]}", size / unit.per.size
        theirs = registry.Quantity(Fraction(7), PINT_NAMES.get(name, name.replace(" ", "_")))
        # Pint's acre is the US survey acre, four millionths larger than the international one.
        tolerance = 1e-5 if name == "acre" else 1e-12
        if float(theirs.to(base).magnitude) != pytest.approx(
            float(7 * size + unit.zero), rel=tolerance, abs=0
        ):
            wrong.append(name)
    assert wrong == []
