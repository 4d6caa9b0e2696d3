package text

import "strings"

// Cell keeps a spreadsheet from taking a user's words for a formula.
func Cell(words string) string {
	if bare := strings.TrimSpace(words); bare != "" && strings.ContainsRune("=+-@＝＋－＠", []rune(bare)[0]) {
		return "'" + words
	}
	return words
}
