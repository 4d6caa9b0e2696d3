package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"troupe/projects/document"
	"troupe/projects/internal/mishap"
	"troupe/projects/safefile"
)

// No system replaces several files at once, so a save of a folder first makes sure that it can be taken back:
//
//  1. Each file's new and old contents are written in workFolder, as N.new and N.old.
//  2. The plan appears there, by a rename.
//  3. Files are removed, and the new ones renamed into place.
//  4. The plan is removed, and then workFolder.
//
// Whoever finds a plan that is not all carried out reads the old files, and the next to hold the lock puts them back.
const (
	workFolder = Ending + ".saving"
	planFile   = workFolder + "/plan"
)

// move is what a save does to one file.
type move struct {
	Path string
	Had  bool   // there was a file, and N.old is a copy of it
	Sum  string // of the new content; "" if the file is removed
}

type plan []move

func newCopy(i int) string { return fmt.Sprintf("%s/%d.new", workFolder, i) }
func oldCopy(i int) string { return fmt.Sprintf("%s/%d.old", workFolder, i) }

func sumOf(data []byte, there bool) string {
	if !there {
		return ""
	}
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// readPlan returns nil if there is none. It came with the folder, and so its paths are checked like any others.
func readPlan(folder fs.FS) (p plan) {
	data, err := safefile.ReadFS(folder, planFile)
	if err != nil || json.Unmarshal(data, &p) != nil || slices.ContainsFunc(p, func(m move) bool { return !portable(m.Path) }) {
		return nil
	}
	return p
}

// toUndo lists the moves that have been made, last first, or none if all have. A file that is not as the save left it
// has been put back already, or edited since, and stays as it is.
func (p plan) toUndo(files map[string][]byte) (made []int) {
	seen := map[string]bool{}
	for i, m := range slices.Backward(p) {
		if data, there := files[m.Path]; !seen[m.Path] && sumOf(data, there) == m.Sum {
			made = append(made, i)
		}
		seen[m.Path] = true
	}
	if len(made) == len(p) {
		return nil
	}
	return made
}

// seeThrough turns the files of a folder that holds half a save into those from before it.
func seeThrough(folder fs.FS, files map[string][]byte) error {
	p, total := readPlan(folder), 0
	for _, i := range p.toUndo(files) {
		if !p[i].Had {
			delete(files, p[i].Path)
			continue
		}
		old, err := safefile.ReadFS(folder, oldCopy(i))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return err
		}
		if total += len(old); total > maxProjectBytes {
			return errors.New("it holds over 2 GB")
		}
		files[p[i].Path] = old
	}
	return nil
}

// folderSave is a folder that is being written, by the holder of its lock.
type folderSave struct{ *os.Root }

func inFolder(folder string, do func(folderSave) error) error {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return safefile.Fault(folder, "write", err)
	}
	defer func() { _ = root.Close() }()
	return do(folderSave{root})
}

func (f folderSave) path(file string) string {
	return filepath.Join(f.Name(), filepath.FromSlash(file))
}

// settle takes back a save that did not finish, if there is one, and clears away what any save has left.
func (f folderSave) settle() error {
	if _, err := f.Lstat(workFolder); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if p := readPlan(f.FS()); p != nil {
		files, err := (&Source{Where: f.Name()}).readTree(f.FS())
		if err != nil {
			return err
		}
		for _, i := range p.toUndo(files) {
			if p[i].Had {
				err = f.place(oldCopy(i), p[i].Path)
			} else {
				err = f.remove(p[i].Path)
			}
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return safefile.Fault(f.path(p[i].Path), "restore", err)
			}
		}
	}
	return safefile.Fault(f.Name(), "write into", f.clear())
}

func (f folderSave) clear() error {
	if info, err := f.Lstat(workFolder); err == nil && info.IsDir() {
		if err := mishap.Do(func() error { return f.Remove(planFile) }); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		safefile.SyncFolder(f.path(workFolder))
	}
	return mishap.Do(func() error { return f.RemoveAll(workFolder) })
}

// saveFolder brings a folder, which holds disk, from one snapshot to another: wholly, or with an error not at all.
// Files that did not change between the two are not touched, so what another program did to those stays.
func saveFolder(folder string, disk, was, now *document.Snapshot) error {
	var p plan
	// Removals come first: on a disk that ignores case, a file that is renamed only by case is the same file.
	for _, file := range was.Paths() {
		_, kept := now.Bytes(file)
		if _, there := disk.Bytes(file); there && !kept {
			p = append(p, move{Path: file, Had: true})
		}
	}
	for _, file := range now.Paths() {
		data, _ := now.Bytes(file)
		if old, there := disk.Bytes(file); !there || !same(was, now, file) && !bytes.Equal(old, data) {
			p = append(p, move{Path: file, Had: there, Sum: sumOf(data, true)})
		}
	}
	return inFolder(folder, func(f folderSave) error {
		if err := f.settle(); err != nil || p == nil {
			return err
		}
		err := f.stage(p, disk, now)
		if err == nil {
			err = f.carryOut(p)
		}
		// What cannot be tidied now is read through, and tidied by the next save.
		if err != nil {
			_ = f.settle()
		} else {
			_ = f.clear()
		}
		return err
	})
}

func (f folderSave) stage(p plan, disk, now *document.Snapshot) error {
	if err := mishap.Do(func() error { return f.Mkdir(workFolder, 0o777) }); err != nil {
		return safefile.Fault(f.Name(), "write into", err)
	}
	for i, m := range p {
		if err := f.stageMove(i, m, disk, now); err != nil {
			return safefile.Fault(f.path(m.Path), "write", err)
		}
	}
	data, err := json.Marshal(p)
	if err == nil {
		err = f.write(planFile+".new", data, nil)
	}
	if err == nil {
		safefile.SyncFolder(f.path(workFolder))
		safefile.SyncFolder(f.Name())
		err = f.place(planFile+".new", planFile)
	}
	return safefile.Fault(f.Name(), "write into", err)
}

func (f folderSave) stageMove(i int, m move, disk, now *document.Snapshot) error {
	like, err := f.Lstat(m.Path)
	switch {
	case err == nil && like.IsDir() && !slices.ContainsFunc(disk.Paths(), func(file string) bool { return within(file, m.Path) }):
		return errors.New("a folder has that name")
	case err != nil || !like.Mode().IsRegular():
		like = nil
	case like.Mode().Perm()&0o200 == 0 && m.Sum != "":
		return errors.New("it is read-only")
	}
	if old, had := disk.Bytes(m.Path); had {
		if err := f.write(oldCopy(i), old, like); err != nil {
			return err
		}
	}
	if data, kept := now.Bytes(m.Path); kept {
		return f.write(newCopy(i), data, like)
	}
	return nil
}

func within(file, folder string) bool {
	return len(file) > len(folder) && file[:len(folder)+1] == folder+"/"
}

func (f folderSave) carryOut(p plan) error {
	for i, m := range p {
		if m.Sum == "" {
			if err := f.remove(m.Path); err != nil {
				return safefile.Fault(f.path(m.Path), "remove", err)
			}
		} else if err := f.place(newCopy(i), m.Path); err != nil {
			return safefile.Fault(f.path(m.Path), "write", err)
		}
	}
	return nil
}

// write makes a file with the permissions of another, if there is one.
func (f folderSave) write(file string, data []byte, like fs.FileInfo) error {
	var out *os.File
	err := mishap.Do(func() (err error) {
		out, err = f.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		return err
	})
	if err != nil {
		return err
	}
	if like != nil {
		_ = out.Chmod(like.Mode().Perm()) // not every disk has permissions
	}
	return safefile.Finish(out, mishap.Do(func() error { _, err := out.Write(data); return err }))
}

func (f folderSave) place(from, file string) error {
	if err := mishap.Do(func() error { return f.MkdirAll(path.Dir(file), 0o777) }); err != nil {
		return err
	}
	if info, err := f.Lstat(file); err == nil && info.IsDir() {
		_ = f.Remove(file) // if it has been emptied to make way
	}
	if err := mishap.Do(func() error { return f.Rename(from, file) }); err != nil {
		return err
	}
	for folder := file; folder != "."; {
		folder = path.Dir(folder) // each may be new
		safefile.SyncFolder(f.path(folder))
	}
	return nil
}

// remove deletes a file, and the folders that this leaves empty below the top ones.
func (f folderSave) remove(file string) error {
	if err := mishap.Do(func() error { return f.Remove(file) }); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	folder := path.Dir(file)
	for path.Dir(folder) != "." && f.Remove(folder) == nil {
		folder = path.Dir(folder)
	}
	safefile.SyncFolder(f.path(folder))
	return nil
}
