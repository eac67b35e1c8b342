# `make test` installs what it needs. See docs/development.md.

GOLANGCI_VERSION := v2.15.0
GOLANGCI := $(CURDIR)/.tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
GOTESTSUM_VERSION := v1.13.0
GOTESTSUM := $(CURDIR)/.tools/gotestsum-$(GOTESTSUM_VERSION)/gotestsum
PYTHON ?= python3
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)

# gin's MessagePack codec is never used, and is slow to compile. Every go command here and in the scripts
# gets the tag, so that they share what they compile. A -tags in the user's own GOFLAGS comes later, and wins.
export GOFLAGS := -tags=nomsgpack $(filter-out -tags=nomsgpack,$(shell go env GOFLAGS))

# Each folder with a package-lock.json, and each TypeScript project.
NPM_DIRS := . $(patsubst %/package-lock.json,%,$(wildcard */web/package-lock.json examples/*/web/package-lock.json))
NODE_MODULES := $(addsuffix /node_modules/.package-lock.json,$(NPM_DIRS))
TS_PROJECTS = $(shell find . -name node_modules -prune -o -name .tools -prune -o -name tsconfig.json -print)

# A package needs a browser if it is env or the browser driver, or if its tests import either. plugintest goes
# with those, since its tests render in every library, and under -race one render can outlast its time limit.
# So does task, whose tests generate whole suites, and take many times as long under -race.
PACKAGES = go list -f '{{.ImportPath}} {{join .TestImports " "}} {{join .XTestImports " "}} ' ./...
NEEDS_BROWSER := '/(env|internal/browser|browsertest|plugintest) |^[^ ]*/task '
BROWSER_PACKAGES = $(shell $(PACKAGES) | grep -E $(NEEDS_BROWSER) | cut -d' ' -f1)
# These start first, so that neither runs alone at the end.
LONGEST_PACKAGES := ./env ./internal/tests/pages
OTHER_PACKAGES = $(shell $(PACKAGES) | grep -vE $(NEEDS_BROWSER) | cut -d' ' -f1)
CONCURRENT_TESTS = $(shell grep -lE '^func Test\w*Concurrent' $$(go list -f '{{.Dir}}/*_test.go' $(BROWSER_PACKAGES)) 2>/dev/null)

# $(call by_size,SMALL,MEDIUM,FULL) is the one that TEST_SIZE names. See docs/development.md.
by_size = $(if $(filter full,$(TEST_SIZE)),$3,$(if $(filter medium,$(TEST_SIZE)),$2,$1))

# gotestsum prints each skip with its reason. -count=1, because Go's cache of results sees neither Chromium
# nor what a subprocess reads. -p 2, because one browser test can keep every core busy. Lint has vetted already.
GO_TEST := $(GOTESTSUM) --format-hide-empty-pkg -- -count=1 -p 2 -vet=off -timeout $(call by_size,20m,40m,4h)

.PHONY: test test-web test-audit test-browser test-race test-examples test-python test-install test-trainers test-slurm tools lint format chromium bench dist wheel

# The audit goes first, so that the bundles are not built under -race, which is far slower.
test: lint test-web test-audit test-browser test-race test-examples

test-web: node_modules/.package-lock.json
	npx tsx --test --test-reporter=spec runtime/web/test/*.test.ts

test-audit: chromium
	go run ./cmd/ctxserve audit $(call by_size,--sample 5,--sample 24,)
	go run ./cmd/ctxserve audit --engine shared $(call by_size,--sample 3,--sample 12,)
	go run ./cmd/ctxserve audit --suite challenge --engine all $(call by_size,--sample 2,--sample 8,)
	go run ./cmd/ctxserve audit --suite workflow --engine all $(call by_size,--sample 1,--sample 2,)

test-browser: $(GOTESTSUM) chromium
	$(GO_TEST) -skip Concurrent $(LONGEST_PACKAGES) $(BROWSER_PACKAGES)

test-race: export CGO_ENABLED = 1
test-race: export GORACE = atexit_sleep_ms=0
test-race: $(GOTESTSUM) chromium
	$(GO_TEST) -race $(OTHER_PACKAGES)
	$(GO_TEST) -race -run Concurrent $(sort $(dir $(CONCURRENT_TESTS)))

test-examples: $(GOTESTSUM) chromium
	cd examples && $(GO_TEST) ./... $(call by_size,-args '*-antd-v2-T04',-args '*-v2-T04' '*-mui-v2-T08' '*-v2-T15',)

test-python: chromium wheel
	scripts/test-python

# Needs micromamba.
test-trainers: chromium
	scripts/test-trainers

# Needs root.
test-slurm: chromium
	scripts/test-slurm

test-install:
	.ci/try-installs

tools: chromium $(NODE_MODULES) $(GOLANGCI) $(GOTESTSUM)

# golangci-lint includes go vet.
lint: $(GOLANGCI) $(NODE_MODULES)
	$(GOLANGCI) run ./...
	cd examples && $(GOLANGCI) run ./...
	npx biome ci --error-on-warnings
	for project in $(TS_PROJECTS); do npx tsc -p $$project || exit 1; done

format: $(GOLANGCI) node_modules/.package-lock.json
	$(GOLANGCI) fmt ./...
	npx biome check --write

chromium:
	@.ci/ensure-chromium

# For example: make bench BENCH='-only latency -short'. See docs/performance.md.
bench: chromium
	go run ./internal/bench $(BENCH)

# The bundles are in the source tree only while the binary is built.
dist:
	trap 'rm -f cmd/ctxserve/prebuilt/*.zip' EXIT; \
	go run ./cmd/ctxserve/internal/prebuild cmd/ctxserve/prebuilt && \
	CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)' -o dist/ctxserve ./cmd/ctxserve

wheel: dist
	rm -f dist/ctxserve-*.whl
	CTXSERVE_WHEEL_BINARY=$(CURDIR)/dist/ctxserve $(PYTHON) -m pip wheel --quiet --no-deps --wheel-dir dist ./python

$(GOLANGCI):
	GOBIN=$(dir $@) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(GOTESTSUM):
	GOBIN=$(dir $@) go install gotest.tools/gotestsum@$(GOTESTSUM_VERSION)

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund
