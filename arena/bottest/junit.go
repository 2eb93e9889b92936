package bottest

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"time"
)

// JUnitStart is how every report begins.
const JUnitStart = xml.Header + "<testsuites "

type junitTotals struct {
	Tests    int     `xml:"tests,attr"`
	Failures int     `xml:"failures,attr"`
	Errors   int     `xml:"errors,attr"`
	Time     seconds `xml:"time,attr"`
}

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitTotals
	Suites []*junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitTotals
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	File    string        `xml:"file,attr"`
	Line    int           `xml:"line,attr"`
	Time    seconds       `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
	Output  string        `xml:"system-out,omitempty"`
	Errors  string        `xml:"system-err,omitempty"`
}

type junitFailure struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

type seconds time.Duration

// MarshalText implements encoding.TextMarshaler.
func (s seconds) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.3f", time.Duration(s).Seconds()), nil
}

func (t *junitTotals) add(result *Result) {
	t.Tests++
	t.Time += seconds(result.Time)
	if !result.Passed() {
		t.Failures++
	}
}

// WriteJUnit writes results as JUnit's XML, with a suite for each file. show shortens a path.
// A character that XML cannot hold becomes U+FFFD.
func WriteJUnit(w io.Writer, results []Result, show func(path string) string) error {
	var report junitReport
	for i := range results {
		result := &results[i]
		if i == 0 || result.File != results[i-1].File {
			report.Suites = append(report.Suites, &junitSuite{Name: show(result.File.Path)})
		}
		suite := report.Suites[len(report.Suites)-1]
		suite.Cases = append(suite.Cases, junitCaseOf(result, show))
		suite.add(result)
		report.add(result)
	}
	text, err := xml.MarshalIndent(report, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	}
	return err
}

func junitCaseOf(result *Result, show func(path string) string) junitCase {
	var troubles []string
	for _, trouble := range result.Troubles {
		troubles = append(troubles, trouble.Describe(show))
	}
	file := show(result.File.Path)
	c := junitCase{
		Name: result.Title(), Class: file, File: file, Line: max(result.Line, 1), Time: seconds(result.Time),
		Output: strings.Join(result.Printed, "\n"), Errors: strings.Join(troubles, "\n"),
	}
	if failure := result.Failure; failure != nil {
		placed := fmt.Sprintf("%s:%d: %s", file, failure.Line, failure.Message)
		c.Failure = &junitFailure{failure.Message, strings.Join(append([]string{placed}, troubles...), "\n")}
	}
	return c
}
