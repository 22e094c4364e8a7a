"""What the graded proof needs in a knowledge base, as prolog/semsim/kb/exports.pl describes it."""

from collections.abc import Iterable, Iterator, Sequence

from semsim_prolog.axioms.facts_table import table_folder
from semsim_prolog.axioms.words import ConceptWord, words_source
from semsim_prolog.logic import Compound, LogicForm, String, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.graded import span_terms, words_of
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.semantics.structure import structured

# Linking every two words costs the square of their number.
MOST_WORDS_FULLY_LINKED = 1000
_COSINES_AT_ONCE = 50_000


class GradedFacts:
    """Give it every sentence of an export, and then ask for the axioms."""

    def __init__(self) -> None:
        self._words: dict[str, list[ConceptWord]] = {}
        self._behind_participles: set[ConceptWord] = set()

    def of_sentence(self, sentence: str, given: LogicForm) -> list[Compound]:
        form = structured(given)
        self._words[sentence] = words_of(form)
        self._behind_participles.update(
            ConceptWord("v", str(fact.args[1]))
            for fact in form.qualifiers
            if fact.functor == "participle_of"
        )
        return [
            term("qualifiers", sentence, [*form.qualifiers]),
            term("spans", sentence, span_terms(form)),
            term("vocabulary", sentence, [term(*word) for word in self._words[sentence]]),
            *(term("doubt", sentence, String(warning)) for warning in form.warnings),
        ]

    def axioms(self, prefix: str, pairs: Iterable[tuple[str, str]]) -> Iterator[Compound]:
        """For every two sentences of a small export, and else for the listed `pairs`."""
        words = sorted({word for each in self._words.values() for word in each})
        if len(words) <= MOST_WORDS_FULLY_LINKED:
            yield term("linked_export", prefix)
            groups: list[tuple[Sequence[ConceptWord], Sequence[ConceptWord]]] = [
                ([word], words[at + 1 :]) for at, word in enumerate(words[:-1])
            ]
        else:
            distinct = dict.fromkeys(pairs)
            yield from (term("linked_pair", a, b) for a, b in distinct)
            groups = [(self._words[a], self._words[b]) for a, b in distinct]
        found = {
            (ConceptWord(*a), ConceptWord(*b), tuple(link))
            for chunk in chunked_by_size(groups, lambda g: len(g[0]) * len(g[1]), _COSINES_AT_ONCE)
            for axioms in ask("axioms", [[words_source(*group)] for group in chunk])
            for _, a, b, link in axioms
        }
        for a, b, link in sorted(found):
            axiom = term("axiom", term(*a), term(*b), term(*link))
            yield term("word_axiom", a.lemma, b.lemma, axiom)

    def senses(self) -> Iterator[Compound]:
        """So that a proof is the same on a machine that has no table of words."""
        words = sorted(self._behind_participles.union(*self._words.values()))
        replies = ask("axioms", [term("senses", table_folder(), term(*word)) for word in words])
        found = {
            ConceptWord(word.kind, lemma): senses
            for word, reply in zip(words, replies, strict=True)
            for _, lemma, senses in reply
            if senses
        }
        for word, senses in sorted(found.items()):
            yield term("word_senses", word.lemma, term(*word), [term(*each) for each in senses])
