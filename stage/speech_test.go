package stage

import (
	"strings"
	"testing"
)

func TestSpeechIsWrapped(t *testing.T) {
	full := strings.Repeat("é", 30)
	for line, want := range map[string]string{
		"The best pears in town, and cheap at the price!": "The best pears in town, and\ncheap at the price!",
		full + "x y":             full + "\nx y",
		strings.Repeat(full, 13): strings.Repeat(full+"\n", 11) + full + "…",
		" ":                      "",
	} {
		if got := wrap(line); got != want {
			t.Errorf("%q gave %q", line, got)
		}
	}
}
