package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"troupe/projects/document"
	"troupe/projects/internal/mishap"
)

// with returns a snapshot with some files given new texts, or removed by "-".
func with(s *document.Snapshot, changes map[string]string) *document.Snapshot {
	files := map[string][]byte{}
	for _, file := range s.Paths() {
		files[file], _ = s.Bytes(file)
	}
	for file, text := range changes {
		if files[file] = []byte(text); text == "-" {
			delete(files, file)
		}
	}
	return document.NewSnapshot(files)
}

// revised changes, adds and removes files, and turns a file into a folder and a folder into a file.
func revised() *document.Snapshot {
	return with(sample(), map[string]string{"scripts/s0.act": "one", "scripts/s7.act": "two", "modes/new/deep.yaml": "three", "scripts/s3.act": "-",
		"empty": "-", "empty/within": "four", "assets/für Zoë/big.bin": "-", "assets/für Zoë": "five"})
}

// inMemory keeps a test's files in memory where it can, for one that would spend its time waiting for the disk.
func inMemory(t *testing.T) {
	if folder, err := os.MkdirTemp("/dev/shm", "troupe"); err == nil {
		t.Cleanup(func() { must(t, os.RemoveAll(folder)) })
		t.Setenv("TMPDIR", folder)
	}
}

func inBothForms(t *testing.T, test func(t *testing.T, fresh func() string)) {
	t.Run("file", func(t *testing.T) { test(t, func() string { file, _ := packed(t); return file }) })
	t.Run("folder", func(t *testing.T) { test(t, func() string { return unpacked(t) }) })
}

// bare is a project as other programs see it: with no account taken of a save that did not finish.
func bare(t *testing.T, where string) *document.Snapshot {
	if HasEnding(where) {
		return mustRead(t, where).Snapshot
	}
	files, err := (&Source{}).readTree(os.DirFS(where))
	must(t, err)
	return document.NewSnapshot(files)
}

func litter(where string) (left []string) {
	_ = filepath.WalkDir(filepath.Dir(where), func(path string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(path, ".saving") || strings.HasSuffix(path, ".tmp") {
			left = append(left, path)
		}
		return nil
	})
	return left
}

// When all the later steps fail too, the disk is as a crash at that step would leave it.
func TestAnyStepOfASaveMayFail(t *testing.T) {
	inMemory(t)
	inBothForms(t, func(t *testing.T, fresh func() string) {
		refused, halves := 0, 0
		for n, reached := 1, true; reached; n++ {
			for _, lasting := range []bool{false, true} {
				where, steps := fresh(), 0
				p := open(t, where)
				end := mishap.Arrange(func() error {
					if steps++; steps == n || lasting && steps > n {
						return syscall.EIO
					}
					return nil
				})
				err := p.Save(revised())
				end()
				want := revised()
				if reached = steps >= n; err != nil {
					want, refused = sample(), refused+1
					wantError(t, err, filepath.Dir(where), syscall.EIO.Error())
				}
				if got := mustRead(t, where); !got.Equal(want) {
					t.Fatalf("step %d failed (lasting: %v) with %v, and %q are wrong", n, lasting, err, Differences(got.Snapshot, want))
				}
				if lasting {
					if !bare(t, where).Equal(want) {
						halves++
					}
					p.Close()
					p = open(t, where)
				}
				if !bare(t, where).Equal(want) {
					t.Fatalf("step %d failed (lasting: %v), and other programs see half a save", n, lasting)
				}
				last := with(revised(), map[string]string{"last": ""})
				if must(t, p.Save(last)); !bare(t, where).Equal(last) || litter(where) != nil {
					t.Fatalf("after step %d failed, the next save is wrong or leaves %q", n, litter(where))
				}
				p.Close()
			}
		}
		if refused < 6 || halves == 0 && !HasEnding(fresh()) {
			t.Errorf("only %d saves were refused, and %d stopped half way", refused, halves)
		}
	})
}

// halfSaved returns a folder whose save stopped for good once scripts/s0.act was replaced.
func halfSaved(t *testing.T) string {
	folder := unpacked(t)
	p := open(t, folder)
	defer p.Close()
	defer mishap.Arrange(func() error {
		if data, _ := os.ReadFile(folder + "/scripts/s0.act"); string(data) == "one" {
			return syscall.EIO
		}
		return nil
	})()
	wantError(t, p.Save(revised()), syscall.EIO.Error())
	return folder
}

func TestTakingBackHalfASaveMayFailToo(t *testing.T) {
	inMemory(t)
	for n, reached := 1, true; reached; n++ {
		folder, steps := halfSaved(t), 0
		end := mishap.Arrange(func() error {
			if steps++; steps >= n {
				return syscall.EIO
			}
			return nil
		})
		open(t, folder).Close()
		end()
		if reached = steps >= n; !mustRead(t, folder).Equal(sample()) || !open(t, folder).Doc.Snapshot().Equal(sample()) || !bare(t, folder).Equal(sample()) {
			t.Fatalf("stopped at step %d, the folder is not as it was", n)
		}
	}
}

func TestWhatIsEditedAfterHalfASaveStays(t *testing.T) {
	folder := halfSaved(t)
	must(t, os.WriteFile(folder+"/scripts/s0.act", []byte("by hand"), 0o666))
	want := with(sample(), map[string]string{"scripts/s0.act": "by hand"})
	if !mustRead(t, folder).Equal(want) || !open(t, folder).Doc.Snapshot().Equal(want) || !bare(t, folder).Equal(want) {
		t.Errorf("%q are wrong", Differences(bare(t, folder), want))
	}
}

func TestAReaderNeverSeesHalfASave(t *testing.T) {
	folder := unpacked(t)
	p, reads := open(t, folder), 0
	// Reading between every two steps is the worst that luck could do.
	defer mishap.Arrange(func() error {
		if got := mustRead(t, folder); !got.Equal(sample()) && !got.Equal(revised()) {
			t.Errorf("before step %d, the project has %q", reads, got.Paths())
		}
		reads++
		return nil
	})()
	must(t, p.Save(revised()))
}

func TestWhatCameWithAFolderLeadsNowhereElse(t *testing.T) {
	folder, outside := unpacked(t), t.TempDir()
	must(t, os.WriteFile(outside+"/0.old", []byte("private"), 0o666))
	must(t, os.WriteFile(outside+"/plan", []byte(`[{"Path": "x", "Had": true}, {"Path": "y", "Sum": "0"}]`), 0o666))
	if errors.Join(os.Symlink(outside, filepath.Join(folder, workFolder)), os.Symlink(outside, aside(folder, "backups"))) != nil {
		t.Skip("links cannot be made here")
	}
	p := open(t, folder)
	must(t, p.Save(revised()))
	wantError(t, p.BackupFault(), "a file or link has that name")
	if entries, _ := os.ReadDir(outside); len(entries) != 2 || !p.Doc.Snapshot().Equal(sample()) {
		t.Errorf("outside there are %v, and the project has %q", entries, p.Doc.Snapshot().Paths())
	}

	must(t, os.Mkdir(filepath.Join(folder, workFolder), 0o777))
	must(t, os.WriteFile(filepath.Join(folder, oldCopy(0)), []byte("planted"), 0o666))
	must(t, os.WriteFile(filepath.Join(folder, planFile), []byte(`[{"Path": ".git/config", "Had": true}, {"Path": "y", "Sum": "0"}]`), 0o666))
	p.Close()
	open(t, folder)
	if _, err := os.Stat(folder + "/.git"); err == nil {
		t.Error("a hidden file was written")
	}
}

func TestEachSaveIsBackedUpWithinBounds(t *testing.T) {
	inBothForms(t, func(t *testing.T, fresh func() string) {
		where := fresh()
		p, states := open(t, where), []*document.Snapshot{sample()}
		for i := range keptSaves + 3 {
			states = slices.Insert(states, 0, with(sample(), map[string]string{"n": fmt.Sprint(i)}))
			must(t, p.Save(states[0]))
			must(t, p.Save(states[0])) // which adds none
			must(t, p.BackupFault())
			backups := Backups(where)
			if len(backups) < min(len(states), keptSaves) || len(backups) > min(len(states), keptSaves+1) { // midnight may pass
				t.Fatalf("there are %d backups of %d states", len(backups), len(states))
			}
			for age, b := range backups[:min(len(states), keptSaves)] {
				if !mustRead(t, b.Path).Equal(states[age]) || time.Since(b.Time).Abs() > time.Hour {
					t.Fatalf("%s is not the state of %d saves ago", b.Path, age)
				}
			}
		}
	})
}

func TestOlderBackupsThinToOneADay(t *testing.T) {
	var all []Backup
	for hours := range 24 * 30 {
		all = append(all, Backup{Time: time.Date(2026, 2, 1, 23-hours, 0, 0, 0, time.Local), Bytes: 1})
	}
	extra := surplus(all)
	kept := slices.DeleteFunc(slices.Clone(all), func(b Backup) bool { return slices.Contains(extra, b) })
	if len(kept) != keptSaves+keptDays || !slices.Equal(kept[:keptSaves], all[:keptSaves]) || kept[len(kept)-1].Time != time.Date(2026, 1, 22, 23, 0, 0, 0, time.Local) {
		t.Errorf("kept %v", kept)
	}
	for size, want := range map[int64]int{keptBytes: 2, keptBytes / 4: 4} {
		for i := range all {
			all[i].Bytes = size
		}
		if got := len(all) - len(surplus(all)); got != want {
			t.Errorf("of %d bytes each, %d are kept", size, got)
		}
	}
}

func TestASaveCompacts(t *testing.T) {
	file, before := packed(t)
	p := open(t, file)
	must(t, p.Save(with(sample(), map[string]string{"big": strings.Repeat("x", 3<<20)})))
	must(t, p.Save(sample()))
	if after, _ := os.ReadFile(file); len(after) != len(before) {
		t.Errorf("it had %d bytes, and has %d with the same files", len(before), len(after))
	}
}

// rewrite changes a project as another program would, with no regard for the lock.
func rewrite(t *testing.T, where string, changes map[string]string) *document.Snapshot {
	was := mustRead(t, where).stored
	now := with(was, changes)
	if HasEnding(where) {
		must(t, replaceFile(now, where))
	} else {
		must(t, saveFolder(where, was, was, now))
	}
	return now
}

func TestAnotherProgramsChangeIsSeenAndNotSavedOver(t *testing.T) {
	inBothForms(t, func(t *testing.T, fresh func() string) {
		where := fresh()
		p := open(t, where)
		if seen, err := p.Outside(); seen != nil || err != nil {
			t.Fatalf("nothing changed, and yet: %v", err)
		}
		theirs := rewrite(t, where, map[string]string{"scripts/s0.act": "theirs"})
		err := p.Save(revised())
		wantError(t, err, where, "scripts/s0.act")
		seen, _ := p.Outside()
		if !errors.Is(err, ErrChanged) || seen == nil || !seen.Equal(theirs) {
			t.Fatalf("got %v", err)
		}
		p.Accept(seen)
		must(t, p.Save(revised()))
		if seen, err := p.Outside(); seen != nil || err != nil || !mustRead(t, Backups(where)[1].Path).Equal(theirs) {
			t.Errorf("our own save is taken for another's (%v), or theirs is not in a backup", err)
		}
	})
}

func TestANewerFormatIsLeftUntouched(t *testing.T) {
	everything := func(where string) map[string]string {
		all := map[string]string{}
		must(t, filepath.WalkDir(filepath.Dir(where), func(path string, _ fs.DirEntry, err error) error {
			data, _ := os.ReadFile(path)
			all[path] = string(data)
			return err
		}))
		return all
	}
	refused := func(t *testing.T, where string, p *Project, renew func()) {
		renew()
		before := everything(where)
		wantError(t, p.Save(revised()), where, "has format 99", "newer Troupe")
		if !maps.Equal(before, everything(where)) {
			t.Error("saving changed something")
		}
		p.Close()
		before = everything(where)
		_, err := Open(where)
		wantError(t, err, where, "has format 99", "newer Troupe")
		if _, damaged := errors.AsType[*Damage](err); damaged || New().SaveAs(sample(), where) == nil || !maps.Equal(before, everything(where)) {
			t.Error("it was taken for damaged, or changed")
		}
	}
	inBothForms(t, func(t *testing.T, fresh func() string) {
		where := fresh()
		refused(t, where, open(t, where), func() { rewrite(t, where, map[string]string{document.ProjectPath: "format: 99\n"}) })
	})
	file, _ := packed(t)
	refused(t, file, open(t, file), func() {
		db, err := bbolt.Open(file, 0, nil)
		must(t, err)
		must(t, db.Update(func(tx *bbolt.Tx) error { return tx.Bucket(headBucket).Put(formatKey, []byte("99")) }))
		must(t, db.Close())
	})
}

func TestCutAndFlippedFilesOfferWhatIsSoundAndTheBackup(t *testing.T) {
	inMemory(t)
	for _, want := range []*document.Snapshot{sample(), document.Empty("small enough for its buckets to lie within a page")} {
		file := filepath.Join(t.TempDir(), "p.troupe")
		p := New()
		must(t, p.SaveAs(want, file))
		p.Close()
		whole, err := os.ReadFile(file)
		must(t, err)
		try := func(data []byte, fewestSound int) {
			must(t, os.WriteFile(file, data, 0o666))
			source, err := Read(file)
			d, damaged := errors.AsType[*Damage](err)
			switch {
			case err == nil && source.Equal(want):
			case !damaged:
				t.Fatalf("got %v", err)
			case d.Backup == nil || !strings.Contains(err.Error(), d.Backup.Path) || len(d.Sound) < fewestSound:
				t.Fatalf("got %v, and want %d sound files", err, fewestSound)
			case len(d.Sound) > 0 && (!d.Rescued.Equal(want) || !strings.Contains(err.Error(), "studio recover")):
				t.Fatalf("got %v, and %q are wrong", err, Differences(d.Rescued, want))
			}
		}
		for at := 0; at < len(whole); at++ {
			if at%pageBytes < 100 || at%97 == 0 { // the beginnings of pages hold the structure
				data := bytes.Clone(whole)
				data[at] ^= 0x80
				// A byte spoils one record at most, unless it says where a small project's records are.
				try(data, map[bool]int{true: len(want.Paths()) - 1}[len(want.Paths()) > 2])
			}
		}
		for length := 0; length < len(whole); length += 499 {
			sound := 0
			for _, name := range want.Paths() {
				if data, _ := want.Bytes(name); len(want.Paths()) > 2 && bytes.Contains(whole[:length], append(checksum([]byte(name), data), data...)) {
					sound++
				}
			}
			try(whole[:length], sound)
		}
		try(append(make([]byte, 2*pageBytes), whole[2*pageBytes:]...), len(want.Paths()))
	}
}

func TestWithNoBackupWhatIsLostIsNamed(t *testing.T) {
	file, data := packed(t)
	data[bytes.Index(data, bytes.Repeat([]byte{'#', 5}, 400))]++
	must(t, os.WriteFile(file, data, 0o666))
	_, err := Open(file)
	wantError(t, err, file, "scripts/s5.act fails its checksum", "14 of 15")
	d, _ := errors.AsType[*Damage](err)
	if d.Backup != nil || !slices.Equal(d.Lost, []string{"scripts/s5.act"}) || !d.Rescued.Equal(with(sample(), map[string]string{"scripts/s5.act": "-"})) {
		t.Errorf("got %+v", d)
	}

	p := Unsaved(d.Rescued)
	defer p.Close()
	must(t, p.SaveAs(d.Rescued, file))
	if kept, _ := os.ReadFile(allBackups(file)[1].Path); !bytes.Equal(kept, data) {
		t.Error("the damaged file was saved over, and not set aside")
	}
}

func TestMergingLosesNeitherSidesChanges(t *testing.T) {
	project := rapid.Map(rapid.MapOf(rapid.SampledFrom([]string{"a", "b", "c"}), rapid.SampledFrom([]string{"", "x", "-"})),
		func(files map[string]string) *document.Snapshot { return with(nothing, files) })
	rapid.Check(t, func(r *rapid.T) {
		base, under, over := project.Draw(r, "base"), project.Draw(r, "under"), project.Draw(r, "over")
		merged, clashes := Merge(base, under, over), Clashes(base, under, over)
		if !slices.Equal(Differences(merged, Merge(base, over, under)), clashes) {
			r.Fatalf("the order matters beyond %q", clashes)
		}
		for _, file := range Differences(base, over) {
			if !same(merged, over, file) {
				r.Fatalf("the change to %s is lost", file)
			}
		}
	})
}

func FuzzProjectFile(f *testing.F) {
	file, whole := packed(f)
	small := filepath.Join(f.TempDir(), "small.troupe")
	must(f, Pack(document.Empty("small"), small))
	little, err := os.ReadFile(small)
	must(f, err)
	f.Add(whole)
	f.Add(little)
	f.Add(whole[:len(whole)/2])
	f.Fuzz(func(t *testing.T, data []byte) {
		must(t, os.WriteFile(file, data, 0o666))
		source, err := Read(file)
		var got *document.Snapshot
		if d, damaged := errors.AsType[*Damage](err); damaged {
			got = d.Rescued
		} else if err == nil {
			got = source.Snapshot
		}
		if err != nil && !strings.HasPrefix(err.Error(), file) {
			t.Fatalf("the error does not name the file: %v", err)
		}
		if got == nil {
			return
		}
		for _, name := range got.Paths() {
			if content, _ := got.Bytes(name); !portable(name) || name != document.ProjectPath && !bytes.Contains(data, checksum([]byte(name), content)) {
				t.Fatalf("%q was read, and is not sound", name)
			}
		}
	})
}
