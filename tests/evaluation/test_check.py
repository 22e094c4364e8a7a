import json

import pytest

from semsim_prolog.evaluation.check.experiment import (
    Run,
    claim_figures,
    evidence_figures,
    ranking_figures,
    verdict_figures,
)
from semsim_prolog.evaluation.check.records_development import fitted_weights, label_figures
from semsim_prolog.evaluation.check.sets import Labelled, read_ragtruth, read_wice
from semsim_prolog.evaluation.check.systems import outcomes

SOURCE = "It rained.\n\nThe plant closed in 1990."


def test_ragtruth_is_split_by_its_source_and_keeps_passages_apart():
    source = {"question": "Why?", "passages": "passage 1:One.\n\npassage 2:Two."}
    responses = [{"response": "Three.", "labels": [{"start": 0, "end": 5}]}]
    content = json.dumps({"source_id": 4, "source": source, "responses": responses}).encode()
    assert list(read_ragtruth(content, "test")) == []
    assert list(read_ragtruth(content, "dev")) == [
        Labelled("Three.", ("One.", "Two."), False, "Why?", ((0, 5),))
    ]


def test_wice_gives_its_evidence_as_characters():
    row = {"claim": "It shut.", "label": "partially_supported", "supporting_sentences": [[1], []]}
    [text] = read_wice(json.dumps(row | {"evidence": SOURCE.split("\n\n")}).encode(), "dev")
    assert (text.sources, text.faithful, text.evidence) == ((SOURCE,), False, (((12, 37),),))


def test_the_figures_count_what_they_say():
    pytest.importorskip("onnx", reason="needs the assisted extra")
    texts = [
        Labelled("The plant closed in 1990.", (SOURCE,), True, evidence=(((0, 10), (12, 37)),)),
        Labelled("Cats purr.", (SOURCE,), True),
        Labelled("It rained. The plant closed in 1995.", (SOURCE,), False, errors=((31, 35),)),
    ]
    run = Run(texts, outcomes(texts))
    assert ranking_figures(run)[1].value == 0.5
    assert [cell.value for cell in verdict_figures(run, run.passes())] == [0.75, 0.5, 0.0]
    shares = {kind: (count, share.value) for kind, count, share in claim_figures(run)}
    assert (shares["flagged"], shares["supported, proved"]) == ((2, 0.5), (2, 0.0))
    assert evidence_figures(run)[1].value == 0.5


def test_the_figures_and_weights_for_records():
    pytest.importorskip("onnx", reason="needs the assisted extra")
    record = (json.dumps({"name": "Ilse Varga", "born": "4 May 1871, Graz, Austria"}),)
    texts = [
        Labelled("Ilse Varga was born in the 19th century.", record, True),
        Labelled("Ilse Varga was born in the 20th century.", record, False, is_contradicted=True),
        Labelled("Ilse Varga kept bees.", record, False, is_contradicted=True),
    ]
    run = Run(texts, outcomes(texts))
    assert [cell.value for cell in label_figures(run)] == [0.5, 1.0, 1.0, 1.0]
    weights = fitted_weights([run])
    assert weights.entailment > 0
    assert weights.no_part_denied > 0
