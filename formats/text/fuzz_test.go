package text

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"\xef\xbb\xbfa\r\nb\r", "\xff\xfea\x00\r\x00", "\x00a\x00b", "caf\xe9", "e\u0301"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if text := Decode(data); !utf8.ValidString(text) || strings.Contains(text, "\r") || strings.HasPrefix(text, "\ufeff") {
			t.Errorf("got %q", text)
		}
	})
}
