"""A short answer, read with its question as the claim that it makes."""

from __future__ import annotations

import re
from functools import cache

from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.frequencies import frequency
from semsim_prolog.lexicon.word_classes import any_of, word_class
from semsim_prolog.logic import Token
from semsim_prolog.parsing.tree import SUBJECTS
from semsim_prolog.parsing.vocabulary import function_words
from semsim_prolog.tasks.check.clauses import Tree
from semsim_prolog.tasks.context_facts import form_of

_CIRCUMSTANCES = {"when": "in", "where": "in", "why": "because of", "how": ""}
_ASKING = ("who", "whom", "whose", "what", "which", *_CIRCUMSTANCES)
_FIRST_LETTER = re.compile(r"^\w")
# "Seed" is too rare beside "see" to be its past.
_RAREST_PAST = 1 / 20
_MEASURES = ("many", "much")


@cache
def yes_or_no() -> re.Pattern[str]:
    """Matches an opening "Yes," or "No, it can't." The group `yes` tells which."""
    auxiliary = rf"(?:is|are|was|were|do|does|did|has|have|had|{any_of(word_class('modal'))})"
    return re.compile(
        r"(?:(?P<yes>yes|true|correct|absolutely(?! not))|no|false|never(?=\W*$)|\w+ly not)"
        rf"(?:,? (?:it|he|she|they|there|you|I|we) {auxiliary}(?: ?not|n['’]t)?(?=[.!]*$))?"
        r"(?:[.!]*$|[,;:.!] | [-–—] )",
        re.IGNORECASE,
    )


class Question:
    def __init__(self, text: str) -> None:
        self._text = text.strip().rstrip("?.! ")
        asked = f"{self._text}?"
        self._tree = Tree(Traced.standing_for(asked), form_of(asked).tokens)
        self._words = [token for token in self._tree.tokens if token.start < len(self._text)]

    @property
    def is_polar(self) -> bool:
        return _is_auxiliary(self._words[0])

    def affirmed(self, answer: Traced, *, yes: bool) -> Traced:
        """The question as a statement, all of which stands for the word of the answer."""
        statement = self._uninverted(self._words, denied=not yes)
        return Traced.standing_for(f"{statement[0].upper()}{statement[1:]}.", *answer.extent())

    def completed(self, answer: Traced) -> Traced:
        """The question as a statement, with the phrase `answer` in place of what is asked."""
        answer = answer[: len(answer.text.rstrip(".! "))]
        if answer.text.split()[0].lower() in function_words() and answer.text[1:2].islower():
            answer = answer.replace(_FIRST_LETTER, lambda letter: letter[0].lower())
        before, after = self._around(answer.text.split()[0].lower(), answer.text)
        pieces = [Traced.standing_for(before), answer, Traced.standing_for(after)]
        statement = Traced.join((piece for piece in pieces if piece.text), " ")
        return Traced.join([statement, Traced.standing_for(".")])

    def _around(self, opening: str, answer: str) -> tuple[str, str]:
        words = self._words
        asking = next((word for word in words[:2] if word.lemma in _ASKING), None)
        verb = next((word for word in words[1:] if word.pos in ("VERB", "AUX")), None)
        if asking is None or verb is None or verb.position <= asking.position:
            return f"{self._text}:", ""
        phrase, rest = words[asking.position + 1 : verb.position], words[verb.position :]
        counted = ""
        if phrase and phrase[0].text.lower() in _MEASURES and len(answer.split()) == 1:
            counted = self._said(phrase[1:])
        is_circumstance = asking.lemma in _CIRCUMSTANCES and not (asking.lemma == "how" and phrase)
        if not is_circumstance and not self._is_inverted(rest):
            return "", f"{counted} {self._said(rest)}".strip()
        link = self._said(words[: asking.position]).lower()
        if is_circumstance and not link:
            link = _CIRCUMSTANCES[asking.lemma]
        if form_of(answer).tokens[0].tag in ("IN", "TO", "RB") or opening == "because":
            link = "" if is_circumstance or opening == link else link
        return f"{self._uninverted(rest)} {link}".strip(), counted

    def _is_inverted(self, words: list[Token]) -> bool:
        """Whether a subject follows the first verb, so that something else is asked for."""
        return (
            len(words) > 1
            and _is_auxiliary(words[0])
            and words[1].pos not in ("VERB", "AUX", "ADP")
        )

    def _uninverted(self, words: list[Token], *, denied: bool = False) -> str:
        auxiliary, *rest = words
        if not _is_auxiliary(auxiliary):
            return self._said(words)
        if rest and rest[0].lemma == "not":
            rest = rest[1:]
        size = self._subject_size(rest)
        verb = {"ca": "can", "wo": "will", "'s": "is"}.get(auxiliary.text.lower(), auxiliary.text)
        verb, predicate = verb.lower(), rest[size:]
        if not denied and predicate and (inflected := _inflected(verb, predicate[0])):
            verb, predicate = inflected, predicate[1:]
        parts = self._said(rest[:size]), verb, "not" * denied, self._said(predicate)
        return " ".join(part for part in parts if part)

    def _subject_size(self, words: list[Token]) -> int:
        """The subject ends at the main verb, or else where the parser says."""
        if not words:
            return 0
        start = words[0].position
        for word in words:
            if word.dep in (*SUBJECTS, "expl") and min(self._tree.under(word)) == start:
                return max(self._tree.under(word)) + 1 - start
        verbs = (at for at, word in enumerate(words) if at and word.pos in ("VERB", "AUX"))
        return next(verbs, len(words))

    def _said(self, words: list[Token]) -> str:
        return self._text[words[0].start : words[-1].end] if words else ""


def is_short_answer(tree: Tree) -> bool:
    is_clause = tree.subject() and tree.tokens[0].lemma != "because"
    return not is_clause and tree.roots[0].tag != "VB"


def _is_auxiliary(word: Token) -> bool:
    return word.tag == "MD" or word.lemma in ("be", "do", "have")


def _inflected(auxiliary: str, verb: Token) -> str | None:
    """The one word for "did close" or "does boil", unless it is irregular."""
    base = verb.text.lower()
    if auxiliary not in ("do", "does", "did") or verb.pos == "ADV":
        return None
    if auxiliary == "do" or base == "have":
        return {"does": "has", "did": "had"}.get(auxiliary, base)
    ending = "es" if auxiliary == "does" else "ed"
    stems = base.removesuffix("e"), base.removesuffix("y") + "i", base + base[-1]
    forms = [*(stem + ending for stem in stems), *[f"{base}s"] * (auxiliary == "does")]
    likeliest = max(forms, key=frequency)
    return likeliest if frequency(likeliest) > _RAREST_PAST * frequency(base) else None
