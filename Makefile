PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint clean

demo: .venv/.run
	$(BIN)/resolver demo

test: .venv/.test
	$(BIN)/pytest -n 4

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

clean:
	rm -rf .venv build dist *.egg-info

.venv/.run: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet -c constraints.txt -e .
	touch $@

.venv/.%: .venv/.run
	$(BIN)/pip install --quiet -c constraints.txt -e '.[$*]'
	touch $@
