package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// Project is a project that is open for editing. No other studio can edit it until Close.
type Project struct {
	Doc      *document.Document
	Warnings diag.List // about files that were left out when it was read

	path atomic.Pointer[string]

	saving sync.Mutex // guards the rest
	form   Form
	stored *document.Snapshot // what is at path
	lock   *lock
}

// New returns an empty project that has not been saved.
func New() *Project { return &Project{Doc: document.New(document.Empty("Untitled"))} }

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
	if err = p.write(s, where, form, document.NewSnapshot(nil)); err == nil {
		p.lock, held = held, p.lock
	}
	held.release()
	return err
}

func (p *Project) write(s *document.Snapshot, where string, form Form, stored *document.Snapshot) (err error) {
	if form == Folder {
		err = saveFolder(where, stored, s)
	} else {
		err = replaceFile(s, where)
	}
	if err == nil {
		p.form, p.stored = form, s
		p.path.Store(&where)
	}
	return err
}

// Close waits for any save, and then lets other studios edit the project. It saves nothing itself.
func (p *Project) Close() {
	p.saving.Lock()
	defer p.saving.Unlock()
	p.lock.release()
	p.lock = nil
}

// HasEnding reports whether a path names a project file.
func HasEnding(where string) bool { return strings.EqualFold(filepath.Ext(where), Ending) }
