package document

import (
	"fmt"
	"path"
	"strings"
)

// Where a project keeps its saved play-throughs, and their extension. Package rehearsal reads and writes them.
const (
	TestFolder = "tests/"
	TestEnding = ".replay"
)

// IsTest reports whether a path is that of a saved play-through.
func IsTest(file string) bool {
	return strings.HasPrefix(file, TestFolder) && path.Ext(file) == TestEnding
}

// redirectTests has a scene's tests follow it to another name. Each ends its first line with the scene's.
func (c *Change) redirectTests(old, name string) error {
	for _, file := range c.Paths() {
		if !IsTest(file) {
			continue
		}
		first, rest, _ := strings.Cut(c.Text(file), "\n")
		if seed, its := strings.CutSuffix(first, fmt.Sprintf(" scene %q", old)); its {
			if err := c.PutText(file, fmt.Sprintf("%s scene %q\n%s", seed, name, rest)); err != nil {
				return err
			}
		}
	}
	return nil
}
