"""Bounding how deeply parsed JSON nests, since code that walks it would overflow the stack."""

from typing import Any


def nests_deeper_than(limit: int, document: Any) -> bool:
    level = [document] if isinstance(document, dict | list) else []
    while level and limit:
        values = (each.values() if isinstance(each, dict) else each for each in level)
        level = [child for children in values for child in children if type(child) in (dict, list)]
        limit -= 1
    return bool(level)
