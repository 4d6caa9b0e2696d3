// Package recovery keeps a studio's unsaved work apart from its project, and finds the work of studios that crashed.
//
// Each studio has a folder of its own, and holds a lock beside it for as long as it lives:
//
//	ID.lock
//	ID/state, ID/state.copy   which project it is, and the SHA-256 of each of its files
//	ID/SUM                    a file's content
//
// Each of those appears by a rename, and contents before the state that names them, so a crash leaves one whole state.
package recovery

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"troupe/projects/document"
	"troupe/projects/internal/mishap"
	"troupe/projects/safefile"
)

const (
	rest  = 200 * time.Millisecond // between writes, so that a drag does not cost one for each move
	retry = 2 * time.Second        // after a write has failed

	// spareBytes is the largest unchanged file that is copied in case the project itself goes. A larger one would hold up edits.
	spareBytes = 32 << 20
)

// Folder is where the user's journals are kept.
func Folder() (string, error) {
	settings, err := os.UserConfigDir()
	return filepath.Join(settings, "troupe", "recovery"), err
}

// Work is a project at one moment of editing.
type Work struct {
	Where      string // its whole path, or example:NAME, or "" if it has neither
	Name       string
	Saved, Now *document.Snapshot
	Draft      Draft
}

// Draft is a text that is being typed, and is not yet in the project. It is zero if there is none.
type Draft struct{ File, Text string }

func (w *Work) withDraft() *document.Snapshot {
	if w.Draft.File == "" {
		return w.Now
	}
	doc := document.New(w.Now)
	_ = doc.Edit("", func(c *document.Change) error { return c.PutText(w.Draft.File, w.Draft.Text) }) // or it stays as it was
	return doc.Snapshot()
}

// Journal is one studio's record. Any goroutine may use it.
type Journal struct {
	folder string
	latest atomic.Pointer[Work]
	wake   chan struct{}
	end    chan struct{}

	writing sync.Mutex // guards the rest
	closed  bool
	lock    *safefile.Lock // nil until there is something to keep
	written *Work
	has     map[string]bool   // the contents in the folder, by their sums
	spare   map[string][]byte // those that it lacks because the project has them
}

// open holds every journal that is not closed.
var open sync.Map

// Start begins a journal in a folder that studios share. Nothing is written until there is unsaved work.
// Failed is called, from the background, when the journal ceases to be kept; it is tried again until it is.
func Start(folder string, failed func(error)) *Journal {
	j := &Journal{folder: filepath.Join(folder, rand.Text()), wake: make(chan struct{}, 1), end: make(chan struct{})}
	open.Store(j, nil)
	go j.keep(failed)
	return j
}

// Record notes the project's new state, and returns at once.
func (j *Journal) Record(w Work) {
	j.latest.Store(&w)
	j.rouse()
}

func (j *Journal) rouse() {
	select {
	case j.wake <- struct{}{}:
	default:
	}
}

func (j *Journal) keep(failed func(error)) {
	for failing := false; ; {
		select {
		case <-j.end:
			return
		case <-j.wake:
		}
		err, pause := j.Flush(), rest
		if err != nil {
			if pause = retry; !failing {
				failed(err)
			}
			j.rouse()
		}
		failing = err != nil
		next := time.After(pause)
		for !failing && j.copySpare() && len(j.wake) == 0 {
		}
		select {
		case <-j.end:
			return
		case <-next:
		}
	}
}

// Flush returns once the last state that was recorded is on the disk.
func (j *Journal) Flush() error {
	j.writing.Lock()
	defer j.writing.Unlock()
	return j.flush()
}

func (j *Journal) flush() error {
	w := j.latest.Load()
	if j.closed || w == j.written {
		return nil
	}
	if err := j.write(w); err != nil {
		j.has = nil // the folder may have gone, so it is looked at afresh
		return err
	}
	j.written = w
	return nil
}

func (j *Journal) write(w *Work) error {
	now := w.withDraft()
	s := describe(w, now) // even if there is nothing to keep, so that the sums are ready for the first edit
	if j.spare = nil; now.Equal(w.Saved) {
		return j.forget()
	}
	if err := j.prepare(); err != nil {
		return safefile.Fault(j.folder, "make", err)
	}
	needed, spare := map[string]bool{}, map[string][]byte{}
	for _, f := range s.Files {
		data, there := now.Bytes(f.Path)
		switch needed[f.Sum] = true; {
		case !there || j.has[f.Sum]:
		case f.Sum != f.Saved || w.Where == "":
			if err := j.put(f.Sum, data); err != nil {
				return err
			}
			j.has[f.Sum] = true
		case len(data) <= spareBytes:
			spare[f.Sum] = data
		}
	}
	encoded, err := s.encode()
	if err != nil {
		return err
	}
	for _, name := range stateNames {
		if err := j.put(name, encoded); err != nil {
			return err
		}
	}
	for sum := range j.has {
		if !needed[sum] {
			delete(j.has, sum)
			_ = j.remove(sum) // it only takes up room
		}
	}
	j.spare = spare
	return nil
}

func (j *Journal) prepare() (err error) {
	if j.has != nil {
		return nil
	}
	if err := mishap.Do(func() error { return os.MkdirAll(filepath.Dir(j.folder), 0o700) }); err != nil {
		return err
	}
	// The lock comes first, or another studio might take the folder for one that was left behind.
	if _, err := os.Lstat(j.folder + lockEnding); err != nil || j.lock == nil {
		j.lock.Release()
		if j.lock, err = safefile.Hold(j.folder + lockEnding); err != nil {
			return err
		}
	}
	if err := mishap.Do(func() error { return os.MkdirAll(j.folder, 0o700) }); err != nil {
		return err
	}
	safefile.SyncFolder(filepath.Dir(j.folder))
	entries, err := os.ReadDir(j.folder)
	j.has = map[string]bool{}
	for _, entry := range entries {
		if !slices.Contains(stateNames, entry.Name()) {
			j.has[entry.Name()] = true
		}
	}
	return err
}

func (j *Journal) put(name string, data []byte) error {
	return safefile.WriteBytes(filepath.Join(j.folder, name), 0o600, data)
}

func (j *Journal) remove(name string) error {
	file := filepath.Join(j.folder, name)
	if err := mishap.Do(func() error { return os.Remove(file) }); !errors.Is(err, fs.ErrNotExist) {
		return safefile.Fault(file, "remove", err)
	}
	return nil
}

// forget leaves nothing to offer. The contents stay, as the next edit will want most of them.
func (j *Journal) forget() error {
	if j.lock == nil {
		return nil
	}
	for _, name := range slices.Backward(stateNames) { // the copy may be the older
		if err := j.remove(name); err != nil {
			return err
		}
	}
	return nil
}

// copySpare copies one unchanged file, and reports whether to go on.
func (j *Journal) copySpare() bool {
	j.writing.Lock()
	defer j.writing.Unlock()
	for sum, data := range j.spare {
		if j.closed || j.has == nil || !j.has[sum] && j.put(sum, data) != nil {
			return false
		}
		j.has[sum] = true
		delete(j.spare, sum)
		return true
	}
	return false
}

// Close ends the journal. Unsaved work stays, to be offered to the next studio, unless it is to be dropped.
func (j *Journal) Close(drop bool) (err error) {
	j.writing.Lock()
	defer j.writing.Unlock()
	if j.closed {
		return nil
	}
	if w := j.latest.Load(); !drop && w != nil && !w.withDraft().Equal(w.Saved) {
		err = j.flush()
	} else if err = j.forget(); j.lock != nil {
		_ = safefile.RemoveAll(j.folder) // or the next studio will
	}
	j.closed = true
	j.lock.Release()
	open.Delete(j)
	close(j.end)
	return err
}

// SaveFirst is deferred at the top of a goroutine. If that panics, every journal is written before the panic goes on.
func SaveFirst() {
	if cause := recover(); cause != nil {
		for j := range open.Range {
			_ = j.(*Journal).Flush() // the panic is the greater news
		}
		panic(cause)
	}
}
