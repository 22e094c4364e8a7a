"""An assertion for promptfoo, which calls `get_assert` in the Python file that a test names."""

from collections.abc import Mapping
from typing import Any

from semsim_prolog.integrations.scoring import scored

__all__ = ["get_assert"]


def get_assert(output: str | None, context: Mapping[str, Any]) -> dict[str, Any]:
    """Reads the variables `context` and `query`, as promptfoo's own assertions on retrieval do.

    The assertion's `config` may have keywords of `check`, and a `threshold` for the share.
    """
    options = dict(context.get("config") or {})
    threshold = options.pop("threshold", 1.0)
    variables = context["vars"]
    share, reason = scored(output, variables.get("context"), variables.get("query"), **options)
    return {"pass": share >= threshold, "score": share, "reason": reason}
