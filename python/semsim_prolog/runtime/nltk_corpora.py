"""The two corpora taken from NLTK's data, and their files as conda-forge's copy has them."""

from typing import NamedTuple


class Corpus(NamedTuple):
    """`name` is NLTK's. Its last file lies `bytes_in` bytes into conda-forge's archive."""

    name: str
    entry: str
    title: str
    bytes_in: int
    checksums: dict[str, str]


CONDA_SPEC = "nltk_data==2022.05.27"
CONDA_FOLDER = "lib/nltk_data/corpora"

WORDNET = Corpus(
    "wordnet",
    "wordnet-3.0",
    "WordNet 3.0",
    221_500_000,
    {
        "LICENSE": "7731175a77952e259390b496fab905e57118b8d19ad3a8383c67eee724ff443f",
        "README": "adad8d28ddea1db05b67ba1ac23506b025d29e0bcbf23bb35dde346089d8808d",
        "adj.exc": "8824cc24bbedd797b9702316b27f07cd4c2b76b629539f0a1276f03926758016",
        "adv.exc": "e7291461b629abfe63301bbe1998cee09fd575ed7107abd7ea9763adb05bf0a8",
        "cntlist.rev": "a198580b8f705fa02797bba8b13e5cbe4a9f9f40cb1697e774c7fc6a5865b035",
        "data.adj": "f24b635368be441501c9b8001e9271fd3b30b203f00d91e332979e6f8fe35646",
        "data.adv": "e66dbbda0e0359e41b7f225bff71dd0c263dc7c66c1b61abc9ba334973d92979",
        "data.noun": "489f145e0f68877c0be5bd0eb4117adaaac52f38f6204eb8d85dbe2158b614cc",
        "data.verb": "29cc96ed80c9f47d94fe75e332a9df80f4b1c737205f92d2f433d63c6da2ab51",
        "index.adj": "42f58dda2c7cff66eb8fa55ba62e0a873a9b3f43c878e8201108f5dab6dcff28",
        "index.adv": "6f5465ed5758fe9c8a2f7ec17b1300f3aa875756c70ff7cba162f7e71bcf88ea",
        "index.noun": "a490d99d93d017bf4822fe2f0ffa51fd73911ce271dc7535fade21f8814b5a04",
        "index.sense": "68b3a468cddfd8e92134b9b0624339a02a1b837159243c297c5f138a3d618392",
        "index.verb": "c7c79b558d787f1e31c6f8b3eeadb8fcbb26a64545ecc1241e21d9b61f95ee8e",
        "lexnames": "4767e2a1c6e68c1a93aa6b7c4ef7ebe9a815b50d7d5aac2788696f2cf3633bf1",
        "noun.exc": "2b5d675c380b39ecf595af9fa9d4e7feb1d58c643b0bff08c40ed5bfe41fab7a",
        "verb.exc": "dbbcf9a601b2d77e934e413b91d90e88ec7f933a8b77cfc00602a923b891b42c",
    },
)

RTE = Corpus(
    "rte",
    "rte-3",
    "The RTE-3 corpus",
    82_400_000,
    {
        "rte3_dev.xml": "c14ad6758b4e65acf9f8333be361b489562eca9df0c396409e7a6b4b78490937",
        "rte3_test.xml": "a2ceb2383bf9f9039823faee393bb862febb78edcc73db3d5af5f69a4f72b5dd",
    },
)
