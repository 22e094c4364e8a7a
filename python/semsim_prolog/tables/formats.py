"""The formats that results can be written in."""

from pathlib import Path

FORMATS = ("csv", "tsv", "jsonl", "xlsx", "html")

_BY_SUFFIX = {f".{name}": name for name in FORMATS} | {
    ".htm": "html",
    ".ndjson": "jsonl",
    ".tab": "tsv",
    ".txt": "csv",
    "": "csv",
}


def format_of(path: Path | None) -> str | None:
    """The format that a file's name suggests. Standard output gets CSV."""
    return "csv" if path is None else _BY_SUFFIX.get(path.suffix.lower())
