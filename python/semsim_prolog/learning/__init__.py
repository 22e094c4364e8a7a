"""Regressors and model files. Nothing here knows about language."""
