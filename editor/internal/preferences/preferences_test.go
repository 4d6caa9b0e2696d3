package preferences

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func studio(t *testing.T, path string) (fyne.Preferences, *File) {
	prefs := test.NewTempApp(t).Preferences()
	f, err := Keep(prefs, path, func(err error) { t.Error(err) })
	must(t, err)
	return prefs, f
}

func TestTwoStudiosKeepEachOthersChanges(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "preferences.json")
	one, _ := studio(t, path)
	one.SetInt("volume", 1)
	other, file := studio(t, path)
	one.SetInt("volume", 2)
	one.SetStringList("recent", []string{"a", "б"})
	other.SetBool("light", true)
	file.Read()
	next, _ := studio(t, path)
	for _, p := range []fyne.Preferences{other, next} {
		if got := fmt.Sprint(p.Int("volume"), p.StringList("recent"), p.Bool("light")); got != "2 [a б] true" {
			t.Errorf("got %s", got)
		}
	}
}

func TestTheAppHasNothingToWaitForAsItStops(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	a, _ := NewApp(fyne.AppMetadata{ID: "troupe.test"})
	if life, ok := a.Lifecycle().(interface{ OnStopped() func() }); !ok || life.OnStopped() != nil {
		t.Error("Fyne has a call to make as it stops, or no longer says")
	}
}

func TestTheFileIsNeverRewrittenInPlace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "preferences.json")
	prefs, _ := studio(t, path)
	prefs.SetInt("width", 1)
	must(t, os.Link(path, path+".seen"))
	prefs.SetInt("width", 2)
	if seen, _ := os.ReadFile(path + ".seen"); string(seen) != `{"width":1}` {
		t.Errorf("a reader of the old file finds %q", seen)
	}
}

func TestAnEmptyFileIsNoneAndADamagedOneIsPutAside(t *testing.T) {
	for _, text := range []string{"", `{"light": tr`, "null"} {
		path := filepath.Join(t.TempDir(), "preferences.json")
		must(t, os.WriteFile(path, []byte(text), 0o600))
		prefs, _ := studio(t, path)
		prefs.SetBool("snap", true)
		next, _ := studio(t, path)
		if aside, _ := os.ReadFile(path + ".damaged"); !next.Bool("snap") || string(aside) != text {
			t.Errorf("after %q, snap is %v and %q is put aside", text, next.Bool("snap"), aside)
		}
	}
}

func TestAChangeThatCannotBeWrittenIsReportedAndWrittenWithTheNext(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "folder")
	must(t, os.WriteFile(obstacle, nil, 0o600))
	path, prefs, failures := filepath.Join(obstacle, "preferences.json"), test.NewTempApp(t).Preferences(), 0
	_, err := Keep(prefs, path, func(error) { failures++ })
	must(t, err)
	prefs.SetBool("snap", true)
	must(t, os.Remove(obstacle))
	prefs.SetBool("light", true)
	if next, _ := studio(t, path); failures != 1 || !next.Bool("snap") || !next.Bool("light") {
		t.Errorf("%d failures, and snap is %v", failures, next.Bool("snap"))
	}
}

func TestFyneNeitherReadsNorWritesTheFile(t *testing.T) {
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "USERPROFILE"} {
		t.Setenv(variable, t.TempDir())
	}
	about := fyne.AppMetadata{ID: "troupe.test", Name: "Test"}
	_, path := NewApp(about)
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, nil, 0o600))
	var logged bytes.Buffer
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	a, _ := NewApp(about)
	a.Preferences().SetBool("light", true)
	if data, err := os.ReadFile(path); err != nil || len(data) > 0 || strings.Contains(logged.String(), "Preferences") || !strings.Contains(path, about.ID) {
		t.Errorf("%s holds %q (%v), and the log %q", path, data, err, &logged)
	}
}
