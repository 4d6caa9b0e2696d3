package document

import (
	"strings"

	"troupe/runtime/diag"
)

// Mentions lists the lines that would still name a thing once it has been removed. They are those that a rename would
// reach, so the two always agree. Remove is called both with and without the rename before it.
func (s *Snapshot) Mentions(name string, rename, remove func(*Change) error) (found []string) {
	renamed, plain := s.change(), s.change()
	if rename(renamed) != nil || remove(renamed) != nil || remove(plain) != nil {
		return nil
	}
	for _, file := range plain.Paths() {
		if plain.files[file] == renamed.files[file] {
			continue
		}
		unchanged := map[string]bool{}
		for line := range strings.Lines(renamed.Text(file)) {
			unchanged[strings.TrimSpace(line)] = true
		}
		remaining := map[string]bool{}
		for line := range strings.Lines(plain.Text(file)) {
			remaining[strings.TrimSpace(line)] = true
		}
		for i, line := range strings.Split(s.Text(file), "\n") {
			if line = strings.TrimSpace(line); remaining[line] && !unchanged[line] && strings.Contains(line, name) {
				found = append(found, MentionAt(file, i+1, line))
			}
		}
	}
	return found
}

// MentionAt words a line of a file for a list of uses.
func MentionAt(file string, number int, line string) string {
	const longest = 44
	letters := []rune(strings.TrimSpace(line))
	if len(letters) > longest {
		letters = append(letters[:longest-1], '…')
	}
	return diag.Place{File: file, Line: number}.String() + "   " + string(letters)
}
