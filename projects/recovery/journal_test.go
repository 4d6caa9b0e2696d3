package recovery

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"troupe/projects/document"
	"troupe/projects/internal/mishap"
	"troupe/projects/store"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// numbered is the nth state of a project. From one to the next, files change, come and go, and one stays.
func numbered(n int) *document.Snapshot {
	files := map[string][]byte{document.ProjectPath: []byte("format: 1\n"), "n": fmt.Append(nil, n), "assets/same.bin": bytes.Repeat([]byte{7}, 9000)}
	for i := range 3 {
		files[fmt.Sprintf("scripts/%d/s%d.act", (n+i)%5, i)] = bytes.Repeat(fmt.Append(nil, n, i), 300)
	}
	return document.NewSnapshot(files)
}

// numberOf requires a project to be one whole state, and says which.
func numberOf(t testing.TB, s *document.Snapshot) int {
	t.Helper()
	n, err := strconv.Atoi(s.Text("n"))
	if err != nil || !s.Equal(numbered(n)) {
		t.Fatalf("it is no whole state: %q differ from state %d", store.Differences(s, numbered(n)), n)
	}
	return n
}

func start(t testing.TB, folder string) *Journal {
	j := Start(folder, func(error) {})
	t.Cleanup(func() { _ = j.Close(true) })
	return j
}

// die ends a journal as a crash would, with nothing more written.
func (j *Journal) die() {
	j.writing.Lock()
	defer j.writing.Unlock()
	j.closed = true
	j.lock.Release()
	open.Delete(j)
	close(j.end)
}

func only(t testing.TB, folder string) *Left {
	t.Helper()
	found, unreadable := Find(folder)
	if len(found) != 1 || unreadable != nil {
		t.Fatalf("found %d journals, and %v", len(found), unreadable)
	}
	return found[0]
}

func reopen(t testing.TB, folder string) *Recovered {
	t.Helper()
	r, err := only(t, folder).Open()
	must(t, err)
	t.Cleanup(r.Close)
	return r
}

// crashed leaves state 2 in a journal, of a project that is saved as state 1.
func crashed(t testing.TB) (journals, where string) {
	journals, where = t.TempDir(), filepath.Join(t.TempDir(), "p.troupe")
	must(t, store.Pack(numbered(1), where))
	j := start(t, journals)
	j.Record(Work{Where: where, Name: "p", Saved: numbered(1), Now: numbered(2)})
	must(t, j.Flush())
	for j.copySpare() {
	}
	j.die()
	return journals, where
}

// The clock here is a false one, in which the disk takes no time.
func TestEveryEditIsKeptWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := start(t, t.TempDir())
		const gap = 50 * time.Millisecond
		for n := 1; n < 40; n++ { // with never a pause, as in a drag
			j.Record(Work{Saved: numbered(0), Now: numbered(n)})
			time.Sleep(gap)
			synctest.Wait()
			left, err := readLeft(j.folder)
			must(t, err)
			if behind := n - numberOf(t, left.gather(numbered(0), new([]string))); time.Duration(behind)*gap > time.Second/4 {
				t.Fatalf("the journal is %d edits behind", behind)
			}
		}
		if entries, _ := os.ReadDir(j.folder); len(entries) != len(numbered(0).Paths())+len(stateNames) {
			t.Errorf("the journal has grown to %d files", len(entries))
		}
	})
}

func TestAFailingJournalSaysSoOnceAndCatchesUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder, failures := t.TempDir(), make(chan error, 10)
		j := Start(folder, func(err error) { failures <- err })
		end := mishap.Arrange(func() error { return syscall.ENOSPC })
		j.Record(Work{Saved: numbered(0), Now: numbered(1)})
		time.Sleep(5 * retry)
		synctest.Wait()
		end()
		time.Sleep(2 * retry)
		j.die()
		if len(failures) != 1 || numberOf(t, reopen(t, folder).Doc.Snapshot()) != 1 {
			t.Errorf("there were %d reports", len(failures))
		}
	})
}

func TestAnyStepOfTheJournalMayFail(t *testing.T) {
	for n, reached := 1, true; reached; n++ {
		folder := t.TempDir()
		j := start(t, folder)
		j.latest.Store(&Work{Saved: numbered(0), Now: numbered(1)}) // and the background is not woken
		must(t, j.Flush())
		j.latest.Store(&Work{Saved: numbered(0), Now: numbered(2)})
		steps := 0
		end := mishap.Arrange(func() error {
			if steps++; steps >= n {
				return syscall.EIO
			}
			return nil
		})
		err := j.Flush()
		end()
		j.die()
		reached = steps >= n
		if got := numberOf(t, reopen(t, folder).Doc.Snapshot()); got != 2 && (err == nil || got != 1) {
			t.Fatalf("step %d failed with %v, and left state %d", n, err, got)
		}
	}
}

func TestWorkGoesBackIntoItsProjectAsOneStep(t *testing.T) {
	journals, where := crashed(t)
	if left := only(t, journals); left.Name != "p" || !slices.Equal(left.Changed, store.Differences(numbered(1), numbered(2))) {
		t.Errorf("got %+v", left)
	}
	r := reopen(t, journals)
	if r.Path() != where || r.Apart != nil || !r.Doc.Dirty() || numberOf(t, r.Doc.Snapshot()) != 2 || !r.Doc.Undo() || r.Doc.Dirty() {
		t.Errorf("got %+v", r)
	}
	must(t, only(t, journals).Discard())
	if entries, _ := os.ReadDir(journals); len(entries) > 0 {
		t.Errorf("%v are left", entries)
	}
}

func TestWorkOpensAsACopyIfItsProjectCannotTakeIt(t *testing.T) {
	for why, happen := range map[string]func(where string){
		"no such file": func(where string) { must(t, os.Remove(where)) },
		"damaged":      func(where string) { must(t, os.Truncate(where, 9000)) },
		"has changed":  func(where string) { must(t, os.Remove(where)); must(t, store.Pack(numbered(7), where)) },
		"another studio": func(where string) {
			p, err := store.Open(where)
			must(t, err)
			t.Cleanup(p.Close)
		},
	} {
		journals, where := crashed(t)
		happen(where)
		if r := reopen(t, journals); r.Path() != "" || !strings.Contains(fmt.Sprint(r.Apart), why) || !r.Doc.Dirty() || numberOf(t, r.Doc.Snapshot()) != 2 {
			t.Errorf("%s: got %+v", why, r)
		}
	}
}

func TestAnExampleAndWhatIsBeingTypedAreKept(t *testing.T) {
	folder := t.TempDir()
	example, err := store.Read("example:guard")
	must(t, err)
	j := start(t, folder)
	j.Record(Work{Where: "example:guard", Saved: example.Snapshot, Now: example.Snapshot, Draft: Draft{"scripts/new.act", "task hal"}})
	must(t, j.Close(false))
	r := reopen(t, folder)
	if now := r.Doc.Snapshot(); r.Apart != nil || now.Script("new") != "task hal" || len(store.Differences(now, example.Snapshot)) != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestOnlyTheUnsavedWorkOfStudiosThatHaveGoneIsOffered(t *testing.T) {
	folder := t.TempDir()
	var studios []*Journal
	for n := range 5 {
		studios = append(studios, start(t, folder))
		studios[n].Record(Work{Name: fmt.Sprint(n), Saved: numbered(9), Now: numbered(n)})
		must(t, studios[n].Flush())
	}
	studios[0].die()
	must(t, studios[1].Close(false))
	must(t, studios[2].Close(true))
	studios[3].Record(Work{Saved: numbered(3), Now: numbered(3)})
	must(t, studios[3].Flush())
	studios[3].die()
	found, _ := Find(folder)
	if entries, _ := os.ReadDir(folder); len(found) != 2 || found[0].Name != "1" || found[1].Name != "0" || len(entries) != 4 {
		t.Errorf("found %v among %v", found, entries) // two that are left, and one that lives with its lock
	}
}

func TestAPanicSavesFirst(t *testing.T) {
	folder := t.TempDir()
	j := start(t, folder)
	defer func() {
		j.die()
		if cause := recover(); cause != "oh" || numberOf(t, reopen(t, folder).Doc.Snapshot()) != 1 {
			t.Errorf("the panic became %v", cause)
		}
	}()
	defer SaveFirst()
	j.latest.Store(&Work{Saved: numbered(0), Now: numbered(1)}) // and the background is not woken
	panic("oh")
}

func TestDamageToAJournalIsNoticed(t *testing.T) {
	journals, _ := crashed(t)
	folder := only(t, journals).folder
	must(t, os.Truncate(filepath.Join(folder, stateNames[0]), 200))
	must(t, os.WriteFile(filepath.Join(folder, sumOf([]byte("2"))), []byte("3"), 0o600))
	r := reopen(t, journals)
	if !slices.Equal(r.Missing, []string{"n"}) || !slices.Equal(store.Differences(r.Doc.Snapshot(), numbered(2)), r.Missing) || r.Doc.Snapshot().Text("n") != "1" {
		t.Errorf("got %+v", r)
	}
	newer, err := state{Format: format + 1}.encode()
	must(t, err)
	must(t, os.WriteFile(filepath.Join(folder, stateNames[1]), newer, 0o600))
	found, unreadable := Find(journals)
	if _, err := os.Stat(folder); err != nil || found != nil || !strings.Contains(unreadable.Error(), "has format 2") {
		t.Errorf("got %v, %v and %v", err, found, unreadable)
	}
}

func FuzzJournal(f *testing.F) {
	journals, _ := crashed(f)
	folder := only(f, journals).folder
	whole, err := os.ReadFile(filepath.Join(folder, stateNames[0]))
	must(f, err)
	_, body, _ := bytes.Cut(whole, []byte("\n"))
	f.Add(body)
	f.Add([]byte(`{"Format": 1, "Files": [{"Path": "../x", "Sum": "../state"}]}`))
	f.Fuzz(func(t *testing.T, body []byte) {
		s, err := decode(append([]byte(sumOf(body)+"\n"), body...))
		if err != nil {
			return
		}
		s.describes(numbered(1), func(f file) string { return f.Saved })
		work := (&Left{folder: folder, state: s}).gather(document.NewSnapshot(nil), new([]string))
		for _, path := range work.Paths() {
			if document.CheckPath(path) != nil || !slices.ContainsFunc(s.Files, func(f file) bool { return f.Path == path && f.Sum == sumIn(work, path) }) {
				t.Fatalf("%q was recovered, and is not sound", path)
			}
		}
	})
}
