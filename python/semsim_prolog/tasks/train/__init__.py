"""Fitting a method to labelled pairs, judging the fit, and describing a model."""
