"""What would have to be assumed for a sentence that was rebuilt to mean the same."""

from __future__ import annotations

from collections.abc import Sequence, Set
from typing import NamedTuple

from semsim_prolog.logic import Token
from semsim_prolog.parsing.vocabulary import word_set
from semsim_prolog.tasks.diff.audit import Audit
from semsim_prolog.tasks.diff.drafting import MODALS, NEGATIONS, PREPOSITIONS
from semsim_prolog.tasks.diff.order import keeps_roles
from semsim_prolog.tasks.diff.synonyms import are_kin, are_near_verbs
from semsim_prolog.tasks.diff.words import Word, keys, stem_of

# A noun that becomes a verb, or a verb that becomes another, may take these with it.
_LIGHT = word_set("a it them they there with for in on at make give provide take")
_PROVIDING = word_set("provide supply furnish give")


class Paraphrase(NamedTuple):
    """Pairs of positions: other words taken for the same, and other forms of one word."""

    synonyms: list[tuple[int, int]]
    forms: list[tuple[int, int]]


def paraphrase_of(
    audit: Audit, tokens: Sequence[Sequence[Token]], excused: Set[Word]
) -> Paraphrase | None:
    """None unless every word that counts is accounted for, and has kept its role."""
    old, new = (
        [n for n in left if words[n] not in excused and not _is_understood(audit, side, n)]
        for side, (words, left) in enumerate(zip(audit.sides, audit.leftovers, strict=True))
    )
    found = Paraphrase([*audit.synonyms], [])
    for pairs, fits in ((found.forms, _is_other_form), (found.synonyms, _is_other_verb)):
        for i in old[:]:
            if (j := next((j for j in new if fits(audit, tokens, i, j)), None)) is not None:
                pairs.append((i, j))
                old.remove(i)
                new.remove(j)
    paired = found.synonyms + found.forms
    left = [{stem_of(audit.sides[s][n].key) for n in side} for s, side in enumerate((old, new))]
    beside = [
        any(
            n in edit[side] and any(pair[side] in edit[side] for pair in paired)
            for edit in audit.edits
        )
        for side, positions in enumerate((old, new))
        for n in positions
    ]
    if not (left[0] | left[1]) <= _LIGHT or not all(beside) or all(s & PREPOSITIONS for s in left):
        return None
    return found if keeps_roles(audit, tokens, paired) else None


def _is_understood(audit: Audit, side: int, n: int) -> bool:
    """The second "shall" of "shall do this and shall do that", or the "with" of "provide with"."""
    before, word = keys(audit.sides[side][:n]), audit.sides[side][n].key
    if word == "with":
        return (
            not _PROVIDING.isdisjoint(map(stem_of, before[-4:])) and not audit.leftovers[1 - side]
        )
    modals = [key for key in before if key in MODALS]
    return (
        modals[-1:] == [word]
        and before[-1] == "and"
        and NEGATIONS.isdisjoint(keys(audit.sides[side]))
    )


def _is_other_form(audit: Audit, tokens: Sequence[Sequence[Token]], i: int, j: int) -> bool:
    """A noun for its verb, or a clause for its participle. Not a plural, and not a tense."""
    a, b = tokens[0][i], tokens[1][j]
    alone = any(
        i in edit.old and j in edit.new and len(edit.old) == len(edit.new) == 1
        for edit in audit.edits
    )
    return (
        audit.is_common(0, i)
        and audit.is_common(1, j)
        and "VERB" in (a.pos, b.pos)
        and "VBD" not in (a.tag, b.tag)
        and _is_passive(a, tokens[0]) == _is_passive(b, tokens[1])
        and not (alone and len(audit.edits) == 1)
        and are_kin(audit.sides[0][i].key, audit.sides[1][j].key)
    )


def _is_other_verb(audit: Audit, tokens: Sequence[Sequence[Token]], i: int, j: int) -> bool:
    a, b = tokens[0][i], tokens[1][j]
    edits = [edit for edit in audit.edits if i in edit.old and j in edit.new]
    return (
        any(max(map(len, edit)) <= 2 for edit in edits)
        and audit.is_common(0, i)
        and audit.is_common(1, j)
        and (a.pos, a.tag) == ("VERB", b.tag)
        and are_near_verbs(audit.sides[0][i].key, audit.sides[1][j].key)
    )


def _is_passive(verb: Token, tokens: Sequence[Token]) -> bool:
    return any(each.head == verb.position and each.dep == "auxpass" for each in tokens)
