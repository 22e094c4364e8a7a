"""Times one contender in this process, which run.py starts afresh for every measurement.

Reads named batches of pairs as JSON on standard input, and prints a measurement of each.
"""

import json
import resource
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, TypedDict

from semsim_prolog.errors import SetupError

Pairs = Sequence[tuple[str, str]]

MINILM = "MiniLM"
MODEL_ALONE = "inference model alone, both ways"
PARSE = "parse alone"
STAGES = ("parse", "logic forms", "Prolog", "encoder", "inference model", "the rest")

# Loading is not timed here. These are in no corpus, and reach the parts that load on first use.
WARM_UP = [
    ("The kiln was not fired for 3 hours on 4 May.", "Mia fired an oven."),
    ("Otters chase Quillby's herons.", "A heron is chased by a mammal."),
    ("The barn has 3 carts, and the yard has 4 carts.", "The barn and the yard have 7 carts."),
    ("The *café* shall pay prior to delivery.", "The cafe must pay before delivery."),
]


class Measurement(TypedDict):
    seconds: float
    wall_seconds: float
    stages: dict[str, float]
    peak_megabytes: float
    notices: list[str]


class StageClock:
    """Charges processor time to the innermost watched function that is running."""

    def __init__(self) -> None:
        self.seconds: dict[str, float] = {}
        self._running = [STAGES[-1]]
        self._since = time.process_time()

    def watch(self, owner: object, name: str, stage: str) -> None:
        function = getattr(owner, name)

        def watched(*args: Any, **kwargs: Any) -> Any:
            self._charge()
            self._running.append(stage)
            try:
                return function(*args, **kwargs)
            finally:
                self._charge()
                self._running.pop()

        setattr(owner, name, watched)

    def lap(self) -> dict[str, float]:
        """The seconds in each stage since the last lap."""
        self._charge()
        seconds, self.seconds = self.seconds, {}
        return seconds

    def _charge(self) -> None:
        now, stage = time.process_time(), self._running[-1]
        self.seconds[stage] = self.seconds.get(stage, 0) + now - self._since
        self._since = now


def prepare(contender: str, clock: StageClock) -> Callable[[Pairs], list[str]]:
    """A function that does the contender's work and returns its warnings and bad statuses."""
    from semsim_prolog.axioms.inference_model import InferenceModel, inference_model
    from semsim_prolog.lexicon import encoder
    from semsim_prolog.parsing import parser, spacy_pipeline
    from semsim_prolog.prover import engine

    # Other modules import these by name, so they are wrapped before those are loaded.
    clock.watch(parser, "split_words", "parse")
    clock.watch(parser, "parse", "parse")
    clock.watch(engine, "ask", "Prolog")
    clock.watch(encoder.Encoder, "encode", "encoder")
    clock.watch(InferenceModel, "judge", "inference model")

    from semsim_prolog import api
    from semsim_prolog.methods import scorer

    clock.watch(scorer, "read_pairs", "logic forms")

    def embed(pairs: Pairs) -> list[str]:
        encoder.sentence_encoder().cosines(pairs)
        return []

    def judge(pairs: Pairs) -> list[str]:
        inference_model().judge([*pairs, *((b, a) for a, b in pairs)])
        return []

    def parse(pairs: Pairs) -> list[str]:
        list(spacy_pipeline.pipeline().pipe(dict.fromkeys(text for pair in pairs for text in pair)))
        return []

    def score(pairs: Pairs) -> list[str]:
        results = api.compare_many(pairs, method=contender)
        statuses = [result.status for result in results if result.status != "ok"]
        return [*statuses, *(warning for result in results for warning in result.warnings)]

    return {MINILM: embed, MODEL_ALONE: judge, PARSE: parse}.get(contender, score)


def measure(contender: str, batches: dict[str, Pairs]) -> dict[str, Measurement]:
    clock = StageClock()
    work = prepare(contender, clock)
    work(WARM_UP)
    measurements = {}
    for name, pairs in batches.items():
        clock.lap()
        start = time.perf_counter()
        notices = work([(a, b) for a, b in pairs])
        stages = clock.lap()
        measurements[name] = Measurement(
            seconds=sum(stages.values()),
            wall_seconds=time.perf_counter() - start,
            stages=stages,
            peak_megabytes=peak_megabytes(),
            notices=sorted(set(notices)),
        )
    return measurements


def peak_megabytes() -> float:
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * bytes_per_unit / 2**20


if __name__ == "__main__":
    try:
        json.dump({"measurements": measure(sys.argv[1], json.load(sys.stdin))}, sys.stdout)
    except SetupError as error:
        json.dump({"missing": str(error)}, sys.stdout)
