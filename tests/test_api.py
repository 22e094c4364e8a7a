import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import semsim_prolog as sp

BOY, MAN = "The boy bit the man.", "The man bit the boy."
BITE = "[n(boy,x1), v(bite,x2), sr(agent,x2,x1), n(man,x3), sr(theme,x2,x3)]"
BITTEN = "[n(boy,x1), v(bite,x2), sr(theme,x2,x1), n(man,x3), sr(agent,x2,x3)]"


def run_python(code, tmp_path):
    script = tmp_path / "script.py"
    script.write_text(code)
    run = subprocess.run([sys.executable, script], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout.strip()


def scores(results):
    return [result.score for result in results]


def test_importing_starts_nothing(tmp_path):
    code = """
import sys
from semsim_prolog import compare, prove, Result
print([name for name in ("spacy", "pyswip", "sklearn", "jinja2") if name in sys.modules])
"""
    assert run_python(code, tmp_path) == "[]"


def test_threads_agree_from_a_cold_start_and_so_do_workers(tmp_path):
    code = """
from concurrent.futures import ThreadPoolExecutor
import semsim_prolog as sp

def work(number):
    a, b = f"The dog bit {number} men.", "A man was bitten by an animal."
    return sp.compare(a, b), sp.prove(a, b), sp.logic_form(a)

if __name__ == "__main__":
    with ThreadPoolExecutor(8) as threads:
        print(list(threads.map(work, range(24))) == list(map(work, range(24))))
    pairs = [(f"The dog bit {number % 7} men.", "A dog bit 3 men.") for number in range(900)]
    print(sp.compare_many(pairs, method="lft-full", jobs=2)
          == sp.compare_many(pairs, method="lft-full"))
"""
    assert run_python(code, tmp_path).split() == ["True", "True"]


class Frame:
    """What a data frame offers: iterating over it gives the names of its columns."""

    def __iter__(self):
        return iter(["s1", "s2"])

    def to_numpy(self):
        return np.array([[BOY, BOY], [BOY, MAN]], dtype=object)


@pytest.mark.parametrize(
    "pairs",
    [
        lambda: [[BOY, BOY], (BOY, MAN)],
        lambda: zip([BOY, BOY], [BOY, MAN], strict=True),
        lambda: np.array([[BOY, BOY], [BOY, MAN]]),
        Frame,
    ],
)
def test_a_batch_is_any_ordered_collection_of_pairs(pairs):
    results = sp.compare_many(pairs(), method="lft-full")
    assert results == [sp.compare(BOY, text, method="lft-full") for text in (BOY, MAN)]
    assert type(results[0].a) is str


def test_missing_and_long_texts_keep_their_place():
    pairs = [(None, BOY), (BOY, float("nan")), (BOY, BOY), ("dog " * 501, BOY)]
    results = sp.compare_many(pairs, method="lft-full")
    assert [result.status for result in results] == ["empty", "empty", "ok", "too_long"]
    assert scores(results) == [None, None, 5, None]
    assert "limit of 500 words" in sp.explain(results[3])


def hand_built(*literal, **extras):
    return sp.LogicForm("", (sp.Literal(*literal, **extras),))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sp.compare(b"dog", BOY), "a must be a string or a LogicForm, not bytes"),
        (lambda: sp.compare(BOY, BOY, method="bert"), "There is no method 'bert'"),
        (lambda: sp.compare(BOY, BOY, method=["graded"]), "method must be a name"),
        (lambda: sp.compare(BOY, BOY, glossary={"a": "b"}), "glossary must be the path"),
        (lambda: sp.compare(BOY, BOY, rules="absent.pl"), "Cannot read absent.pl"),
        (lambda: sp.compare_many([], method="bert"), "There is no method 'bert'"),
        (lambda: sp.compare_many([], jobs=0), "jobs must be a whole number"),
        (lambda: sp.compare_many(("no", "go")), "Item 0 is of type str"),
        (lambda: sp.compare_many([{"a": BOY, "b": MAN}]), "Item 0 is of type dict"),
        (lambda: sp.compare_many({(BOY, MAN)}), "The batch is of type set"),
        (lambda: sp.compare_many([(BOY, MAN), (BOY, MAN, 4.5)]), "Item 1 has more than two"),
        (lambda: sp.compare_many([(BOY, 7)]), "A side of item 0 must be a string"),
        (lambda: sp.prove(BOY, ""), "b cannot be read. A text has no words"),
        (lambda: sp.prove(BOY, BOY, cascade="no"), "cascade must be True or False"),
        (lambda: sp.prove(BOY, BOY, mode="all"), "There is no mode 'all'"),
        (lambda: sp.prove(BOY, hand_built("halt", "dog", ("x1",))), "not a valid literal"),
        (lambda: sp.prove(BOY, hand_built("sr", "agent", ("x1",))), "not a valid literal"),
        (lambda: sp.compare(BOY, hand_built("n", "dog", ("x1",), token=3)), "not a valid literal"),
        (lambda: sp.logic_forms(BOY), "The batch is of type str"),
        (lambda: sp.logic_forms([BOY, " "]), "Item 1 cannot be read"),
        (lambda: sp.parse_logic_form("halt"), "The logic form"),
        (lambda: sp.to_html([]), "Give one Result, Proof, Check or Diff, not list"),
    ],
)
def test_a_mistake_is_an_input_error_that_names_it(call, message):
    with pytest.raises(sp.InputError, match=message):
        call()


def test_an_edited_glossary_is_read_again(tmp_path):
    glossary = tmp_path / "terms.csv"
    found = []
    for other in ("router", "kettle"):
        glossary.write_text(f"term,relation,other\ngateway,synonym,{other}\n")
        pair = "She bought a gateway.", "She bought a router."
        result = sp.compare(*pair, method="lft-full", glossary=glossary)
        found.append((result.score == 5, sp.prove(*pair, glossary=glossary).score == 1))
    assert found == [(True, True), (False, False)]


def test_a_form_survives_being_written_and_read():
    form = sp.logic_form("O'Brien's café doesn't open.")
    assert sp.parse_logic_form(sp.write_logic_form(form), correcting=form) == replace(
        form, warnings=()
    )
    assert sp.write_logic_form(sp.logic_forms([BOY])[0]) == BITE


def test_a_corrected_form_changes_the_proof_and_keeps_its_words():
    form = sp.parse_logic_form(BITTEN, correcting=sp.logic_form(BOY))
    assert sp.prove(BOY, MAN).score < sp.prove(form, MAN).score == 1
    assert [concept.span.text for concept in form.concepts] == ["boy", "bit", "man"]
    assert sp.compare(form, MAN, method="lft-full").a == BOY


def test_a_correction_may_rename_renumber_and_add_concepts():
    literals = "[n(lad,x1), n(man,y), o(the,x8), o(the,x9), m(hard,x7)]"
    form = sp.parse_logic_form(literals, correcting=sp.logic_form(BOY))
    assert [concept.token for concept in form.concepts] == [1, 4, 0, 3, None]


def test_outcomes_pickle_and_show_in_a_notebook():
    text = "The <b>dog</b> barks."
    result = sp.compare(text, MAN, method="lft-full", trace=True)
    for outcome in (result, sp.prove(text, MAN), sp.logic_form(text)):
        assert pickle.loads(pickle.dumps(outcome)) == outcome
        shown = outcome._repr_html_()
        assert 'class="graph"' in shown
        assert "&lt;" in shown
        assert "<b>dog" not in shown
        assert "<script" not in shown


def test_an_explanation_ends_with_the_warnings():
    result = sp.Result("a", "b", "classic", 1.0, warnings=("A: doubtful parse",))
    assert sp.explain(result) == "Score     1.00 (classic)\n\nWarning: A: doubtful parse"
