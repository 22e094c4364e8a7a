"""What `inspect` says about a classic model, and `--trace` about one pair."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from semsim_prolog.learning.bagging import BaggedTrees
from semsim_prolog.learning.model_tree import Leaf, ModelTree, Split
from semsim_prolog.logic import MODES
from semsim_prolog.methods.papers.classic.features import FEATURE_NAMES, WORDNET_FEATURES
from semsim_prolog.methods.protocol import FormPair, Matrix
from semsim_prolog.prover.knowledge import Knowledge
from semsim_prolog.prover.paper.explained import prove_forms
from semsim_prolog.results import Section

FEATURES_SHOWN = 20
TERMS_SHOWN = 3
LEVELS_SHOWN = 4


def describe_trees(trees: BaggedTrees) -> list[Section]:
    smallest = min(trees.trees, key=lambda tree: (len(tree.nodes) == 1, len(tree.nodes)))
    return [
        Section("Features, by their share of the leaves' weights", tuple(_ranking(trees))),
        Section(
            f"The top of one of {len(trees.trees)} trees, with each leaf's largest terms",
            tuple(_tree_lines(smallest, trees.deviation)),
        ),
    ]


def trace_sections(pair: FormPair, knowledge: Knowledge, features: Matrix) -> tuple[Section, ...]:
    values = dict(zip(FEATURE_NAMES, features, strict=True))
    scores = (*(f"{mode}.mean.score" for mode in MODES), *WORDNET_FEATURES)
    return (
        Section("The proof in the full mode", prove_forms(*pair, knowledge=knowledge).lines),
        Section(
            "The scores among the model's 484 inputs",
            tuple(f"{name:20}{values[name]:.3f}" for name in scores),
        ),
    )


def _ranking(trees: BaggedTrees) -> Iterator[str]:
    """A feature's importance: as weight × spread × rows in leaves, and as gain in splits."""
    weights, gains = np.zeros((2, len(FEATURE_NAMES)))
    depths: dict[int, int] = {}
    for depth, node in (visit for tree in trees.trees for visit in tree.walk()):
        if isinstance(node, Split):
            gains[node.feature] += node.gain
            depths[node.feature] = min(depth, depths.get(node.feature, depth))
        else:
            weights[node.features] += node.rows * _sizes(node, trees.deviation)
    weights, gains = weights / (weights.sum() or 1), gains / (gains.sum() or 1)
    order = np.lexsort((-gains, -weights))
    yield f"{'feature':38}{'weights':>8}{'splits':>8}  least depth"
    for feature in order[(weights + gains)[order] > 0][:FEATURES_SHOWN].tolist():
        shares = f"{weights[feature]:8.1%}{gains[feature]:8.1%}"
        yield f"{FEATURE_NAMES[feature]:38}{shares}  {depths.get(feature, '-')}"
    yield f"By subject: {_by_subject(weights)}"


def _by_subject(shares: Matrix) -> str:
    """The shares summed over modes, directions and counts."""
    sums: defaultdict[str, float] = defaultdict(float)
    for name, share in zip(FEATURE_NAMES, shares, strict=True):
        parts = name.split(".")
        sums[parts[2] if len(parts) > 2 else parts[0]] += share
    leading = sorted(sums, key=lambda subject: -sums[subject])[:10]
    return ", ".join(f"{subject} {sums[subject]:.0%}" for subject in leading if sums[subject])


def _tree_lines(tree: ModelTree, deviation: Matrix) -> Iterator[str]:
    pending = [(0, "", 0)]
    while pending:
        depth, condition, index = pending.pop()
        node = tree.nodes[index]
        indent = "|  " * (depth - 1)
        if isinstance(node, Leaf):
            label = f"{condition} " if condition else ""
            yield f"{indent}{label}({node.rows:,} rows): {_formula(node, deviation)}"
            continue
        if depth == LEVELS_SHOWN:
            below = [leaf for _, leaf in tree.walk(index) if isinstance(leaf, Leaf)]
            rows = sum(leaf.rows for leaf in below)
            yield f"{indent}{condition} ({rows:,} rows, in {len(below)} leaves)"
            continue
        if condition:
            yield f"{indent}{condition}"
        for sign, child in ((">", node.high), ("<=", node.low)):
            test = f"{FEATURE_NAMES[node.feature]} {sign} {node.threshold:.3g}"
            pending.append((depth + 1, test, child))


def _formula(leaf: Leaf, deviation: Matrix) -> str:
    largest = np.argsort(-_sizes(leaf, deviation), kind="stable")[:TERMS_SHOWN]
    terms = [f"{leaf.weights[i]:+.3f} {FEATURE_NAMES[leaf.features[i]]}" for i in largest]
    hidden = len(leaf.features) - len(terms)
    return " ".join([f"{leaf.intercept:.2f}", *terms, *([f"and {hidden} more"] if hidden else [])])


def _sizes(leaf: Leaf, deviation: Matrix) -> Matrix:
    return np.abs(leaf.weights * deviation[leaf.features])
