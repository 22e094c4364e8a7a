"""Calls to the first paper's prover."""
