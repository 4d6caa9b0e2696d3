package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func text(content string, fails error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return errors.Join(err, fails)
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "f")
	if err := Write(file, 0o666, text("old", nil)); err != nil {
		t.Fatal(err)
	}
	err := Write(file, 0o666, text("half", errors.New("the disk is full")))
	data, _ := Read(file)
	entries, _ := os.ReadDir(filepath.Dir(file))
	if err == nil || err.Error() != file+": error: cannot write it: the disk is full" || string(data) != "old" || len(entries) != 1 {
		t.Errorf("got %v, %q and %v", err, data, entries)
	}
}

func TestWritingGoesThroughALink(t *testing.T) {
	file, link := filepath.Join(t.TempDir(), "f"), filepath.Join(t.TempDir(), "link")
	if errors.Join(os.WriteFile(file, nil, 0o666), os.Symlink(file, link)) != nil {
		t.Skip("links cannot be made here")
	}
	err := Write(link, 0o666, text("new", nil))
	if data, _ := Read(file); err != nil || string(data) != "new" {
		t.Errorf("got %v and %q", err, data)
	}
}

func TestPlacesThatCannotBeWritten(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "kept"), nil, 0o444); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"": "is a folder", "no/f": "folder does not exist", "kept": "read-only"} {
		if err := Write(filepath.Join(folder, name), 0o666, text("", nil)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", name, err, want)
		}
	}
}
