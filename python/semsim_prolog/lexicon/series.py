"""Words that say how far something is required."""

from __future__ import annotations

# These differ only in their force, which the proof compares on its own.
DIRECTIVES = {
    word: level
    for level, words in {
        "necessary": "require required oblige obligate mandate mandatory compulsory obligatory",
        "advisable": "recommend recommended advise advisable encourage",
        "possible": "allow permit entitle let permissible",
        "optional": "optional voluntary",
    }.items()
    for word in words.split()
}
