PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-slow test-all test-old-sqlite lint gallery bench catalogues lock

run: .venv/installed-demo
	@$(BIN)/ochos run --or-demo

# tests/conftest.py says which tests are slow. The tests start the program many times, so it is
# compiled first. They often wait for it, so even two cores can use three workers.
test: MARKS = not slow
test-slow: MARKS = slow
test-all: MARKS =
test test-slow test-all: .venv/installed-dev
	$(BIN)/python -m compileall -q bot cards render benchmarks testbed
	$(BIN)/python -m pytest -n 3 --dist worksteal -m '$(MARKS)'

# The oldest SQLite that is supported is loaded ahead of the system's. The system's is loaded too,
# because Python links to newer functions, which Ochos never calls.
OLD_SQLITE := 3.34.0
test-old-sqlite: export PRELOAD = $(CURDIR)/.venv/sqlite-$(OLD_SQLITE)/lib/libsqlite3.so.0 \
	$(shell /sbin/ldconfig -p | awk '/libsqlite3.so.0/ {print $$NF; exit}')
test-old-sqlite: .venv/installed-dev .venv/sqlite-$(OLD_SQLITE)
	LD_PRELOAD="$$PRELOAD" $(BIN)/python -c 'import sqlite3; assert sqlite3.sqlite_version == "$(OLD_SQLITE)"'
	LD_PRELOAD="$$PRELOAD" $(BIN)/python -m pytest -n 3 --dist worksteal -k 'not postgres' \
		tests/store tests/chat/test_daily_post.py tests/process/test_first_evening.py

.venv/sqlite-%: | $(BIN)/python
	micromamba create --quiet --yes --prefix $(CURDIR)/$@ --channel conda-forge sqlite=$*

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
