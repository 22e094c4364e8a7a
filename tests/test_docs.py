"""The manual's examples, run as tests.

Each page runs from top to bottom in a folder of its own, which starts with a copy of `data/`.

- A block with a title, such as ```csv title="answers.csv", is saved under that name.
- In a `console` block, each `$ command` is followed by what it prints: standard error and then
  standard output, or standard output alone. White space is free and `...` stands for any text.
  The command must succeed, unless a line of its output starts with `Error:`.
- A `pycon` block is a doctest, and sees the names that earlier blocks defined.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from semsim_prolog.cli.main import cli

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)

EXAMPLE = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
QUOTED = re.compile(r"""'[^']*'|"(?:\\.|[^"\\])*\"""")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    return tmp_path


def run_page(name, markdown):
    """A message for each example that does not behave as shown."""
    faults, names = [], {}
    for block in MarkdownIt().parse(markdown):
        if block.type != "fence":
            continue
        line = block.map[0] + 1
        if title := re.search(r'title="([^"]+)"', block.info):
            Path(title[1]).write_text(block.content, encoding="utf-8")
        elif block.info == "console":
            faults += [f"{name}:{line}: {fault}" for fault in console_faults(block.content)]
        elif block.info == "pycon":
            faults += pycon_faults(block.content, names, name, line)
    return faults


def console_faults(block):
    if not block.startswith("$ "):
        yield "A console block starts with `$ `."
    for command, shown in EXAMPLE.findall(block):
        status, out, err = run_command(command.replace("\\\n", " "))
        should_fail = re.search("^Error:", shown, re.MULTILINE) is not None
        as_shown = not shown.strip() or agrees(shown, err + out) or agrees(shown, out)
        if bool(status) != should_fail or not as_shown:
            yield f"$ {command}\nShown:\n{shown}Printed, with exit status {status}:\n{err}{out}"


def run_command(command):
    words = shlex.split(command, comments=True)
    if words[0] == "semsim-prolog" and not re.search("[|<>;&$]", QUOTED.sub("", command)):
        # In this process, spaCy and Prolog load once for the whole manual.
        run = CliRunner().invoke(cli, words[1:], catch_exceptions=False)
        return run.exit_code, run.stdout, run.stderr
    environment = os.environ.copy()
    if "swipl" in words:
        from semsim_prolog.runtime.swipl import find_swipl

        environment["PATH"] = f"{find_swipl().executable.parent}:{environment['PATH']}"
    run = subprocess.run(
        ["sh", "-c", command], input="", capture_output=True, encoding="utf-8", env=environment
    )
    return run.returncode, run.stdout, run.stderr


def agrees(shown, printed):
    # The dots of "4...." come after the decimal point.
    parts = re.split(r"\.\.\.(?!\.)", " ".join(shown.split()))
    pattern = ".*?".join(re.escape(part.strip()) for part in parts)
    return re.fullmatch(pattern, " ".join(printed.split())) is not None


def pycon_faults(block, names, page, line):
    test = doctest.DocTestParser().get_doctest(block, names, page, page, line)
    runner = doctest.DocTestRunner(False, False, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    faults = []
    runner.run(test, out=faults.append, clear_globs=False)
    names.update(test.globs)
    return faults


@each_page
def test_examples_behave_as_shown(page, folder):
    if page.stem == "contracts" and not Path("/usr/share/common-licenses/MPL-2.0").exists():
        pytest.skip("The agreement in this guide comes with Debian and Ubuntu.")
    if faults := run_page(page.name, page.read_text(encoding="utf-8")):
        pytest.fail("\n\n".join(faults), pytrace=False)


def anchors(page):
    blocks = MarkdownIt().parse(page.read_text(encoding="utf-8"))
    titles = [text.content for opening, text in pairwise(blocks) if opening.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors(target))


@each_page
def test_links_lead_to_files_and_headings(page):
    blocks = MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))
    inlines = [child for block in blocks for child in block.children or ()]
    links = {inline.attrGet("href") or inline.attrGet("src") or "" for inline in inlines}
    assert [link for link in links if "://" not in link and not leads_somewhere(page, link)] == []


@pytest.mark.parametrize(
    ("markdown", "faults"),
    [
        ('```text title="a.txt"\n4.25 of 5\n```\n```console\n$ cat a.txt\n4.... of 5\n```', 0),
        ("```console\n$ echo one \\\n two\none\n...\n$ echo three\nfour\n```", 1),
        ("```console\n$ echo one two\none\n```", 1),
        ("```console\n$ semsim-prolog nothing\n```", 1),
        ("```console\n$ semsim-prolog nothing\n...\nError: No such command ...\n```", 0),
        ("```console\n$ echo Error: none\nError: none\n```", 1),
        ("```console\necho one\n```", 1),
        ("```pycon\n>>> x = 1\n```\n```pycon\n>>> x\n1\n>>> x\n2\n```", 1),
        ("```sh\n$ false\n```", 0),
    ],
)
def test_a_wrong_example_is_caught(markdown, faults, folder):
    assert len(run_page("page.md", markdown + "\n")) == faults
