PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
# A sandboxed bot cannot cache it, and starts more slowly without it.
BYTECODE := $(BIN)/python -m compileall -q sdk/nomercy runner server
# pip hides what a build says, unless it fails.
SAY_IF_PLAIN := $(BIN)/python -c 'from nomercy.engine.compiled import WHY_PLAIN as why; \
	why and print(f"The engine is plain Python, which is slower, as {why}.")'
COMPILED := $(wildcard sdk/*.py $(addprefix sdk/nomercy/engine/,*.py core/*.py core/*.pxi))
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest
# Many tests wait for something, so three processes keep two cores busy.
IN_GROUPS := --numprocesses 3 --dist loadgroup --no-loadscope-reorder
NODE_MODULES := $(addsuffix /node_modules/.package-lock.json,examples/javascript tests/support/axe)

.PHONY: install engines dist demo quick test test-unit test-all test-tools test-pythons test-sanitized test-trainers test-windows lint bench stubs constraints docs reference

install: .venv/installed

engines: .venv/installed-dev
	$(BIN)/python scripts/build_engines.py $(PLATFORMS)

# The two installs have one name, so each has a folder. Each wheel is built from its sdist.
dist: .venv/installed-dev
	rm -rf dist
	$(BIN)/python scripts/build_engines.py --wheels dist/light $(PLATFORMS)
	$(BIN)/python -m build --no-isolation --outdir dist/light sdk
	$(BIN)/python -m build --no-isolation --outdir dist/full .

demo: .venv/installed
	@# The examples are our own code, so they may play where there is no sandbox.
	$(BIN)/nomercy run random greedy examples/hoarder.py examples/watcher.py \
		$$($(BIN)/nomercy doctor >/dev/null || echo --no-sandbox)

quick: .venv/installed-dev
	@$(MAKE) --no-print-directory --jobs 2 --output-sync lint test-unit

test-unit: .venv/installed-dev
	$(PYTEST) --numprocesses 2 tests/unit

test: test-tools
	$(PYTEST) $(IN_GROUPS) -m "not slow"

test-all: test-tools engines
	$(PYTEST) $(IN_GROUPS)

test-tools: .venv/installed-dev .venv-edx/installed
	@scripts/system-packages
	@if command -v npm >/dev/null; then $(MAKE) --silent $(NODE_MODULES); fi

test-pythons: .venv/installed-dev
	scripts/test-pythons $(PYTHONS)

test-sanitized: .venv/installed-dev
	scripts/test-sanitized

test-trainers: .venv/installed-dev .venv-trainers/installed
	.venv-trainers/bin/python -m pytest -q -p no:cacheprovider tests/system/sdk/test_sb3.py

test-windows: engines .venv-windows/installed
	@scripts/system-packages wine:wine bwrap:bubblewrap
	NOMERCY_TEST_WINDOWS=.venv-windows/python $(PYTEST) -q -p no:cacheprovider tests/system/sdk/test_windows.py

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports --no-cache

bench: .venv/installed-dev .venv-peers/installed
	$(BIN)/python benchmarks/speed.py $(OPTIONS)

stubs: .venv/installed-dev
	$(BIN)/python scripts/generate_stubs.py
	cp proto/nomercy/v1/player.proto examples/javascript/

docs: .venv/installed-dev
	NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build --strict

reference: .venv/installed
	$(BIN)/python scripts/generate_reference.py

# Pins the newest versions that pyproject.toml allows. Run it with the oldest supported Python.
constraints:
	rm -rf .venv
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m pip freeze --all --exclude pip --exclude-editable > constraints.txt

$(NODE_MODULES): %/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --silent --no-audit --no-fund --ignore-scripts

.venv-peers/installed: benchmarks/peers.txt
	@echo "Installing RLCard and OpenSpiel into .venv-peers"
	@$(PYTHON) -m venv .venv-peers
	@.venv-peers/bin/python -m pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@

# Open edX's LTI platform, for tests alone. They use a part of it that needs none of its dependencies.
.venv-edx/installed: tests/platform.txt | .venv/installed-dev
	@rm -rf .venv-edx
	@$(PIP) --no-deps --no-compile --target .venv-edx --requirement $<
	@touch $@

# PyTorch is large, so it has an environment of its own, which sees .venv's packages too.
.venv-trainers/installed: tests/trainers.txt | .venv/installed-dev
	@echo "Installing Stable-Baselines3 and PyTorch into .venv-trainers"
	@$(BIN)/python -m venv .venv-trainers
	@$(BIN)/python -c 'import site; print("import site; site.addsitedir(%r)" % site.getsitepackages()[0])' \
		> $$(echo .venv-trainers/lib/python*/site-packages)/nomercy.pth
	@.venv-trainers/bin/python -m pip install --quiet --disable-pip-version-check --no-compile --requirement $<
	@touch $@

.venv-windows/installed: scripts/windows-python sdk/pyproject.toml constraints.txt | .venv/installed-dev
	@echo "Installing Windows' Python into .venv-windows"
	@scripts/windows-python .venv-windows
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
		|| { echo "nomercy needs Python 3.11 or later. Try: make PYTHON=python3.11"; exit 1; }
	@$(PYTHON) -m venv .venv \
		|| { rm -rf .venv; echo "On Debian or Ubuntu, install python3-venv first."; exit 1; }

.venv/installed: pyproject.toml constraints.txt $(COMPILED) | $(BIN)/python
	@echo "Installing nomercy into .venv"
	@$(PIP) --editable .
	@$(BYTECODE)
	@$(SAY_IF_PLAIN)
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt $(COMPILED) | $(BIN)/python
	@echo "Installing nomercy and its test tools into .venv"
	@# The pins include the build tools, which pip would otherwise fetch anew for every build.
	@$(PIP) --requirement constraints.txt
	@$(PIP) --no-build-isolation --no-deps --editable .
	@$(BIN)/python -m pip check
	@$(BYTECODE)
	@$(SAY_IF_PLAIN)
	@touch $@ .venv/installed
