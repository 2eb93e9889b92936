//go:build linux

// Speed measures Grimoire beside its goals and peers, and prints the tables of
// docs/performance.md. make bench runs it, from the top of the repository.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
)

func main() {
	page := flag.String("page", "",
		"a Markdown `file` whose tables are replaced by the new ones with the same headings")
	only := flag.String("only", "", "measure only the tables whose titles hold this `text`")
	onlyRows := flag.String("row", "", "measure only the rows of real matches that hold this `text`, and write no page")
	flag.Parse()
	if *onlyRows != "" {
		*page, *only = "", matchesTitle
	}
	if err := run(*page, *only, *onlyRows); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// holds ignores letter case.
func holds(text, part string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(part))
}

func run(page, only, onlyRows string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	folder, err := os.MkdirTemp("", "grimoire-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	m := &meter{ctx: ctx, folder: folder, suites: map[suite]results{}, onlyRows: onlyRows}
	for _, t := range tables {
		if !holds(t.title, only) {
			continue
		}
		rows := t.rows(m)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		text := t.markdown(rows)
		fmt.Printf("## %s\n\n%s\n", t.title, text)
		if page != "" && m.failures == 0 {
			if err := replaceTable(page, text); err != nil {
				return err
			}
		}
	}
	if m.failures > 0 {
		return fmt.Errorf("%d measurements failed", m.failures)
	}
	return nil
}
