package store

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"troupe/projects/document"
)

const childVariable = "TROUPE_TEST_CHILD"

// inChild reports whether this is the test's own process, and if not runs the test in one.
func inChild(t *testing.T, attributes *syscall.SysProcAttr) bool {
	if os.Getenv(childVariable) != "" {
		return true
	}
	child := exec.Command(os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env, child.SysProcAttr = append(os.Environ(), childVariable+"=1"), attributes
	out, err := child.CombinedOutput()
	if _, ran := errors.AsType[*exec.ExitError](err); ran {
		t.Fatalf("%v: %s", err, out)
	} else if err != nil || strings.Contains(string(out), "--- SKIP") {
		t.Skipf("it cannot be done here: %v: %s", err, out)
	}
	return false
}

// saveOrNot saves, and requires the project to be wholly new, or else wholly old with an error that has some words.
func saveOrNot(t *testing.T, p *Project, old, now *document.Snapshot, words ...string) (saved bool) {
	t.Helper()
	err := p.Save(now)
	if err != nil {
		wantError(t, err, append(words, filepath.Dir(p.Path()))...)
		now = old
	}
	if !bare(t, p.Path()).Equal(now) || !mustRead(t, p.Path()).Equal(now) || litter(p.Path()) != nil {
		t.Fatalf("after %v, %q are wrong and %q are left", err, Differences(bare(t, p.Path()), now), litter(p.Path()))
	}
	return err == nil
}

func savedAs(t *testing.T, where string) *Project {
	must(t, os.MkdirAll(filepath.Dir(where), 0o777))
	p := New()
	must(t, p.SaveAs(sample(), where))
	return p
}

// The disk is a small one in memory, which only the test's own process can see.
func TestAFullDiskAndAReadOnlyOne(t *testing.T) {
	if !inChild(t, &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWUSER, Unshareflags: syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}, GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}}) {
		return
	}
	disk := t.TempDir()
	if err := syscall.Mount("none", disk, "tmpfs", 0, "size=1m"); err != nil {
		t.Skip(err)
	}
	defer func() { must(t, syscall.Unmount(disk, syscall.MNT_DETACH)) }()
	for _, name := range []string{"p.troupe", "p"} {
		where, filler := filepath.Join(disk, "work", name), filepath.Join(disk, "filler")
		for room, saved := int64(0), false; !saved; room += pageBytes {
			p := savedAs(t, where)
			if err := os.WriteFile(filler, make([]byte, 1<<20), 0o666); !errors.Is(err, syscall.ENOSPC) {
				t.Fatalf("filling the disk gave %v", err)
			}
			info, err := os.Stat(filler)
			must(t, err)
			must(t, os.Truncate(filler, info.Size()-room))
			if saved = saveOrNot(t, p, sample(), revised(), "no space left", "make room"); saved && room == 0 {
				t.Errorf("%s was saved on a full disk", name)
			} else if saved && p.BackupFault() == nil && !mustRead(t, Backups(where)[0].Path).Equal(revised()) {
				t.Errorf("with %d bytes free %s has no backup, and does not say so", room, name)
			}
			must(t, os.Remove(filler))
			must(t, p.Save(revised()))
			p.Close()
			must(t, os.RemoveAll(filepath.Dir(where)))
		}

		savedAs(t, where).Close()
		must(t, syscall.Mount("none", disk, "", syscall.MS_REMOUNT|syscall.MS_RDONLY, ""))
		p := open(t, where)
		if saveOrNot(t, p, sample(), revised(), "read-only", "choose a folder") {
			t.Errorf("%s was saved on a read-only disk", name)
		}
		must(t, p.SaveAs(revised(), filepath.Join(t.TempDir(), name)))
		must(t, syscall.Mount("none", disk, "", syscall.MS_REMOUNT, ""))
		must(t, os.RemoveAll(filepath.Dir(where)))
	}
}

// This reaches the writes that bbolt makes itself.
func TestASaveMayBeCutOffAtAnyLength(t *testing.T) {
	if !inChild(t, nil) {
		return
	}
	signal.Ignore(syscall.SIGXFSZ)
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	for _, name := range []string{"p.troupe", "p"} {
		p := savedAs(t, filepath.Join(t.TempDir(), name))
		for most, saved := uint64(0), false; !saved; most += pageBytes / 4 {
			must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: most, Max: usual.Max}))
			if saved = saveOrNot(t, p, sample(), revised(), "too large"); saved && most == 0 {
				t.Errorf("%s was saved in no bytes", name)
			}
			must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
		}
		p.Close()
	}
}

func TestAReadOnlyFolder(t *testing.T) {
	if !inChild(t, nil) {
		return
	}
	if os.Getuid() == 0 { // who may write anywhere
		const nobody = 65534
		if err := syscall.Setuid(nobody); err != nil {
			t.Skip(err)
		} else if err := syscall.Access(os.TempDir(), 2); err != nil {
			t.Skip(err)
		}
	}
	// In the last, the save is refused only after it has moved other files.
	for _, test := range [][2]string{{"p.troupe", "."}, {"p", "p"}, {"p", "p/scripts"}, {"p", "p/modes"}} {
		home := t.TempDir()
		where, shut := filepath.Join(home, test[0]), filepath.Join(home, test[1])
		savedAs(t, where).Close()
		must(t, os.MkdirAll(shut, 0o777))
		must(t, os.Chmod(shut, 0o555))
		p := open(t, where)
		if saveOrNot(t, p, sample(), revised(), "permission denied", "choose a folder") {
			t.Errorf("it was saved though %s is read-only", test[1])
		}
		must(t, os.Chmod(shut, 0o777))
		must(t, p.Save(revised()))
	}
}
