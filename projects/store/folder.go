package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"troupe/projects/document"
	"troupe/projects/safefile"
	"troupe/runtime/diag"
)

// maxProjectBytes bounds all of a project's files together, as they are held in memory.
const maxProjectBytes = 2 << 30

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
		return nil, diag.Errorf(diag.Place{File: s.Where}, "the folder has no %s, so it is not a project", document.ProjectPath).
			Suggest("give the folder that holds that file")
	}
	return s.readTree(root.FS())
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
			return diag.Errorf(diag.Place{File: s.Where}, "the folder holds over 2 GB").Suggest("move out what the project does not need")
		}
		return nil
	})
	return files, err
}

func leadsToFile(folder fs.FS, name string) bool {
	info, err := fs.Stat(folder, name)
	return err == nil && info.Mode().IsRegular()
}

// Unpack writes a project into a folder that is new, or holds nothing but hidden files.
func Unpack(s *document.Snapshot, folder string) error {
	if err := claimFolder(folder); err != nil {
		return err
	}
	return saveFolder(folder, document.NewSnapshot(nil), s)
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

// folderSave is one save in progress.
type folderSave struct {
	root   *os.Root
	staged [][2]string // a temporary name, and the path that it is for
}

// saveFolder brings a folder from one snapshot to another. Files that did not change between them are not touched,
// so what another program did to those stays. No file is replaced until all are staged.
func saveFolder(folder string, was, now *document.Snapshot) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return safefile.Fault(folder, "write", err)
	}
	defer func() { _ = root.Close() }()
	save := folderSave{root: root}
	defer save.tidy()
	fault := func(file, doing string, err error) error {
		return safefile.Fault(filepath.Join(folder, filepath.FromSlash(file)), doing, err)
	}
	for _, file := range now.Paths() {
		data, _ := now.Bytes(file)
		old, had := was.Bytes(file)
		if _, err := root.Lstat(file); had && err == nil && bytes.Equal(old, data) {
			continue
		}
		if err := save.stage(file, data); err != nil {
			return fault(file, "write", err)
		}
	}
	var written []fs.FileInfo
	for _, move := range save.staged {
		if err := root.Rename(move[0], move[1]); err != nil {
			return fault(move[1], "write", err)
		}
		if info, err := root.Lstat(move[1]); err == nil {
			written = append(written, info)
		}
		safefile.SyncFolder(filepath.Join(folder, filepath.FromSlash(path.Dir(move[1]))))
	}
	for _, file := range was.Paths() {
		if _, kept := now.Bytes(file); !kept {
			if err := save.remove(file, written); err != nil {
				return fault(file, "remove", err)
			}
		}
	}
	return nil
}

func (f *folderSave) stage(file string, data []byte) error {
	if err := f.root.MkdirAll(path.Dir(file), 0o777); err != nil {
		return err
	}
	old, err := f.root.Lstat(file)
	replacing := err == nil && old.Mode().IsRegular()
	if err == nil && old.IsDir() {
		return errors.New("a folder has that name")
	} else if replacing && old.Mode().Perm()&0o200 == 0 {
		return errors.New("it is read-only")
	}
	temp := path.Join(path.Dir(file), safefile.TempName())
	out, err := f.root.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	f.staged = append(f.staged, [2]string{temp, file})
	if replacing {
		_ = out.Chmod(old.Mode().Perm()) // not every disk has permissions
	}
	_, err = out.Write(data)
	return safefile.Finish(out, err)
}

// remove deletes a file, and the folders that this leaves empty.
func (f *folderSave) remove(file string, written []fs.FileInfo) error {
	info, err := f.root.Lstat(file)
	// On a disk that ignores case, a file that was renamed only by case is the one just written.
	if errors.Is(err, fs.ErrNotExist) || slices.ContainsFunc(written, func(w fs.FileInfo) bool { return os.SameFile(w, info) }) {
		return nil
	}
	if err := f.root.Remove(file); err != nil {
		return err
	}
	for folder := path.Dir(file); strings.Contains(folder, "/") && f.root.Remove(folder) == nil; {
		folder = path.Dir(folder)
	}
	return nil
}

func (f *folderSave) tidy() {
	for _, move := range f.staged {
		_ = f.root.Remove(move[0]) // it is gone already if all went well
	}
}

func portable(name string) bool { return document.CheckPath(name) == nil }
