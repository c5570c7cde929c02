# Each target does its own set-up. ARGS goes to the program that it runs: make test ARGS="-k core".
# PYTHON is the interpreter that new environments are made from.

PYTHON ?= python3
BIN := .venv/bin
EXE := build/exe
INSTALL := -m pip install --disable-pip-version-check

ifeq ($(shell uname -s),Linux)
VIRTUAL_SCREEN := xvfb-run -a -s "-screen 0 1280x800x24"
endif

.PHONY: run test lint bench exe system-run system-test system-lint
.NOTPARALLEL: # prerequisites run from left to right, and share one environment

run: system-run .venv/installed-run
	$(BIN)/python -m qtsoftmax $(ARGS)

test: system-test .venv/installed-test
	$(BIN)/python -m pytest $(ARGS)

bench: system-test .venv/installed-test
	$(VIRTUAL_SCREEN) $(BIN)/python -m benchmarks $(ARGS)

lint: system-lint .venv/installed-lint
	$(BIN)/ruff check . packaging/qtsoftmax.spec
	$(BIN)/ruff format --check . packaging/qtsoftmax.spec
	$(BIN)/mypy
	$(BIN)/lint-imports

# Built from the wheel in an environment of its own, so that no development tool ends up in the bundle.
exe:
	@packaging/system-packages.sh "$(PYTHON)" venv qt pyinstaller
	rm -rf $(EXE)
	"$(PYTHON)" -m venv $(EXE)/venv
	$(EXE)/venv/bin/python -m pip wheel --disable-pip-version-check --no-deps --wheel-dir $(EXE) .
	$(EXE)/venv/bin/python $(INSTALL) $(EXE)/qtsoftmax-*.whl "pyinstaller>=6.22,<7"
	$(EXE)/venv/bin/pyinstaller --noconfirm --workpath $(EXE)/work --distpath dist packaging/qtsoftmax.spec
	dist/qtsoftmax/qtsoftmax train --json >/dev/null
	@du -sh dist/qtsoftmax

# One stamp for each set of dependencies. "run" is the package with no extra.
.venv/installed-run .venv/installed-test .venv/installed-lint: .venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/python $(INSTALL) --editable ".$(if $(filter-out run,$*),[$*])"
	@touch $@

$(BIN)/pip:
	"$(PYTHON)" -m venv .venv

# The system's packages come first, and in one go, so that sudo is asked for once at most.
system-run: NEEDS := qt
system-test: NEEDS := qt xvfb
system-run system-test system-lint:
	@packaging/system-packages.sh "$(PYTHON)" $(if $(wildcard $(BIN)/pip),,venv) $(NEEDS)
