"""A user's glossary and rules, and the part of them that one pair of sentences can use."""

from __future__ import annotations

import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from semsim_prolog.errors import InputError
from semsim_prolog.logic import CONCEPT_KINDS, Compound, LogicForm, String, Term, term
from semsim_prolog.prover.notation import read_as_data

NamedBytes: TypeAlias = tuple[str, bytes]

MAX_RULES_BYTES = 1_000_000
MAX_GLOSSARY_CHARACTERS = 5_000_000
MAX_CELL_CHARACTERS = 10_000

# Coarser than Prolog's spelling rules, so that no entry that could apply is held back.
_KEY = re.compile(r"[a-z]+|[0-9]+")


class _Trigger(NamedTuple):
    """The entry at `position` may apply once all of `needs` are present, and then adds `gives`."""

    position: int
    needs: frozenset[str]
    gives: frozenset[str]


class Knowledge:
    """Entries as prolog/semsim/knowledge.pl takes them. It is false when there are none."""

    def __init__(self, glossary: Sequence[Any] = (), rules: Sequence[Any] = ()) -> None:
        self._has_glossary = bool(glossary)
        self.entries = [*map(_glossary_term, glossary), *map(_rule_term, rules)]
        self._triggers: dict[str, list[_Trigger]] = defaultdict(list)
        for position, entry in enumerate((*glossary, *rules)):
            for needs, gives in _needs_and_gives(entry):
                for key in needs or {""}:
                    self._triggers[key].append(_Trigger(position, needs, gives))

    def __bool__(self) -> bool:
        return bool(self.entries)

    def term_for(self, a: LogicForm, b: LogicForm) -> list[Term]:
        """The entries that the words of these forms can reach, in their files' order."""
        if not self.entries:
            return []
        positions, _ = self._reach(_form_keys(a) | _form_keys(b))
        return [self.entries[position] for position in sorted(positions)]

    def words_implied(self, form: LogicForm) -> list[str]:
        """The words that the entries may add to a form, for finding its candidate matches."""
        if not self.entries:
            return []
        own = _form_keys(form)
        return sorted(self._reach(own)[1] - own - {""})

    def form_term(self, form: LogicForm) -> Term:
        """A form's literals, with its words if there is a glossary to match them."""
        if self._has_glossary and form.tokens:
            return term("worded", form.literals, word_terms(form))
        return form.literals

    def _reach(self, keys: frozenset[str]) -> tuple[set[int], set[str]]:
        present = {"", *keys}
        pending, positions = list(present), set()
        while pending:
            for position, needs, gives in self._triggers.get(pending.pop(), ()):
                if needs <= present:
                    positions.add(position)
                    pending += gives - present
                    present |= gives
        return positions, present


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
        if characters > MAX_GLOSSARY_CHARACTERS:
            raise InputError(
                f"{name} is over a glossary's limit of {MAX_GLOSSARY_CHARACTERS:,} characters."
            )
        rows.append(term("row", line, cells))
    return read_as_data(term("glossary", name, rows))


def _read_rules(name: str, content: bytes) -> Any:
    from semsim_prolog.tables.decoding import detect_encoding, read_lines

    if len(content) > MAX_RULES_BYTES:
        raise InputError(f"{name} is over a rules file's limit of {MAX_RULES_BYTES:,} bytes.")
    stream = io.BytesIO(content)
    text = "".join(line for _, line in read_lines(name, stream, detect_encoding(name, stream)))
    return read_as_data(term("rules", name, String(text)))


def _glossary_term(entry: Any) -> Compound:
    functor, relation, first, second, *place = entry
    return term(functor, relation, term(*first), term(*second), *place)


def _rule_term(rule: Any) -> Compound:
    def compound(reply: Any) -> Term:
        return reply if isinstance(reply, str) else term(reply[0], *map(compound, reply[1:]))

    functor, conclusions, conditions, *place = rule
    return term(functor, [*map(compound, conclusions)], [*map(compound, conditions)], *place)


def _needs_and_gives(entry: Any) -> Iterator[tuple[frozenset[str], frozenset[str]]]:
    match entry:
        case ["rule", conclusions, conditions, *_]:
            yield _keys(_words(conditions)), _word_keys(_words(conclusions))
        case ["glossary", relation, [_, first, _], [_, second, _], *_]:
            if relation == "opposite":
                yield _keys(first + second), frozenset()
                return
            yield _keys(first), _keys(second)
            if relation == "synonym":
                yield _keys(second), _keys(first)


def _words(literals: Iterable[Any]) -> Iterator[str]:
    return (word for kind, word, *_ in literals if kind in CONCEPT_KINDS and isinstance(word, str))


def _keys(words: Iterable[str]) -> frozenset[str]:
    return frozenset(_KEY.findall(" ".join(words).lower()))


def _word_keys(words: Iterable[str]) -> frozenset[str]:
    """The keys of every spelling that Prolog may match: P.S.U. and PSUs give psu."""
    text = " ".join(words)
    keys = _keys([text, text.replace(".", "")])
    return keys | {key.removesuffix("s") for key in keys}


def _form_keys(form: LogicForm) -> frozenset[str]:
    spellings = [word for token in form.tokens for word in (token.text, token.lemma)]
    return _word_keys([*spellings, *(concept.name for concept in form.concepts)])


NO_KNOWLEDGE = Knowledge()
