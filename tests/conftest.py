"""What holds for every test: repeatable properties, and none of the developer's own corpora."""

import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

# A busy machine must not fail a test, so nothing is timed.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "fuzz",
    settings.get_profile("repeatable"),
    derandomize=False,
    max_examples=int(os.environ.get("EXAMPLES", 3000)),
    print_blob=True,
)
settings.load_profile("repeatable")

os.environ.pop("SEMSIM_CORPORA", None)
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(variable, "1")


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium, from PATH or `SEMSIM_CHROMIUM`, unless `SEMSIM_FIREFOX` is set."""
    from playwright.sync_api import sync_playwright

    if firefox := os.environ.get("SEMSIM_FIREFOX"):
        with sync_playwright() as playwright:
            yield playwright.firefox.launch(channel="moz-firefox", executable_path=firefox)
        return
    names = (os.environ.get("SEMSIM_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    chromium = next(filter(None, map(shutil.which, names)), None)
    if not chromium:
        pytest.skip("No Chromium on PATH or in SEMSIM_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
