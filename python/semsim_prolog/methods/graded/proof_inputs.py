"""A graded proof as numbers. Each is the same whichever sentence came first."""

from __future__ import annotations

import math
from collections import defaultdict

from semsim_prolog.prover.graded import GradedProof, Side
from semsim_prolog.results import CONFLICT_KINDS

_ENTAILMENTS = {"equivalent": 1.0, "a_entails_b": 0.5, "b_entails_a": 0.5}
_MOST_CONFLICTS = 3
# Synonyms, derivations and similar-to links reach this credit. Hypernyms and vectors do not.
_PARAPHRASE_CREDIT = 0.8
_FAULTS = ("roles_crossed", "roles_detached", "other_word_class", "lost_negation")
_ARGUMENTS = ("agent", "theme")
_LOST = {
    "n": "lost_nouns", "v": "lost_verbs", "m": "lost_modifiers", "o": "lost_pronouns",
    "name": "lost_names", "value": "lost_values",
}  # fmt: skip
_WORD_OUTCOMES = {
    "equivalent": "words_entailed", "narrower": "words_entailed", "wider": "words_entailed",
    "word_class": "other_word_class", "dropped": "dropped", "replaced": "replaced",
    "contrary": "opposed", "complementary": "opposed",
}  # fmt: skip
_ROLE_OUTCOMES = {
    "crossed": "roles_crossed", "reversed": "roles_crossed", "opposed": "roles_crossed",
    "detached": "roles_detached", "near": "roles_loose", "loose": "roles_loose",
    "shifted": "roles_loose",
}  # fmt: skip
_ROLE_MEASURES = frozenset(_ROLE_OUTCOMES.values())
_MISPLACED = ("crossed", "reversed", "detached")
# These measures give two inputs, the minimum and maximum over A and B. The others give the mean.
_TWO_SIDED = ("words", "lost_weight", "lost_nouns", "lost_verbs")


def proof_inputs(proof: GradedProof) -> defaultdict[str, float]:
    a, b = _measure(proof.a), _measure(proof.b)
    inputs = defaultdict(float, {name: (a[name] + b[name]) / 2 for name in a.keys() | b.keys()})
    for name in _TWO_SIDED:
        inputs[f"{name}_least"], inputs[f"{name}_most"] = sorted((a[name], b[name]))
    blocked = [each.direction for each in proof.obstacles if each.kind in ("role", "role_swap")]
    inputs["roles_blocked_least"], inputs["roles_blocked_most"] = sorted(
        math.log1p(blocked.count(direction)) for direction in ("a_to_b", "b_to_a")
    )
    misplaced = [
        step.detail
        for step in (*proof.a.steps, *proof.b.steps)
        if step.outcome in _MISPLACED or (step.outcome == "near" and step.detail == "value")
    ]
    inputs["agents_misplaced"] = math.log1p(misplaced.count("agent"))
    inputs["modifiers_misplaced"] = math.log1p(misplaced.count("value"))
    inputs["proof_score"] = proof.score
    inputs["entailments"] = _ENTAILMENTS.get(proof.verdict, 0.0)
    inputs["weakest_word"] = weakest = min(a["weakest_word"], b["weakest_word"])
    intact = not proof.conflicts and not any(inputs[name] for name in _FAULTS)
    inputs["paraphrase"] = proof.verdict == "equivalent" or (
        intact and weakest >= _PARAPHRASE_CREDIT
    )
    if proof.conflicts:
        kinds = [conflict.kind for conflict in proof.conflicts]
        for kind in CONFLICT_KINDS:
            inputs[f"{kind}_conflicts"] = min(kinds.count(kind), _MOST_CONFLICTS)
    return inputs


def _measure(side: Side) -> defaultdict[str, float]:
    """Most measures are shares of the weight of the side's words, or of its relations."""
    words: defaultdict[str, float] = defaultdict(float)
    roles: defaultdict[str, float] = defaultdict(float)
    unproved = {"lost_negation": 0.0, "lost_force": 0.0}
    weakest = 1.0
    role_of = {step.place: step.detail for step in side.steps if step.kind == "relation"}
    for place, kind, outcome, detail, weight, credit in side.steps:
        earned = weight * credit
        if kind == "relation":
            roles["all"] += weight
            roles[_ROLE_OUTCOMES.get(outcome, "other")] += weight
            if detail == "agent":
                roles["all_agents"] += weight
                roles["agents"] += earned
        elif kind in _LOST:
            weakest = min(weakest, credit)
            words["all"] += weight
            words["words"] += earned
            words[_LOST[kind]] += weight - earned
            if outcome == "similar":
                words["similar"] += weight - earned
            else:
                words[_WORD_OUTCOMES.get(outcome, "other")] += weight
            if place not in role_of:
                words["all_heads"] += weight
                words["head_words"] += earned
            elif detail == "changed" and role_of[place] in _ARGUMENTS:
                words["arguments_moved"] += earned
        elif not credit:
            unproved[f"lost_{kind}"] = 1.0
    total, relations = words["all"] or 1.0, max(roles["all"], 1.0)
    measures = defaultdict(float, {name: weight / total for name, weight in words.items()})
    measures |= {name: roles[name] / relations for name in _ROLE_MEASURES}
    measures["head_words"] = _share(words["head_words"], words["all_heads"], measures["words"])
    measures["agents"] = _share(roles["agents"], roles["all_agents"], measures["words"])
    measures["proved_weight"] = math.log1p(words["words"])
    measures["lost_weight"] = math.log1p(max(words["all"] - words["words"], 0.0))
    measures["weakest_word"] = weakest if words["all"] else 0.0
    measures |= unproved
    return measures


def _share(part: float, whole: float, otherwise: float) -> float:
    return part / whole if whole else otherwise
