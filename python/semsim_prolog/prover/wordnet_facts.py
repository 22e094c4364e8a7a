"""WordNet as Prolog facts, built at set-up. prolog/semsim/kb/wordnet_store.pl loads them."""

import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from semsim_prolog.errors import SetupError
from semsim_prolog.lexicon.wordnet import DOWNWARD_LINKS, PARTS_OF_SPEECH, UPWARD_LINKS, wordnet
from semsim_prolog.logic import term
from semsim_prolog.prover.program import swipl_command, swipl_environment
from semsim_prolog.prover.terms import write_term
from semsim_prolog.runtime.cache import build_in_cache, verified
from semsim_prolog.runtime.progress import Progress

_ENTRY = "wordnet-prolog-1"
_TITLE = "WordNet for Prolog"
_HIERARCHY = UPWARD_LINKS + DOWNWARD_LINKS
_COMPILE = "current_prolog_flag(argv, Arguments), last(Arguments, Folder), compile_wordnet(Folder)"


def check() -> str:
    return str(verified(_ENTRY, _TITLE))


def install(progress: Progress) -> None:
    def build(folder: Path) -> None:
        progress("writing", 0, 0)
        with (folder / "wordnet.pl").open("w", encoding="utf-8") as stream:
            stream.writelines(f"{fact}.\n" for fact in _facts())
        progress("compiling", 0, 0)
        command = swipl_command(["semsim/kb/wordnet_store"], _COMPILE, [folder])
        run = subprocess.run(
            command, env=swipl_environment(), stdin=subprocess.DEVNULL, capture_output=True
        )
        if run.returncode:
            cause = run.stderr.decode(errors="replace").strip()[-300:]
            raise SetupError(f"SWI-Prolog could not compile {_TITLE}: {cause}")

    build_in_cache(_ENTRY, build, replace=True)


def _facts() -> Iterator[str]:
    index = wordnet()
    name = cache(lambda synset: write_term(index.name(synset)))
    synsets: set[int] = set()
    for pos in PARTS_OF_SPEECH:
        for word in index.vocabulary(pos):
            senses = index.senses(word, pos)
            synsets.update(senses)
            yield f"senses({write_term(word)},{pos},[{','.join(map(name, senses))}])"
    word_links: set[tuple[str, str, str]] = set()
    for synset in sorted(synsets):
        words = index.words(synset)
        links = (
            f"{link}-{name(other)}" for link in _HIERARCHY for other in index.related(synset, link)
        )
        yield f"synset({name(synset)},{write_term(words)},[{','.join(links)}])"
        word_links.update(
            (word, link, other)
            for word in words
            for link in ("antonym", "derivation")
            for _, other in index.word_links(synset, word, link)
        )
    yield from (write_term(term("word_link", *link)) for link in sorted(word_links))
