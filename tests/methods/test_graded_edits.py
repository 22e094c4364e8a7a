"""Nothing is dropped silently: one changed token never leaves two texts equivalent unexplained."""

import random
import re

from semsim_prolog import compare_many, logic_form

SENTENCES = """
The tenant must return the keys before Friday.
Visitors may park behind the library on Sundays.
Every nurse has signed the new contract.
No driver should enter the tunnel without a permit.
Some students did not submit their essays.
The pump will stop if the tank is empty.
Most farmers sold wheat or barley to the mill.
Who approved the second payment?
Where can I collect my parcel?
Why was the flight to Lisbon cancelled?
How many rooms does the hotel have?
The temperature fell to -5 degrees during the night.
The fee is $40 for adults and $15 for children.
Sales rose by 12% after the merger.
The load must be < 80 kg.
The total is 7 + 4.
Only managers can delete an account.
Maria left because the meeting ran late.
The court ruled that the company had broken the law.
She refused to lend him her bicycle.
Take two tablets with water after meals.
Do not open the valve until the light turns green.
The older bridge is longer than the tunnel.
All guests except Omar have paid.
The server never stores passwords, but it logs addresses.
A boy is throwing a ball over the fence.
The parcel was sent from Leeds by a courier.
We could repair the roof unless it rains.
At least three judges voted against the ban.
The clerk who wrote the letter has retired.
Neither the buyer nor the seller pays this tax.
He often walks to work although he owns a car.
Press Ctrl+C to copy the selected text.
The Supplier shall notify the Customer within 30 days.
Is the museum open in August?
Police arrest two men near border
""".strip().splitlines()

# No two words of a class mean the same.
CLASSES = [
    ["must", "may", "should", "will", "would"],
    ["can", "must", "should", "would"],
    ["could", "shall", "should", "will"],
    ["is", "was"],
    ["has", "will have"],
    ["have", "will have"],
    ["did", "will"],
    ["every", "no", "some", "most", "few", "only"],
    ["all", "no", "some", "many"],
    ["the", "no", "every", "another"],
    ["a", "no", "every", "another"],
    ["this", "that", "no"],
    ["my", "your", "his", "her", "their"],
    ["i", "we", "he", "she", "they"],
    ["never", "often", "always", "rarely"],
    ["before", "after", "during", "without", "with", "behind", "over", "under", "near", "against"],
    ["to", "from", "for", "against", "behind"],
    ["by", "within", "until", "despite", "except"],
    ["on", "under", "before"],
    ["in", "outside", "after"],
    ["and", "or"],
    ["but", "or", "because"],
    ["if", "unless", "because", "although", "until"],
    ["who", "where", "when", "why", "how"],
    ["least", "most"],
    ["two", "three", "nine"],
    ["<", ">", "="],
    ["+", "-", "*"],
    ["$", "£", "€"],
    ["?", "."],
]
BY_TAG = {
    "NN": ["violin", "glacier"],
    "NNS": ["violins", "glaciers"],
    "NNP": ["Nairobi", "Ingrid"],
    "JJ": ["purple", "noisy"],
    "JJR": ["noisier", "wetter"],
    "RB": ["noisily", "abroad"],
    "CD": ["6", "250"],
    "VB": ["paint", "swallow"],
    "VBP": ["paint", "swallow"],
    "VBZ": ["paints", "swallows"],
    "VBD": ["painted", "swallowed"],
    "VBN": ["painted", "swallowed"],
    "VBG": ["painting", "swallowing"],
}
# What docs/graded.md lists under "What makes no difference".
MAY_BE_DROPPED = {".", ",", "a", "an", "the", "some", "that", "and", "but"}
MAY_BE_DROPPED |= {"is", "was", "has", "have", "had", "do", "does", "did"}
# A question's word order says as much as its mark, and "can I" asks whether one can.
INERT_IN_QUESTIONS = {"?", "I"}


def edits(text, chance):
    """Each token dropped, and each replaced by another of its class: (token, new, edited text)."""
    for token in logic_form(text).tokens:
        word = text[token.start : token.end]
        rivals = [each for words in CLASSES if word.lower() in words for each in words]
        rivals = [each for each in rivals or BY_TAG.get(token.tag, []) if each != word.lower()]
        dropped = [] if word.lower() in MAY_BE_DROPPED else [""]
        for new in [*dropped, *chance.sample(rivals, min(1, len(rivals)))] if word else []:
            written = new.capitalize() if token.start == 0 or new == "i" else new
            edited = re.sub(" +", " ", text[: token.start] + written + text[token.end :]).strip()
            yield word, new, edited


def unexplained(seed):
    chance = random.Random(seed)
    cases = [(text, *edit) for text in SENTENCES for edit in edits(text, chance)]
    assert len(cases) > 400
    results = compare_many([(text, edited) for text, _, _, edited in cases])
    return [
        edited
        for (text, word, _, edited), result in zip(cases, results, strict=True)
        if result.verdict == "equivalent"
        and not (text.endswith("?") and word in INERT_IN_QUESTIONS)
        and not any(match.a.text == word and "WordNet" in match.via for match in result.matches)
    ]


def test_no_edit_of_one_token_goes_unnoticed():
    assert unexplained(seed=0) == []
