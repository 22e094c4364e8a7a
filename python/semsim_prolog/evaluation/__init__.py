"""Corpora, metrics and experiments."""
