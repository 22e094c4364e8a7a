"""Why a proof failed, and the steps of one that did not."""

import json

import pytest
from click.testing import CliRunner

from semsim_prolog import Span, compare, compare_many
from semsim_prolog.cli.main import cli

# A, B, and the one obstacle to proving B: its kind, whether it is a gap, and its words in A and B.
OBSTACLES = [
    ("The server crashed.", "The server froze.", "word", True, "crashed", "froze"),
    ("Ada signed the lease.", "Ada signed the lease in ink.", "word", True, None, "ink"),
    ("The dog barked.", "The dogs barked.", "number", True, "dog", "dogs"),
    ("A dog barked.", "A poodle barked.", "monotonicity", False, "dog", "poodle"),
    ("Every poodle barked.", "Every dog barked.", "monotonicity", False, "poodle", "dog"),
    ("The tenant may leave.", "The tenant must leave.", "obligation", False, "may", "must"),
    ("It often rains.", "It always rains.", "modality", False, "often", "always"),
    ("Ada says it leaks.", "It leaks.", "not_asserted", False, "says it leaks", "leaks"),
    ("Ada signed.", "Ada did not sign.", "negation", False, "signed", "not"),
    ("The order has shipped.", "The order will ship.", "tense", False, "shipped", "ship"),
    ("Ada flew to Leeds.", "Ada flew to Bristol.", "name", False, "Leeds", "Bristol"),
    ("It holds ten pens.", "It holds six pens.", "quantity", False, "ten", "six"),
    ("Prices rose.", "Prices fell.", "antonym", False, "rose", "fell"),
]


def obstacles(result, direction):
    return [each for each in result.obstacles if each.direction == direction]


def words(span, text):
    assert span is None or text[span.start : span.end] == span.text
    return span and span.text


def test_an_obstacle_has_its_kind_and_words_in_either_order():
    pairs = [pair for a, b, *_ in OBSTACLES for pair in ((a, b), (b, a))]
    results = list(compare_many(pairs))
    for (a, b, *expected), forth, back in zip(OBSTACLES, results[::2], results[1::2], strict=True):
        found = obstacles(forth, "a_to_b")
        assert [[x.kind, x.gap, words(x.a, a), words(x.b, b)] for x in found] == [expected]
        assert obstacles(back, "b_to_a") == [
            x._replace(direction="b_to_a", a=x.b, b=x.a) for x in found
        ]


def test_every_obstacle_of_a_direction_is_listed():
    result = compare("Ada flew to Leeds.", "Ada will fly to Bristol with a cello.")
    assert sorted(each.kind for each in obstacles(result, "a_to_b")) == ["name", "tense", "word"]


def test_a_glossary_line_mends_the_gap_that_asks_for_one(tmp_path):
    pair = "The server crashed.", "The server froze."
    assert all("a glossary line could" in each.reason for each in compare(*pair).obstacles)
    glossary = tmp_path / "terms.csv"
    glossary.write_text("term,relation,other\ncrash,synonym,freeze\n")
    result = compare(*pair, glossary=glossary)
    assert (result.verdict, result.obstacles) == ("equivalent", ())


def test_the_command_gives_obstacles_as_json_and_in_words():
    command = ["compare", "A poodle barked.", "A dog barked loudly."]
    fields = json.loads(CliRunner().invoke(cli, [*command, "--json"]).stdout)
    assert fields["obstacles"][0] == {
        "direction": "a_to_b",
        "kind": "word",
        "gap": True,
        "a": None,
        "b": Span("loudly", 13, 19)._asdict(),
        "reason": 'nothing proves "loudly"',
    }
    text = CliRunner().invoke(cli, command).stdout
    assert 'Why B does not follow from A\n  unknown  nothing proves "loudly"\n' in text
    assert 'Why A does not follow from B\n  logic    "poodle" says more than "dog"\n' in text


def test_a_search_past_its_limit_claims_nothing_and_warns():
    alike = "A dog chased a cat. " * 7
    result = compare(alike + "A cat bit a rat.", alike + "A dog bit a rat.")
    assert result.verdict == "related"
    assert "search_limit" in [each.kind for each in result.obstacles]
    assert "The search for a proof reached its limit" in result.warnings[0]


def steps(a, b, **options):
    sections = compare(a, b, trace=True, **options).trace
    return {title.removeprefix("The verdict: "): lines for title, lines in sections[2:-1]}


def test_a_trace_has_the_steps_of_each_direction():
    assert steps("Every bird sings.", "Every sparrow sings.") == {
        "from A to B": (
            "Every <- Every: an operator at least as strong [operator]",
            "  same words: sings",
            "  bird <- sparrow, in reverse: hypernym: sparrow is a kind of bird (WordNet)",
            "proved",
        ),
        "from B to A": (
            "Every <- Every: an operator at least as strong [operator]",
            "  same words: sings",
            'blocked: in this context, what holds for "sparrow" need not hold for "bird"',
            "not proved",
        ),
    }


@pytest.mark.parametrize("order", [1, -1])
def test_a_trace_has_the_steps_of_a_contradiction(order):
    pair = ("The physician bought five laptops.", "Three computers were bought by the doctor.")
    lines = steps(*pair[::order])["the contradiction"]
    assert "  computers <- laptops: hypernym: laptop is a kind of computer (WordNet)" in lines
    assert "  Three <- five: another value" in lines


def test_a_trace_cites_a_rule_between_phrases(tmp_path):
    rules = tmp_path / "rules.pl"
    rules.write_text('entails("crashed", "froze").\n')
    lines = steps("The server crashed.", "The server froze.", rules=rules)["from A to B"]
    assert lines[-2:] == ("froze <- crashed: rule (rules.pl:1)", "proved")
