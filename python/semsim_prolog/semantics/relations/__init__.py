"""The 20 semantic relations, from named rules over the dependency tree."""
