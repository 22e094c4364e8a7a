# Needs only Python 3.11 or later, with pip. Every target first sets up whatever is missing.

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
FRAMEWORKS ?= build/frameworks

ifneq ($(wildcard ../shared/data),)
export SEMSIM_CORPORA ?= $(abspath ../shared/data)
endif

.PHONY: help setup run serve test test-python test-prolog test-firefox integrations fuzz soundness census lint format eval bench models reader

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-12s %s\n", $$1, $$2 }'

setup: $(INSTALLED) ## Install the packages, SWI-Prolog and the language data
	@$(BIN)/semsim-prolog setup --quiet

run: setup ## Show one proof, and score the example file
	$(BIN)/semsim-prolog prove "A woman is dancing in the rain." "A woman dances in the rain outside."
	$(BIN)/semsim-prolog score data/examples.csv

serve: setup ## Start the server and its page on this machine
	$(BIN)/semsim-prolog serve

test: test-prolog test-python ## Run all tests

test-python: setup ## Run pytest
	$(BIN)/python -m pytest -q --numprocesses 2 --dist loadfile

test-prolog: setup ## Run plunit; SEMSIM_SWIPL chooses another SWI-Prolog
	$(BIN)/python tests/check_prolog.py test

test-firefox: setup ## Run the browser tests in Firefox; FIREFOX=firefox-esr
	@# Later versions of Playwright send a command that Debian's Firefox lacks.
	@# It cannot see downloads, a request's body or a computed attr() there, so three tests are left out.
	SEMSIM_FIREFOX=$$(command -v $(or $(FIREFOX),firefox-esr)) $(BIN)/uv run --no-project \
		--system-certs --python $(BIN)/python --with playwright==1.60.0 \
		python -m pytest -q tests/server/test_page.py tests/report \
		-k 'not the_download_is and not needs_nothing_from_the_server and not marks_differ'

integrations: $(FRAMEWORKS)/.installed ## Test in the real ragas, deepeval and promptfoo; needs Node.js 22.22
	@$(FRAMEWORKS)/bin/semsim-prolog setup --quiet
	$(FRAMEWORKS)/bin/python -m pytest -q --noconftest -p no:deepeval tests/integrations/frameworks.py

fuzz: setup ## Try new random inputs on every parser; EXAMPLES=3000 for each
	$(BIN)/python -m pytest -q -m hypothesis --hypothesis-profile fuzz \
		tests/fuzz tests/tables tests/parsing tests/semantics tests/prover

soundness: setup ## Hold verdicts to small worlds; PAIRS=100000 and FROM=trees, or text
	$(BIN)/python -m tests.soundness --pairs $(or $(PAIRS),100000) --from $(or $(FROM),trees)

census: setup ## List the proofs that the labels of dev data deny, in results/census/census.md
	$(BIN)/semsim-prolog eval --download --experiment census -o results/census

lint: setup ## Check style, types, imports, and that the Prolog loads cleanly
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python tests/check_prolog.py lint

format: $(INSTALLED) ## Format the Python
	$(BIN)/ruff check --select I --fix .
	$(BIN)/ruff format .

eval: setup ## Run the main benchmarks whose corpora can be had
	$(BIN)/semsim-prolog eval --download

bench: setup ## Measure speed and memory
	$(BIN)/python benchmarks/run.py
	$(BIN)/python benchmarks/check_speed.py
	$(BIN)/python benchmarks/record_speed.py
	$(BIN)/python benchmarks/duties_scaling.py

models: setup ## Train the shipped models again
	$(BIN)/python -m semsim_prolog.cli.rebuild_models

reader: setup ## Train the reader of check again; installs PyTorch, and takes under an hour
	$(BIN)/python -m pip install -qq --editable ".[training]"
	$(BIN)/python -m semsim_prolog.cli.rebuild_reader
	$(BIN)/semsim-prolog setup --quiet

$(FRAMEWORKS)/.installed: tests/integrations/requirements.txt pyproject.toml | $(INSTALLED)
	$(BIN)/python -m venv --without-pip $(FRAMEWORKS)
	$(BIN)/python -m pip --python $(FRAMEWORKS)/bin/python install -qq --editable ".[assisted,documents]" -r $<
	npm install --prefix $(FRAMEWORKS) --ignore-scripts --no-audit --no-fund --loglevel error promptfoo@0.126.0
	@touch $@

$(INSTALLED): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed. Name one, as in: make PYTHON=python3.12")'
	@echo "Installing the Python packages into $(VENV). The first time, this takes a few minutes." >&2
	@# Debian's Python lacks ensurepip, so there the system's pip installs a pip of our own.
	@$(BIN)/python -m pip --version >/dev/null 2>&1 || $(PYTHON) -m venv $(VENV) >/dev/null 2>&1 \
		|| { $(PYTHON) -m venv --without-pip $(VENV) && $(PYTHON) -m pip --python $(BIN)/python install --quiet pip; }
	@$(BIN)/python -m pip install -qq --disable-pip-version-check --editable ".[dev,all]"
	@# Under LC_ALL=C, Python 3.11 cannot start if this file names a folder with accents.
	@$(BIN)/python -c 'import os, pathlib, sysconfig; site = pathlib.Path(sysconfig.get_path("purelib")).resolve(); \
		[file.write_text(os.path.relpath("python", site)) for file in site.glob("*semsim_prolog.pth")]'
	@touch $@
