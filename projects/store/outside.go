package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"troupe/projects/document"
	"troupe/runtime/diag"
)

// ErrChanged is in the error of a save that would have written over what another program has changed.
var ErrChanged = errors.New("changed by another program")

// marked is a diagnostic that errors.Is can tell from others.
type marked struct {
	diag.Diagnostic
	mark error
}

func (e marked) Unwrap() []error { return []error{e.Diagnostic, e.mark} }

// stamp tells cheaply whether a project has been written to.
type stamp struct {
	sum    [sha256.Size]byte // of its files' names, sizes and times
	newest time.Time
}

func stampOf(where string) (s stamp) {
	sum := sha256.New()
	add := func(name string, info fs.FileInfo, err error) {
		if err != nil {
			return
		}
		fmt.Fprintln(sum, name, info.Size(), info.ModTime().UnixNano(), info.Mode())
		if at := info.ModTime().UTC(); at.After(s.newest) {
			s.newest = at
		}
	}
	if root, err := os.OpenRoot(where); err != nil {
		info, err := os.Stat(where)
		add("", info, err)
	} else {
		defer func() { _ = root.Close() }()
		// What cannot be listed is reported when it is read.
		_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, _ error) error {
			switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
			case entry == nil:
			case hidden && entry.IsDir():
				return fs.SkipDir
			case !hidden && !entry.IsDir():
				info, err := root.Stat(name)
				add(name, info, err)
			}
			return nil
		})
		info, err := root.Stat(planFile)
		add(planFile, info, err)
	}
	sum.Sum(s.sum[:0])
	return s
}

func same(a, b *document.Snapshot, file string) bool {
	first, inA := a.Bytes(file)
	second, inB := b.Bytes(file)
	return inA == inB && bytes.Equal(first, second)
}

// Differences lists the files that two snapshots do not have alike, sorted.
func Differences(a, b *document.Snapshot) []string {
	files := slices.Concat(a.Paths(), b.Paths())
	slices.Sort(files)
	return slices.DeleteFunc(slices.Compact(files), func(file string) bool { return same(a, b, file) })
}

// Clashes lists the files that have been changed from a base in two different ways.
func Clashes(base, ours, theirs *document.Snapshot) []string {
	return slices.DeleteFunc(Differences(base, ours), func(file string) bool { return same(base, theirs, file) || same(ours, theirs, file) })
}

// Merge returns one snapshot with the changes that another made to their base. In a clash, the second's file is taken.
func Merge(base, under, over *document.Snapshot) *document.Snapshot {
	files := map[string][]byte{}
	for _, file := range slices.Concat(under.Paths(), over.Paths()) {
		from := over
		if same(base, over, file) {
			from = under
		}
		if data, there := from.Bytes(file); there {
			files[file] = data
		}
	}
	return document.NewSnapshot(files)
}

// sighting is what was on disk when it was last looked at.
type sighting struct {
	stamp  stamp
	theirs *Source
	err    error
}

// Outside returns the project as another program has left it, or nil if it is as it was read or saved. It reads the
// project only if sizes or times have changed, and until then returns the same pointer. It may run in the background.
func (p *Project) Outside() (*Source, error) {
	p.saving.Lock()
	defer p.saving.Unlock()
	if p.Path() == "" {
		return nil, nil
	}
	if now := stampOf(p.Path()); now != p.seen.stamp {
		theirs, err := Read(p.Path())
		if err == nil && theirs.stored.Equal(p.stored) {
			theirs = nil
		}
		p.seen = sighting{now, theirs, err}
	}
	return p.seen.theirs, p.seen.err
}

// Accept takes what Outside returned as the saved project, which the next save may then write over.
func (p *Project) Accept(theirs *Source) {
	p.saving.Lock()
	defer p.saving.Unlock()
	p.stored, p.Warnings, p.seen = theirs.stored, theirs.Warnings, sighting{}
}

// endangered returns an error if a save would undo what another program has done.
func endangered(where string, form Form, disk, was, now *document.Snapshot) error {
	files := Differences(was, disk)
	if form == Folder {
		// A file that they removed holds nothing of theirs.
		files = slices.DeleteFunc(Clashes(was, now, disk), func(file string) bool { _, there := disk.Bytes(file); return !there })
	}
	if len(files) == 0 || disk.Equal(now) {
		return nil
	}
	return marked{diag.Errorf(diag.Place{File: where}, "another program has changed %s since the project was read", document.Listed(files)).
		Suggest("save under another name, or open it again"), ErrChanged}
}
