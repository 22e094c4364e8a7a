"""The metrics and the assertion in the real frameworks. `make integrations` runs this file."""

import json
import math
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

PASSAGES = ["The plant opened in 1962.", "Acme makes paint."]
# Each has an answer, its passages, the question, and the share of its claims that is supported.
CASES = [
    ("In 1962.", PASSAGES, "When did the plant open?", 1),
    ("Acme makes paint. The plant opened in 1972.", PASSAGES, "Tell me about Acme.", 0.5),
    ("Acme makes paint.", [], "What does Acme make?", 0),
    ("I don't know.", [], "Who leads Acme?", 1),
]
ASSUMED = "The shop was damaged.", ["A fire broke out in the shop."], "What happened?"
OFFLINE = {
    "RAGAS_DO_NOT_TRACK": "true",
    "DEEPEVAL_TELEMETRY_OPT_OUT": "1",
    "PROMPTFOO_DISABLE_TELEMETRY": "1",
    "PROMPTFOO_DISABLE_UPDATE": "1",
    "NODE_OPTIONS": f'--require "{Path(__file__).with_name("offline.cjs")}"',
}
os.environ.update(OFFLINE)


@pytest.fixture(autouse=True)
def offline(monkeypatch, tmp_path):
    """Fails a test in which Python looks up a host or connects to one."""
    attempts = []

    def refuse(*arguments, **_):
        attempts.append(arguments)
        raise OSError("These tests use no network.")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.chdir(tmp_path)
    yield
    assert attempts == []


def test_ragas():
    from ragas import EvaluationDataset, SingleTurnSample, evaluate

    from semsim_prolog.integrations.ragas import SupportedShare

    samples = [
        SingleTurnSample(response=answer, retrieved_contexts=passages, user_input=question)
        for answer, passages, question, *_ in [ASSUMED, *CASES]
    ]
    metrics = [SupportedShare(), SupportedShare("proved_share", min_support=1)]
    result = evaluate(EvaluationDataset(samples), metrics, raise_exceptions=True)
    assert result["supported_share"] == pytest.approx([1, 1, 0.5, 0, math.nan], nan_ok=True)
    assert result["proved_share"][0] == 0
    unasked = SingleTurnSample(response="Acme makes paint.", retrieved_contexts=PASSAGES)
    assert SupportedShare().single_turn_score(unasked) == 1


def test_deepeval():
    from deepeval import assert_test, evaluate
    from deepeval.test_case import LLMTestCase

    from semsim_prolog.integrations.deepeval import SupportedShare

    assumed, *cases = [
        LLMTestCase(input=question, actual_output=answer, retrieval_context=passages)
        for answer, passages, question, *_ in [ASSUMED, *CASES]
    ]
    results = evaluate(cases, [SupportedShare()]).test_results
    assert {each.input: (each.metrics_data[0].score, each.success) for each in results} == {
        question: (share, share == 1) for *_, question, share in CASES
    }
    assert_test(cases[1], [SupportedShare(0.5)])
    with pytest.raises(AssertionError, match='"1972", but the source has "1962"'):
        assert_test(cases[1], [SupportedShare()])
    assert_test(assumed, [SupportedShare()])
    assert not evaluate([assumed], [SupportedShare(min_support=1)]).test_results[0].success


def test_langchain_documents_are_passages():
    from langchain_core.documents import Document

    import semsim_prolog as sp

    documents = [Document(text, metadata={"page": 3}) for text in PASSAGES]
    assert sp.check("Acme makes paint.", documents).claims[0].evidence[0].file == "source 2"
    assert sp.check("Acme makes paint.", documents[1]).verdict == "supported"


def test_promptfoo(tmp_path):
    def case(answer, passages, question, config):
        return {
            "vars": {"answer": answer, "context": passages, "query": question},
            "assert": [{"type": "python", "value": "file://supported.py", "config": config}],
        }

    tests = [case(*each[:3], {}) for each in CASES]
    tests += case(*CASES[1][:3], {"threshold": 0.5}), case(*ASSUMED, {"min_support": 1})
    suite = {
        "prompts": ["{{answer}}"],
        "providers": ["echo"],
        "defaultTest": {"options": {"disableVarExpansion": True}},
        "tests": tests,
    }
    Path("suite.json").write_text(json.dumps(suite))
    Path("supported.py").write_text("from semsim_prolog.integrations.promptfoo import get_assert\n")
    promptfoo = Path(sys.prefix, "node_modules", ".bin", "promptfoo")
    run = subprocess.run(
        [promptfoo, "eval", "-c", "suite.json", "-o", "out.json", "-j", "1", "--no-cache"],
        env=os.environ | {"PROMPTFOO_PYTHON": sys.executable, "PROMPTFOO_CONFIG_DIR": tmp_path},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 100, run.stdout + run.stderr  # which says that a test failed
    rows = json.loads(Path("out.json").read_text())["results"]["results"]
    rows.sort(key=lambda row: row["testIdx"])
    expected = [(share, share == 1) for *_, share in CASES] + [(0.5, True), (0, False)]
    assert [(row["score"], row["success"]) for row in rows] == expected
    assert '"1972", but the source has "1962"' in rows[1]["gradingResult"]["reason"]
    assert "empty_source" in rows[2]["gradingResult"]["reason"]
