import random

import pytest

from semsim_prolog.errors import SetupError
from semsim_prolog.runtime import pipeline
from semsim_prolog.runtime.progress import no_progress

ENTRY = "en_core_web_md-3.8.0"


@pytest.fixture(autouse=True)
def published(channel, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda *_: None)
    folder = f"site-packages/en_core_web_md/{ENTRY}"
    files = {f"{folder}/config.cfg": b"[nlp]", f"{folder}/vectors": random.Random(1).randbytes(999)}
    return channel.publish("noarch", "spacy-model-en_core_web_md", "3.8.0", "0", files)


def test_the_pipeline_is_fetched_with_progress(published, left_in_cache):
    reports = []
    pipeline.install(lambda *report: reports.append(report))
    assert (pipeline.pipeline_path() / "config.cfg").read_text() == "[nlp]"
    assert reports[-1] == ("downloading", len(published), len(published))
    assert left_in_cache() == [ENTRY]


def test_a_channel_without_the_version_is_named(channel):
    channel.publish("noarch", "spacy-model-en_core_web_md", "3.9.0", "0", {})
    with pytest.raises(SetupError, match=f"3.8.0 from {channel.url}: .* no such package"):
        pipeline.install(no_progress)


def test_an_address_that_is_no_channel_is_named(channel):
    channel.files.clear()
    with pytest.raises(SetupError, match=f"Could not download spacy-model.* from {channel.url}"):
        pipeline.install(no_progress)


def test_a_full_disk_is_not_blamed_on_the_network(monkeypatch):
    def extract(*_):
        raise RuntimeError("an io error occurred: No space left on device (os error 28)")

    monkeypatch.setattr("semsim_prolog.runtime.conda.extract", extract)
    with pytest.raises(SetupError, match="Free some space"):
        pipeline.install(no_progress)
