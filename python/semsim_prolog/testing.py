"""Assertions about meaning, for test suites. A failure's message is the explanation.

Each takes the keywords of `compare` or `check`. The method is `assisted` unless another is named:
with `method="graded"`, only what is proved passes.
"""

from collections.abc import Collection
from typing import Any

from semsim_prolog.api import check, compare, explain
from semsim_prolog.arguments import Sources, Text

__all__ = ["assert_entails", "assert_equivalent", "assert_supported"]

# pytest then shows the caller's line, and not ours.
__tracebackhide__ = True


def assert_equivalent(a: str, b: str, **options: Any) -> None:
    """Each text follows from the other."""
    _assert_verdict(a, b, ("equivalent",), "A and B to be equivalent", options)


def assert_entails(a: str, b: str, **options: Any) -> None:
    """`b` follows from `a`."""
    _assert_verdict(a, b, ("equivalent", "a_entails_b"), "A to entail B", options)


def assert_supported(
    text: Text, sources: Sources, question: str | None = None, **options: Any
) -> None:
    """The text makes at least one claim, and the sources support all that it makes."""
    checked = check(text, sources, question, **options)
    if checked.verdict != "supported":
        raise AssertionError(f"Expected the text to be supported.\n\n{explain(checked)}")


def _assert_verdict(
    a: str, b: str, verdicts: Collection[str], wish: str, options: dict[str, Any]
) -> None:
    result = compare(a, b, **{"method": "assisted", **options})
    if result.verdict not in verdicts:
        raise AssertionError(f"Expected {wish}.\nA: {a}\nB: {b}\n\n{explain(result)}")
