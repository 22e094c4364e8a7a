"""Mending what spaCy's parser, trained on edited prose, gets wrong in other kinds of text."""
