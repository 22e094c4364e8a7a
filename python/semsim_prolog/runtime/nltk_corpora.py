"""The two corpora taken from NLTK's data, and where their files lie in conda-forge's copy."""

from typing import NamedTuple

from semsim_prolog.runtime.bzip2_slice import Slice


class Corpus(NamedTuple):
    """`name` is NLTK's, and `entry` the cache's."""

    name: str
    entry: str
    title: str
    files: dict[str, Slice]

    @property
    def checksums(self) -> dict[str, str]:
        return {name: file.sha256 for name, file in self.files.items()}


# The slices are those of this one build, an archive of 496 MB. Published builds never change.
CONDA_SPEC = "nltk_data ==2022.05.27 ha770c72_0"

WORDNET = Corpus(
    "wordnet",
    "wordnet-3.0",
    "WordNet 3.0",
    {
        "LICENSE": Slice(
            22_427_100, 128_305, 592_493, 1_625,
            "7731175a77952e259390b496fab905e57118b8d19ad3a8383c67eee724ff443f",
        ),
        "adj.exc": Slice(
            1_520_058_195, 194_373, 339_861, 23_019,
            "8824cc24bbedd797b9702316b27f07cd4c2b76b629539f0a1276f03926758016",
        ),
        "adv.exc": Slice(
            1_520_058_195, 194_373, 316_821, 85,
            "e7291461b629abfe63301bbe1998cee09fd575ed7107abd7ea9763adb05bf0a8",
        ),
        "cntlist.rev": Slice(
            1_769_728_608, 363_131, 807_665, 911_244,
            "a198580b8f705fa02797bba8b13e5cbe4a9f9f40cb1697e774c7fc6a5865b035",
        ),
        "data.adj": Slice(
            1_558_281_701, 1_089_448, 685_351, 3_155_426,
            "f24b635368be441501c9b8001e9271fd3b30b203f00d91e332979e6f8fe35646",
        ),
        "data.adv": Slice(
            916_011_828, 202_521, 373_740, 516_696,
            "e66dbbda0e0359e41b7f225bff71dd0c263dc7c66c1b61abc9ba334973d92979",
        ),
        "data.noun": Slice(
            1_281_905_327, 3_621_208, 593_890, 15_300_280,
            "489f145e0f68877c0be5bd0eb4117adaaac52f38f6204eb8d85dbe2158b614cc",
        ),
        "data.verb": Slice(
            1_662_148_459, 1_068_816, 834_180, 2_772_517,
            "29cc96ed80c9f47d94fe75e332a9df80f4b1c737205f92d2f433d63c6da2ab51",
        ),
        "index.adj": Slice(
            1_554_945_233, 208_591, 7_898, 824_127,
            "42f58dda2c7cff66eb8fa55ba62e0a873a9b3f43c878e8201108f5dab6dcff28",
        ),
        "index.adv": Slice(
            916_011_828, 202_521, 46_572, 162_816,
            "6f5465ed5758fe9c8a2f7ec17b1300f3aa875756c70ff7cba162f7e71bcf88ea",
        ),
        "index.noun": Slice(
            1_254_947_199, 1_251_196, 460_895, 4_786_655,
            "a490d99d93d017bf4822fe2f0ffa51fd73911ce271dc7535fade21f8814b5a04",
        ),
        "index.sense": Slice(
            1_383_475_373, 1_809_693, 361_970, 7_294_043,
            "68b3a468cddfd8e92134b9b0624339a02a1b837159243c297c5f138a3d618392",
        ),
        "index.verb": Slice(
            1_660_349_267, 224_907, 177_762, 523_980,
            "c7c79b558d787f1e31c6f8b3eeadb8fcbb26a64545ecc1241e21d9b61f95ee8e",
        ),
        "lexnames": Slice(
            22_427_100, 128_305, 590_957, 803,
            "4767e2a1c6e68c1a93aa6b7c4ef7ebe9a815b50d7d5aac2788696f2cf3633bf1",
        ),
        "noun.exc": Slice(
            1_520_058_195, 194_373, 519_573, 38_301,
            "2b5d675c380b39ecf595af9fa9d4e7feb1d58c643b0bff08c40ed5bfe41fab7a",
        ),
        "verb.exc": Slice(
            1_520_058_195, 194_373, 441_749, 38_033,
            "dbbcf9a601b2d77e934e413b91d90e88ec7f933a8b77cfc00602a923b891b42c",
        ),
    },
)  # fmt: skip

RTE = Corpus(
    "rte",
    "rte-3",
    "The RTE-3 corpus",
    {
        "rte3_dev.xml": Slice(
            657_219_817, 114_320, 216_954, 283_072,
            "c14ad6758b4e65acf9f8333be361b489562eca9df0c396409e7a6b4b78490937",
        ),
        "rte3_test.xml": Slice(
            642_479_328, 101_633, 402_031, 256_467,
            "a2ceb2383bf9f9039823faee393bb862febb78edcc73db3d5af5f69a4f72b5dd",
        ),
    },
)  # fmt: skip
