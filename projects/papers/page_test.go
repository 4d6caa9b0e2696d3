package papers

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	inCode    = regexp.MustCompile("`([^`]+)`")
	testFuncs = regexp.MustCompile(`(?m)^func (Test\w+)\(`)
)

// goFiles returns the sources in a folder of the repository whose names fit a pattern.
func goFiles(t *testing.T, folder, pattern string) []string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join("../..", folder, pattern))
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func declaresTest(t *testing.T, folder, name string) bool {
	t.Helper()
	for _, file := range goFiles(t, folder, "*_test.go") {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range testFuncs.FindAllSubmatch(source, -1) {
			if string(found[1]) == name {
				return true
			}
		}
	}
	return false
}

func TestEveryPackageAndTestOnTheConceptsPageExists(t *testing.T) {
	page, err := os.ReadFile("../../docs/concepts.md")
	if err != nil {
		t.Fatal(err)
	}
	const header = "| Idea | In Troupe | Package | Test |\n|---|---|---|---|\n"
	tables := strings.Split(string(page), header)[1:]
	if len(tables) != 5 {
		t.Fatalf("the page has %d tables of ideas, and there are five papers", len(tables))
	}
	for _, table := range tables {
		table, _, _ = strings.Cut(table, "\n\n")
		for row := range strings.Lines(table) {
			cells := strings.Split(row, "|")
			if len(cells) != 6 {
				t.Fatalf("this row does not have four cells: %s", row)
			}
			if folder := strings.Trim(cells[3], " `"); folder == "" || len(goFiles(t, folder, "*.go")) == 0 {
				t.Errorf("there is no package %q, in: %s", folder, row)
			}
			folder, tests := "projects/papers", 0 // a folder holds for the tests after it
			for _, named := range inCode.FindAllStringSubmatch(cells[4], -1) {
				if !strings.HasPrefix(named[1], "Test") {
					folder = named[1]
				} else if tests++; !declaresTest(t, folder, named[1]) {
					t.Errorf("%s has no %s", folder, named[1])
				}
			}
			if tests == 0 {
				t.Errorf("this row names no test: %s", row)
			}
		}
	}
}
