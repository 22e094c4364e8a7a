"""The verb-argument method of Achananuparp, Hu and Yang (2009)."""

from semsim_prolog.methods.papers.frames.method import build

__all__ = ["build"]
