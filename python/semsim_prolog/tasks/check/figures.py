"""Whether only arithmetic could get a claim from its premise. glosses/unworked.pl decides."""

from functools import lru_cache

from semsim_prolog.logic import Term, term
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.graded import form_term, written_term
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE
from semsim_prolog.tasks.context_facts import structured_form_of
from semsim_prolog.tasks.vocabulary import is_numeral, stems


@lru_cache(maxsize=64)
def needs_working_out(claim: str, premise: str) -> bool:
    if not (any(map(is_numeral, stems(premise))) and _may_be_worked_out(claim)):
        return False
    [reply] = ask("glosses", [term("unworked", with_wording(premise), with_wording(claim))])
    return bool(reply == "true")


@lru_cache(maxsize=64)
def _may_be_worked_out(claim: str) -> bool:
    """Most claims are not, which spares a long premise its parse."""
    [reply] = ask("glosses", [term("reckons", with_wording(claim))])
    return bool(reply == "true")


def with_wording(text: str) -> Term:
    form = structured_form_of(text)
    return term("-", form_term(form, NO_KNOWLEDGE), written_term(form))
