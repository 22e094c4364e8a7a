"""The public Python functions. Any thread may call them, and the calls take turns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial

from semsim_prolog import arguments
from semsim_prolog.arguments import File, Sources, Text, Version
from semsim_prolog.corrections import corrected
from semsim_prolog.errors import InputError
from semsim_prolog.logic import LogicForm, Mode
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import Sentence, SentencePair, scorer_for
from semsim_prolog.prover.knowledge import read_knowledge
from semsim_prolog.prover.notation import parse_form, write_form
from semsim_prolog.prover.paper.explained import prove_forms
from semsim_prolog.prover.paper.proof import Proof
from semsim_prolog.report.assumption_rules import rules_text
from semsim_prolog.report.check_text import check_text
from semsim_prolog.report.diff_text import diff_text
from semsim_prolog.report.result_text import result_text, warning_lines
from semsim_prolog.results import Assumption, Result
from semsim_prolog.runtime.chunks import chunked_by_size
from semsim_prolog.runtime.locks import Lock
from semsim_prolog.semantics.reader import read_text, read_texts
from semsim_prolog.tasks.check import cases as checking
from semsim_prolog.tasks.check.findings import Check
from semsim_prolog.tasks.diff.changes import Diff
from semsim_prolog.tasks.duties.findings import Duty, check_party
from semsim_prolog.tasks.workers.executors import open_executor

# Held for one chunk at a time. Without it, two first calls would each load spaCy and WordNet.
turn = Lock()

_CHUNK_CHARACTERS = 100_000
_LEAST_CHARACTERS = 100
_knowledge = lru_cache(maxsize=4)(read_knowledge)


def compare(
    a: Sentence,
    b: Sentence,
    *,
    method: str | None = None,
    model: File | None = None,
    glossary: File | None = None,
    rules: File | None = None,
    inference_model: File | None = None,
    trace: bool = False,
) -> Result:
    """Score two texts or logic forms. `trace` adds the forms and the proof to the result.

    An empty or over-long text gives a result with no `score` and a `status` that says why.
    """
    pair = arguments.sentence_from(a, "a"), arguments.sentence_from(b, "b")
    settings = arguments.settings_from(method, model, glossary, rules, inference_model)
    return _compare(settings, trace, [pair])[0]


def compare_many(
    pairs: Iterable[Iterable[Sentence | None]],
    *,
    method: str | None = None,
    model: File | None = None,
    glossary: File | None = None,
    rules: File | None = None,
    inference_model: File | None = None,
    trace: bool = False,
    jobs: int = 1,
) -> list[Result]:
    """What `compare` gives for each pair, in order, and several times faster.

    `pairs` may be a data frame or an array with two columns. More than one of `jobs` spawns
    that many processes, so a script then needs `if __name__ == "__main__":`.
    """
    jobs = arguments.count_from(jobs, "jobs")
    settings = arguments.settings_from(method, model, glossary, rules, inference_model)
    chunks = in_chunks(arguments.pairs_from(pairs))
    _compare(settings, trace, [])  # a wrong setting fails here, even with no pairs
    with open_executor(jobs if len(chunks) > 1 else 1) as executor:
        scored = executor.map(partial(_compare, settings, trace), chunks)
        return [result for chunk in scored for result in chunk]


def check(
    text: Text,
    sources: Sources,
    question: str | None = None,
    *,
    min_support: float | None = None,
    method: str | None = None,
    glossary: File | None = None,
    rules: File | None = None,
    inference_model: File | None = None,
) -> Check:
    """Whether each claim of `text` is borne out by the `sources`.

    A string is the text itself, and a `Path` is a file to read. A source may also be a passage,
    which is a dictionary or an object with `page_content` or `text`, or records: a dictionary, a
    list of them or a data frame. `question` lets a short answer be read as the claim that it makes.
    `min_support` is the least `support` of a supported claim; it never overrules logic.
    Raises `InputError` if a source cannot be read, or if there are claims and no source has words.
    """
    bound = arguments.bound_from(min_support, "min_support")
    case = arguments.case_from(text, sources, question)
    settings = arguments.settings_from(method, None, glossary, rules, inference_model)
    with turn:
        return checking.check_case(settings, case).held_to(bound)


def check_many(
    cases: Iterable[Iterable[Sources | None]],
    *,
    min_support: float | None = None,
    method: str | None = None,
    glossary: File | None = None,
    rules: File | None = None,
    inference_model: File | None = None,
    jobs: int = 1,
) -> list[Check]:
    """What `check` gives for each `(text, sources)` or `(text, sources, question)`, in order.

    One that cannot be read gets a `status` that says why. `jobs` is as for `compare_many`.
    """
    bound = arguments.bound_from(min_support, "min_support")
    jobs = arguments.count_from(jobs, "jobs")
    settings = arguments.settings_from(method, None, glossary, rules, inference_model)
    chunks = list(checking.in_chunks(arguments.cases_from(cases)))
    _check(settings, [])  # a wrong setting fails here, even with no cases
    with open_executor(jobs if len(chunks) > 1 else 1) as executor:
        checked = executor.map(partial(_check, settings), chunks)
        return [each.held_to(bound) for chunk in checked for each in chunk]


def diff(
    old: Version,
    new: Version,
    *,
    method: str | None = None,
    glossary: File | None = None,
    rules: File | None = None,
    inference_model: File | None = None,
) -> Diff:
    """What changed in meaning between two versions of a document.

    A string is the text itself, and a `Path` is a file to read. A dictionary, a list or a data
    frame is compared as records. Raises `InputError` if a version is empty or cannot be read.
    """
    from semsim_prolog.tasks.diff.comparing import Comparison

    settings = arguments.settings_from(method, None, glossary, rules, inference_model)
    versions = arguments.version_from(old, "old"), arguments.version_from(new, "new")
    with turn:
        return Comparison(*versions, settings).diff()


def duties(document: Text, party: str | None = None) -> list[Duty]:
    """Who must, may, must not or need not do what, in the document's order.

    A string is the text itself, and a `Path` is a file to read. `party` is any of a party's names.
    Raises `InputError` if the document cannot be read, or if none of its parties is so called.
    """
    from semsim_prolog.tasks.duties.register import register_of

    name = None if party is None else arguments.text_from(party, "party")
    read = arguments.read_document_from(document, "document")
    with turn:
        register = register_of(read)
    check_party(name, [register.names])
    return register.duties(name)


def prove(
    a: Sentence,
    b: Sentence,
    *,
    mode: Mode = "full",
    cascade: bool = True,
    glossary: File | None = None,
    rules: File | None = None,
) -> Proof:
    """Blanco and Moldovan's proof of each sentence from the other, step by step."""
    sides = arguments.readable_from(a, "a"), arguments.readable_from(b, "b")
    cascade = arguments.flag_from(cascade, "cascade")
    files = arguments.file_from(glossary, "glossary"), arguments.file_from(rules, "rules")
    with turn:
        first, second = (read_text(side) if isinstance(side, str) else side for side in sides)
        return prove_forms(first, second, mode, cascade, _knowledge(*files))


def logic_form(text: str) -> LogicForm:
    """The literals of a text. Raises `InputError` if it is empty or too long."""
    with turn:
        return read_text(arguments.text_from(text, "text"))


def logic_forms(texts: Iterable[str]) -> list[LogicForm]:
    """What `logic_form` gives for each text, in order, and several times faster."""
    checked = arguments.readable_texts_from(texts)
    with turn:
        return read_texts(checked)


def write_logic_form(form: LogicForm) -> str:
    """A form's literals as a Prolog list, which `parse_logic_form` reads."""
    return write_form(arguments.form_from(form, "form").literals)


def parse_logic_form(literals: str, *, correcting: LogicForm | None = None) -> LogicForm:
    """Read a Prolog list such as `[n(dog,x1), v(bark,x2), sr(agent,x2,x1)]`, as data.

    When `correcting` a parsed form, the result keeps its text, words and spans.
    """
    with turn:
        form = parse_form(arguments.text_from(literals, "literals"))
    if correcting is None:
        return form
    return corrected(arguments.form_from(correcting, "correcting"), form.literals)


def explain(outcome: Result | Proof | Check | Diff) -> str:
    """A result or proof in the words that the commands print, with its warnings.

    A result needs `trace=True` to show its proof or its frames.
    """
    _check_outcome(outcome)
    if isinstance(outcome, Check):
        text = check_text(outcome)
    elif isinstance(outcome, Diff):
        text = diff_text(outcome, everything=True)
    else:
        text = str(outcome) if isinstance(outcome, Proof) else result_text(outcome, trace=True)
    warnings = "\n".join(warning_lines(outcome.warnings))
    return f"{text}\n\n{warnings}" if warnings else text


def write_rules(assumptions: Iterable[Assumption]) -> str:
    """The text of a rules file. With it, `graded` proves what was assumed."""
    accepted = list(assumptions) if isinstance(assumptions, Iterable) else None
    if accepted is None or not all(isinstance(each, Assumption) for each in accepted):
        raise InputError("Give a list of Assumptions, such as a result's `assumptions`.")
    return rules_text(accepted)


def to_html(outcome: Result | Proof | Check | Diff) -> str:
    """A self-contained page. A result needs `trace=True` to show its role graphs and proof."""
    from semsim_prolog.report.html import compare_page, proof_page
    from semsim_prolog.report.html.check_page import check_page
    from semsim_prolog.report.html.diff_page import diff_page

    _check_outcome(outcome)
    if isinstance(outcome, Check):
        return check_page(outcome)
    if isinstance(outcome, Diff):
        return diff_page(outcome)
    return proof_page(outcome) if isinstance(outcome, Proof) else compare_page(outcome)


def in_chunks(pairs: Iterable[SentencePair]) -> list[list[SentencePair]]:
    """Pieces of work that bound the memory in use, and the time that another thread waits."""

    def size(pair: SentencePair) -> int:
        texts = (side if isinstance(side, str) else side.text for side in pair)
        return _LEAST_CHARACTERS + sum(map(len, texts))

    return list(chunked_by_size(pairs, size, _CHUNK_CHARACTERS))


def _compare(settings: Settings, trace: bool, pairs: Sequence[SentencePair]) -> list[Result]:
    with turn:
        return scorer_for(settings).compare(pairs, trace=trace)


def _check(settings: Settings, cases: Sequence[checking.Case]) -> list[Check]:
    with turn:
        return checking.check_cases(settings, cases)


def _check_outcome(outcome: object) -> None:
    if not isinstance(outcome, Result | Proof | Check | Diff):
        raise InputError(f"Give one Result, Proof, Check or Diff, not {type(outcome).__name__}.")


def _repr_html_(value: Result | Proof | LogicForm) -> str:
    from semsim_prolog.report.html import notebook_display

    return notebook_display(value)


# The value types may not import the report, so they get their notebook display here.
for _displayed in (Result, Proof, LogicForm):
    setattr(_displayed, _repr_html_.__name__, _repr_html_)
