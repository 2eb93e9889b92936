//go:build ruleguard

// Package lint holds this project's own rules for golangci-lint.
package lint

import "github.com/quasilyte/go-ruleguard/dsl"

// A header may declare what its condition tests, or set err.
func actionInHeader(m dsl.Matcher) {
	m.Match(
		`if $init; $_ { $*_ }`, `if $init; $_ { $*_ } else { $*_ }`,
		`switch $init; { $*_ }`, `switch $init; $_ { $*_ }`,
	).
		Where(!m["init"].Text.Matches(`^(\w+, )*\w+ := |^([^=]+, )?err = `)).
		Report(`one action to a statement: move $init out of the header`)
}

// Two plain values, such as x and y, may be assigned together, and three declared.
func severalAssignments(m dsl.Matcher) {
	m.Match(`$*_ = $_, $_, $_, $*_`, `$_, $_ = $_($*_), $_`, `$_, $_ = $_, $_($*_)`, `$*_ := $_, $_, $_, $_, $*_`).
		Report(`one action to a statement: give each assignment its own line`)
}
