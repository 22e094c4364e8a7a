"""The experiments on the graded and hybrid methods, which share one proof of each pair."""
