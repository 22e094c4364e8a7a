"""Sentence similarity that comes with a proof."""
