package diag

import (
	"fmt"
	"strings"
	"unicode"
)

// Counted is a count with its noun, such as "3 runs".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Printable keeps words that came from a script or another machine from moving a terminal's cursor, or a table's columns.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
