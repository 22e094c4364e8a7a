import os
import subprocess
from pathlib import Path

import pytest

from semsim_prolog.runtime.resources import PROLOG_DIR
from semsim_prolog.runtime.swipl import find_swipl


@pytest.fixture(scope="session")
def swipl():
    """Run a goal as a user's own program would, in `stored/`. Gives the lines that it prints."""

    def run(goal, *files, library="semsim"):
        found = find_swipl()
        command = [found.executable, "-f", "none", "-p", f"library={PROLOG_DIR}"]
        goals = [f"use_module(library({library}))", *(f"consult('{f}')" for f in files), goal]
        finished = subprocess.run(
            [*command, *(word for each in goals for word in ("-g", each)), "-t", "halt"],
            cwd=Path(__file__).parent / "stored",
            env=os.environ | found.environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        complaints = [line for line in finished.stderr.splitlines() if "doubtful parse" not in line]
        assert (finished.returncode, complaints) == (0, [])
        return finished.stdout.splitlines()

    return run
