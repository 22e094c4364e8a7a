"""Whether each claim of a text is borne out by its sources."""
