"""Text that a terminal shows, and does not act on."""

import re

# Control and bidirectional characters.
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(line: str) -> str:
    """`line` with line breaks and tabs as spaces, and other control characters spelled out."""
    return _CONTROLS.sub(lambda found: " " if found[0].isspace() else ascii(found[0])[1:-1], line)


def printable_lines(message: str) -> str:
    return "\n".join(map(printable, message.split("\n")))
