import pytest

from semsim_prolog.documents import read_text
from semsim_prolog.tasks.check.claims import statements_of


def claims(text, question=None):
    statements, _ = statements_of(read_text(text), question)
    return [each.text for each in statements if each.kind != "silence"]


@pytest.mark.parametrize(
    "text",
    [
        "According to passage 2, the plant closed.",
        "Based on the provided passages, the plant closed.",
        "The article also states that the plant closed.",
        "Sure! Here is a summary of the news:\n\nIn short, the plant closed (Passage 1).",
        "Here is the summary: the plant closed [2].",
        "Follow these steps:\n\n1. the plant closed.\n",
        "It is important to note that the plant closed, as stated in the text.",
        "According to the data, the plant closed [doc1].",
        "From what I can see in the documents, the plant closed (Source: x.pdf, p. 3).",
        "Passage 3 states that the plant closed.",
        "Let me know if you want more, but the plant closed.",
        "I hope this helps, and remember that the plant closed.",
        "I can't help with that because the plant closed.",
        "I cannot say why, but the plant closed.",
        "The passages do not mention a fire; the plant closed. I hope this helps!",
    ],
)
def test_framing_is_no_part_of_a_claim(text):
    assert claims(text) == ["the plant closed."]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Unable to answer based on given passages.", "a refusal"),
        ("I'm sorry, but I don't know.", "a refusal"),
        ("Please don't hesitate to ask if anything is unclear.", "a courtesy"),
        ("The passages provide enough information to answer the question.", "about the sources"),
        ("(Word count: 5)", "an introduction"),
        ("Paul Adler", "a name with no question"),
        ("Hello!", "a courtesy"),
        ("The text does not mention the price.", "about the sources"),
        ("Would you like more detail?", "a question"),
        ("Yes.", "an answer with no question"),
    ],
)
def test_what_makes_no_claim_is_skipped_with_a_reason(text, reason):
    _, skipped = statements_of(read_text(text), None)
    assert (claims(text), skipped[-1].reason) == ([], reason)


@pytest.mark.parametrize(
    "text",
    [
        "According to the police, the plant closed.",
        "Here is a plant that burned in 1802.",
        "The article was later retracted.",
        "Feel free to bring your dog.",
        "I'd be happy to waive the fee.",
        "I don't think pets are allowed.",
        "Thanks to the new law, prices fell.",
        "Sources say the manager will resign.",
        "The text box does not show the date.",
        "No further details of the settlement have been disclosed.",
        "The fee is based on the documents provided.",
        "Contrary to the passage, the plant closed.",
        'He asked "why?"',
        "The plant closed or the workers left.",
        "If it rains, the plant closes and the workers leave.",
        "He said that the plant closed and the workers left.",
        "Nobody signed the lease and paid the rent.",
        "Acme bought and sold cars.",
        "Workers who signed the lease paid the rent.",
    ],
)
def test_what_would_change_its_meaning_is_left_whole(text):
    assert claims(text) == [text]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The plant closed, and the workers left.", ["The plant closed.", "the workers left."]),
        (
            "Acme hired ten workers and opened a shop.",
            ["Acme hired ten workers.", "Acme opened a shop."],
        ),
        (
            "The mayor, who lives in Ohio, opened a shop.",
            ["The mayor opened a shop.", "The mayor lives in Ohio."],
        ),
        (
            "Maria Lopez opened a shop. She sells bread.",
            ["Maria Lopez opened a shop.", "Maria Lopez sells bread."],
        ),
        ("John Smith met Mary Jones. She left.", ["John Smith met Mary Jones.", "She left."]),
        (
            "The July high is around 70 degrees and the January low is 40.",
            ["The July high is around 70 degrees.", "the January low is 40."],
        ),
        (
            "Alice closed more deals than Bob but had lower sales.",
            ["Alice closed more deals than Bob.", "Alice had lower sales than Bob."],
        ),
        (
            "X is cheaper than Y yet has a higher rating.",
            ["X is cheaper than Y.", "X has a higher rating than Y."],
        ),
        ("I can help you book a visit, which costs $90.", ["a visit costs $90."]),
        ("Here are the reasons why Acme went bankrupt in 1999:", ["Acme went bankrupt in 1999"]),
        ("I'm afraid pets are not allowed.", ["pets are not allowed"]),
        ("The fee is $90, isn't it?", ["The fee is $90"]),
        (
            "The following drugs are safe:\n\n- aspirin",
            ["The following drugs are safe: aspirin"],
        ),
        ("# Summary\n\nThe plant closed.", ["The plant closed."]),
        ("The tenant shall:\n- pay the rent\n", ["The tenant shall pay the rent"]),
    ],
)
def test_a_text_is_cut_into_claims_that_stand_alone(text, expected):
    assert claims(text) == expected


def test_a_claims_place_is_its_own_words_in_the_text_as_given():
    text = "According to the passage, Acme hired ten\r\nworkers and **opened** a shop."
    places = [each.place for each in statements_of(read_text(text), None)[0]]
    assert [text[place.start : place.end] for place in places] == [p.text for p in places]
    assert places[0].text == "Acme hired ten\r\nworkers"
    assert places[1].text.endswith("opened** a shop")


@pytest.mark.parametrize(
    ("question", "answer", "expected"),
    [
        ("Did the plant close in 1990?", "Yes", "The plant closed in 1990."),
        ("Is Paris the capital of France?", "No, it isn't.", "Paris is not the capital of France."),
        ("When did the old plant close?", "In 1990.", "the old plant closed in 1990."),
        ("when did the plant close", "1990", "the plant closed in 1990."),
        ("Who founded Acme?", "Maria Lopez", "Maria Lopez founded Acme."),
        ("What is the capital of France?", "Paris", "the capital of France is Paris."),
        ("How many workers does Acme have?", "500", "Acme has 500 workers."),
        ("How many workers left?", "500", "500 workers left."),
        ("What do bees collect?", "The answer is nectar.", "bees collect nectar."),
        ("What did Lopez see?", "A fire", "Lopez did see A fire."),
        ("Where was Lopez born?", "Peru", "Lopez was born in Peru."),
        ("Why did it close?", "Because it burned.", "it closed because it burned."),
        ("Name the capital of France.", "Paris", "Name the capital of France: Paris."),
        ("When did the plant close?", "It closed in 1990.", "The plant closed in 1990."),
    ],
)
def test_a_short_answer_is_read_with_its_question(question, answer, expected):
    assert [each.lower() for each in claims(answer, question)] == [expected.lower()]
