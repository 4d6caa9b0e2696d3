package text

import "testing"

func TestDecode(t *testing.T) {
	for _, c := range []struct{ name, data, want string }{
		{"empty", "", ""},
		{"one byte", "a", "a"},
		{"UTF-8", "é\n", "é\n"},
		{"mark", "\xef\xbb\xbfé\r\n", "é\n"},
		{"old Mac line ends", "a\rb\r", "a\nb\n"},
		{"UTF-16 LE", "\xff\xfea\x00\xe9\x00\r\x00\n\x00", "aé\n"},
		{"UTF-16 BE", "\xfe\xff\x00a\x00\xe9", "aé"},
		{"UTF-16 LE with no mark", "a\x00b\x00\xe9\x00", "abé"},
		{"UTF-16 BE with no mark", "\x00a\x00b\x00\xe9", "abé"},
		{"UTF-16 cut off", "\xff\xfea\x00b", "a\ufffd"},
		{"accents apart", "Zoe\u0308", "Zoë"},
		{"Windows-1252", "\x93Zo\xeb\x94", "“Zoë”"},
	} {
		if got := Decode([]byte(c.data)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestRewriteKeepsLineEnds(t *testing.T) {
	for old, want := range map[string]string{"": "a\nb", "x\n": "a\nb", "x\r\n": "a\r\nb", "\xff\xfe\r\x00\n\x00": "a\r\nb"} {
		if got := string(Rewrite([]byte(old), "a\nb")); got != want {
			t.Errorf("after %q: got %q, want %q", old, got, want)
		}
	}
}
