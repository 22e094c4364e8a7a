"""What a text says that its sources lack, and the things that its talk takes for granted."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice, pairwise

from semsim_prolog.documents import Sentence
from semsim_prolog.documents.traced import Traced
from semsim_prolog.lexicon.word_classes import word_class
from semsim_prolog.methods.assisted import Assisted
from semsim_prolog.methods.graded.method import Graded
from semsim_prolog.parsing.noun_classes import is_time
from semsim_prolog.parsing.tree import tree_of
from semsim_prolog.semantics.reader import text_status
from semsim_prolog.tasks.check.claims import Statement
from semsim_prolog.tasks.check.evidence import Sources
from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.framing import answer, lemma_terms
from semsim_prolog.tasks.check.links import written_addresses
from semsim_prolog.tasks.check.support import LEAST_SUPPORT, Signs, likelihood, reader_signs
from semsim_prolog.tasks.context_facts import form_of
from semsim_prolog.tasks.placed import Clash
from semsim_prolog.tasks.vocabulary import content_words, stem_of, stems

_MOST_READ = 6


def refuted_silence(statement: Statement, sources: Sources, method: Graded) -> Claim | None:
    """For "The text does not say X", if a sentence of a source does."""
    assert statement.topic is not None
    tokens = form_of(statement.topic).tokens
    positions, sort = answer("wanted", lemma_terms(tokens))
    wanted = stems(" ".join(tokens[at].text for at in positions))
    compounds = [
        (stem_of(tokens[at].text), stem_of(tokens[at + 1].text))
        for at in positions
        if at + 1 in positions and tokens[at].dep in ("amod", "compound") and sort == "any"
    ]
    found = (each for each in sources.with_all(wanted) if _has_together(each, compounds))
    for is_read, sentence in chain(
        ((False, each) for each in islice(found, _MOST_READ)),
        ((True, each) for each in _read_as_giving(statement, sources, method)),
    ):
        if answer("gives", sort, [*_values(sentence, wanted), *["read"] * is_read]) == "true":
            place = statement.place
            clash = Clash("negation", sentence.place, place, "the source does give this")
            return Claim(place, statement.text, "unsupported", None, 0.0, (clash.a,), (clash,))
    return None


def _read_as_giving(statement: Statement, sources: Sources, method: Graded) -> Iterator[Sentence]:
    """The closest sentence, if the reader finds the topic in it, in whatever words."""
    if not isinstance(method, Assisted):
        return
    topic = Traced.standing_for(statement.topic or "")
    for premise in sources.evidence(statement._replace(whole=topic)).premises[-1:]:
        [judgement] = method.judge([(premise.told, f"The text mentions {topic.text}")])
        if likelihood(Signs(*reader_signs(judgement), 1.0)) > LEAST_SUPPORT:
            yield premise.sentences[-1]


def is_known_thing(statement: Statement, sources: Sources) -> bool:
    """Whether the sources speak of it in the same words, so that naming it claims no more."""
    if written_addresses(statement.text):
        return False
    tokens = form_of(statement.text).tokens
    matter = " ".join(tokens[at].text for at in answer("matter", lemma_terms(tokens)))
    wanted = stems(matter) - stems(statement.context)
    if not wanted or any(statement.text in each.text for each in sources.documents):
        return True
    in_records = (stems(each.text) for each in sources.documents if each.records)
    is_plain = not any(stem[0].isdigit() for stem in wanted)
    return bool(sources.with_all(wanted)) or (is_plain and any(map(wanted.issubset, in_records)))


def _has_together(sentence: Sentence, compounds: list[tuple[str, str]]) -> bool:
    """A sentence with "free towels" and "parking" does not give "free parking"."""
    said = [word.stem for word in content_words(sentence.text)]
    return all({pair, pair[::-1]} & {*pairwise(said)} for pair in compounds if all(pair))


def _values(sentence: Sentence, topic: set[str]) -> set[str]:
    tokens = tree_of(form_of(sentence.text)) if text_status(sentence.text) == "ok" else ()
    values = {token.entity for token in tokens if token.entity and not stems(token.text) & topic}
    values |= {"duration" for token in tokens if token.child("nummod") and is_time(token)}
    causal = word_class("causal_connective") | {"because", "due"}
    return values | {"because" for token in tokens if token.lemma in causal}
