"""Inputs that stored graded models may read, and that this release no longer computes."""

from collections.abc import Mapping

# For a renamed input, its new name. For a removed one, a constant: its mean in training, negated
# if the input lowered the score.
FORMER_INPUTS: Mapping[str, str | float] = {}
