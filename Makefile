LINT_VERSION := v2.15.0
LINT := .tools/golangci-lint-$(LINT_VERSION)

# Property tests draw from this seed. Set another, or 0 for a fresh one, to look further.
export RAPID_SEED ?= 1
# An older Go fetches the version that go.mod names.
export GOTOOLCHAIN ?= auto

.PHONY: run build install uninstall package cross wine quick test fuzz bench docs

# make run ARGS=PATH opens a workspace or a file.
run: build
	bin/grimoire $(ARGS)

build:
	@scripts/setup build
	go build -o bin/grimoire .

# PREFIX is ~/.local, or /usr/local for root. DESTDIR is honoured.
install:
	@scripts/setup build
	DIST=dist scripts/package tree
	dist/grimoire/install "$(PREFIX)"

uninstall:
	scripts/packaging/install --remove "$(PREFIX)"

# -trimpath keeps this machine's paths out of what others get.
package:
	@scripts/setup package
	GOFLAGS="$$(go env GOFLAGS) -trimpath" scripts/package

# Only shows that the headless binary compiles for macOS, so nothing is kept.
cross:
	CGO_ENABLED=0 GOOS=darwin GOARCH=arm64 go build -o /dev/null .

# Builds the zip for Windows, and tests it under Wine.
wine:
	@scripts/setup wine
	go test -tags wine -count 1 -timeout 30m ./scripts/wine

# Leaves out the linter, the race detector, the real window and every test that takes seconds.
quick:
	@scripts/setup test
	go vet ./...
	go test -vet=off -short -p 4 ./...

test:
	@scripts/setup test
	@$(MAKE) --no-print-directory $(LINT)
	go vet ./...
	CGO_ENABLED=0 go vet .
	$(LINT) run
	scripts/test

# Runs every fuzz target in turn. A find is written to its package's testdata/fuzz, where it is a test from then on.
FUZZTIME ?= 30s
fuzz:
	@grep -ro --include='*_test.go' '^func Fuzz[A-Za-z0-9]*' . | while IFS=': ' read -r file _ target; do \
		echo "$$target"; go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x "$${file%/*}" || exit; \
	done

# make bench ARGS='-page docs/performance.md' also writes the figures into that page.
bench:
	@scripts/setup bench
	@go run ./scripts/speed $(ARGS)

# Rewrites the manual's reference tables and quoted code from the code's.
docs:
	go test -run TestReferenceTablesAreCurrent . -update

$(LINT):
	GOBIN=$(CURDIR)/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv .tools/golangci-lint $@
