"""The model's inputs by name, in the groups that `--trace` reports on."""

from __future__ import annotations

from typing import NamedTuple

from semsim_prolog.results import CONFLICT_KINDS


class Input(NamedTuple):
    """`sign` is 1 if the score must not fall as the input rises, and -1 if it must not rise.

    It is 0 for an unconstrained input, which only the trees read.
    """

    name: str
    group: str
    sign: int


def _group(group: str, raising: str = "", lowering: str = "", free: str = "") -> tuple[Input, ...]:
    signed = ((raising, 1), (lowering, -1), (free, 0))
    return tuple(Input(name, group, sign) for names, sign in signed for name in names.split())


WORDS = "proved words"
ROLES = "proved roles"
CONFLICTS = "conflicts"
SURFACE = "word vectors and spelling"
ENCODER = "sentence encoder"
INFERENCE_MODEL = "inference model"

PROOF_INPUTS = (
    *_group(
        WORDS,
        "proof_score entailments paraphrase weakest_word words_least words_most "
        "words_entailed head_words proved_weight",
        "lost_weight_least lost_weight_most lost_nouns_least lost_nouns_most lost_verbs_least "
        "lost_verbs_most lost_modifiers lost_pronouns lost_names lost_values lost_negation "
        "lost_force dropped replaced similar opposed other_word_class",
    ),
    *_group(
        ROLES,
        "agents",
        "roles_crossed roles_detached roles_loose arguments_moved roles_blocked_least "
        "roles_blocked_most agents_misplaced modifiers_misplaced",
    ),
    *_group(CONFLICTS, "", " ".join(f"{kind}_conflicts" for kind in CONFLICT_KINDS)),
)
SURFACE_INPUTS = _group(
    SURFACE,
    "soft_overlap soft_overlap_most vector_cosine subject_cosine object_cosine noun_cosine "
    "verb_cosine main_word_cosine weakest_cosine letter_overlap distinct_cosine",
    free="length_least length_most shared_words_least shared_words_most shared_runs_of_2 "
    "shared_runs_of_3 shared_runs_of_4",
)
GRADED_INPUTS = (*PROOF_INPUTS, *SURFACE_INPUTS)
HYBRID_INPUTS = (*GRADED_INPUTS, *_group(ENCODER, "encoder_cosine"))
ASSISTED_INPUTS = (
    *HYBRID_INPUTS,
    *_group(
        INFERENCE_MODEL,
        "entailment_least entailment_most entailment_odds_least entailment_odds_most",
        "contradiction_least contradiction_most contradiction_odds",
    ),
)
