"""The facts of the commoner words, which set-up reads from WordNet ahead of time.

The table only saves time. A word that it lacks is read when it is met, with the same result.
"""

import hashlib
import inspect
import json
from functools import cache
from pathlib import Path

from semsim_prolog.axioms.word_facts import WordFacts, read_facts
from semsim_prolog.errors import SetupError
from semsim_prolog.lexicon.frequencies import known_words
from semsim_prolog.lexicon.packed_tables import FILE_NAME, PackedTable, read_tables, write_tables
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH_OF_KIND, WordNet, wordnet
from semsim_prolog.runtime.cache import build_in_cache, cached, verified
from semsim_prolog.runtime.progress import Progress

_TITLE = "The table of word facts"


def word_facts(kind: str, word: str) -> WordFacts:
    rows, table = _load()
    row = rows.get(f"{kind}:{word}")
    if table is None or row is None:
        return read_facts(kind, word)
    return WordFacts._make(json.loads(table.text(row)))


def check() -> str:
    return f"from WordNet, {verified(_entry(), _TITLE)}"


def install(progress: Progress) -> None:
    def build(folder: Path) -> None:
        progress("compiling", 0, 0)
        facts = {
            f"{kind}:{word}": json.dumps(read_facts(kind, word), separators=(",", ":"))
            for kind, parts_of_speech in PARTS_OF_SPEECH_OF_KIND.items()
            for word in known_words()
            if any(word in wordnet().vocabulary(pos) for pos in parts_of_speech)
        }
        write_tables(
            folder / FILE_NAME, {}, {"keys": [" ".join(facts)], "facts": [*facts.values()]}
        )

    build_in_cache(_entry(), build, replace=True)
    _load.cache_clear()


def _entry() -> str:
    """Named for the code that reads the facts, so that a table is never out of date."""
    code = b"".join(
        Path(inspect.getfile(each)).read_bytes() for each in (install, WordFacts, WordNet)
    )
    return f"word-facts-{hashlib.sha256(code).hexdigest()[:12]}"


@cache
def _load() -> tuple[dict[str, int], PackedTable | None]:
    try:
        folder = cached(_entry(), _TITLE)
    except SetupError:
        return {}, None
    tables = read_tables(folder / FILE_NAME)
    return {key: row for row, key in enumerate(tables["keys"].text(0).split())}, tables["facts"]
