package store

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// Project is a project that is open for editing. No other studio can edit it until Close.
type Project struct {
	Doc      *document.Document
	Warnings diag.List // about files that were left out when it was read

	path atomic.Pointer[string]

	saving   sync.Mutex // guards the rest
	form     Form
	stored   *document.Snapshot // what is at path
	lock     *safefile.Lock
	seen     sighting
	noBackup error
}

// New returns an empty project that has not been saved.
func New() *Project { return &Project{Doc: document.New(document.Empty(Untitled))} }

// Untitled is the title of a new project.
const Untitled = "Untitled"

// Unsaved returns a project that has no file, and all of which is work that has not been saved.
func Unsaved(s *document.Snapshot) *Project {
	p := &Project{Doc: document.New(s)}
	p.Doc.MarkSaved(document.NewSnapshot(nil))
	return p
}

// Open reads a project for editing. An example or a lone script opens as a project that has not been saved.
func Open(where string) (*Project, error) {
	p := &Project{}
	if info, err := os.Stat(where); err == nil && (info.IsDir() || !document.ScriptFile.Matches(where)) {
		if !info.IsDir() && isProjectFile(filepath.Base(where)) {
			where = filepath.Dir(where)
		}
		// The lock comes first, so that what is read is not about to be replaced.
		if p.lock, err = lockProject(where); err != nil {
			return nil, err
		}
		p.path.Store(&where)
	}
	src, err := Read(where)
	if err != nil {
		p.Close()
		return nil, err
	}
	if src.Form == Folder && p.lock != nil {
		_ = inFolder(where, folderSave.settle) // for other programs' sake; a save will report why it cannot be done
	}
	p.Doc, p.Warnings, p.form, p.stored = document.New(src.Snapshot), src.Warnings, src.Form, src.stored
	return p, nil
}

// Path is the file or folder that Save writes, or "" if there is none yet.
func (p *Project) Path() string {
	if where := p.path.Load(); where != nil {
		return *where
	}
	return ""
}

// Save writes a snapshot where the project came from. It does not touch Doc, and so may run in the background;
// call Doc.MarkSaved afterwards.
func (p *Project) Save(s *document.Snapshot) error {
	if p.Path() == "" {
		return errors.New("the project has no file yet; save it under a name")
	}
	return p.SaveAs(s, p.Path())
}

// SaveAs is Save to another place, where the project then stays. A name that ends in .troupe is a file, and replaces
// any that is there, so ask first. Any other name is a folder, which must be new or empty.
func (p *Project) SaveAs(s *document.Snapshot, where string) error {
	p.saving.Lock()
	defer p.saving.Unlock()
	if own := p.Path(); own != "" && (where == own || safefile.Same(where, own)) {
		return p.write(s, own, p.form, p.stored)
	}
	form := File
	if !HasEnding(where) {
		form = Folder
		if err := claimFolder(where); err != nil {
			return err
		}
	}
	held, err := lockProject(where)
	if err != nil {
		return err
	}
	if err = p.write(s, where, form, nil); err == nil {
		p.lock, held = held, p.lock
	}
	held.Release()
	return err
}

// write saves to a place that held was when it was read. For a new place, was is nil.
func (p *Project) write(s *document.Snapshot, where string, form Form, was *document.Snapshot) error {
	disk, unread := lookBeforeSaving(where, form, was == nil)
	if _, newer := errors.AsType[newerError](unread); newer || unread != nil && form == Folder {
		return unread
	}
	var noBackup error
	if info, err := os.Stat(where); unread != nil && err == nil && info.Mode().IsRegular() && info.Size() > 0 {
		if err := setAside(where); err != nil {
			return err
		}
	} else if len(disk.Paths()) > 0 {
		if was != nil {
			if err := endangered(where, form, disk, was, s); err != nil {
				return err
			}
		}
		noBackup = backUp(where, disk, stampOf(where).newest)
	}
	var err error
	if form == Folder {
		err = saveFolder(where, disk, cmp.Or(was, nothing), s)
	} else {
		err = replaceFile(s, where)
	}
	if err != nil {
		return err
	}
	// The new state is kept too, so that damage to the project costs nothing that was saved.
	p.form, p.stored, p.seen, p.noBackup = form, s, sighting{}, cmp.Or(noBackup, backUp(where, s, time.Now()))
	p.path.Store(&where)
	return nil
}

// lookBeforeSaving returns what a save is about to replace. With an error, that is nothing.
func lookBeforeSaving(where string, form Form, fresh bool) (*document.Snapshot, error) {
	if form == Folder && fresh {
		return nothing, nil
	}
	if form == Folder {
		_ = os.Mkdir(where, 0o777) // in case it has gone; reading will say if it cannot be had
	}
	there, err := Read(where)
	if err == nil {
		return there.stored, nil
	} else if form != Folder || !errors.Is(err, errNoProjectFile) {
		return nothing, err
	}
	// The save will put troupe.yaml back.
	var files map[string][]byte
	err = inFolder(where, func(f folderSave) (err error) {
		if err = f.settle(); err == nil {
			files, err = (&Source{Where: where}).readTree(f.FS())
		}
		return err
	})
	return document.NewSnapshot(files), err
}

// BackupFault says why the last save, which worked, could not keep its backups. It is nil if it did.
func (p *Project) BackupFault() error {
	p.saving.Lock()
	defer p.saving.Unlock()
	return p.noBackup
}

// Close waits for any save, and then lets other studios edit the project. It saves nothing itself.
func (p *Project) Close() {
	p.saving.Lock()
	defer p.saving.Unlock()
	p.lock.Release()
	p.lock = nil
}

// HasEnding reports whether a path names a project file.
func HasEnding(where string) bool { return strings.EqualFold(filepath.Ext(where), Ending) }
