"""Blanco and Moldovan's results table, beside ours."""
