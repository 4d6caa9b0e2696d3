package store

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"troupe/projects/document"
	"troupe/projects/internal/mishap"
	"troupe/projects/safefile"
)

// The bounds on a project's backups. The newest two are kept whatever their size.
const (
	keptSaves = 10      // the newest
	keptDays  = 10      // and before those, the last of each day on which there was one
	keptBytes = 1 << 30 // of them all
)

const (
	backupTime = "2006-01-02_15.04.05.000Z"
	unreadable = "unreadable" // marks a copy of a file that was saved over, and was not a sound project
)

// Backup is a project as it once was saved: an ordinary .troupe file, named TIME_MARK.troupe.
type Backup struct {
	Path  string
	Time  time.Time
	Bytes int64

	mark string // identifies its content
}

// When words the time for the user.
func (b Backup) When() string { return b.Time.Local().Format("2 January 2006, 15:04:05") }

// Backups lists a project's backups, newest first.
func Backups(where string) []Backup {
	return slices.DeleteFunc(allBackups(where), func(b Backup) bool { return b.mark == unreadable })
}

func allBackups(where string) (all []Backup) {
	folder := aside(where, "backups")
	if info, err := os.Lstat(folder); err != nil || !info.IsDir() { // a link might lead anywhere
		return nil
	}
	entries, _ := os.ReadDir(folder) // those that can be listed are still of use
	for _, entry := range slices.Backward(entries) {
		stem, ends := strings.CutSuffix(entry.Name(), Ending)
		cut := strings.LastIndex(stem, "_")
		at, undated := time.Parse(backupTime, stem[:max(cut, 0)])
		if info, err := entry.Info(); ends && undated == nil && err == nil && info.Mode().IsRegular() {
			all = append(all, Backup{filepath.Join(folder, entry.Name()), at, info.Size(), stem[cut+1:]})
		}
	}
	return all
}

func markOf(s *document.Snapshot) string {
	sum := sha256.New()
	for _, file := range s.Paths() {
		fmt.Fprintf(sum, "%s\x00%x", file, s.Sum(file))
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

// backUp keeps a state of a project, unless that is its newest backup already.
func backUp(where string, s *document.Snapshot, at time.Time) error {
	mark := markOf(s)
	if kept := Backups(where); len(kept) > 0 && kept[0].mark == mark {
		return nil
	}
	return addBackup(where, mark, at, func(file string) error { return Pack(s, file) })
}

// setAside keeps the bytes of a file that cannot be read as a project, before it is saved over.
func setAside(where string) error {
	return addBackup(where, unreadable, time.Now(), func(file string) error {
		from, err := os.Open(where)
		if err != nil {
			return safefile.Fault(where, "read", err)
		}
		defer func() { _ = from.Close() }()
		return safefile.Write(file, 0o666, func(to io.Writer) error { _, err := io.Copy(to, from); return err })
	})
}

func addBackup(where, mark string, at time.Time, write func(file string) error) error {
	folder := aside(where, "backups")
	if err := makeBackupFolder(folder, where); err != nil {
		return safefile.Fault(folder, "make", err)
	}
	if now := time.Now(); at.After(now) {
		at = now
	}
	// Their names keep them in order, even if the clock has been put back.
	if kept := allBackups(where); len(kept) > 0 && at.Sub(kept[0].Time) < time.Millisecond {
		at = kept[0].Time.Add(time.Millisecond)
	}
	safefile.Sweep(folder)
	if err := write(filepath.Join(folder, at.UTC().Format(backupTime)+"_"+mark+Ending)); err != nil {
		return err
	}
	for _, b := range surplus(allBackups(where)) {
		_ = mishap.Do(func() error { return os.Remove(b.Path) }) // the next save will try again
	}
	return nil
}

func makeBackupFolder(folder, project string) error {
	// Whoever may not read the project may not read its backups.
	mode := fs.FileMode(0o777)
	if info, err := os.Stat(project); err == nil {
		readers := info.Mode().Perm() & 0o044
		mode = 0o700 | info.Mode().Perm()&0o066 | readers>>2
	}
	err := mishap.Do(func() error { return os.Mkdir(folder, mode) })
	if err == nil {
		_ = os.WriteFile(filepath.Join(folder, ".gitignore"), []byte("*\n"), 0o666) // a courtesy
	} else if info, missing := os.Lstat(folder); missing == nil && info.IsDir() {
		return nil
	} else if missing == nil {
		return errors.New("a file or link has that name")
	}
	return err
}

// surplus picks the backups that are past the bounds, from a list with the newest first.
func surplus(all []Backup) (extra []Backup) {
	var total int64
	var days int
	var day string
	for i, b := range all {
		own := b.Time.Local().Format(time.DateOnly)
		if i >= keptSaves && (own == day || days == keptDays) || i >= 2 && total+b.Bytes > keptBytes {
			extra = append(extra, b)
			continue
		}
		if total, day = total+b.Bytes, own; i >= keptSaves {
			days++
		}
	}
	return extra
}
