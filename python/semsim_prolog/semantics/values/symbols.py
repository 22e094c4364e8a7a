"""Symbols of units that differ from another only in letter case: mSv and MSv, Nm and nm."""

import re

_PREFIXES = {"m": "milli", "M": "mega", "p": "pico", "P": "peta", "n": "nano", "N": "newton"}
_SI = "m g s A K mol Hz N Pa J W C V F Ω S Wb T H lm lx Bq Gy Sv Ci L l t M eV Da VA Wh Ah"
_PREFIXED = re.compile(f"([mMpPn])({'|'.join(_SI.split())})|(N)(m|s)")
# In lower case these would be the metre and the second.
_TOLD_APART = {"M": "molar", "S": "siemens"}
_BITS = re.compile("[kKT]b")


def cased_symbol(written: str) -> str:
    """A name for exactly this symbol, or "" if it is none whose case matters."""
    if _BITS.fullmatch(written):
        return f"{written[0].lower()}_bit"
    found = _PREFIXED.fullmatch(written)
    if found is None:
        return ""
    prefix, unit = filter(None, found.groups())
    return f"{_PREFIXES[prefix]}_{_TOLD_APART.get(unit, unit.lower())}"
