PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint gallery bench catalogues lock

run: .venv/installed-demo
	@$(BIN)/ochos run --or-demo

# The tests start the program many times, so it is compiled first. Many of them wait on it, so
# even two cores can use three workers.
test: .venv/installed-dev
	$(BIN)/python -m compileall -q bot cards render benchmarks testbed
	$(BIN)/python -m pytest -n 3 --dist worksteal

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

gallery: .venv/installed-dev
	$(BIN)/python -m tools.gallery gallery

bench: .venv/installed-dev .venv/installed-bench
	$(BIN)/python -m benchmarks

catalogues: .venv/installed-dev
	$(BIN)/python -m tools.catalogues

lock:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate --quiet -o constraints.txt

# .python-version is for Procfile hosts. pyenv reads it too, and would refuse any other version.
$(BIN)/python: export PYENV_VERSION ?= $(shell cd / && pyenv version-name 2>/dev/null)
$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ochos needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[$*]'
	@touch $@
