"""Finding, fetching and checking SWI-Prolog, the spaCy pipeline and the lexical data."""
