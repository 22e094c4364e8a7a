"""A user's glossary and rules, and the part of them that one pair of sentences can use."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from typing import Any, TypeAlias

from semsim_prolog.errors import InputError
from semsim_prolog.logic import Compound, LogicForm, String, Term, term
from semsim_prolog.prover.notation import read_as_data
from semsim_prolog.prover.relevance import Relevance

NamedBytes: TypeAlias = tuple[str, bytes]

MAX_RULES_BYTES = 1_000_000
MAX_GLOSSARY_CHARACTERS = 2_000_000
MAX_GLOSSARY_ROWS = 50_000
MAX_CELL_CHARACTERS = 10_000


class Knowledge:
    """Entries as prolog/semsim/knowledge/derive.pl takes them. It is false when there are none."""

    def __init__(self, glossary: Sequence[Any] = (), rules: Sequence[Any] = ()) -> None:
        self._has_glossary = bool(glossary)
        self.entries = [*map(_glossary_term, glossary), *map(_rule_term, rules)]
        self._relevance = Relevance([*glossary, *rules])

    def __bool__(self) -> bool:
        return bool(self.entries)

    def term_for(self, a: LogicForm, b: LogicForm) -> list[Term]:
        """The entries that the words of these forms can reach, in their files' order."""
        if not self.entries:
            return []
        return [self.entries[position] for position in self._relevance.positions(a, b)]

    def words_implied(self, form: LogicForm) -> list[str]:
        """The words that the entries may add to a form, for finding its candidate matches."""
        return self._relevance.words_implied(form) if self.entries else []

    def form_term(self, form: LogicForm) -> Term:
        """A form's literals, with its words if there is a glossary to match them."""
        if self._has_glossary and form.tokens:
            return term("worded", form.literals, word_terms(form))
        return form.literals


def read_knowledge(glossary: NamedBytes | None, rules: NamedBytes | None) -> Knowledge:
    """Read two files, each given as its name and content. A mistake is reported with its line."""
    return Knowledge(
        _read_glossary(*glossary) if glossary else (), _read_rules(*rules) if rules else ()
    )


def word_terms(form: LogicForm) -> list[Term]:
    """`w(Text, Lemma, Individual)` for each word. A word with no concept has the individual `-`."""
    concepts = {concept.token: (concept.name, concept.args[0]) for concept in form.concepts}
    return [
        term("w", token.text, *concepts.get(token.position, (token.lemma, "-")))
        for token in form.tokens
    ]


def _read_glossary(name: str, content: bytes) -> Any:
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
    return read_as_data(term("glossary", name, rows))


def _as_in_sentences(cell: str) -> str:
    """Terms must lose the same typography as the words that they are to match."""
    from semsim_prolog.parsing.normalising import normalise

    return cell if cell.isascii() and cell.isprintable() else normalise(cell).text.rstrip(".?")


def _read_rules(name: str, content: bytes) -> Any:
    from semsim_prolog.tables.decoding import decode_text

    if len(content) > MAX_RULES_BYTES:
        raise InputError(f"{name} is over a rules file's limit of {MAX_RULES_BYTES:,} bytes.")
    text = decode_text(name, content)
    return read_as_data(term("rules", name, String(unicodedata.normalize("NFC", text))))


def _glossary_term(entry: Any) -> Compound:
    functor, relation, first, second, *place = entry
    return term(functor, relation, term(*first), term(*second), *place)


def _rule_term(rule: Any) -> Compound:
    def compound(reply: Any) -> Term:
        return reply if isinstance(reply, str) else term(reply[0], *map(compound, reply[1:]))

    functor, conclusions, conditions, *place = rule
    return term(functor, [*map(compound, conclusions)], [*map(compound, conditions)], *place)


NO_KNOWLEDGE = Knowledge()
