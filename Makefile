PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test sweeps installed lowest lint units soak bench clean

demo: .venv/.run
	$(BIN)/resolver demo $(if $(LOCALE),--locale $(LOCALE))

# Many tests start the command, which is slow if it is compiled anew each time.
test: .venv/.test
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 4 -m 'not long'

# The other books and seeds of the tests that sweep over many.
sweeps: .venv/.test
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 2 -m long

# As the admin's guide has it: from a wheel, on the system's Python, which may be older than ours.
installed:
	/usr/bin/python3 -m venv --clear build/installed
	build/installed/bin/pip install --quiet -c constraints.txt .
	cd build && installed/bin/resolver check --rules extended && installed/bin/resolver check --rules extended-en

# The tests at the lowest declared version of each runtime dependency.
lowest:
	$(PYTHON) -m venv --clear build/lowest
	sed -n '/^dependencies/,/^]/s/ *"\(.*\)>=\([0-9.]*\).*/\1==\2/p' pyproject.toml >build/lowest/pins
	build/lowest/bin/pip install --quiet -c build/lowest/pins -e '.[test]'
	build/lowest/bin/pytest -n auto

# The last line refuses a query written outside the store.
lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache --no-logo
	@! grep -rnE '\.db\.' resolver --include='*.py' --include='*.html' --exclude-dir=store

# The threshold is ten times the highest exposure allowed.
units: .venv/.run
	rm -rf build/units && mkdir -p build/units
	$(BIN)/resolver units --write build/units
	systemd-analyze verify --recursive-errors=no build/units/*
	for unit in build/units/*.service; do \
		systemd-analyze security --offline=true --threshold=13 $$unit >build/exposure \
			|| { cat build/exposure; exit 1; }; \
		tail -n 1 build/exposure; \
	done

soak: .venv/.run
	$(BIN)/python -m benchmarks.soak $(SOAK)

build/d20: .venv/.run
	$(BIN)/pip install --quiet --upgrade --target $@ d20==1.1.2

bench: .venv/.test build/d20
	@$(BIN)/python -m benchmarks.lightness
	@echo
	@$(BIN)/python -m benchmarks.desk

clean:
	rm -rf .venv build dist *.egg-info

.venv/.run: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

.venv/.%: .venv/.run
	$(BIN)/pip install --quiet -c constraints.txt -e '.[$*]'
	touch $@
