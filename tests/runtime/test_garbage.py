import gc

import pytest

from semsim_prolog.runtime.garbage import collection_deferred


def test_the_collector_is_back_on_after_an_error():
    with pytest.raises(KeyError), collection_deferred():
        assert not gc.isenabled()
        raise KeyError
    assert gc.isenabled()


def test_a_collector_that_was_off_stays_off():
    with collection_deferred():
        with collection_deferred():
            pass
        assert not gc.isenabled()
