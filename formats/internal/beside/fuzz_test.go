package beside

import (
	"path"
	"testing"
)

func FuzzTGA(f *testing.F) {
	f.Add([]byte("\x00\x00\x0a\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\x02\x00\x18\x20\x83\x01\x02\x03"))
	f.Add([]byte("\x00\x01\x01\x00\x00\x01\x00\x10\x00\x00\x00\x00\x01\x00\x01\x00\x08\x00\xff\x7f\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if picture, err := decodeTGA(data, new(Budget)); err == nil && picture.Bounds().Empty() {
			t.Error("the picture is empty")
		}
	})
}

func FuzzPath(f *testing.F) {
	for _, seed := range []string{`C:\a\b.png`, "file:///a%20b", "../a", "http://a/b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, named string) {
		if file, err := Path("", Unescape(named)); err == nil && (path.IsAbs(file) && file != "/" || file != path.Clean(file)) {
			t.Errorf("got %q", file)
		}
	})
}
