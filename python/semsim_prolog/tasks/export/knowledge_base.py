"""Sentences as a file of Prolog facts. prolog/semsim/kb/exports.pl describes and reads them."""

import hashlib
import re
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from semsim_prolog.axioms.words import ConceptWord, base_forms
from semsim_prolog.documents import Document
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH_OF_KIND, wordnet
from semsim_prolog.logic import MODES, Compound, LogicForm, String, Term, term
from semsim_prolog.prover.knowledge import Knowledge, word_terms
from semsim_prolog.prover.paper.chains import chains_among
from semsim_prolog.prover.paper.modes import in_mode
from semsim_prolog.prover.terms import write_term
from semsim_prolog.runtime.chunks import chunked
from semsim_prolog.semantics.frames import frames_of
from semsim_prolog.semantics.reader import read_or_blank, read_texts, text_status
from semsim_prolog.semantics.structure import structured
from semsim_prolog.tasks.export.document_facts import DocumentFacts
from semsim_prolog.tasks.export.graded_facts import GradedFacts
from semsim_prolog.tasks.statements import Statement, list_document

FORMAT_VERSION = 3

_PREDICATES = (
    "kb_export/2", "sentence/2", "lft/3", "words/2", "unread/2", "frame/4", "pair/3", "chain/4",
    "broader/3", "base_form/3", "kb_knowledge/1", "qualifiers/2", "spans/2", "vocabulary/2",
    "doubt/2", "word_axiom/3", "word_senses/3", "linked_export/1", "linked_pair/2", "statement/3",
    "statement_context/3", "party_name/3", "duty/5", "duty_place/3", "event/5", "event_role/4",
    "event_condition/3", "asked/1",
)  # fmt: skip
_TEXTS_AT_ONCE = 256


class Contents(NamedTuple):
    """What to export. A pair is two texts and a gold score.

    A repeated text is one sentence, except in a `document`, where each has its place.
    """

    texts: Sequence[str] = ()
    pairs: Sequence[tuple[str, str, float | None]] = ()
    document: Document | None = None
    statements: Sequence[Statement] = ()

    @property
    def sentences(self) -> list[str]:
        if self.document:
            return [each.text for each in self.statements]
        paired = (text for a, b, _ in self.pairs for text in (a, b))
        return list(dict.fromkeys([*self.texts, *paired]))


def default_prefix(name: str, contents: Contents) -> str:
    """`name` and a hash of the sentences, so that different exports get different ids."""
    digest = hashlib.sha256(ascii(contents.sentences).encode()).hexdigest()[:6]
    stem = "_".join(re.findall(r"[a-z][a-z0-9]*", name.lower()))[:20].rstrip("_")
    return f"{stem or 'kb'}_{digest}_"


def id_prefix(prefix: str) -> str:
    """It ends in no digit, or the prefixes s and s1 would both make s11."""
    return prefix + "_" * prefix[-1:].isdigit()


def kb_sections(contents: Contents, prefix: str, knowledge: Knowledge) -> Iterator[tuple[str, int]]:
    """The file's text, part by part, each with the number of sentences that it holds."""
    prefix = id_prefix(prefix)
    texts = {f"{prefix}{number}": text for number, text in enumerate(contents.sentences, 1)}
    ids = {text: id for id, text in texts.items()}
    yield header(_PREDICATES) + clauses([term("kb_export", prefix, FORMAT_VERSION)]), 0
    about = DocumentFacts(
        contents.document or list_document([*contents.texts]), texts, contents.statements
    )
    yield _section("The parties, with all their names", about.parties(prefix)), 0
    vocabulary: set[ConceptWord] = set()
    graded = GradedFacts()
    for chunk in chunked(texts, _TEXTS_AT_ONCE):
        forms = dict(zip(chunk, read_or_blank([texts[id] for id in chunk]), strict=True))
        placed = {id: about.in_context(id, structured(form)) for id, form in forms.items()}
        events = about.events(placed)
        for id, form in forms.items():
            vocabulary.update(ConceptWord(concept.kind, concept.name) for concept in form.concepts)
            own = _sentence_facts(id, form), about.of_sentence(id), events[id]
            yield "\n" + clauses(chain(*own, graded.of_sentence(id, placed[id]))), 1
    yield _section("Pairs, with their gold scores", _pair_facts(contents, ids)), 0
    yield _section("Lexical chains between the words above", chains_among(vocabulary)), 0
    yield _section("What each word is a kind of, for proves/2", _word_facts(vocabulary)), 0
    listed = ((ids[a], ids[b]) for a, b, _ in contents.pairs)
    yield _section("Axioms for the graded proof", graded.axioms(prefix, listed)), 0
    yield _section("The senses that those axioms are weighed by", graded.senses()), 0
    yield f"\n% Glossary and rules\n{knowledge.clauses()}" if knowledge else "", 0


def asked_text(sentences: Mapping[str, str]) -> str:
    """A knowledge base of sentences to ask about, under the given ids."""
    graded = GradedFacts()
    facts: list[Compound] = []
    for id, form in zip(sentences, read_texts(sentences.values()), strict=True):
        facts += (term("asked", id), *_sentence_facts(id, form), *graded.of_sentence(id, form))
    return header(_PREDICATES) + clauses(facts)


def knowledge_text(knowledge: Knowledge) -> str:
    """A knowledge base with a glossary and rules alone."""
    return header(_PREDICATES) + knowledge.clauses()


def clauses(facts: Iterable[Term]) -> str:
    return "".join(f"{write_term(fact)}.\n" for fact in facts)


def header(predicates: Sequence[str]) -> str:
    listed = textwrap.indent(textwrap.fill(", ".join(predicates), 90), "    ")
    return (
        "% A knowledge base written by `semsim-prolog kb`. Load it with library(semsim).\n\n"
        ":- encoding(utf8).\n"
        + "".join(f":- {kind}\n{listed}.\n" for kind in ("multifile", "dynamic", "discontiguous"))
        + "\n"
    )


def _section(title: str, facts: Iterable[Term]) -> str:
    text = clauses(facts)
    return f"\n% {title}\n{text}" if text else ""


def _sentence_facts(sentence: str, form: LogicForm) -> Iterator[Compound]:
    yield term("sentence", sentence, String(form.text))
    for mode in MODES:
        yield term("lft", sentence, mode, in_mode(form, mode))
    if (status := text_status(form.text)) != "ok":
        yield term("unread", sentence, status)
        return
    yield term("words", sentence, word_terms(form))
    yield from frame_facts(sentence, form)


def frame_facts(sentence: str, form: LogicForm) -> Iterator[Compound]:
    """`frame(s1, 1, break, [arg0([john]), arg1([a,glass])])` for each frame, numbered from 1."""
    for number, frame in enumerate(frames_of(form), 1):
        arguments = tuple(term(role.lower(), words) for role, _, words in frame.arguments)
        yield term("frame", sentence, number, frame.verb, arguments)


def _pair_facts(contents: Contents, ids: Mapping[str, str]) -> Iterator[Compound]:
    for a, b, gold in contents.pairs:
        yield term("pair", ids[a], ids[b], "none" if gold is None else gold)


def _word_facts(vocabulary: set[ConceptWord]) -> Iterator[Compound]:
    index = wordnet()
    for kind, word in sorted(vocabulary):
        if kind not in PARTS_OF_SPEECH_OF_KIND:
            continue
        yield from base_forms(kind, word)
        broader = dict.fromkeys(
            each
            for pos in PARTS_OF_SPEECH_OF_KIND[kind]
            for first_sense in index.lemma_senses(word, pos)[:1]
            for synset in index.ancestors(first_sense)
            for each in index.words(synset)
        )
        yield term("broader", kind, word, [each for each in broader if each != word])
