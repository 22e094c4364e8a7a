"""`make bench`: each method's speed beside MiniLM's, cold starts, and the worst cases.

Every measurement is a fresh process on one thread, so nothing is cached from an earlier one.
The contenders take turns within each round, and the figures are medians over the rounds.
Times are processor time, and a ratio is taken within each round.
"""

import json
import os
import platform
import resource
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median

import click
from hard_texts import hard_pairs
from one_run import MINILM, MODEL_ALONE, PARSE, STAGES, Measurement, Pairs

from semsim_prolog.corpora import load_pairs
from semsim_prolog.errors import SemsimError
from semsim_prolog.methods.registry import METHODS
from semsim_prolog.runtime.pipeline import pipeline_path
from semsim_prolog.tasks.train.figure_table import FigureTable

HERE = Path(__file__).parent
THREAD_SETTINGS = ("OMP", "OPENBLAS", "MKL", "BLIS", "RAYON")
ENVIRONMENT = os.environ | {f"{library}_NUM_THREADS": "1" for library in THREAD_SETTINGS}

LEAST_TIMES_MINILM = {"classic": 1.0, "graded": 1.5, "hybrid": 0.6}
LEAST_TIMES_MODEL, MOST_MEGABYTES = 1.0, 1500
MOST_TIMES_SPACY = {"compare": 2.0, "--help": 0.2}
# Twice the words may take four times as long.
SHORT, LONG, MOST_GROWTH = 150, 300, 4.0
# One of each family: the others share its prover or its frames.
STRESSED = ("graded", "classic", "frames-overlap")
PARTS = ("throughput", "cold", "worst", "diff")

# For each contender and batch, one measurement a round.
Rounds = dict[str, dict[str, list[Measurement]]]


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(min=1), default=5, show_default=True)
@click.option("--pairs", "limit", type=click.IntRange(min=1), help="Use only this many pairs.")
@click.option("--method", "methods", type=click.Choice(list(METHODS)), multiple=True)
@click.option("--only", "parts", type=click.Choice(PARTS), multiple=True, default=PARTS)
@click.option("--scaling", is_flag=True, help="Also run scaling.py, which takes much longer.")
def main(
    rounds: int, limit: int | None, methods: Sequence[str], parts: Sequence[str], scaling: bool
) -> None:
    try:
        corpus = [(pair.a, pair.b) for pair in load_pairs("stsb", "test")]
        spacy_folder = pipeline_path()
    except SemsimError as error:
        raise click.ClickException(str(error)) from error
    click.echo(
        f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}. "
        f"One thread; medians of {rounds}."
    )
    if "throughput" in parts:
        # Evenly spaced, because the corpus is ordered by genre.
        pairs = corpus[:: max(len(corpus) // limit, 1)][:limit] if limit else corpus
        throughput(methods or list(METHODS), pairs, rounds)
    if "cold" in parts:
        cold_starts(spacy_folder, rounds)
    if "worst" in parts:
        worst_cases(methods or STRESSED, corpus, rounds)
    if "diff" in parts:
        click.echo(output_of([sys.executable, str(HERE / "diff_scaling.py")]), nl=False)
    if scaling:
        sys.exit(subprocess.call([sys.executable, HERE / "scaling.py"], env=ENVIRONMENT))


def throughput(methods: Sequence[str], pairs: Pairs, rounds: int) -> None:
    # A machine's speed drifts, so the methods with a target run next to MiniLM.
    targeted = [name for name in LEAST_TIMES_MINILM if name in methods]
    others = [name for name in methods if name not in targeted]
    order = [*targeted[:-1], MINILM, *targeted[-1:], PARSE, *others]
    if "assisted" in order:
        order.insert(order.index("assisted"), MODEL_ALONE)
    measured = take_turns(order, [{"corpus": pairs}], rounds)
    runs = {name: batches["corpus"] for name, batches in measured.items()}
    rates = {name: [len(pairs) / run["seconds"] for run in own] for name, own in runs.items()}

    def speed(name: str) -> list[str]:
        own, ratio, target = rates[name], "", ""
        if MINILM in rates:
            times = median(ours / theirs for ours, theirs in zip(own, rates[MINILM], strict=True))
            ratio = f"{times:.2f}"
            if least := LEAST_TIMES_MINILM.get(name):
                target = judged(f"at least {least}", times >= least)
        peak = median(run["peak_megabytes"] for run in runs[name])
        spread = f"{min(own):.0f} to {max(own):.0f}"
        return [name, f"{median(own):.0f}", spread, ratio, target, f"{peak:.0f}"]

    def stage_time(name: str, stage: str) -> str:
        seconds = median(run["stages"].get(stage, 0) for run in runs[name])
        return f"{1000 * seconds / len(pairs):.2f}" if seconds else ""

    print_table(
        f"Text to result, on {len(pairs):,} STS-B test pairs",
        ["", "Pairs a second", "Range", "Times MiniLM", "Target", "Peak MB"],
        [speed(name) for name in runs],
    )
    print_table(
        "Milliseconds a pair, by stage (the rest is axioms, features and the model)",
        ["", *STAGES],
        [[name, *(stage_time(name, s) for s in STAGES)] for name in runs if name in METHODS],
    )
    if "assisted" in rates and MODEL_ALONE in rates:
        both = zip(rates["assisted"], rates[MODEL_ALONE], strict=True)
        times = median(ours / theirs for ours, theirs in both)
        peak = max(run["peak_megabytes"] for run in runs["assisted"])
        fast = judged(f"at least {LEAST_TIMES_MODEL}", times >= LEAST_TIMES_MODEL)
        small = judged(f"at most {MOST_MEGABYTES}", peak <= MOST_MEGABYTES)
        print_table(
            "assisted",
            ["", "Measured", "Target"],
            [["Times the model alone", f"{times:.2f}", fast], ["Peak MB", f"{peak:.0f}", small]],
        )
    loads = [run["seconds"] / run["wall_seconds"] for own in runs.values() for run in own]
    if any(abs(load - 1) > 0.1 for load in loads):
        click.echo(
            f"\nThese figures are less sure: runs had {min(loads):.2f} to {max(loads):.2f} cores "
            "instead of one. Repeat them on an idle machine."
        )


def cold_starts(spacy_folder: Path, rounds: int) -> None:
    command = shutil.which("semsim-prolog", path=Path(sys.executable).parent) or "semsim-prolog"
    load = "import spacy, sys; spacy.load(sys.argv[1])"
    baseline = "import spaCy and load its pipeline"
    commands = {
        baseline: [sys.executable, "-c", load, str(spacy_folder)],
        "compare": [command, "compare", "The tenant paid $500 in May.", "The owner was not paid."],
        "--help": [command, "--help"],
    }
    seconds = defaultdict(list)
    for _ in range(rounds):
        for name, arguments in commands.items():
            start = children_seconds()
            output_of(arguments)
            seconds[name].append(children_seconds() - start)
    rows = []
    for name, own in seconds.items():
        times, most = median(own) / median(seconds[baseline]), MOST_TIMES_SPACY.get(name)
        target = judged(f"at most {most}", times <= most) if most else ""
        rows.append([name, f"{median(own):.2f}", f"{times:.2f}", target])
    print_table("From a cold start", ["", "Seconds", "Times spaCy", "Target"], rows)


def worst_cases(methods: Sequence[str], corpus: Pairs, rounds: int) -> None:
    # Each length has its own process, or the first would fill the caches for the second.
    workloads: list[Mapping[str, Pairs]] = [
        {f"{shape} {words}": [pair] for shape, pair in hard_pairs(words, corpus).items()}
        for words in (SHORT, LONG)
    ]
    rows = []
    for method, batches in take_turns(methods, workloads, rounds).items():
        for shape in hard_pairs(SHORT, corpus):
            runs = [batches[f"{shape} {words}"] for words in (SHORT, LONG)]
            short, long = (median(run["seconds"] for run in own) for own in runs)
            limits = [notice for notice in runs[1][0]["notices"] if "limit" in notice]
            growth = judged(f"{long / short:.1f}", long / short <= MOST_GROWTH)
            reported = "yes" if limits else ""
            rows.append([method, shape, f"{short:.2f}", f"{long:.2f}", growth, reported])
    print_table(
        "Seconds for one pair of long texts",
        [
            "",
            "",
            f"{SHORT} words",
            f"{LONG} words",
            f"Growth, at most {MOST_GROWTH:g}",
            "Limit hit",
        ],
        rows,
    )


def take_turns(
    contenders: Sequence[str], workloads: Sequence[Mapping[str, Pairs]], rounds: int
) -> Rounds:
    """Run each workload in a process of its own. Contenders that are not installed drop out."""
    measured: Rounds = {name: defaultdict(list) for name in contenders}
    for number in range(rounds):
        # Back and forth, so that a machine that slows down favours nobody.
        for name in list(measured)[:: -1 if number % 2 else 1]:
            click.echo(f"Round {number + 1} of {rounds}: {name}", err=True)
            for workload in workloads:
                arguments = [sys.executable, str(HERE / "one_run.py"), name]
                reply = json.loads(output_of(arguments, json.dumps(workload)))
                if "missing" in reply:
                    click.echo(f"{name} is left out. {reply['missing']}")
                    del measured[name]
                    break
                for batch, measurement in reply["measurements"].items():
                    measured[name][batch].append(measurement)
    return measured


def output_of(arguments: Sequence[str], given: str = "") -> str:
    run = subprocess.run(
        arguments, input=given, capture_output=True, encoding="utf-8", env=ENVIRONMENT
    )
    if run.returncode:
        raise click.ClickException(f"{' '.join(arguments)} failed:\n{run.stderr}")
    return run.stdout


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def judged(text: str, met: bool) -> str:
    return f"{text}: {'met' if met else 'MISSED'}"


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    click.echo(f"\n{FigureTable(title, title, header, rows).to_markdown()}")


if __name__ == "__main__":
    main()
