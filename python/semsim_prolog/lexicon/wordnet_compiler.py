"""Compiling WordNet's database, once, into the tables that `wordnet.WordNet` reads."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from semsim_prolog.lexicon import wordnet_source as source
from semsim_prolog.lexicon.packed_tables import ENTRY, FILE_NAME, TITLE, read_tables, write_tables
from semsim_prolog.lexicon.wordnet import PARTS_OF_SPEECH, UPWARD_LINKS, distances, wordnet
from semsim_prolog.lexicon.wordnet_source import Address, Sense, SourceSynset
from semsim_prolog.runtime.cache import build_in_cache, verified
from semsim_prolog.runtime.nltk_data import wordnet_dir
from semsim_prolog.runtime.progress import Progress


def check() -> str:
    folder = verified(ENTRY, TITLE)
    read_tables(folder / FILE_NAME)
    return str(folder)


def install(progress: Progress) -> None:
    database = wordnet_dir()
    progress("compiling", 0, 0)
    build_in_cache(ENTRY, lambda folder: compile_index(database, folder / FILE_NAME), replace=True)
    wordnet.cache_clear()


def compile_index(database: Path, file: Path) -> None:
    synsets = list(source.read_synsets(database))
    senses = sorted(source.read_senses(database))
    ids = {synset.address: number for number, synset in enumerate(synsets)}
    numbers = _synset_tables(synsets, senses, ids) | _link_tables(synsets, ids)
    texts = {
        "words": [" ".join(synset.words) for synset in synsets],
        "gloss": [synset.definition for synset in synsets],
        "lexnames": source.read_lexnames(database),
    }
    for pos in PARTS_OF_SPEECH:
        by_word: dict[str, list[Sense]] = {}
        for sense in senses:
            if sense.address.pos == pos:
                by_word.setdefault(sense.word, []).append(sense)
        irregular = source.read_irregular_forms(database, pos)
        texts[f"vocabulary_{pos}"] = [" ".join(by_word)]
        texts[f"irregular_{pos}"] = [" ".join([form, *bases]) for form, bases in irregular.items()]
        numbers[f"senses_{pos}"] = [[ids[s.address] for s in row] for row in by_word.values()]
        numbers[f"counts_{pos}"] = [[s.tagged for s in row] for row in by_word.values()]
    write_tables(file, numbers, texts)


def _synset_tables(
    synsets: Sequence[SourceSynset], senses: Sequence[Sense], ids: Mapping[Address, int]
) -> dict[str, list[list[int]]]:
    parents = [[ids[p.target] for p in s.pointers if p.link in UPWARD_LINKS] for s in synsets]
    smoothed = [1] * len(synsets)
    for sense in senses:
        smoothed[ids[sense.address]] += sense.tagged
    frequencies = [0] * len(synsets)
    totals = dict.fromkeys(PARTS_OF_SPEECH, 0)
    for number, synset in enumerate(synsets):
        totals[synset.address.pos] += smoothed[number]
        for ancestor in distances(number, parents.__getitem__):
            frequencies[ancestor] += smoothed[number]
    return {
        "traits": [
            [PARTS_OF_SPEECH.index(s.address.pos), s.lexname, _depth((n,), parents), frequencies[n]]
            for n, s in enumerate(synsets)
        ],
        "totals": [list(totals.values())],
        "parents": parents,
        "frames": [[cell for frame in synset.frames for cell in frame] for synset in synsets],
    }


def _link_tables(
    synsets: Sequence[SourceSynset], ids: Mapping[Address, int]
) -> dict[str, list[list[int]]]:
    """A table for each link that occurs, so that following one never reads the others."""
    cells: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, synset in enumerate(synsets):
        for link, target, source_word, target_word in synset.pointers:
            if source_word:
                cells[f"word_links_{link}"][number] += (source_word, ids[target], target_word)
            else:
                cells[f"links_{link}"][number].append(ids[target])
    none: list[int] = []
    return {name: [rows.get(n, none) for n in range(len(synsets))] for name, rows in cells.items()}


def _depth(path: tuple[int, ...], parents: Sequence[Sequence[int]]) -> int:
    """The length of the longest path to a root that starts with `path` and has no cycle."""
    ways_on = (_depth((*path, up), parents) for up in parents[path[-1]] if up not in path)
    return max(ways_on, default=len(path))
