"""The verb-argument method of Achananuparp, Hu and Yang (2009)."""
