version: "2"

run:
  tests: true
  build-tags: [wine]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gochecknoinits
    - gocritic
    - gocyclo
    - intrange
    - lll
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    gocritic:
      disabled-checks:
        - captLocal # gopher-lua's convention is L
      enabled-checks:
        - initClause
        - ruleguard
      settings:
        ruleguard:
          rules: ${base-path}/scripts/lint/rules.go
          failOn: all
    lll:
      line-length: 120
      tab-width: 4
    gocyclo:
      min-complexity: 25
    misspell:
      ignore-rules:
        - spectre
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A raw string cannot be wrapped.
      - linters: [lll]
        source: "`"
      # The parts of a loop's header step together.
      - text: one action to a statement
        source: '^\s*for '

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
