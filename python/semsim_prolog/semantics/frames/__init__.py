"""A sentence's verb-argument frames, from the relations of its logic form."""

from semsim_prolog.semantics.frames.extraction import frames_of
from semsim_prolog.semantics.frames.frame import ADJUNCT, NUMBERED, Argument, Frame
from semsim_prolog.semantics.frames.phrases import lowered_words

__all__ = ["ADJUNCT", "NUMBERED", "Argument", "Frame", "frames_of", "lowered_words"]
