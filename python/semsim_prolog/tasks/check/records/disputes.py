"""What records settle, where running text says otherwise."""

from dataclasses import replace

from semsim_prolog.tasks.check.findings import Claim
from semsim_prolog.tasks.check.hearing import Hearing


def beside_prose(settled: Claim, hearing: Hearing) -> Claim:
    """As for two sources that disagree. The model's word alone does not dispute a proof."""
    heard = hearing.claim()
    if heard.verdict == settled.verdict and heard.disputed_by:
        return replace(
            settled, support=0.5, conflicts=heard.conflicts, disputed_by=heard.disputed_by
        )
    if hearing.deciding() is None or hearing.rests_on_cells:
        return settled
    if heard.verdict == settled.verdict or (heard.basis != "proved" and not heard.conflicts):
        return settled
    if heard.basis != "proved" and heard.evidence[-1].file == settled.evidence[-1].file:
        return settled
    supporting, against = (heard, settled) if heard.verdict == "supported" else (settled, heard)
    return replace(
        supporting, support=0.5, conflicts=against.conflicts, disputed_by=against.evidence
    )
