"""Asking Prolog for graded proofs. prolog/semsim/render/findings.pl makes the replies."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from semsim_prolog.axioms.words import ConceptWord, words_source
from semsim_prolog.logic import Compound, LogicForm, Span, String, Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE, Knowledge
from semsim_prolog.results import Assumption, Conflict, Match, Obstacle, ProofStep
from semsim_prolog.semantics.structure import structured

if TYPE_CHECKING:
    from semsim_prolog.axioms.inference_model import Judgement


class Step(NamedTuple):
    """One weighed part of a sentence; prolog/semsim/align/steps.pl has the outcomes.

    `kind` is a concept's kind, or `name`, `value`, `relation`, `negation` or `force`.
    """

    place: Any
    kind: str
    outcome: str
    detail: str
    weight: float
    credit: float


class Side(NamedTuple):
    """One sentence as the goal. `lines` is its trace, if one was asked for."""

    form: LogicForm
    coverage: float
    steps: Sequence[Step]
    unmatched: tuple[Span, ...]
    lines: tuple[str, ...]


class Veto(NamedTuple):
    """No model may settle `claim`: that the premise "entails" or "excludes" the goal, or that the
    two are "equivalent".
    """

    direction: str
    claim: str
    name: str


class Arithmetic(NamedTuple):
    """The sums that settle a direction, and the premise's amounts that they use. It `takes_all`
    if it adds up all the amounts of a kind, so that one more in the premise would change it."""

    lines: tuple[str, ...]
    operands: tuple[Span, ...]
    takes_all: bool


class GradedProof(NamedTuple):
    """`questions` are the directions that may be put to an inference model, and `judgements`
    has its answers for those that were. `vetoes` says why others may not, and `overcome` has the
    obstacles as they were before the model's answers.

    With a trace, `derivation` has the verdict's steps,
    each as its claim and a line, and `trees` has them as a tree for each claim.
    """

    verdict: str
    reason: str
    score: float
    a: Side
    b: Side
    matches: tuple[Match, ...]
    conflicts: tuple[Conflict, ...]
    warnings: tuple[str, ...]
    obstacles: tuple[Obstacle, ...]
    assumptions: tuple[Assumption, ...] = ()
    questions: frozenset[str] = frozenset()
    judgements: Mapping[str, Judgement] = MappingProxyType({})
    derivation: tuple[tuple[str, str], ...] = ()
    trees: Mapping[str, ProofStep] = MappingProxyType({})
    vetoes: tuple[Veto, ...] = ()
    arithmetic: Mapping[str, Arithmetic] = MappingProxyType({})
    overcome: tuple[Obstacle, ...] = ()

    @property
    def basis(self) -> str | None:
        if self.verdict in ("related", "unrelated"):
            return None
        return "assumed" if self.assumptions else "proved"


def graded_proofs(
    pairs: Sequence[tuple[LogicForm, LogicForm]],
    knowledge: Knowledge = NO_KNOWLEDGE,
    *,
    trace: bool = False,
    opinions: Sequence[Term] | None = None,
) -> list[GradedProof | None]:
    """The proof of each pair, or None where the inference limit was reached.

    `opinions` has one for each pair, as prolog/semsim/bridge/services/graded.pl takes them.
    """
    forms = structured_pairs(pairs)
    requests = [
        term("graded", pair_term(a, b, knowledge), trace, opinion)
        for (a, b), opinion in zip(forms, opinions or ["none"] * len(forms), strict=True)
    ]
    replies = ask("graded", requests)
    return [
        _proof(reply, *pair) if reply else None for reply, pair in zip(replies, forms, strict=True)
    ]


def structured_pairs(
    pairs: Sequence[tuple[LogicForm, LogicForm]],
) -> list[tuple[LogicForm, LogicForm]]:
    distinct = {id(form): form for pair in pairs for form in pair}
    prepared = {key: structured(form) for key, form in distinct.items()}
    return [(prepared[id(a)], prepared[id(b)]) for a, b in pairs]


def pair_term(a: LogicForm, b: LogicForm, knowledge: Knowledge) -> Term:
    """Two structured forms, as prolog/semsim/bridge/pair_request.pl takes them."""
    return term("pair", *pair_parts(a, b, knowledge), written_term(a), written_term(b))


def conflict_of(reply: Sequence[Any], a: LogicForm, b: LogicForm) -> Conflict:
    kind, x, y, why = reply
    return Conflict(kind, _span(a, x), _span(b, y), why)


def pair_parts(a: LogicForm, b: LogicForm, knowledge: Knowledge) -> tuple[Term, ...]:
    """Two structured forms, the sources of their axioms, and the user's knowledge."""
    sources: Term = [words_source(words_of(a), words_of(b))]
    return form_term(a, knowledge), form_term(b, knowledge), sources, knowledge.key


def words_of(form: LogicForm) -> list[ConceptWord]:
    """The concepts that a structured form offers for matching, terms of several words included."""
    words = {each.args[0]: ConceptWord(each.kind, each.name) for each in form.concepts}
    phrases = []
    for fact in form.qualifiers:
        if fact.functor not in {"absorbed", "value", "means", "phrase"}:
            continue
        match fact.functor, fact.args:
            case "absorbed" | "value", (str(variable), *_):
                words.pop(variable, None)
            case "means", (str(variable), Compound(kind, (str(name),))):
                words[variable] = ConceptWord(kind, name)
            case "phrase", (_, Compound(kind, (str(name),)), _):
                phrases.append(ConceptWord(kind, name))
    return list(dict.fromkeys([*words.values(), *phrases]))


def form_term(form: LogicForm, knowledge: Knowledge) -> Term:
    return term("form", knowledge.form_term(form), form.qualifiers)


def span_terms(form: LogicForm) -> list[Term]:
    """Where each variable stands in the text. A value's span takes in its unit and bound."""
    spans = {concept.args[0]: concept.span for concept in form.concepts}
    spans.update(form.value_spans)
    return [Compound("at", (x, span.start, span.end)) for x, span in spans.items() if span]


def written_term(form: LogicForm) -> Term:
    return term("written", String(form.text), span_terms(form))


def _proof(reply: Any, a: LogicForm, b: LogicForm) -> GradedProof:
    found = defaultdict(list)
    for name, *arguments in reply:
        found[name].append(arguments)

    def side(name: str, column: int, form: LogicForm) -> Side:
        return Side(
            form,
            found["coverage"][0][column],
            [*map(Step._make, found["steps"][0][column])],
            tuple([_span(form, span) for [span] in found[f"only_{name}"]]),
            tuple([line for of, line in found["trace"] if of == name]),
        )

    [(verdict, reason)], [[score]] = found["verdict"], found["score"]
    return GradedProof(
        verdict,
        reason,
        score,
        side("a", 0, a),
        side("b", 1, b),
        tuple([Match(_span(a, x), _span(b, y), via) for x, y, via in found["match"]]),
        tuple(conflict_of(each, a, b) for each in found["conflict"]),
        tuple(text for [text] in found["warning"]),
        tuple(
            Obstacle(direction, kind, gap == "true", _span_if_any(a, x), _span_if_any(b, y), why)
            for direction, kind, gap, x, y, why in found["obstacle"]
        ),
        tuple(
            Assumption(_span(a, x), _span(b, y), confidence, relation)
            for relation, x, y, confidence in found["assumption"]
        ),
        frozenset(direction for [direction] in found["question"]),
        derivation=tuple(map(tuple, found["derivation"])),
        trees={claim: _tree(tree) for claim, tree in found["derivation_tree"]},
        vetoes=tuple(map(Veto._make, found["veto"])),
        arithmetic={
            direction: Arithmetic(
                tuple(lines),
                tuple(_span(a if direction == "a_to_b" else b, span) for span in operands),
                takes_all == "true",
            )
            for direction, lines, operands, takes_all in found["arithmetic"]
        },
    )


def _tree(reply: Any) -> ProofStep:
    _, rule, text, steps = reply
    return ProofStep(rule, text, tuple(map(_tree, steps)))


def _span_if_any(form: LogicForm, reply: Any) -> Span | None:
    return None if reply == "none" else _span(form, reply)


def _span(form: LogicForm, reply: Any) -> Span:
    """Only a word that has no characters, as in a hand-written form, comes with its text."""
    start, end = reply[-2:]
    return Span(form.text[start:end] if len(reply) == 2 else reply[1], start, end)
