"""Each sentence's best matches in a list."""
