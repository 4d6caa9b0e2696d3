package troupe_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"troupe/projects"
	"troupe/runtime/sim"
)

// The manual's program is built as it stands, in a module of its own that is set up as the manual says.
func TestAnotherModuleRunsTheManualsProgram(t *testing.T) {
	page, err := os.ReadFile("docs/embedding.md")
	source := regexp.MustCompile("(?s)```go\n(package main\n.*?)```").FindSubmatch(page)
	edit := regexp.MustCompile(`(?m)^go (mod edit .*)=\S+$`).FindSubmatch(page)
	if err != nil || source == nil || edit == nil {
		t.Fatalf("the page lacks its program, or its go mod edit: %v", err)
	}
	checkout, err := os.Getwd()
	sums, unread := os.ReadFile("go.sum")
	folder := t.TempDir()
	if err := errors.Join(err, unread, os.WriteFile(filepath.Join(folder, "main.go"), source[1], 0o666), os.WriteFile(filepath.Join(folder, "go.sum"), sums, 0o666)); err != nil {
		t.Fatal(err)
	}
	// This stands in for go mod tidy, which would also fetch what the libraries are tested with.
	alone := []string{"GOFLAGS=-mod=mod", "GOWORK=off"}
	goTool(t, alone, "-C", folder, "mod", "init", "example.com/watch")
	args := append([]string{"-C", folder}, strings.Fields(string(edit[1]))...)
	args[len(args)-1] += "=" + checkout
	goTool(t, alone, args...)
	got := goTool(t, alone, "-C", folder, "run", ".")

	program, err := projects.Load("example:guard", "")
	if err != nil {
		t.Fatal(err)
	}
	run, modes := sim.New(program, 1), 0
	for range 60 * sim.TicksPerSecond {
		for _, e := range run.Step() {
			if e.Kind != sim.KindMode {
				continue
			}
			if modes++; !strings.Contains(got, fmt.Sprintf("%.2f s: %s enters %s\n", e.Time, e.Who, e.Text)) {
				t.Errorf("it did not print %v", e)
			}
		}
	}
	if modes < 3 || !strings.HasSuffix(got, run.Hash()) {
		t.Errorf("want %d modes and the state %s, and it printed:\n%s", modes, run.Hash(), got)
	}
}

func TestEmbeddingNeedsNoCgo(t *testing.T) {
	if with := goTool(t, nil, "list", "-deps", "-f", "{{if and .CgoFiles (not .Standard)}}{{.ImportPath}}{{end}}", "./projects", "./runtime/sim"); with != "" {
		t.Errorf("these need it: %s", with)
	}
}
