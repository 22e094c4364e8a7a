"""`check` on summaries, answers and cited claims, beside simpler ways to do its job."""
