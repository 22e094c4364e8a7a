import hashlib
import threading
import zlib
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from semsim_prolog.corpora import CORPORA, corpora_named, load_pairs, storage
from semsim_prolog.corpora.download import Downloader
from semsim_prolog.corpora.readers import READERS
from semsim_prolog.corpora.registry import Corpus, Source, SourceFile, Split
from semsim_prolog.errors import CorpusError, SetupError
from semsim_prolog.runtime import nltk_data

CONTENT = b'main-news\tpress\t2020\t1\t4.5\t"An open quote\tA second\textra\tcolumns\n'
SOURCE = Source(
    "toy",
    "its authors",
    "research only",
    "owner/repository",
    "abc123",
    {"test/pairs.csv": SourceFile(hashlib.sha256(CONTENT).hexdigest(), "data")},
)
TOY = Corpus("toy", "Toy", SOURCE, "stsb", (0, 5), {"test": Split(1, ("test/pairs.csv",))})


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setitem(CORPORA, "toy", TOY)
    monkeypatch.setenv("SEMSIM_CORPORA", str(tmp_path / "corpora"))
    monkeypatch.setattr(storage, "cache_dir", lambda: tmp_path / "cache")
    return tmp_path / "corpora"


@pytest.fixture
def server(monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            local.paths.append(self.path)
            if local.status:
                self.send_response(local.status)
                self.send_header("Content-Length", str(len(CONTENT)))
                self.end_headers()
                self.wfile.write(local.body)

        def log_message(self, *arguments):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as local:
        local.paths, local.status, local.body = [], 200, CONTENT
        monkeypatch.setenv("SEMSIM_CORPUS_MIRROR", f"http://127.0.0.1:{local.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=local.serve_forever, args=(0.01,), daemon=True).start()
        yield local
        local.shutdown()


def test_a_download_shows_the_terms_and_happens_once(folder, server):
    told = []
    Downloader(told.append).fetch(SOURCE)
    Downloader(told.append).fetch(SOURCE)
    assert told == ["Downloading toy, by its authors. Terms: research only."]
    assert server.paths == ["/owner/repository/abc123/data/pairs.csv"]
    assert load_pairs("toy", "test") == [('"An open quote', "A second", 4.5, "", "news", "press")]


def test_a_server_that_does_not_answer_is_given_up(folder, server, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: None)
    server.status = None
    downloader = Downloader(print)
    with pytest.raises(CorpusError, match=r"owner/repository.*closed connection"):
        downloader.fetch(SOURCE)
    asked = len(server.paths)
    with pytest.raises(CorpusError, match=r"owner/repository.*cannot be reached"):
        downloader.fetch(replace(SOURCE, name="other"))
    assert len(server.paths) == asked


def test_the_cache_takes_downloads_when_the_folder_cannot(folder, server):
    folder.write_text("A file cannot hold folders, whoever runs the test.")
    Downloader(print).fetch(SOURCE)
    assert storage.corpus_file("toy", "test/pairs.csv").is_relative_to(folder.parent / "cache")


def test_missing_changed_and_short_corpora_are_refused(folder, monkeypatch):
    with pytest.raises(CorpusError, match=r"is missing.*--download toy"):
        load_pairs("toy", "test")
    path = folder / "toy/test/pairs.csv"
    path.parent.mkdir(parents=True)
    path.write_bytes(CONTENT + b" ")
    with pytest.raises(CorpusError, match="checksum"):
        load_pairs("toy", "test")
    path.write_bytes(CONTENT)
    monkeypatch.setitem(CORPORA, "toy", replace(TOY, splits={"test": Split(2, (*SOURCE.files,))}))
    with pytest.raises(CorpusError, match="1 pairs instead of 2"):
        load_pairs("toy", "test")


def test_a_blank_gold_line_is_unlabelled():
    pairs = READERS["sts2012"]([b"a\tb\nc\td\ne\tf\n", b"1.0\n\n0.0\n"], "test")
    assert [pair[:3] for pair in pairs] == [("a", "b", 1), ("e", "f", 0)]


def test_names_take_any_case_and_whole_sources():
    assert [corpus.name for corpus in corpora_named("STS-B")] == ["stsb"]
    assert len(corpora_named("sts2012")) == 5
    with pytest.raises(CorpusError, match="msrpar"):
        corpora_named("nothing")


def test_rte3_comes_by_the_route_that_set_up_uses(folder, monkeypatch):
    asked = []

    def install(corpus, progress):
        asked.append(corpus.name)
        raise SetupError("The channel is down.")

    monkeypatch.delenv("SEMSIM_CORPUS_MIRROR", raising=False)
    monkeypatch.setattr(nltk_data, "install", install)
    with pytest.raises(CorpusError, match=r"The channel is down"):
        Downloader(print).fetch(CORPORA["rte3"].source)
    assert asked == ["rte"]


def test_the_sample_has_its_scale_and_no_sentence_in_both_splits():
    train, test = load_pairs("sample", "train"), load_pairs("sample", "test")
    assert {round(pair.gold) for pair in train + test} == set(range(6))
    assert not {text for p in train for text in p[:2]} & {text for p in test for text in p[:2]}


def test_sts3k_is_split_by_first_sentence_and_shares_none():
    lines = [f"first {n};second {n % 30};0.5" for n in range(60)]
    files = ["\n".join(lines).encode(), b"0 1 2", b"3 4"]
    dev, test = (list(READERS["sts3k"](files, split)) for split in ("dev", "test"))
    assert [pair.a for pair in dev] == [
        f"first {n}" for n in range(60) if zlib.crc32(f"first {n}".encode()) % 10 < 3
    ]
    assert test and not {pair.b for pair in dev} & {pair.b for pair in test}
