import pytest

from semsim_prolog.semantics.reader import read_text


def roles(text):
    form = read_text(text)
    words = {concept.args[0]: concept.name for concept in form.concepts}
    verbs = {concept.args[0] for concept in form.concepts if concept.kind == "v"}
    return {
        f"{each.name}({words[each.args[0]]},{words[each.args[1]]})"
        for each in form.literals
        if each.name in ("agent", "theme") and each.args[0] in verbs
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The audit service logs requests.", "agent(log,service) theme(log,request)"),
        ("Does the gateway cache responses?", "agent(cache,gateway) theme(cache,response)"),
        ("Union Backs Wage Deal", "agent(back,union) theme(back,deal)"),
        ("FLOODS BLOCK COASTAL ROAD", "agent(block,flood) theme(block,road)"),
        ("Lena married Oscar.", "agent(marry,lena) theme(marry,oscar)"),
        ("Book a table.", "theme(book,table)"),
        ("If the boiler leaks, call the plumber.", "theme(leak,boiler) theme(call,plumber)"),
        ("Man arrested in London", "theme(arrest,man)"),
        ("The customer paid with Visa.", "agent(pay,customer)"),
        ("The machine is not shaving a pencil", "agent(shave,machine) theme(shave,pencil)"),
        ("Kangaroo eating", "agent(eat,kangaroo)"),
        ("There is no hiker dancing", "agent(dance,hiker)"),
        (
            "The man was playing the guitar and singing.",
            "agent(play,man) theme(play,guitar) agent(sing,man)",
        ),
    ],
)
def test_a_lost_verb_and_its_roles_are_found(text, expected):
    assert roles(text) == set(expected.split())


@pytest.mark.parametrize(
    "text",
    ["A red bus on a city street", "Foreign exchange rates in Singapore", "Two dogs on the beach"],
)
def test_a_noun_phrase_is_given_no_verb(text):
    assert {concept.kind for concept in read_text(text).concepts} <= {"n", "m", "o"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The door is NOT locked.", "not RB neg locked"),
        ("Driver jailed after crash", "jailed VBN ROOT jailed"),
        ("The shop is closed.", "closed VBN acomp is"),
        ("She wears a denim jacket.", "denim NN amod jacket"),
        ("A girl is on a skating rink.", "skating NN compound rink"),
        ("There is no man mowing grass.", "grass NN dobj mowing"),
        ("A woman is singing and dancing.", "dancing VBG conj singing"),
        ("The otter swims.", "otter NN nsubj swims"),
        ("A dog, a cat and a bird are playing.", "cat NN conj dog"),
        ("The firm paid $3 million.", "$ $ dobj paid"),
        ("Which letter did the clerk lose?", "letter NN dobj lose"),
        ("What is the man not doing?", "What WP attr doing"),
        ("They found him guilty.", "him PRP dobj found"),
        ("She ordered tea, not coffee.", "not RB neg coffee"),
        ("The alarm is on.", "on IN advmod is"),
        ("It rained, we stayed home.", "rained VBD parataxis stayed"),
        ("She switched on the heater.", "heater NN dobj switched"),
        ("The bank is next to the school.", "next JJ prep is"),
        ("She made a cake for the children.", "for IN prep made"),
        ("The boy is chasing a dog in the park.", "in IN prep chasing"),
        ("The plant made 40 cars, against 30 cars in March.", "in IN prep made"),
        ("A boy with a helmet riding a bike", "riding VBG acl boy"),
    ],
)
def test_a_word_that_the_parser_misreads_gets_its_tag_label_and_head(text, expected):
    tokens = read_text(text).tokens
    assert expected in [
        f"{each.text} {each.tag} {each.dep} {tokens[each.head].text}" for each in tokens
    ]


def test_the_tokens_show_the_repaired_parse_with_the_users_own_word():
    tokens = read_text("The audit service logs requests").tokens
    assert [(token.text, token.tag, token.dep, token.head) for token in tokens[2:5]] == [
        ("service", "NN", "nsubj", 3),
        ("logs", "VBZ", "ROOT", 3),
        ("requests", "NNS", "dobj", 3),
    ]


def test_only_a_doubtful_guess_is_warned_of():
    assert read_text("Sound moves through a vacuum.").warnings == (
        'doubtful parse: "moves" is read as a verb',
    )
    assert read_text("The clerk wrote a letter.").warnings == ()


def test_another_language_is_warned_of():
    (warning,) = read_text("Der Hund schläft nicht unter dem Tisch.").warnings
    assert "not known English words" in warning


@pytest.mark.parametrize("text", ["狗在睡觉。", "ねこがねています", "Кот спит.", "ΝΑΙ", "कुत्ता"])
def test_another_script_is_warned_of(text):
    assert any(warning.startswith("not English") for warning in read_text(text).warnings)


def test_a_few_words_in_another_script_are_not_warned_of():
    assert read_text("Zoë visited the museum in 東京.").warnings == ()


def test_recasing_keeps_the_capitals_of_names():
    tokens = read_text("MR. SMITH CANNOT VISIT THE US OR NEW YORK ON MONDAY").tokens
    assert " ".join(token.text for token in tokens) == (
        "Mr. Smith can not visit the US or New York on Monday ."
    )
