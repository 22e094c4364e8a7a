"""Closed series of words, whose members are neither synonyms nor opposites of each other."""

from __future__ import annotations

# These differ only in their force, which the proof compares on its own.
DIRECTIVES = {
    word: level
    for level, words in {
        "necessary": "require required oblige obligate mandate mandatory compulsory obligatory",
        "advisable": "recommend recommended advise advisable encourage",
        "possible": "allow permit entitle let permissible",
        "optional": "optional voluntary",
    }.items()
    for word in words.split()
}
_PERIODS = (
    frozenset({"morning", "afternoon", "evening"}),
    frozenset({"morning", "afternoon", "night"}),
    frozenset({"spring", "summer", "autumn", "winter"}),
    frozenset({"spring", "summer", "fall", "winter"}),
    frozenset({"weekday", "weekend"}),
)
_RATES = frozenset({"hourly", "daily", "weekly", "monthly", "quarterly", "yearly"})
_RATE_ALIASES = {"annual": "yearly", "annually": "yearly"}
SERIES_WORDS = _RATES.union(_RATE_ALIASES, DIRECTIVES, *_PERIODS)
# WordNet opposes these, but either may be said of one scene.
_POSTURES = (frozenset({"sit", "stand", "lie"}), frozenset({"walk", "ride"}))


def are_other_periods(a: str, b: str) -> bool:
    pair = {_RATE_ALIASES.get(a, a), _RATE_ALIASES.get(b, b)}
    return len(pair) == 2 and any(pair <= series for series in (*_PERIODS, _RATES))


def are_postures(a: str, b: str) -> bool:
    pair = {a.partition("_")[0], b.partition("_")[0]}
    return len(pair) == 2 and any(pair <= series for series in _POSTURES)
