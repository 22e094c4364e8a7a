"""The bridge to SWI-Prolog: the term writer and the calls."""
