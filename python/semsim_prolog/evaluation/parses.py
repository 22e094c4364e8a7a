"""Logic forms kept between runs, since parsing is most of a benchmark's time."""

import hashlib
import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from semsim_prolog import logic, parsing, semantics
from semsim_prolog.lexicon.word_classes import compiled_table
from semsim_prolog.logic import Literal, LogicForm, Span, Token
from semsim_prolog.runtime.cache import cache_dir
from semsim_prolog.semantics.reader import read_or_blank

# These read finished forms, so changing them changes no form.
_LATER_STAGES = ("values", "structure", "frames")
_VERSIONS_KEPT = 3


def cached_forms(
    texts: Iterable[str], parse: Callable[[Sequence[str]], Sequence[LogicForm]] = read_or_blank
) -> list[LogicForm]:
    """One form for each text. A cache that cannot be used only costs time."""
    wanted = list(texts)
    distinct = list(dict.fromkeys(wanted))
    forms: dict[str, LogicForm] = {}
    with suppress(sqlite3.Error, OSError, ValueError), closing(_open_cache()) as database:
        for text in distinct:
            found = database.execute("SELECT form FROM forms WHERE text = ?", (text,)).fetchone()
            if found:
                forms[text] = _decode(text, found[0])
    missing = [text for text in distinct if text not in forms]
    if missing:
        forms.update(zip(missing, parse(missing), strict=True))
        with suppress(sqlite3.Error, OSError, ValueError), closing(_open_cache()) as database:
            rows = ((text, _encode(forms[text])) for text in missing)
            database.executemany("INSERT OR REPLACE INTO forms VALUES (?, ?)", rows)
            database.commit()
    return [forms[text] for text in wanted]


@cache
def language_hash() -> str:
    """Changes whenever the code that makes logic forms does, or the word classes that it uses."""
    files = [
        path
        for root in (Path(parsing.__file__).parent, Path(semantics.__file__).parent)
        for path in sorted(root.rglob("*"))
        if path.is_file()
        and "__pycache__" not in path.parts
        and not path.relative_to(root).parts[0].startswith(_LATER_STAGES)
    ]
    digest = hashlib.sha256(version("spacy").encode() + compiled_table())
    for path in (*files, Path(logic.__file__)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _open_cache() -> sqlite3.Connection:
    folder = cache_dir() / "parses"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{language_hash()}.sqlite"
    if not path.exists():
        newest_first = sorted(folder.glob("*.sqlite"), key=lambda old: -old.stat().st_mtime)
        for old in newest_first[_VERSIONS_KEPT - 1 :]:
            old.unlink(missing_ok=True)
    database = sqlite3.connect(path, timeout=30)
    database.execute("CREATE TABLE IF NOT EXISTS forms (text TEXT PRIMARY KEY, form TEXT)")
    return database


def _encode(form: LogicForm) -> str:
    return json.dumps([form.literals, form.tokens, form.warnings], separators=(",", ":"))


def _decode(text: str, encoded: str) -> LogicForm:
    literals, tokens, warnings = json.loads(encoded)
    return LogicForm(
        text,
        tuple(
            Literal(kind, name, tuple(args), Span(*span) if span else None, *origin)
            for kind, name, args, span, *origin in literals
        ),
        tuple(Token(*token) for token in tokens),
        warnings=tuple(warnings),
    )
