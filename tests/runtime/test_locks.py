import os
import subprocess
import sys

import pytest

PROGRAM = """
import os, threading
import semsim_prolog
from semsim_prolog.api import turn

held = threading.Event()

def hold():
    with turn:
        held.set()
        threading.Event().wait()

threading.Thread(target=hold, daemon=True).start()
held.wait()
if os.fork():
    os.wait()
else:
    try:
        semsim_prolog.compare("A dog runs.", "A cat runs.")
    except semsim_prolog.ProverError as error:
        print(error, flush=True)
    os._exit(0)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_fork_while_another_thread_is_in_the_api_raises():
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], capture_output=True, text=True, timeout=120, check=True
    )
    assert "forked while another thread" in done.stdout
