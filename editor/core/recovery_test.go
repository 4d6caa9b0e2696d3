package core_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"troupe/editor/internal/coretest"
	"troupe/projects/store"
)

const guardScript, mainScene = "scripts/guard.act", "scenes/main.yaml"

func savedYard(t *testing.T, name string) (*coretest.Core, string) {
	c, where := coretest.Yard(t), filepath.Join(t.TempDir(), name)
	c.Save(where, func() {})
	if failures := c.Finish(); failures != nil {
		t.Fatal(failures)
	}
	return c, where
}

func replaceOnDisk(c *coretest.Core, file, old, now string) {
	data, err := os.ReadFile(file)
	c.Must(err)
	c.Must(os.WriteFile(file, []byte(strings.ReplaceAll(string(data), old, now)), 0o666))
}

func look(c *coretest.Core) {
	c.LookOutside()
	c.Until(func() bool { return !c.Looking() })
}

func TestAFolderChangedByAnotherProgram(t *testing.T) {
	for _, test := range []struct {
		clash              bool
		answer, wait, size string
	}{
		{false, "", "wait 22", "[10, 10]"},
		{false, "Keep both", "wait 22", "[12, 12]"},
		{false, "Reload", "wait 22", "[10, 10]"},
		{true, "Keep mine", "wait 333", "[12, 12]"},
		{true, "Take theirs", "wait 22", "[12, 12]"},
	} {
		c, folder := savedYard(t, "yard")
		if test.answer != "" {
			c.Replace(mainScene, "[10, 10]", "[12, 12]")
		}
		if test.clash {
			c.Replace(guardScript, "wait 1", "wait 333")
		}
		before := c.Snapshot()
		replaceOnDisk(c, filepath.Join(folder, guardScript), "wait 1", "wait 22")
		c.Must(os.WriteFile(filepath.Join(folder, "notes.txt"), []byte("theirs"), 0o666))
		if look(c); test.answer != "" {
			c.Answer("Later")
			if look(c); c.Question != "" || c.Snapshot() != before {
				t.Fatalf("%+v: after Later, it asks %q or has changed", test, c.Question)
			}
			if test.clash {
				c.Save("", func() {}) // which must ask again
				c.Finish()
			} else {
				c.Must(os.WriteFile(filepath.Join(folder, "more.txt"), nil, 0o666))
				look(c)
			}
			c.Answer(test.answer)
		} else if c.Dirty() {
			t.Error("a reloaded project counts as unsaved")
		}
		c.Save("", func() {})
		c.Finish()
		look(c)
		saved, err := store.Read(folder)
		c.Must(err)
		if c.Failures != nil || c.Question != "" || !saved.Equal(c.Snapshot()) || saved.Text("notes.txt") != "theirs" ||
			!strings.Contains(saved.Text(guardScript), test.wait) || !strings.Contains(saved.Text(mainScene), test.size) {
			t.Errorf("%+v: got %v, %q, %q and %q", test, c.Failures, c.Question, saved.Text(guardScript), saved.Text(mainScene))
		}
		if c.Run("undo"); !c.Snapshot().Equal(before) {
			t.Errorf("%+v: undo does not bring back what there was", test)
		}
	}
}

func TestAProjectThatGoesFromTheDiskCountsAsUnsaved(t *testing.T) {
	for _, name := range []string{"yard", "yard.troupe"} {
		c, where := savedYard(t, name)
		c.Must(os.Rename(where, where+".away"))
		look(c)
		gone := c.Dirty()
		c.Must(os.Rename(where+".away", where))
		if look(c); !gone || c.Dirty() || c.Question != "" {
			t.Errorf("%s: unsaved while away: %v; when back: %v", name, gone, c.Dirty())
		}
		c.Must(os.RemoveAll(where))
		look(c)
		c.Save("", func() {})
		c.Finish()
		if saved, err := store.Read(where); err != nil || c.Dirty() || !saved.Equal(c.Snapshot()) {
			t.Errorf("%s: saving it again gave %v, and reading %v", name, c.Failures, err)
		}
	}
}

func TestUnsavedWorkOutlivesItsStudioUnlessAbandoned(t *testing.T) {
	journals := t.TempDir()
	first, where := savedYard(t, "yard.troupe")
	first.KeepJournal(journals)
	first.Replace(mainScene, "[10, 10]", "[12, 12]")
	first.Draft(guardScript, "task hal", true)
	first.Close()

	// The second recovers the work and goes too, so the third must find it once.
	for _, abandon := range []bool{false, true} {
		c := coretest.Yard(t)
		c.KeepJournal(journals)
		c.Open(where)
		c.Finish()
		left, _ := c.LeftWork()
		if len(left) != 1 {
			t.Fatalf("found %d", len(left))
		}
		c.OfferWork(left[0], func(then func()) { then() })
		c.Answer("Recover")
		if c.Finish() != nil || c.Question != "" || c.Path() != where || !c.Dirty() || c.Snapshot().Text(guardScript) != "task hal" ||
			!strings.Contains(c.Snapshot().Text(mainScene), "[12, 12]") {
			t.Fatalf("got %v, %q and %q", c.Failures, c.Question, c.Title())
		}
		if abandon {
			c.Abandon()
		}
		c.Close()
	}
	if entries, _ := os.ReadDir(journals); len(entries) > 0 {
		t.Errorf("%v are left", entries)
	}
}

func TestADamagedProjectOffersWhatIsSoundAndItsBackup(t *testing.T) {
	for answer, title := range map[string]string{"Open what is sound": "yard mended *", "Open the backup": "yard backup *"} {
		first, file := savedYard(t, "yard.troupe")
		first.Close()
		replaceOnDisk(first, file, "stand_easy", "stand_eazy")
		c := coretest.Yard(t)
		c.NewProject()
		c.Open(file)
		if c.Finish(); !strings.Contains(c.Question, "3 of 4") || !strings.Contains(c.Question, "stand in for "+guardScript) {
			t.Errorf("it asks %q", c.Question)
		}
		c.Answer(answer)
		if c.Finish() != nil || c.Path() != "" || c.Title() != title || !c.Snapshot().Equal(first.Snapshot()) {
			t.Errorf("%s: got %v and %q", answer, c.Failures, c.Title())
		}
	}
}
