import json
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from semsim_prolog.errors import InputError
from semsim_prolog.logic import Literal, LogicForm, Span
from semsim_prolog.methods.papers.frames.measures import MEASURES, jaccard, sumo
from semsim_prolog.methods.papers.frames.similarity import best_pair, verb_similarity
from semsim_prolog.methods.protocol import Settings, UserFile
from semsim_prolog.methods.scorer import Scorer
from semsim_prolog.prover.terms import write_term
from semsim_prolog.semantics.frames import Argument, Frame
from semsim_prolog.semantics.reader import read_text
from semsim_prolog.tasks.export.knowledge_base import frame_facts

NOWHERE = Span("", 0, 0)


def frame(verb, *arguments):
    filled = (Argument(role, NOWHERE, tuple(words.split())) for role, words in arguments)
    return Frame(verb, verb, NOWHERE, tuple(filled))


def score(u, v):
    return best_pair([u], [v], jaccard).score


def compare(a, b, method="frames-jaccard", **options):
    return Scorer(Settings(method)).compare([(a, b)], **options)[0]


def test_jaccard_counts_distinct_words():
    assert jaccard("aab", "abcd") == 0.5


def test_sumo_on_both_sides_of_its_step():
    assert sumo("ab", "abcd") == 0.5
    assert sumo("ab", "ac") == pytest.approx(math.exp(-3))
    assert sumo("ab", "cd") == 0


def test_sumo_links_words_one_to_one():
    assert sumo("aa", "a") == 0.5


def test_oddity_sumo_gives_identical_inputs_nothing():
    assert sumo("abc", "abc") == 0


def test_oddity_overlap_gives_identical_single_words_less_than_half():
    assert MEASURES["overlap"](["a"], ["a"]) == pytest.approx(0.462, abs=5e-4)


def test_oddity_a_better_match_can_score_lower():
    one = frame("give", ("Arg0", "ann"))
    three = frame("give", ("Arg0", "ann"), ("Arg1", "it"), ("Arg2", "bob"))
    assert score(one, one) == 1
    assert score(three, three) == pytest.approx(0.905, abs=5e-4)


def test_a_shared_verb_alone_reaches_the_threshold():
    assert score(frame("see", ("Arg0", "ann")), frame("see", ("Arg1", "ann"))) == 0.5


def test_adjuncts_add_their_best_match_with_any_argument_once():
    u = frame("see", ("ArgM", "old town"), ("ArgM", "last week"))
    v = frame("see", ("Arg1", "town"), ("ArgM", "next week"))
    assert best_pair([u], [v], jaccard).parts == {"rel": 1, "ArgM": 0.5}


def test_verbs_are_compared_by_synset_then_by_gloss():
    assert verb_similarity("buy", "purchase") == 1
    assert 0 < verb_similarity("walk", "run") < 1


def test_only_an_unknown_phrasal_verb_backs_off_to_its_head():
    assert verb_similarity("purchase_from", "buy") == 1
    assert verb_similarity("kick_off", "kick") < 1


PHRASES = st.lists(st.sampled_from("abcd"), min_size=1, max_size=5).map(" ".join)
FRAMES = st.builds(
    lambda verb, numbered, adjuncts: frame(verb, *numbered.items(), *adjuncts),
    st.sampled_from(["be", "walk", "run", "stand_for", "zzz"]),
    st.dictionaries(st.sampled_from(["Arg0", "Arg1", "Arg2"]), PHRASES),
    st.lists(st.tuples(st.just("ArgM"), PHRASES), max_size=2),
)
SENTENCES = st.lists(FRAMES, min_size=1, max_size=2)


@given(SENTENCES, SENTENCES, st.sampled_from(list(MEASURES.values())))
def test_the_score_is_symmetric_and_bounded(a, b, measure):
    assert 0 <= best_pair(a, b, measure).score == best_pair(b, a, measure).score <= 1


def test_the_result_names_the_pair_that_won():
    result = compare("Ann slept and Bob bought a red car.", "Bob purchased a car.", trace=True)
    fields = json.loads(json.dumps(result.to_json()))
    similarities = {"rel": 1, "Arg0": 1, "Arg1": 2 / 3}
    assert fields["best_pair"] == {"a": 1, "b": 0, "similarities": similarities}
    assert fields["frames"]["b"][0]["arguments"][1] == {
        "role": "Arg1",
        "span": {"text": "a car", "start": 14, "end": 19},
    }
    assert result.score == pytest.approx(math.exp(-0.05 * 4 / 3))
    assert result.trace[-1].lines[0] == "A: [Arg0 Bob] [rel bought] [Arg1 a red car]"


def test_without_a_frame_whole_sentences_are_compared():
    result = compare("A red car.", "He drove a car.")
    assert (result.score, result.details["best_pair"]) == (0.4, None)
    assert result.warnings == ("A: no verb was found, so the whole sentences are compared",)


@pytest.mark.parametrize("option", ["model", "glossary", "rules"])
def test_an_option_that_would_be_ignored_is_refused(option):
    with pytest.raises(InputError, match=f"Leave out --{option}"):
        Scorer(Settings("frames-sumo", **{option: UserFile("file", b"")}))


def test_a_written_logic_form_is_refused():
    written = LogicForm("[v(run,x1)]", (Literal("v", "run", ("x1",)),))
    with pytest.raises(InputError, match="Give it text"):
        compare(written, "He ran.")


def test_frames_as_facts():
    facts = frame_facts("s1", read_text("John broke a glass yesterday."))
    assert list(map(write_term, facts)) == [
        "frame(s1,1,break,[arg0([john]),arg1([a,glass]),argm([yesterday])])"
    ]
