"""The PDF reader, held to pdftotext on generated agreements that real programs have laid out."""

import random
import re
import shutil
import subprocess
from collections import Counter

import pytest

from semsim_prolog.documents.reading import read_bytes

WORDS = "tenant landlord promptly office services notice reasonable 1,250 $40 café of the to"
HEAD = "Acme standard terms"
STYLES = {
    "columns": "font: 9pt sans-serif; columns: 2; text-align: justify",
    "small": "font: 6pt serif; columns: 3; text-align: justify",
}


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def run(name, *arguments):
    return subprocess.run([program(name), *arguments], capture_output=True, check=True).stdout


def agreement(seed):
    chance = random.Random(seed)

    def sentence():
        return f"The {' '.join(chance.choices(WORDS.split(), k=chance.randint(4, 24)))} applies."

    html = ""
    for name in ("Fees", "Repairs", "Notices", "Renewal", "Disputes", "Keys"):
        rows = "".join(f"<tr><td>Room {n}<td>{sentence()}" for n in range(chance.randint(2, 9)))
        html += (
            f"<h2>{name}</h2><p>{sentence()} <b>{sentence()}</b> <u>{sentence()}</u></p>"
            f"<ul><li>{sentence()}<li>{sentence()}</ul><table border=1 width=100%>{rows}</table>"
            f"<p>{' '.join(sentence() for _ in range(12))}</p>"
        )
    return f"<!doctype html><meta charset=utf-8><body><main>{html}</main>"


def words(text):
    return Counter(re.findall(r"\w+", text))


def assert_read_as_shown(path, html, head=""):
    document = read_bytes(path.read_bytes(), path.name)
    shown = run("pdftotext", "-raw", path, "-").decode()
    assert shown.count("\f") > 1
    if head:
        shown = re.sub(rf"{head}|Page \d+ of \d+", "", shown) + head
    blocks = [block.content.text for block in document.blocks]
    assert words(" ".join(blocks)) == words(shown)
    assert document.unread == ()
    source = read_bytes(html.encode(), "a.html")
    own = [s.own_text for s in document.sentences if s.block.kind != "running"]
    assert own == [s.own_text for s in source.sentences]


@pytest.mark.parametrize("style", STYLES)
def test_a_browser_s_pdf(tmp_path, style):
    html, path = agreement(style), tmp_path / "a.pdf"
    margins = (
        f"@top-left {{ content: '{HEAD}' }} "
        "@bottom-right { content: 'Page ' counter(page) ' of ' counter(pages) }"
    )
    css = f"@page {{ size: A5; margin: 2cm 1cm; {margins} }} main {{ {STYLES[style]} }}"
    (tmp_path / "a.html").write_text(f"{html}<style>{css} td {{ font-size: 7pt }}</style>", "utf-8")
    offline = "--host-resolver-rules=MAP * ~NOTFOUND", "--disable-background-networking"
    options = (
        "--headless",
        "--no-sandbox",
        "--no-pdf-header-footer",
        f"--user-data-dir={tmp_path}/c",
    )
    run("chromium", *options, *offline, f"--print-to-pdf={path}", tmp_path / "a.html")
    assert_read_as_shown(path, html, HEAD)


def test_a_word_processor_s_pdf(tmp_path):
    html = agreement("office")
    (tmp_path / "a.html").write_text(html, "utf-8")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    run("soffice", profile, "--convert-to", "pdf", "--outdir", tmp_path, tmp_path / "a.html")
    assert_read_as_shown(tmp_path / "a.pdf", html)
