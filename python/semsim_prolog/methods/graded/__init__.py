"""Our own method: a weighted proof with conflicts and a verdict, and a monotone score over it."""

from semsim_prolog.methods.graded.method import build

__all__ = ["build"]
