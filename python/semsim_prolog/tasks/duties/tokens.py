"""A parse as prolog/semsim/duties/words.pl takes it."""

from collections.abc import Set
from functools import lru_cache

from semsim_prolog.lexicon.wordnet import wordnet
from semsim_prolog.logic import LogicForm, Term, Token, term
from semsim_prolog.parsing.names import common_uses
from semsim_prolog.parsing.noun_classes import names_someone, verb_behind
from semsim_prolog.parsing.taxonomy import is_a
from semsim_prolog.parsing.verb_classes import takes_a_person
from semsim_prolog.semantics.values import find_values


def token_terms(form: LogicForm, parties: Set[str] = frozenset()) -> list[Term]:
    """`parties` has the last word of each name that the document defines, in lower case."""
    values = {
        at: term("value", each.term)
        for each in find_values(form)
        for at in range(each.first, each.last + 1)
    }
    terms: list[Term] = []
    for token in form.tokens:
        original = form.text[token.start : token.end]
        written = original if original.lower() == token.text.lower() else token.text
        is_plain = written.isalpha() and written.islower()
        marks: list[Term] = [*_lexical_marks(written.lower(), token.lemma)]
        marks += ["party"] * (written.lower() in parties and not is_plain)
        marks += ["name"] * _is_name(token, written)
        verbs = wordnet().base_forms(written.lower(), "v") if written.endswith("ing") else ()
        marks += [term("ing", verb) for verb in verbs if not verb.endswith("ing")][:1]
        marks += ["land"] * (not is_plain and _is_land(token))
        marks += ["relative"] * (token.dep == "relcl")
        if token.position in values:
            marks.append(values[token.position])
        terms.append(term("token", written, token.lemma, token.tag, token.start, token.end, marks))
    return terms


@lru_cache(maxsize=2**15)
def _lexical_marks(word: str, lemma: str) -> tuple[str, ...]:
    # WordNet lacks many a "franchisor" and "discloser".
    is_coined = not common_uses(lemma) and (
        lemma.endswith(("or", "ee", "er")) or names_someone(lemma.removeprefix("sub"))
    )
    marks = {
        "verb": word in wordnet().vocabulary("v"),
        "personal": lemma in wordnet().vocabulary("v") and takes_a_person(lemma),
        "animate": names_someone(lemma) or names_someone(word) or is_coined,
        "event": bool(verb_behind(lemma)),
    }
    return tuple(mark for mark, holds in marks.items() if holds)


def _is_land(token: Token) -> bool:
    return is_a(token.entity, "location") or token.entity in ("nationality", "language")


def _is_name(token: Token, written: str) -> bool:
    """Of a person or a firm. A short word in capitals is more often a thing, such as an SLA."""
    if token.tag[:2] != "NN" or written.islower() or not any(map(str.isalpha, written)):
        return False
    if token.entity == "person" or is_a(token.entity, "company"):
        return True
    is_acronym = written.rstrip("s").isupper() and len(written) <= 5
    return not is_acronym and not common_uses(token.lemma) and not token.tag.endswith("S")
