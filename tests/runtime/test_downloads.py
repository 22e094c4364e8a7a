"""Each library that downloads for us, against a local server that is busy, private or faulty."""

import base64
import hashlib
import random
import ssl

import huggingface_hub
import pytest
import trustme

from semsim_prolog.corpora.download import Downloader
from semsim_prolog.corpora.registry import Source, SourceFile
from semsim_prolog.corpora.storage import source_file
from semsim_prolog.errors import SemsimError
from semsim_prolog.runtime import conda, hub
from semsim_prolog.runtime.cache import build_in_cache
from semsim_prolog.runtime.progress import no_progress

CONTENT = random.Random(1).randbytes(999)
SHA256 = hashlib.sha256(CONTENT).hexdigest()
COMMIT = "a" * 40


def corpus():
    source = Source("toy", "", "", "maker/corpus", COMMIT, {"file": SourceFile(SHA256, "data")})
    Downloader(print).fetch(source)
    return source_file(source, "file")


def model():
    file = hub.HubFile("maker/model", "file", SHA256, COMMIT)
    return build_in_cache("toy", lambda new: hub.fetch(file, new / "file", no_progress)) / "file"


def package():
    def build(new):
        record = conda.find("toy", "noarch", new.parent, no_progress)
        (conda.unpack(record, new.parent, no_progress) / "file").rename(new / "file")

    return build_in_cache("toy", build) / "file"


def environment():
    return build_in_cache("toy", lambda new: conda.install_environment("toy", new, new)) / "file"


each_client = pytest.mark.parametrize("fetch", [corpus, model, package, environment])


@pytest.fixture(autouse=True)
def serve_at(channel, monkeypatch):
    channel.publish("noarch", "toy", "1.0", "0", {"file": CONTENT})
    channel.files[f"/channel/maker/corpus/{COMMIT}/data/file"] = CONTENT
    channel.files[f"/channel/maker/model/resolve/{COMMIT}/file"] = CONTENT
    monkeypatch.delenv("SEMSIM_MODELS", raising=False)
    monkeypatch.setattr("time.sleep", lambda _: None)

    def point(url):
        monkeypatch.setenv("SEMSIM_CHANNEL", url)
        monkeypatch.setenv("SEMSIM_CORPUS_MIRROR", url)
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr("huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE", template)
        assert huggingface_hub.hf_hub_url("maker/model", "file").startswith(url)
        huggingface_hub.close_session()

    point(channel.url)
    yield point
    huggingface_hub.close_session()


def refusal(fetch, cache):
    """The message of a download that fails. It names the server, and nothing is left behind."""
    with pytest.raises(SemsimError, match=r"Could not download .*127\.0\.0\.1.* again") as raised:
        fetch()
    assert [file for file in cache.rglob("*") if file.is_file() and file.suffix != ".lock"] == []
    return str(raised.value)


@each_client
def test_one_busy_answer_does_not_end_a_download(fetch, channel):
    channel.busy = 1
    assert fetch().read_bytes() == CONTENT
    assert channel.busy == 0


@each_client
def test_a_missing_file_is_named(fetch, channel, cache):
    channel.files = {path: body for path, body in channel.files.items() if path.endswith(".json")}
    assert "404" in refusal(fetch, cache)


@pytest.mark.parametrize("fetch", [corpus, model, package])
def test_a_spoiled_file_is_refused_and_can_be_fetched_again(fetch, channel, spoil, cache):
    channel.spoil = spoil
    refusal(fetch, cache)
    channel.spoil = bytes
    assert fetch().read_bytes() == CONTENT


@each_client
def test_an_altered_file_is_refused(fetch, channel, cache):
    channel.spoil = lambda body: body[:99] + b"oops" + body[103:]
    refusal(fetch, cache)


@pytest.mark.parametrize("fetch", [corpus, package, environment])
def test_a_password_in_the_address_is_sent_and_never_shown(fetch, channel, serve_at, cache):
    channel.login = "Basic " + base64.b64encode(b"zoe:se@cret").decode()
    serve_at(channel.url.replace("//", "//zoe:mistaken@"))
    message = refusal(fetch, cache)
    assert "401" in message and "mistaken" not in message
    serve_at(channel.url.replace("//", "//zoe:se%40cret@"))
    assert fetch().read_bytes() == CONTENT


@each_client
def test_ssl_cert_file_is_trusted(fetch, channel, serve_at, tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    channel.socket = context.wrap_socket(channel.socket, server_side=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    serve_at(channel.url.replace("http:", "https:"))
    assert fetch().read_bytes() == CONTENT
