"""Whether a word is a name, and of what, judged without its capitals or its sentence."""

from functools import cache, lru_cache
from typing import Any

from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, wordnet
from semsim_prolog.parsing.morphology import uses
from semsim_prolog.parsing.spacy_pipeline import pipeline
from semsim_prolog.parsing.taxonomy import is_a, type_of_synset
from semsim_prolog.parsing.vocabulary import MONTHS, TITLES, WEEKDAYS

# A name that WordNet lacks is typed by its word vector, with a ridge regression on these examples.
_EXAMPLE_NAMES = {
    "person": "john mary david sarah michael ahmed carlos anna smith johnson miller garcia patel "
    "schmidt rossi ivanov nguyen cohen murphy tanaka emma peter hassan olga merkel clinton blair "
    "obama yeltsin mubarak",
    "organization": "microsoft ibm toyota siemens reuters boeing nasdaq unicef nato fbi walmart "
    "sony citigroup pfizer bbc verizon google exxon lufthansa hamas interpol barclays yankees",
    "location": "london ohio texas bavaria kenya mumbai springfield yorkshire tuscany ontario "
    "kandahar osaka brooklyn sumatra aleppo gothenburg darfur crimea queensland",
    "product": "iphone linux photoshop xbox firefox playstation javascript bluetooth corolla mysql "
    "android kindle",
}
_RIDGE = 0.5
_LEAST_MARGIN = 0.25
_OFTEN_USED = 12


def likeliest_type(words: tuple[str, ...], least_score: float = 0.2) -> str:
    """One of the example types, or "" unless one clearly wins."""
    scores = (_type_weights() @ _direction(words)).tolist()
    (second, _), (best, entity) = sorted(zip(scores, _EXAMPLE_NAMES, strict=True))[-2:]
    return entity if best >= max(least_score, second + _LEAST_MARGIN) else ""


@lru_cache(maxsize=50_000)
def is_known_name(word: str) -> bool:
    """Whether `word`, in lower case, is more often written with a capital."""
    if word in MONTHS or word in WEEKDAYS:
        return word not in ("may", "march", "mar")
    if word.rstrip(".") in TITLES and (word.endswith(".") or len(word) <= 3):
        return True
    common = common_uses(word)
    if is_listed_name(word) or _is_adjective_of_name(word):
        return common < _OFTEN_USED or _is_adjective_of_name(word)
    if not common:
        return not word.endswith(("ing", "ed", "ly")) and "-" not in word
    return common < _OFTEN_USED and likeliest_type((word,), least_score=0.55) in (
        "person",
        "location",
    )


def is_listed_name(word: str) -> bool:
    """Whether WordNet's first sense of `word` is a named thing, a people or a language."""
    if word not in wordnet().vocabulary("n"):
        return False
    sense = wordnet().senses(word, "n")[0]
    return _is_named(sense) or ("_" in word and is_a(type_of_synset(sense), "government"))


@lru_cache(maxsize=50_000)
def common_uses(word: str) -> int:
    """How often WordNet's texts use `word`, or what it is a form of, other than as a name."""
    index = wordnet()
    total = 0
    for pos in PARTS_OF_SPEECH:
        for base in index.base_forms(word, pos):
            if pos != "n":
                total += 0 if pos == "a" and _is_adjective_of_name(base) else uses(base, pos)
                continue
            counted = zip(index.senses(base, pos), index.sense_counts(base, pos), strict=True)
            total += sum(count + 1 for sense, count in counted if not _is_named(sense))
    return total


def _is_named(sense: int) -> bool:
    if wordnet().related(sense, "instance_hypernym"):
        return True
    return type_of_synset(sense) in ("language", "nationality") and bool(
        wordnet().related(sense, "member_holonym") or wordnet().lexname(sense) != "noun.person"
    )


def _is_adjective_of_name(word: str) -> bool:
    """Such as "French"."""
    index = wordnet()
    return any(
        index.related(target, "instance_hypernym") and name[:2] == word[:2]
        for sense in index.senses(word, "a")[:1]
        for target, name in index.word_links(sense, word, "pertainym")
    )


@cache
def _type_weights() -> Any:
    import numpy as np

    groups = [names.split() for names in _EXAMPLE_NAMES.values()]
    examples = np.array([_direction((name,)) for names in groups for name in names])
    targets = np.repeat(np.eye(len(groups)), [len(names) for names in groups], axis=0)
    gram = examples @ examples.T + _RIDGE * np.eye(len(examples))
    return np.linalg.solve(gram, targets).T @ examples


def _direction(words: tuple[str, ...]) -> Any:
    vectors = pipeline().vocab.vectors
    rows = [row for word in words if (row := vectors.find(key=word)) >= 0]
    total = vectors.data[rows].sum(axis=0)
    return total / (float(total @ total) ** 0.5 or 1.0)
