import pytest

from semsim_prolog.documents import read_text


def texts(text):
    return [sentence.own_text for sentence in read_text(text).sentences]


@pytest.mark.parametrize(
    "phrase",
    [
        *(f"{title}. Baker" for title in ("Insp", "Cllr", "Brig", "Adm", "Lieut", "Commr", "Sens")),
        *(f"Norvia {form}. Europe" for form in ("Inc", "Pty", "Bhd", "Mfg", "GmbH", "LLC")),
        "Insp. May",
        "Insp. A. Baker",
        "ex-Supt. Baker",
        "Brig. Gen. Baker",
        "the Natl. Bank",
        "Acme Assoc. Europe",
        "2 tbsp. Dijon",
        "the Mon.-Fri. 9 am shift",
        "the Sat. & Sun. shift",
        "the Wash. Post",
        "ACME PTY. AND ITS STAFF",
    ],
)
def test_no_sentence_is_cut_at_an_abbreviation(phrase):
    sentence = f"There is no evidence that {phrase} took it."
    assert texts(sentence) == [sentence]


@pytest.mark.parametrize(
    "sentences",
    [
        ["The Customer owns the Data.", "Provider may use it."],
        ["Acme pays the Fees.", "Customer pays the tax."],
        ["They flew to Iran.", "Police met them."],
        ["She spoke to Henderson.", "Baker left."],
        ["He called the FBI.", "Agents came."],
        ["We sat in the sun.", "Baker left."],
        ["It was fired in a kiln.", "Baker left."],
        ["She works for Norvia Pty.", "The firm is small."],
        ["They blamed Lind.", "Eventually he left."],
        ["It opens on Sat.", "When it rains, it shuts."],
    ],
)
def test_ordinary_sentences_are_still_cut(sentences):
    assert texts(" ".join(sentences)) == sentences
