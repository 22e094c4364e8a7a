"""From a dependency tree to a logic form."""
