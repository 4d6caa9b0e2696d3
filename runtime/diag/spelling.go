package diag

import "strings"

// Nearest returns the known name that word most likely misspells, or "" if none is close.
// Among equally close names the first in the alphabet wins, so the order of known does not matter.
func Nearest(word string, known []string) string {
	typed := []rune(strings.ToLower(word))
	best, least := "", (len(typed)+1)/3+1
	for _, name := range known {
		if name == word {
			continue
		}
		d := edits(typed, []rune(strings.ToLower(name)), least)
		if d < least || (d == least && best != "" && name < best) {
			best, least = name, d
		}
	}
	return best
}

// DidYouMean words Nearest as a suggestion, and returns otherwise if no name is close.
func DidYouMean(word string, known []string, otherwise string) string {
	if name := Nearest(word, known); name != "" {
		return "did you mean " + name + "?"
	}
	return otherwise
}

// edits counts the insertions, deletions, changes and swaps of neighbours between a and b.
// Where the lengths alone put it past limit, it returns limit+1 without the work.
func edits(a, b []rune, limit int) int {
	if len(a)-len(b) > limit || len(b)-len(a) > limit {
		return limit + 1
	}
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			change := old[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
