//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
)

type row []string

type table struct {
	title string
	// columns holds the headings. One that ends in a colon is of figures.
	columns []string
	rows    func(*meter) []row
}

func (t table) markdown(rows []row) string {
	var headings row
	rule := "|"
	for _, column := range t.columns {
		heading, ofFigures := strings.CutSuffix(column, ":")
		headings = append(headings, heading)
		if ofFigures {
			rule += "--:|"
		} else {
			rule += "---|"
		}
	}
	text := headings.line() + rule + "\n"
	for _, r := range rows {
		text += r.line()
	}
	return text
}

func (r row) line() string { return "| " + strings.Join(r, " | ") + " |\n" }

// replaceTable puts a table in place of the page's one with the same headings.
func replaceTable(page, table string) error {
	text, err := os.ReadFile(page)
	if err != nil {
		return err
	}
	headings, _, _ := strings.Cut(table, "\n")
	old := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(headings) + `\n(\|.*\n)*`)
	if !old.Match(text) {
		return fmt.Errorf("%s has no table that starts %s", page, headings)
	}
	return os.WriteFile(page, old.ReplaceAllLiteral(text, []byte(table)), 0o666)
}

// figure keeps two significant digits, or three from 100 up.
func figure(value float64) string {
	if !(value > 0) || math.IsInf(value, 0) {
		return "failed"
	}
	magnitude := int(math.Floor(math.Log10(value)))
	if magnitude < 2 {
		return strconv.FormatFloat(value, 'f', 1-magnitude, 64)
	}
	unit := math.Pow10(magnitude - 2)
	digits := strconv.Itoa(int(math.Round(value/unit) * unit))
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func ms(milliseconds float64) string { return figure(milliseconds) + " ms" }

// versus says how many times better than its goal a figure is.
func versus(ratio float64) string {
	if ratio < 1 {
		return fmt.Sprintf("**%.2f, missed**", math.Floor(ratio*100)/100)
	} else if ratio < 10 {
		return fmt.Sprintf("%.2f", ratio)
	}
	return figure(ratio)
}
