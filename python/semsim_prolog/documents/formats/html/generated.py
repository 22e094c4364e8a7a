"""The text that a stylesheet's `content` adds before and after an element."""

import re
from collections import defaultdict
from collections.abc import Mapping

import tinycss2

from semsim_prolog.documents.formats.html.looks import numbering_named
from semsim_prolog.documents.markers import numeral

_COUNTER = re.compile(r"([a-z_][\w-]*)(?:\s+([+-]?\d{1,7}))?")
_QUOTES = {"open-quote": "“", "close-quote": "”"}


class Counters:
    """CSS counters. One lasts to the end of the parent of the element that resets it."""

    def __init__(self) -> None:
        # For each name, the depth at which each open counter was reset, and its value.
        self._open: dict[str, dict[int, int]] = defaultdict(dict)
        self._reset_at: dict[int, set[str]] = defaultdict(set)

    def count(self, style: Mapping[str, str], depth: int) -> None:
        for name, start in _COUNTER.findall(style.get("counter-reset", "")):
            self._reset(name, depth, int(start or 0))
        for name, step in _COUNTER.findall(style.get("counter-increment", "")):
            if not self._open[name]:
                self._reset(name, depth, 0)
            self._open[name][max(self._open[name])] += int(step or 1)

    def close(self, depth: int) -> None:
        for name in self._reset_at.pop(depth, ()):
            del self._open[name][depth]

    def values(self, name: str) -> list[int]:
        return [*self._open[name].values()] or [0]

    def _reset(self, name: str, depth: int, value: int) -> None:
        self._open[name][depth] = value
        self._reset_at[depth].add(name)


def generated(
    content: str, attributes: Mapping[str, str | None], counters: Counters
) -> tuple[str, list[str]]:
    """The text, and the addresses of any pictures."""
    text, pictures = "", []
    for token in tinycss2.parse_component_value_list(content):
        if token == "/":  # What follows is for screen readers.
            break
        if token.type == "string":
            text += token.value
        elif token.type == "ident":
            text += _QUOTES.get(token.lower_value, "")
        elif token.type == "url":
            pictures.append(token.value)
        elif token.type == "function":
            values = [each.value for each in token.arguments if each.type in ("ident", "string")]
            first, *rest = values or [""]
            if token.lower_name == "url":
                pictures.append(first)
            elif token.lower_name == "attr":
                text += attributes.get(first.lower()) or ""
            elif token.lower_name in ("counter", "counters"):
                style = numbering_named(" ".join(rest)) or "1"
                numerals = [numeral(each, style) for each in counters.values(first.lower())]
                is_joined = token.lower_name == "counters" and rest
                text += rest[0].join(numerals) if is_joined else numerals[-1]
    return text, pictures
