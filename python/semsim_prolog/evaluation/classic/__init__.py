"""Blanco and Moldovan's results table, beside ours."""

from semsim_prolog.evaluation.classic.experiment import run

__all__ = ["run"]
