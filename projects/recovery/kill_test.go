package recovery

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"troupe/projects/document"
	"troupe/projects/store"
)

var soak = flag.Bool("soak", false, "kill 200 times, and not 20")

const editVariable = "TROUPE_TEST_EDIT"

// editForEver is a studio with no window. It prints each state's number once that is safe in the journal or saved.
func editForEver(t *testing.T, where string) {
	p, err := store.Open(where)
	must(t, err)
	j := Start(filepath.Join(filepath.Dir(where), "journals"), func(err error) { panic(err) })
	p.Doc.OnChange(func() { j.Record(Work{Where: where, Saved: p.Doc.Saved(), Now: p.Doc.Snapshot()}) })
	n := numberOf(t, p.Doc.Snapshot())
	fmt.Println("ready", n)
	for {
		n++
		must(t, p.Doc.Edit("Next", func(c *document.Change) error { c.Snapshot = numbered(n); return nil }))
		if n%3 == 0 {
			must(t, p.Save(p.Doc.Snapshot()))
			fmt.Println("saved", n)
			p.Doc.MarkSaved(p.Doc.Snapshot())
		} else {
			must(t, j.Flush())
			fmt.Println("kept", n)
		}
	}
}

func TestKillsLoseNothing(t *testing.T) {
	if where := os.Getenv(editVariable); where != "" {
		editForEver(t, where)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"p.troupe", "p"} {
		where, midSave, offers := filepath.Join(t.TempDir(), name), 0, 0
		p := store.New()
		must(t, p.SaveAs(numbered(0), where))
		p.Close()
		for kill := range map[bool]int{false: 10, true: 100}[*soak] {
			child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
			child.Env, child.Stderr = append(os.Environ(), editVariable+"="+where), os.Stderr
			out, err := child.StdoutPipe()
			must(t, err)
			must(t, child.Start())
			// It is killed a random part of one step after a random number of steps, however slow the disk is.
			told, steps, began := map[string]int{}, 2+random.IntN(4), time.Now()
			for lines := bufio.NewScanner(out); lines.Scan(); {
				var what string
				var n int
				if _, err := fmt.Sscan(lines.Text(), &what, &n); err != nil {
					t.Errorf("the studio said %s", lines.Text())
				}
				if told[what], steps = n, steps-1; steps == 0 {
					time.Sleep(time.Duration(random.Float64() * 3 * float64(time.Since(began))))
					must(t, child.Process.Kill())
				}
				began = time.Now()
			}
			if child.Wait() == nil || steps > 0 {
				t.Fatal("the studio ended by itself")
			}
			if left, _ := filepath.Glob(filepath.Join(filepath.Dir(where), strings.TrimSuffix(name, "p.troupe"), ".*.saving")); left != nil {
				midSave++
			}

			source, err := store.Read(where)
			must(t, err)
			saved := numberOf(t, source.Snapshot)
			newest := saved
			found, unreadable := Find(filepath.Join(filepath.Dir(where), "journals"))
			must(t, unreadable.Err())
			for _, left := range found {
				r, err := left.Open()
				must(t, err)
				newest, offers = max(newest, numberOf(t, r.Doc.Snapshot())), offers+1
				r.Close()
				must(t, left.Discard())
			}
			if saved < max(told["ready"], told["saved"]) || newest < told["kept"] || len(found) > 1 {
				t.Fatalf("kill %d of %s: after %v, state %d is saved and %d can be had from %d journals", kill, name, told, saved, newest, len(found))
			}
			for _, b := range store.Backups(where) {
				source, err := store.Read(b.Path)
				must(t, err)
				numberOf(t, source.Snapshot)
			}
		}
		t.Logf("%s: %d kills fell while the project itself was being written, and %d left work to offer", name, midSave, offers)
	}
}
