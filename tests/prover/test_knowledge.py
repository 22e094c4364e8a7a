import contextlib
import io
import pickle
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from semsim_prolog.errors import InputError
from semsim_prolog.logic import term
from semsim_prolog.prover.checking import check_proofs
from semsim_prolog.prover.engine import ask
from semsim_prolog.prover.knowledge import NO_KNOWLEDGE, read_knowledge
from semsim_prolog.prover.notation import parse_form
from semsim_prolog.prover.paper.explained import prove_forms
from semsim_prolog.semantics.reader import read_text

FIXTURES = Path(__file__).parent.parent / "compatibility/stored"
HEADER = "term,relation,other\n"


def glossary(text):
    return read_knowledge(("terms.csv", text.encode()), None)


def rules(text):
    return read_knowledge(None, ("rules.pl", text.encode()))


def proof(knowledge, a, b, mode="full"):
    read = parse_form if a.startswith("[") else read_text
    return prove_forms(read(a), read(b), mode, knowledge=knowledge)


def cites_glossary(knowledge, a, b):
    return any("glossary" in step.via for step in proof(knowledge, a, b).a_to_b.steps)


@pytest.mark.parametrize("mode", ["basic", "full"])
def test_one_line_makes_an_abbreviation_prove_its_term(mode):
    pair = ("The PSU failed", "The power supply failed", mode)
    assert proof(NO_KNOWLEDGE, *pair).a_to_b.score < 0.5
    found = proof(glossary(HEADER + "PSU,synonym,power supply\n"), *pair)
    assert found.score == 1
    assert found.a_to_b.steps[0].via == "glossary synonym (terms.csv:2)"


@pytest.mark.parametrize(
    ("entry", "text", "expected"),
    [
        ("PSU", "Two PSUs arrived.", True),
        ("P.S.U.", "The psu arrived.", True),
        ("power supply", "The power supplies arrived.", True),
        ("power supply", "The power-supply arrived.", True),
        ("power supply", "We lost power, supply fell.", False),
        ("power supply", "They supply power.", False),
        ("bill of materials", "The bill of materials arrived.", True),
        ("driver’s licence", "Her driver's licence arrived.", True),
        ("Café", "The CAFÉ opened.", True),
        ("cafe\u0301", "The café opened.", True),
        ("ＰＳＵ™\0", "The PSU arrived.", True),
        ("µm", "It is measured in µm.", True),
        ("Ÿvon", "We met ÿvon.", True),
        ("C++", "We use C++ daily.", True),
        ("C++", "We use C daily.", False),
        ("HTTP", "We use HTTPS daily.", False),
        ("IT", "We broke it today.", False),
        ("sign in", "Users sign out daily.", False),
        ("turn off", "She turned the light off.", True),
        ("turn", "They turn off the light.", False),
    ],
)
def test_how_a_term_is_found(entry, text, expected):
    knowledge = glossary(f"{HEADER}{entry},synonym,widget\n")
    assert cites_glossary(knowledge, text, "The widget works.") == expected


def test_entries_chain_and_isa_goes_only_up():
    knowledge = read_knowledge(("g.csv", (FIXTURES / "glossary-v1.csv").read_bytes()), None)
    found = proof(knowledge, "[n(psu,x1)]", "[n(component,x1)]")
    assert found.a_to_b.steps[0].via == "glossary synonym (g.csv:2), then glossary isa (g.csv:3)"
    assert found.b_to_a.score == 0
    assert not cites_glossary(knowledge, "[m(online,x1)]", "[m(offline,x1)]")
    assert knowledge.words_implied(parse_form("[n(psu,x1)]")) == ["component", "power", "supply"]


@pytest.mark.parametrize(
    "text",
    [
        "PSU,synonym,power supply\n",
        "\ufeffOur terms\r\n\r\nOther;Note;RELATION;Term\r\n power supply ;x;Synonym;PSU\r\n",
        "# ours\nterm\trelation\tother\nPSU\tis-a\tpower supply\nterm\trelation\tother\n",
    ],
)
def test_glossaries_as_people_save_them(text):
    assert proof(glossary(text), "[n(psu,x1)]", "[n(power,x1), n(supply,x2)]").a_to_b.score == 1


def test_a_workbook_is_a_glossary():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["term", "relation", "other"])
    book.active.append([404, "synonym", "missing"])
    book.save(stream)
    knowledge = read_knowledge(("terms.xlsx", stream.getvalue()), None)
    assert proof(knowledge, "[o(404,x1)]", "[m(missing,x1)]").score == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: expected a header"),
        ("word,kind,word2\na,b,c\n", "line 1: expected a header"),
        (HEADER + "a,synonym,b\n\nc,same,d\n", 'line 4: the relation is "same"'),
        (HEADER + "a,synonym\n", "line 2: the column other is empty"),
        (HEADER + "a,synonym,b, c\n", "line 2: more cells than columns"),
        (HEADER + "up,opposite,UP\n", "line 2: a term cannot be its own opposite"),
        (HEADER + "a,synonym,b\nb,opposite,a\n", "line 3: this contradicts line 2"),
        pytest.param(HEADER + "a,isa," + "b" * 20_000, "line 2: a cell is over", id="long"),
    ],
)
def test_a_mistake_in_a_glossary_has_its_line(text, message):
    with pytest.raises(InputError, match=f"terms.csv, {message}"):
        glossary(text)


def test_a_glossary_that_is_too_large_is_refused():
    with pytest.raises(InputError, match="limit of 50,000 entries"):
        glossary(HEADER + "a,isa,b\n" * 50_001)


def test_a_copy_outlives_its_original_whose_entries_are_forgotten():
    original = glossary("psu,isa,part\n")
    key, copy = original.key, pickle.loads(pickle.dumps(original))
    del original
    glossary("a,isa,b\n")
    assert ask("knowledge", [term("clauses", key)]) == [["ok", ""]]
    assert cites_glossary(copy, "[n(psu,x1)]", "[n(part,x1)]")


def test_a_large_glossary_still_applies():
    filler = "".join(f"model {n},isa,series {n % 100}\n" for n in range(5000))
    assert cites_glossary(glossary(filler), "The model 4711 failed.", "The series 11 failed.")


def test_rules_that_refer_to_each_other_come_to_rest():
    knowledge = rules((FIXTURES / "rules-v1.pl").read_text())
    bought = "The farmer bought a horse from the dealer."
    found = proof(knowledge, bought, "The dealer sold a horse to the farmer.")
    assert (found.score, found.warnings) == (1, ())
    assert {step.via for step in found.a_to_b.steps} == {"exact match", "rule (rules.pl:2)"}
    assert {step.via for step in found.b_to_a.steps} == {"exact match", "rule (rules.pl:4)"}
    assert proof(knowledge, bought, "The farmer sold a horse to the dealer.").a_to_b.score < 1


def test_the_glossary_feeds_rules_and_rules_feed_the_glossary():
    knowledge = read_knowledge(
        ("g.csv", b"blick,isa,own\ndax,synonym,keeper\n"),
        ("r.pl", b"sr(possession,Y,X), n(dax,X) :- v(own,E), sr(agent,E,X), sr(theme,E,Y)."),
    )
    a = "[v(blick,e), sr(agent,e,x), sr(theme,e,y)]"
    b = "[n(keeper,a), sr(possession,b,a)]"
    assert [step.via for step in proof(knowledge, a, b).a_to_b.steps] == [
        "glossary isa (g.csv:1), then rule (r.pl:1), then glossary synonym (g.csv:2)",
        "glossary isa (g.csv:1), then rule (r.pl:1)",
    ]
    assert check_proofs([(parse_form(a), parse_form(b))], knowledge) == [["accepted"] * 12]


@pytest.mark.parametrize(("steps", "score", "warned"), [(8, 1, False), (9, 0, True)])
def test_the_depth_bound(steps, score, warned):
    knowledge = rules("".join(f"n(w{n + 1},X) :- n(w{n},X).\n" for n in range(steps)))
    found = proof(knowledge, "[n(w0,x1)]", f"[n(w{steps},x1)]").a_to_b
    assert found.score == score
    assert any("depth bound of 8" in warning for warning in found.warnings) == warned


def test_a_glossary_that_explodes_is_stopped_and_reported():
    knowledge = glossary("".join(f"dax,synonym,w{n}\n" for n in range(2000)))
    assert "inference limit" in proof(knowledge, "[n(dax,x1)]", "[n(blick,x1)]").warnings[0]


def test_a_rule_that_explodes_is_stopped_and_reported():
    knowledge = rules("n(dax,Z), sr(part,Z,X), sr(cause,Z,Y) :- n(dax,X), n(dax,Y).")
    found = proof(knowledge, "[n(dax,x1), n(dax,x2)]", "[n(blick,x1)]")
    assert "inference limit" in found.warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (":- initialization(halt).", "line 1: expected a literal"),
        ("n(a,X) :- shell(X).", 'line 1: expected a literal: .* found "shell"'),
        ("% one\nn(a,X) :- n(b,X)\n\nn(c,X) :- n(d,X).", "line 2: expected a comma or a full stop"),
        ("/* one\ntwo */ n(a,x1).", "line 2: expected a comma, or :-"),
        ("n(a,X) :-\r\n sr(agnet,X,_).", "line 2: there is no relation agnet"),
        ("n(a,X) :- n(b,X),\n n(c,Xx).", "line 2: the variable Xx appears only once"),
        ("n(a,x1) :- n(b,x1).", "line 1: x1 stands for an individual"),
        ("n(PSU,X) :- n(b,X).", "line 1: PSU stands for a word"),
        ("n(a,X) :- n(X,X).", "line 1: X stands for both"),
        ("\n/* open", "line 2: this comment has no closing"),
        pytest.param("n(a,X)," * 99 + "n(a,X) :- n(b,X).", "line 1: this rule has over", id="long"),
        pytest.param("n(" * 100_000, "line 1: expected a comma or", id="deep"),
    ],
)
def test_a_mistake_in_rules_has_its_line(text, message):
    with pytest.raises(InputError, match=f"rules.pl, {message}"):
        rules(text)


def test_terms_never_run(tmp_path):
    target = tmp_path / "ran"
    hostile = f"x'), open('{target}', write, _), a('"
    knowledge = read_knowledge((hostile, f'{HEADER}"{hostile}",synonym,dax\n'.encode()), None)
    form = "[n('{}',x1)]".format(hostile.replace("'", "''"))
    assert proof(knowledge, form, "[n(dax,x1)]").score == 1
    assert not target.exists()


PIECES = [*",;\t\n\"'().%_\\\0", "synonym", "opposite", "n(dax,X)", "sr(part,X,Y)", ":-", "dax"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES)).map("".join).map(str.encode) | st.binary())
def test_any_file_gives_knowledge_or_an_input_error(content):
    form = parse_form("[n(dax,x1), sr(part,x1,x2)]")
    for files in ((("g", HEADER.encode() + content), None), (None, ("r", content))):
        with contextlib.suppress(InputError):
            assert prove_forms(form, form, knowledge=read_knowledge(*files)).score == 1
