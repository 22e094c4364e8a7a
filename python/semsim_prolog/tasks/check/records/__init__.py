"""Checking a claim against records."""
