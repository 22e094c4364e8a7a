"""Users' tables in and out, workers and matching."""
