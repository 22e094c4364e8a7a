"""How a knowledge base's load and query costs grow, and whether plain swipl agrees with Python.

python benchmarks/kb_scaling.py [--sizes 2000 20000] [--corpus msrpar]

It needs the corpora that `make eval` uses.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from semsim_prolog.corpora import CORPORA, load_pairs
from semsim_prolog.logic import MODES
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE
from semsim_prolog.prover.paper.explained import prove_forms
from semsim_prolog.prover.program import swipl_command, swipl_environment
from semsim_prolog.semantics.reader import read_texts
from semsim_prolog.tasks.export.knowledge_base import Contents, kb_sections

SOURCES = ("stsb", "sick")
# Only this sentence of each export has the aardvark, so an index answers at the same cost in both.
MARKER = "A zookeeper is feeding an aardvark."
COSTS = """
current_prolog_flag(argv, Arguments), last(Arguments, File),
Pattern = (fact(S, full, n(aardvark, X)), fact(S, full, sr(theme, _, X))),
call_time(consult(File), Load),
call_time(forall(Pattern, true), First),
call_time(findall(S, Pattern, [_]), Next),
use_module(library(http/json)), json_write_dict(current_output, [Load, First, Next])
"""
EXPLANATIONS = """
current_prolog_flag(argv, Arguments), last(Arguments, File), consult(File),
findall(Text, ( pair(A, B, _), member(Mode, [basic, semrels, full]),
                with_output_to(string(Text), explain(A, B, [mode(Mode)])) ), Texts),
use_module(library(http/json)), json_write(current_output, Texts)
"""


def in_plain_swipl(goal: str, contents: Contents) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "kb.pl")
        with file.open("w", encoding="utf-8") as stream:
            stream.writelines(text for text, _ in kb_sections(contents, "s", NO_KNOWLEDGE))
        command = swipl_command(["semsim"], goal, [file])
        return json.loads(subprocess.check_output(command, env=swipl_environment()))


def print_costs(sizes: list[int]) -> None:
    pairs = (p for name in SOURCES for each in CORPORA[name].splits for p in load_pairs(name, each))
    texts = list(dict.fromkeys(text for pair in pairs for text in (pair.a, pair.b)))
    texts = [text for text in texts if "aardvark" not in text.lower()]
    print("sentences  load (s)  first query (s)  next query (inferences)")
    for size in sizes:
        # Evenly spaced, so that each size has the same mix of short and long sentences.
        chosen = [texts[number * len(texts) // size] for number in range(size - 1)]
        contents = Contents(texts=[*chosen, MARKER])
        load, first, later = in_plain_swipl(COSTS, contents)
        count = len(contents.sentences)
        print(f"{count:9}  {load['cpu']:8.2f}  {first['cpu']:15.2f}  {later['inferences']:23}")


def print_agreement(corpus: str, count: int) -> None:
    pairs = load_pairs(corpus, "train")[:count]
    plain = in_plain_swipl(EXPLANATIONS, Contents(pairs=[(p.a, p.b, p.gold) for p in pairs]))
    forms = read_texts(text for pair in pairs for text in (pair.a, pair.b))
    embedded = [
        f"{prove_forms(a, b, mode)}\n"
        for a, b in zip(forms[::2], forms[1::2], strict=True)
        for mode in MODES
    ]
    same = sum(ours == theirs for ours, theirs in zip(embedded, plain, strict=True))
    print(f"{len(pairs)} pairs of {corpus} in 3 modes: {same} of {len(plain)} are the same")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", default=[2_000, 20_000])
    parser.add_argument("--corpus", default="msrpar")
    options = parser.parse_args()
    print_agreement(options.corpus, 200)
    print_costs(options.sizes)
