"""Reading quantities, dates and times as terms, which `prolog/semsim/core/values.pl` compares."""

from semsim_prolog.semantics.values.finder import Value, find_values

__all__ = ["Value", "find_values"]
