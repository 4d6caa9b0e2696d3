package export

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"troupe/projects/document"
)

// program writes a stand-in for an executable of a system.
func program(t *testing.T, file, system, body string) []byte {
	t.Helper()
	data := []byte(signatures[system] + body)
	if err := os.WriteFile(file, data, 0o777); err != nil {
		t.Fatal(err)
	}
	return data
}

func write(s *document.Snapshot, out, system, studio string) error {
	p, err := findPlayer(system, studio)
	if err == nil {
		_, err = p.Write(context.Background(), Play{Snapshot: s}, out)
	}
	return err
}

func with(file, text string) *document.Snapshot {
	d := document.New(document.Empty("Play"))
	_ = d.Edit("edit", func(c *document.Change) error { return c.PutText(file, text) })
	return d.Snapshot()
}

func TestThePlayerBesideTheStudioIsPreferred(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it exports for another system from Linux")
	}
	folder := t.TempDir()
	studio, out := filepath.Join(folder, "studio"), filepath.Join(folder, "out")
	ours := string(mark) + "code"
	wantStart := func(system string, want []byte) {
		t.Helper()
		if err := write(with("notes.txt", "private"), out, system, studio); err != nil {
			t.Fatal(err)
		}
		if data, _ := os.ReadFile(out); !bytes.Equal(withoutPayload(data), want) {
			t.Errorf("the export begins %q, want %q", withoutPayload(data), want)
		}
		if s, err := Read(out); err != nil || !s.Equal(document.Empty("Play")) {
			t.Errorf("the project did not read back: %v", err)
		}
	}
	self := program(t, studio, "linux", ours+"studio")
	wantStart("linux", self)
	program(t, filepath.Join(folder, "player"), "linux", "some other program")
	wantStart("linux", self)
	small := program(t, filepath.Join(folder, "player"), "linux", ours)
	wantStart("linux", small)
	if err := os.Rename(out, filepath.Join(folder, "player")); err != nil {
		t.Fatal(err)
	}
	wantStart("linux", small) // and not with two projects

	if err := write(document.Empty(""), out, "windows", studio); err == nil || !strings.Contains(err.Error(), "player.exe") {
		t.Errorf("with no player.exe: %v", err)
	}
	wantStart("windows", program(t, filepath.Join(folder, "player.exe"), "windows", ours))

	for _, system := range []string{"linux", "windows"} {
		shipped := filepath.Join(folder, "players", system)
		if err := os.MkdirAll(shipped, 0o777); err != nil {
			t.Fatal(err)
		}
		wantStart(system, program(t, filepath.Join(shipped, "player"+Ending(system)), system, ours+"shipped"))
	}
}

func TestTheStudioIsNeverReplaced(t *testing.T) {
	studio := filepath.Join(t.TempDir(), "studio")
	self := program(t, studio, runtime.GOOS, "studio")
	err := write(document.Empty(""), studio, runtime.GOOS, studio)
	if data, _ := os.ReadFile(studio); err == nil || !bytes.Equal(data, self) {
		t.Error("the studio was replaced")
	}
}

func TestForMacOSThePlayerIsLeftAsItWasSigned(t *testing.T) {
	folder := t.TempDir()
	studio, out := filepath.Join(folder, "studio"), filepath.Join(t.TempDir(), "My play")
	program(t, studio, "linux", "studio")
	signed := program(t, filepath.Join(folder, "player"), "darwin", string(mark)+"signature")
	link := filepath.Join(t.TempDir(), "link") // as a package puts on the PATH
	if err := os.Symlink(studio, link); err != nil {
		t.Skip(err)
	}
	for _, title := range []string{"First", "Again"} {
		if err := write(document.Empty(title), out, "darwin", link); err != nil {
			t.Fatal(err)
		}
		exported := filepath.Join(out, "My play")
		if data, _ := os.ReadFile(exported); !bytes.Equal(data, signed) {
			t.Errorf("the player is now %q", data)
		}
		if play, err := Read(exported); err != nil || play == nil || !play.Equal(document.Empty(title)) {
			t.Errorf("the project did not read back: %v", err)
		}
	}
}

func TestEveryChangedByteOfAPayloadIsNoticed(t *testing.T) {
	var whole bytes.Buffer
	if err := writePayload(&whole, Play{document.Empty("Play"), "source"}); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "play")
	for at := range whole.Len() {
		data := bytes.Clone(whole.Bytes())
		data[at] ^= 0x40
		program(t, file, "linux", string(data))
		if s, err := Read(file); s != nil || (err == nil) != (at >= len(data)-len(mark)) {
			t.Fatalf("byte %d: got %v", at, err)
		}
	}
}
