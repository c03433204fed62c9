PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: play terminal test browser-test check

## The web app, in your browser. For friends on your network: make play ARGS="--host 0.0.0.0"
play: $(VENV)/.play
	@$(BIN)/housebowl serve $(ARGS)

## A match in the terminal. For another: make terminal ARGS="megabowl --coaches me,me,random,random"
terminal: $(VENV)/.play
	@$(BIN)/housebowl play $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest --numprocesses auto --dist worksteal --quiet -m "not browser" $(ARGS)

## Needs Chromium on PATH.
browser-test: $(VENV)/.dev
	$(BIN)/pytest --numprocesses auto --dist worksteal --quiet -m browser $(ARGS)

check: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "housebowl needs Python 3.11 or later; name one with PYTHON=")'
	@echo "Setting up $(VENV). This happens once."
	@$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.play: pyproject.toml constraints.txt | $(BIN)/python
	@$(INSTALL) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	@$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/.play
