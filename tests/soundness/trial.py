"""The product's verdicts on generated pairs, and the worlds that refute them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from semsim_prolog.methods.protocol import Settings
from semsim_prolog.methods.scorer import scorer_for

from . import generation
from .description import describe
from .refutation import against_contradiction, against_entailment
from .trees import form_of, text_of, tree_of

SOURCES = {"trees": lambda sentence: form_of(tree_of(sentence)), "text": text_of}
_PAIRS_AT_ONCE = 250


class CounterExample(NamedTuple):
    number: int
    topic: str
    a: object
    b: object
    verdict: str
    claim: str
    worlds: int

    def __str__(self):
        world = describe(self.worlds, self.a, self.b)
        return (
            f"Pair {self.number} ({self.topic}): {self.verdict}, but a world refutes {self.claim}\n"
            f"  A: {text_of(self.a)}\n  B: {text_of(self.b)}\n  World: {world}"
        )


@dataclass
class Outcome:
    """`unrefuted` counts the claims that no world refutes, and `proved` those of them made."""

    counter_examples: list = field(default_factory=list)
    unrefuted: Counter = field(default_factory=Counter)
    proved: Counter = field(default_factory=Counter)


def worlds_against(claim, a, b, same_subject=False):
    if claim == "contradiction":
        return against_contradiction(a, b, same_subject)
    return against_entailment(*((a, b) if claim == "a_entails_b" else (b, a)), same_groups=True)


def claims_of(verdict):
    return ("a_entails_b", "b_entails_a") if verdict == "equivalent" else (verdict,)


def graded_verdicts(pairs):
    return [result.verdict for result in scorer_for(Settings("graded")).compare(pairs)]


def run_trial(numbers, source, seed=0, *, topic=None, same_subject=False, verdicts=graded_verdicts):
    outcome, read = Outcome(), SOURCES[source]
    for start in range(0, len(numbers), _PAIRS_AT_ONCE):
        batch = numbers[start : start + _PAIRS_AT_ONCE]
        pairs = [generation.pair(seed, number, topic) for number in batch]
        said = verdicts([(read(a), read(b)) for a, b in pairs])
        for number, (a, b), verdict in zip(batch, pairs, said, strict=True):
            for claim in ("a_entails_b", "b_entails_a", "contradiction"):
                made = claim in claims_of(verdict)
                worlds = worlds_against(claim, a, b, same_subject)
                if not worlds:
                    outcome.unrefuted[claim] += 1
                    outcome.proved[claim] += made
                elif made:
                    about = topic or generation.topic_of(number)
                    outcome.counter_examples.append(
                        CounterExample(number, about, a, b, verdict, claim, worlds)
                    )
    return outcome
