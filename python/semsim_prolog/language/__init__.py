"""From text to logic form."""
