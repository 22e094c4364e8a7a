"""A user's glossary and rules, which Prolog reads once and keeps."""

from __future__ import annotations

import itertools
import unicodedata
import warnings
import weakref
from typing import TypeAlias

from semsim_prolog.errors import InputError, InputWarning
from semsim_prolog.logic import Compound, LogicForm, String, Term, term
from semsim_prolog.prover.notation import read_as_data

NamedBytes: TypeAlias = tuple[str, bytes]

MAX_RULES_BYTES = 1_000_000
MAX_GLOSSARY_CHARACTERS = 2_000_000
MAX_GLOSSARY_ROWS = 50_000
MAX_CELL_CHARACTERS = 10_000

_keys = itertools.count(1)
# Keys of collected `Knowledge` objects. A finaliser may run during a call to Prolog, so it only
# lists its key here, and the next `Knowledge` has Prolog forget it.
_unused_keys: list[int] = []


class Knowledge:
    """The entries in prolog/semsim/knowledge/store.pl under `key`. False when there are none."""

    def __init__(self, glossary: NamedBytes | None, rules: NamedBytes | None) -> None:
        self._files = glossary, rules
        self.key, self._counts = 0, [0]
        if files := [
            read(*file) for read, file in ((_glossary, glossary), (_rules, rules)) if file
        ]:
            self.key = next(_keys)
            unused = tuple(_unused_keys)
            self._counts = read_as_data("knowledge", term("store", self.key, tuple(files), unused))
            del _unused_keys[: len(unused)]
            weakref.finalize(self, _unused_keys.append, self.key)
        for (name, _), count in zip(filter(None, self._files), self._counts, strict=False):
            if not count:
                warnings.warn(f"{name} has no entries, so it changes nothing.", InputWarning, 2)
        self._has_glossary = bool(glossary and self._counts[0])

    def __bool__(self) -> bool:
        return any(self._counts)

    def __reduce__(self) -> tuple[type, tuple[NamedBytes | None, ...]]:
        """Another process has its own Prolog, and must read the files again."""
        return Knowledge, self._files

    def clauses(self) -> str:
        """The entries as facts of a knowledge base."""
        return str(read_as_data("knowledge", term("clauses", self.key))) if self else ""

    def words_implied(self, form: LogicForm) -> list[str]:
        """The words that the entries may add to a form, for finding its candidate matches."""
        if not self:
            return []
        return list(read_as_data("knowledge", term("implied", self.key, self.form_term(form))))

    def form_term(self, form: LogicForm) -> Term:
        """A form's literals, with its words if there is a glossary to match them."""
        if self._has_glossary and form.tokens:
            return term("worded", form.literals, word_terms(form))
        return form.literals


def read_knowledge(glossary: NamedBytes | None, rules: NamedBytes | None) -> Knowledge:
    """Read two files, each given as its name and content. A mistake is reported with its line."""
    return Knowledge(glossary, rules)


def word_terms(form: LogicForm) -> list[Term]:
    """`w(Text, Lemma, Individual)` for each word. A word with no concept has the individual `-`."""
    concepts = {concept.token: (concept.name, concept.args[0]) for concept in form.concepts}
    return [
        term("w", token.text, *concepts.get(token.position, (token.lemma, "-")))
        for token in form.tokens
    ]


def _glossary(name: str, content: bytes) -> Compound:
    from semsim_prolog.tables.source import read_rows

    rows: list[Term] = []
    characters = 0
    for line, cells in read_rows(name, content):
        if max(map(len, cells), default=0) > MAX_CELL_CHARACTERS:
            raise InputError(
                f"{name}, line {line}: a cell is over the limit of {MAX_CELL_CHARACTERS:,} "
                "characters. Is this a glossary?"
            )
        characters += sum(map(len, cells)) + len(cells)
        if characters > MAX_GLOSSARY_CHARACTERS or len(rows) > MAX_GLOSSARY_ROWS:
            raise InputError(
                f"{name} is over a glossary's limit of {MAX_GLOSSARY_ROWS:,} entries or "
                f"{MAX_GLOSSARY_CHARACTERS:,} characters. Keep the terms that your texts use."
            )
        rows.append(term("row", line, [*map(_as_in_sentences, cells)]))
    return term("glossary", name, rows)


def _as_in_sentences(cell: str) -> str:
    """Normalise a term's typography as a sentence's is, so that the two can match."""
    from semsim_prolog.parsing.normalising import normalise

    return cell if cell.isascii() and cell.isprintable() else normalise(cell).text.rstrip(".?")


def _rules(name: str, content: bytes) -> Compound:
    from semsim_prolog.tables.decoding import decode_text

    if len(content) > MAX_RULES_BYTES:
        raise InputError(f"{name} is over a rules file's limit of {MAX_RULES_BYTES:,} bytes.")
    text = decode_text(name, content)
    return term("rules", name, String(unicodedata.normalize("NFC", text)))


NO_KNOWLEDGE = Knowledge(None, None)
