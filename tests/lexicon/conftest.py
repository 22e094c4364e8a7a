import warnings

import pytest

from semsim_prolog.runtime.nltk_data import wordnet_dir


@pytest.fixture(scope="session")
def reference():
    """NLTK's reader, on the files that the index was compiled from."""
    import nltk
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class Reader(WordNetCorpusReader):
        def map_wn(self, version="wordnet"):
            """Only other languages need the map to another edition."""

    nltk.data.path.append(str(wordnet_dir()))
    with warnings.catch_warnings(action="ignore"):
        yield Reader(str(wordnet_dir()), None)
    nltk.data.path.remove(str(wordnet_dir()))
