package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheGeneratedFileIsCurrent(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../chains_generated.go"); err != nil || !bytes.Equal(got, want) {
		t.Errorf("vm/chains_generated.go is stale; run `go generate ./vm` (%v)", err)
	}
}
