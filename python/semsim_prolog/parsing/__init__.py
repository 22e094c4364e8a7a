"""From text to a plain dependency tree. Only this package imports spaCy."""
