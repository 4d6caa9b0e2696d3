package recovery

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/projects/store"
	"troupe/runtime/diag"
)

// Left is unsaved work whose studio has gone.
type Left struct {
	Where, Name string // as in Work
	Time        time.Time
	Changed     []string // the files that differ from the last save

	folder string
	state  state
}

// Find lists the work that has been left in a folder of journals, newest first, and clears away those that hold none.
// Unreadable says which journals could not be read; they are not touched.
func Find(folder string) (found []*Left, unreadable diag.List) {
	entries, _ := os.ReadDir(folder) // there is none before the first edit
	for _, entry := range entries {
		own := filepath.Join(folder, entry.Name())
		if !entry.IsDir() {
			continue
		}
		lock, err := safefile.Hold(own + lockEnding)
		if errors.Is(err, safefile.ErrHeld) {
			continue
		}
		switch left, err := readLeft(own); {
		case errors.Is(err, fs.ErrNotExist):
			if lock != nil {
				_ = safefile.RemoveAll(own) // it only takes up room
			}
		case err != nil:
			unreadable.Add(diag.Errorf(diag.Place{File: own}, "the journal cannot be read: %v", err).
				Suggest("the other files in that folder are the project's, without their names"))
		default:
			found = append(found, left)
		}
		lock.Release()
	}
	slices.SortFunc(found, func(a, b *Left) int { return b.Time.Compare(a.Time) })
	return found, unreadable
}

func readLeft(folder string) (*Left, error) {
	fault := fs.ErrNotExist
	for _, name := range stateNames {
		var s state
		data, err := safefile.ReadFS(safefile.Disk(), filepath.Join(folder, name))
		if err == nil {
			s, err = decode(data)
		}
		if err == nil {
			left := &Left{Where: s.Where, Name: s.Name, Time: s.Time, folder: folder, state: s}
			for _, f := range s.Files {
				if f.Sum != f.Saved {
					left.Changed = append(left.Changed, f.Path)
				}
			}
			return left, nil
		} else if !errors.Is(err, fs.ErrNotExist) {
			fault = err
		}
	}
	return nil, fault
}

// Discard removes the work for good.
func (l *Left) Discard() error {
	for _, name := range slices.Backward(stateNames) {
		if err := os.Remove(filepath.Join(l.folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return safefile.Fault(l.folder, "remove", err)
		}
	}
	return safefile.Fault(l.folder, "remove", safefile.RemoveAll(l.folder))
}

// Recovered is work that is open again.
type Recovered struct {
	*store.Project
	Apart   error    // why it is a copy with no file, though its project had one; nil if it is not
	Missing []string // files that neither the journal nor the project has as they were; the project's own stand in
}

// Open opens the project with the work as one step of its history. If the project is gone, is open elsewhere or has
// changed since, the work opens as a copy. The journal stays until Discard.
func (l *Left) Open() (*Recovered, error) {
	if _, err := readLeft(l.folder); err != nil {
		return nil, diag.Errorf(diag.Place{File: l.folder}, "the work is no longer there").Suggest("look for it in another open studio")
	}
	r, saved := &Recovered{}, document.NewSnapshot(nil)
	if l.Where != "" {
		if r.Project, r.Apart = store.Open(l.Where); r.Apart == nil {
			saved = r.Doc.Snapshot()
		} else if source, err := store.Read(l.Where); err == nil {
			saved = source.Snapshot
		}
	}
	work, err := document.Upgrade(l.gather(saved, &r.Missing))
	if r.Project != nil {
		// A crash may come between a save and the journal's hearing of it.
		if err == nil && (saved.Equal(work) || l.state.describes(saved, func(f file) string { return f.Saved })) {
			return r, r.Doc.Edit("Recover unsaved work", func(c *document.Change) error { c.Snapshot = work; return nil })
		}
		r.Close()
		r.Apart = diag.Errorf(diag.Place{File: l.Where}, "the project has changed since this work began")
	}
	if err != nil {
		return nil, err
	}
	if r.Project = store.Unsaved(work); strings.HasPrefix(l.Where, store.ExamplePrefix) {
		r.Apart = nil
	}
	return r, nil
}

func (l *Left) gather(saved *document.Snapshot, missing *[]string) *document.Snapshot {
	files, contents := map[string][]byte{}, map[string][]byte{}
	for _, f := range l.state.Files {
		if f.Sum == "" {
			continue
		}
		own, there := saved.Bytes(f.Path)
		if there {
			files[f.Path] = own
		}
		if sumIn(saved, f.Path) == f.Sum {
			continue
		}
		data, sound := contents[f.Sum]
		if !sound {
			var err error
			data, err = safefile.Read(filepath.Join(l.folder, f.Sum))
			sound = err == nil && sumOf(data) == f.Sum
		}
		if sound {
			files[f.Path], contents[f.Sum] = data, data
		} else {
			*missing = append(*missing, f.Path)
		}
	}
	return document.NewSnapshot(files)
}
