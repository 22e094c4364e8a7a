import pytest

from semsim_prolog.errors import InputError
from semsim_prolog.tables.columns import pair_columns
from semsim_prolog.tables.gold import read_labelled
from semsim_prolog.tables.sentences import read_sentences
from semsim_prolog.tables.user_table import Layout, open_table

DOG, CAT = "A dog is barking.", "The cat sleeps all day."
PAIRS = [(DOG, CAT), (CAT, DOG)]


@pytest.fixture
def file(tmp_path):
    def write(text, name="t.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def pairs_in(path, a=None, b=None, layout=None):
    with open_table(path, layout, named=[a, b]) as table:
        first, second = pair_columns(table, a, b)
        return [(row.cells[first], row.cells[second]) for row in table]


@pytest.mark.parametrize(
    "top",
    [
        "",
        "id,a,b\n",
        "ID,Sentence 1,SENTENCE_2\n",
        "Nr,Vorlage,Antwort\n",
        ",left,right\n",
        "Marks for the spring term\n\nid,a,b\n",
        "Marks, spring term,\nExported on 3 May,,\n,,\nid,a,b\n\n",
    ],
)
def test_the_pairs_are_the_same_whatever_is_above_them(file, top):
    assert pairs_in(file(f"{top}1,{DOG},{CAT}\n\n,,\n2,{CAT},{DOG}\n\n")) == PAIRS


def test_every_guess_and_skip_is_noted(file):
    with open_table(file(f"Title\na,b\n{DOG},{CAT}\n\n{CAT},{DOG}\n")) as table:
        assert "on line 2" in table.notes[0]
        assert "1 blank row" in table.notes[1]
    with open_table(file(f"{DOG},{CAT}\n")) as table:
        assert "no header" in table.notes[0]


def test_the_user_can_say_whether_there_is_a_header(file):
    path = file("question,answer\ndog,hound\n")
    assert pairs_in(path) == [("dog", "hound")]
    assert len(pairs_in(path, layout=Layout(header=False))) == 2
    assert pairs_in(file("cat,feline\ndog,hound\n"), layout=Layout(header=True)) == [
        ("dog", "hound")
    ]


def test_unclear_columns_are_listed_and_can_be_chosen_by_name_or_number(file):
    path = file(f"Question,Old text,New text\nWhat is the matter?,{DOG},{CAT}\n")
    with pytest.raises(InputError, match=r"(?s)--a and --b.*2\. 'Old text', such as 'A dog"):
        pairs_in(path)
    assert pairs_in(path, "old_text", "3") == [(DOG, CAT)]
    with pytest.raises(InputError, match="has no column 'older'"):
        pairs_in(path, "older", "3")


@pytest.mark.parametrize(
    ("name", "cells"),
    [("row", "1 2"), ("row", "1 n/a"), ("ID", "x y"), ("pairId", "x y"), ("pair", "T1 REQ-007")],
)
def test_numbers_and_ids_are_never_guessed_to_be_texts(file, name, cells):
    rows = "".join(f"{cell},{DOG},4\n" for cell in cells.split())
    path = file(f"{name},b,gold\n{rows}")
    with pytest.raises(InputError, match="--a and --b"):
        pairs_in(path)
    with pytest.raises(InputError, match="--a and --b"):
        read_labelled(path, "gold")


def test_the_usual_names_are_doubted_when_they_may_hold_the_ids_of_texts(file):
    with pytest.raises(InputError, match="--a and --b"):
        pairs_in(file(f"left,right,before,after\n1,2,{DOG},{CAT}\n"))
    assert pairs_in(file("left,right,note\n5kg,5000g,The same weight.\n")) == [("5kg", "5000g")]


def test_a_short_row_is_padded_and_a_shifted_one_is_refused(file):
    assert pairs_in(file(f"a,b\n{DOG}\n{CAT},{DOG}\n")) == [(DOG, ""), (CAT, DOG)]
    with pytest.raises(InputError, match="line 3: 3 cells, but line 1 has 2"):
        pairs_in(file(f"a,b\n{DOG},{CAT}\nYes, it is.,{CAT}\n"))


def test_blank_and_repeated_names_become_distinct(file):
    with open_table(file(f"text,text,,id\n{DOG},{CAT},x,007\n")) as table:
        assert table.columns == ("text", "text_2", "column_3", "id")
        assert next(iter(table)).cells[3] == "007"


def test_a_file_that_changes_meanwhile_is_refused(file):
    with open_table(file(f"a,b\n{DOG},{CAT}\n")) as table:
        file(f"a,b\n{DOG},{CAT}\n" + f"{CAT},{DOG}\n" * 1000)
        with pytest.raises(InputError, match="changed while"):
            list(table)


@pytest.mark.parametrize(
    ("golds", "expected"),
    [
        (["3,5", "4"], [3.5, 4]),
        (["Yes", "no"], [1, 0]),
        (["５．０", "2"], [5, 2]),
        (["80%", "−1.5"], [80, -1.5]),
    ],
)
def test_gold_values(file, golds, expected):
    rows = "".join(f"{DOG};{CAT};{gold}\n" for gold in [*golds, "n/a"])
    labelled = read_labelled(file(f"a;b;Gold\n{rows}"), "gold")
    assert labelled.gold == expected
    assert labelled.notes == ["Rows left out for having no gold value: 1."]


@pytest.mark.parametrize(
    ("golds", "message"),
    [
        (["1,250", "800"], "line 2: .* could be 1250 or 1.250"),
        (["3", "#DIV/0!"], "line 3: cannot read the gold value '#DIV/0!'"),
        (["3", "yes"], "line 3: .* other rows have scores"),
        (["3", "1e999"], "line 3: cannot read"),
    ],
)
def test_doubtful_gold_values_are_refused(file, golds, message):
    rows = "".join(f"{DOG};{CAT};{gold}\n" for gold in golds)
    with pytest.raises(InputError, match=message):
        read_labelled(file(f"a;b;gold\n{rows}"), "gold")


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
def test_commas_in_a_plain_list_are_text(file, name):
    lines = ["If it rains, we stay.", "It costs 2,000 euros, he said.", '"Go," she said.']
    assert read_sentences(file("\n".join(lines), name)).texts == lines


def test_a_likely_column_is_taken_only_if_it_is_there(file):
    path = file(f"id,title,body\n1,{DOG},{CAT}\n")
    assert read_sentences(path, likely="body").texts == [CAT]
    assert read_sentences(file(f"{DOG}\n", "list.txt"), likely="body").texts == [DOG]
    with pytest.raises(InputError, match="Choose it with --against-column"):
        read_sentences(path, likely="text", option="--against-column")
