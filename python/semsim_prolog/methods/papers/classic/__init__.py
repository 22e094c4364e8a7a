"""Blanco and Moldovan's whole system: 484 features of six proofs and WordNet, into bagged M5P."""

from semsim_prolog.methods.papers.classic.method import build

__all__ = ["build"]
