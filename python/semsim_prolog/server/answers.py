"""Computing the responses, inside a worker process."""

import json
import sys
import traceback
from collections.abc import Sequence
from dataclasses import replace

from semsim_prolog import api
from semsim_prolog.arguments import readable_from, version_from
from semsim_prolog.documents import Document, read_bytes
from semsim_prolog.errors import InputError, ModelError, SemsimError, SetupError
from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for
from semsim_prolog.prover.knowledge import read_knowledge
from semsim_prolog.prover.paper.explained import prove_forms
from semsim_prolog.report.duties_text import Listing
from semsim_prolog.report.html import compare_page
from semsim_prolog.report.html.duties_page import duties_page
from semsim_prolog.semantics.reader import read_texts
from semsim_prolog.server.jobs import (
    Check,
    Compare,
    Diff,
    Duties,
    Given,
    Order,
    Prove,
    Score,
    Upload,
)
from semsim_prolog.server.limits import Refusal
from semsim_prolog.tasks.check.cases import Case, check_case
from semsim_prolog.tasks.diff.comparing import Comparison
from semsim_prolog.tasks.duties.findings import check_party
from semsim_prolog.tasks.duties.register import register_of

_SAMPLE = "The tenant must pay 500 euros within 3 days.", "The rent is due on 1 May."


class Answers:
    """`settings` holds the model, glossary and rules that the server was started with."""

    def __init__(self, settings: Settings) -> None:
        self._given = settings
        self._default = scorer_for(replace(settings, inference_model=None)).method.name
        self._knowledge = read_knowledge(settings.glossary, settings.rules)

    def warm_up(self) -> list[str]:
        """Load what the default methods need. Returns notes on any that is not installed."""
        a, b = _SAMPLE
        self._answer(Order(Compare(a=a, b=b), as_html=True))
        try:
            self._answer(Order(Check(text=a, sources=[b])))
        except SetupError as error:
            if self._given.inference_model:
                raise
            return [f"check and diff will work only with the method graded. {error}"]
        return []

    def answer(self, orders: Sequence[Order]) -> list[bytes | Refusal]:
        """Answer one order, or a batch of comparisons. A batch that fails is retried singly."""
        try:
            if len(orders) == 1:
                return [self._answer(orders[0])]
            jobs = [job for job, _ in orders if isinstance(job, Compare)]
            scorer = scorer_for(self._settings(jobs[0].method))
            return [_json(each.to_json()) for each in scorer.compare([(j.a, j.b) for j in jobs])]
        except Exception as error:
            if len(orders) == 1:
                return [_refusal(error)]
        return [answer for order in orders for answer in self.answer([order])]

    def _answer(self, order: Order) -> bytes:
        match job := order.job:
            case Compare():
                scorer = scorer_for(self._settings(job.method))
                [result] = scorer.compare([(job.a, job.b)], trace=order.as_html)
                if order.as_html:
                    return compare_page(result, scorer.method.scale).encode()
                return _json(result.to_json())
            case Score():
                scorer = scorer_for(self._settings(job.method))
                chunks = map(scorer.compare, api.in_chunks(job.pairs))
                return _json([result.to_json() for chunk in chunks for result in chunk])
            case Prove():
                sides = [str(readable_from(job.a, "a")), str(readable_from(job.b, "b"))]
                a, b = read_texts(sides)
                return _json(prove_forms(a, b, job.mode or "full", True, self._knowledge).to_json())
            case Check():
                sources = ((f"source {n}", _opened(s)) for n, s in enumerate(job.sources, 1))
                case = Case(_opened(job.text, is_checked=True), tuple(sources), job.question)
                check = check_case(self._settings(job.method or "assisted"), case)
                check = check.held_to(job.min_support)
                return api.to_html(check).encode() if order.as_html else _json(check.to_json())
            case Diff():
                old = version_from(_opened(job.old), "old")
                new = version_from(_opened(job.new), "new")
                diff = Comparison(old, new, self._settings(job.method or "assisted")).diff()
                return api.to_html(diff).encode() if order.as_html else _json(diff.to_json())
            case Duties():
                register = register_of(version_from(_opened(job.document), "document"))
                check_party(job.party, [register.names])
                if order.as_html:
                    return duties_page([Listing(register, register.entries_of(job.party))]).encode()
                return _json([each.to_json() for each in register.duties(job.party)])
        raise TypeError(f"{type(job).__name__} is not a job")

    def _settings(self, method: str | None) -> Settings:
        """The server's settings for `method`, without the models that belong to other methods."""
        name = method or self._default
        return replace(
            self._given,
            method=name,
            model=self._given.model if name == self._default else None,
            inference_model=self._given.inference_model if name == "assisted" else None,
        )


def _opened(given: Given, *, is_checked: bool = False) -> str | Document:
    if isinstance(given, Upload):
        return read_bytes(given.content, given.name, allow_empty=is_checked, as_prose=is_checked)
    return given


def _json(fields: object) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode()


def _refusal(error: Exception) -> Refusal:
    if isinstance(error, InputError | ModelError):
        return Refusal(422, "bad_input", str(error))
    if isinstance(error, SetupError):
        return Refusal(503, "not_set_up", str(error))
    # The error's own message may quote the user's text, so only its traceback is logged.
    print(*traceback.format_tb(error.__traceback__), type(error).__name__, sep="", file=sys.stderr)
    said = str(error) if isinstance(error, SemsimError) else type(error).__name__
    return Refusal(500, "failed", f"The request failed: {said}")
