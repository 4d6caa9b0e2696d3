package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"troupe/formats/limit"
	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// maxProjectBytes bounds all of a project's files together, as they are held in memory.
const maxProjectBytes = limit.Project

var errNoProjectFile = errors.New("no project file")

func (s *Source) readFolder() (map[string][]byte, error) {
	root, err := os.OpenRoot(s.Where) // which follows no link out of the folder
	if err != nil {
		return nil, safefile.Fault(s.Where, "read", err)
	}
	defer func() { _ = root.Close() }()
	entries, err := fs.ReadDir(root.FS(), ".")
	if err != nil {
		return nil, safefile.Fault(s.Where, "read", err)
	}
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isProjectFile(e.Name()) }) {
		return nil, marked{diag.Errorf(diag.Place{File: s.Where}, "the folder has no %s, so it is not a project", document.ProjectPath).
			Suggest("give the folder that holds that file"), errNoProjectFile}
	}
	if sizeOf(root.FS()) > maxProjectBytes {
		return nil, s.tooLarge()
	}
	// A studio may be saving it, so it is read again if it changes meanwhile. One that never rests is taken as it comes.
	const mostTries = 20
	for try, before := 1, stampOf(s.Where); ; try++ {
		s.Warnings = nil
		files, err := s.readTree(root.FS())
		if err == nil {
			err = safefile.Fault(s.Where, "read", seeThrough(root.FS(), files))
		}
		after := stampOf(s.Where)
		if after == before || try == mostTries {
			return files, err
		}
		before = after
	}
}

// sizeOf adds up the files that readTree would read, without reading them. That reports any fault.
func sizeOf(folder fs.FS) (total int64) {
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		} else if name == "." || entry.IsDir() && portable(name) {
			return nil
		} else if entry.IsDir() {
			return fs.SkipDir
		}
		if info, err := fs.Stat(folder, name); err == nil && portable(name) {
			total += min(info.Size(), limit.File)
		}
		return nil
	})
	return total
}

func (s *Source) tooLarge() error {
	return diag.Errorf(diag.Place{File: s.Where}, "the folder holds over 2 GB").Suggest("move out what the project does not need")
}

func (s *Source) readTree(folder fs.FS) (map[string][]byte, error) {
	files, total := map[string][]byte{}, int64(0)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		at := s.Place(diag.Place{File: name})
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			return safefile.Fault(at.File, "read", err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		case !portable(name):
			s.Warnings.Add(diag.Warningf(at, "it is left out, as its name would not do on every system").Suggest("rename it"))
			return nil
		case !entry.Type().IsRegular() && !leadsToFile(folder, name):
			s.Warnings.Add(diag.Warningf(at, "it is left out: it is not a file, nor a link to one within the project").Suggest("put a copy in its place"))
			return nil
		}
		if files[name], err = safefile.ReadFS(folder, name); err != nil {
			return safefile.Fault(at.File, "read", err)
		}
		if total += int64(len(files[name])); total > maxProjectBytes {
			return s.tooLarge()
		}
		return nil
	})
	return files, err
}

func leadsToFile(folder fs.FS, name string) bool {
	info, err := fs.Stat(folder, name)
	return err == nil && info.Mode().IsRegular()
}

var nothing = document.NewSnapshot(nil)

// Unpack writes a project into a folder that is new, or holds nothing but hidden files.
func Unpack(s *document.Snapshot, folder string) error {
	if err := claimFolder(folder); err != nil {
		return err
	}
	return saveFolder(folder, nothing, nothing, s)
}

func claimFolder(folder string) error {
	entries, err := os.ReadDir(folder)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return safefile.Fault(folder, "make", os.MkdirAll(folder, 0o777))
	case err != nil:
		return safefile.Fault(folder, "write into", err)
	case slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }):
		return diag.Errorf(diag.Place{File: folder}, "the folder is not empty").Suggest("choose a new or empty one")
	}
	return nil
}

func portable(name string) bool { return document.CheckPath(name) == nil }
