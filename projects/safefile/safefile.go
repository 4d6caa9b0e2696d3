// Package safefile reads files of a bounded size, and writes them so that a failure or crash leaves the old one whole.
// Its errors are diagnostics that name the file.
package safefile

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"troupe/formats/limit"
	"troupe/projects/internal/mishap"
	"troupe/runtime/diag"
)

// Fault words an error of the system as a diagnostic about a file. Doing is "read", "write" or the like.
func Fault(file, doing string, err error) error {
	var placed diag.Diagnostic
	if err == nil || errors.As(err, &placed) {
		return err
	}
	fault := diag.Errorf(diag.Place{File: file}, "cannot %s it: %v", doing, cause(err))
	switch {
	case errors.Is(err, fs.ErrNotExist) && doing == "read":
		fault.Message, fault.Suggestion = "there is no such file or folder", "check the path"
	case errors.Is(err, fs.ErrNotExist):
		fault.Message, fault.Suggestion = "its folder does not exist", "make the folder, or choose another"
	case errors.Is(err, fs.ErrExist):
		fault.Message, fault.Suggestion = "it already exists", "choose another name, or remove it first"
	case doing == "read":
	case strings.Contains(err.Error(), syscall.ENOSPC.Error()): // bbolt keeps only the words of some errors
		fault.Suggestion = "make room on the disk, or choose another"
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		fault.Suggestion = "choose a folder that you may write in"
	}
	return fault
}

// cause drops the system's own mention of a path, which may be a temporary one.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// ReadFS returns a whole regular file, with the system's own error. A pipe or device is refused before it is opened,
// as opening one may wait for ever.
func ReadFS(from fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(from, name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder, and a file is needed")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	}
	// Up to a size that is safe to decode, a file's own reader refuses it, so that the rest of its project still opens.
	if err := limit.Size(name, info.Size()); err != nil && info.Size() > int64(limit.Text) {
		return nil, err
	}
	return fs.ReadFile(from, name)
}

// disk is the whole file system, by the system's own paths.
type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// Disk returns the file system for ReadFS in which a name is any path.
func Disk() fs.FS { return disk{} }

// Read returns a whole regular file.
func Read(file string) ([]byte, error) {
	data, err := ReadFS(disk{}, file)
	return data, Fault(file, "read", err)
}

// TempName returns a hidden name that nothing else has, for a file that is being written.
func TempName() string { return ".troupe-" + rand.Text()[:12] + ".tmp" }

// Target follows links to the file that writing to a path would change.
func Target(file string) string {
	if target, err := filepath.EvalSymlinks(file); err == nil {
		return target
	}
	return file
}

// Replace has build make a file under a temporary name, and then puts it in place of whatever file is there.
func Replace(file string, build func(temp string) error) error {
	return ReplaceThrough(file, tempBeside(Target(file)), build)
}

func tempBeside(file string) string { return filepath.Join(filepath.Dir(file), TempName()) }

// Sweep removes the temporary files that crashes have left in a folder, where nobody else may be writing.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if left, _ := filepath.Match(".troupe-*.tmp", entry.Name()); left {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // it only takes up room
		}
	}
}

// ReplaceThrough is Replace for one who has a temporary name to itself, so that what a crash left there is cleared away.
func ReplaceThrough(file, temp string, build func(temp string) error) error {
	target := Target(file)
	if info, err := os.Stat(target); err == nil && !info.Mode().IsRegular() {
		return diag.Errorf(diag.Place{File: file}, "it is a folder or device").Suggest("give the name of a file")
	} else if err == nil && info.Mode().Perm()&0o200 == 0 {
		return diag.Errorf(diag.Place{File: file}, "it is read-only").Suggest("choose another name, or make it writable")
	}
	return Fault(file, "write", publish(target, temp, build, os.Rename))
}

// Create is Replace for a file that must not exist yet.
func Create(file string, build func(temp string) error) error {
	return Fault(file, "write", publish(file, tempBeside(file), build, func(temp, file string) error {
		// Linking fails if the name is taken, even by a file that appeared just now. Not every disk has links.
		if os.Link(temp, file) == nil {
			return nil
		}
		if _, err := os.Lstat(file); err == nil {
			return fs.ErrExist
		}
		return os.Rename(temp, file)
	}))
}

func publish(file, temp string, build func(temp string) error, move func(temp, file string) error) error {
	if _, err := os.Lstat(temp); err == nil {
		if err := os.Remove(temp); err != nil {
			return err
		}
	}
	defer func() { _ = mishap.Do(func() error { return os.Remove(temp) }) }() // it is gone already if it was renamed
	if err := build(temp); err != nil {
		return err
	}
	if err := mishap.Do(func() error { return move(temp, file) }); err != nil {
		return err
	}
	SyncFolder(filepath.Dir(file))
	return nil
}

// WriteBytes is Write for a file that is all in memory.
func WriteBytes(file string, mode fs.FileMode, data []byte) error {
	return Write(file, mode, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write is Replace for a file that is written as a stream.
func Write(file string, mode fs.FileMode, write func(io.Writer) error) error {
	return Replace(file, func(temp string) error {
		f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if err != nil {
			return err
		}
		return Finish(f, mishap.Do(func() error { return write(f) }))
	})
}

// Finish makes sure that a file is on the disk and closes it. It returns the first error, beginning with the one given.
func Finish(f *os.File, err error) error {
	if err == nil {
		err = mishap.Do(f.Sync)
	}
	if closing := f.Close(); err == nil {
		err = closing
	}
	return err
}

// SyncFolder makes a rename outlast a power cut, on systems that can.
func SyncFolder(folder string) {
	if f, err := os.Open(folder); err == nil {
		_ = Finish(f, nil)
	}
}

// Same reports whether two paths lead to one file that exists.
func Same(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
