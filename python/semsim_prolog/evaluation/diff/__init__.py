"""How well `diff` tells a change of meaning from a rewording, and how well it aligns."""
