package workers

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/rehearsal"
	"troupe/runtime/sim"
)

func TestAKilledWorkersRunsGoToAnother(t *testing.T) {
	t.Parallel()
	const seeds = 12
	b, r := jetBroker(t), long(t, seeds, 4000)
	doomed := exec.Command(os.Args[0])
	doomed.Env = append(os.Environ(), workerVariable+"="+b.url)
	kill, c, told := startProcess(t, doomed), b.connect(t, "1"), 0
	finish := c.begin(t.Context(), brisk, func(float64, int) { told++ }, r)
	eventually(t, "the worker finished a run and was amid others", func() bool {
		begun, waiting := c.held(t)
		return begun == 2 && begun+waiting < seeds && c.told("doomed has joined")
	})
	kill()
	if begun, _ := c.held(t); begun == 0 {
		t.Fatal("it was killed with no run in hand")
	}
	b.hire(t, "heir", "1")
	wantLocalReport(t, finish, r)
	if told != seeds {
		t.Errorf("%d runs were counted for %d seeds", told, seeds)
	}
}

func TestAWorkerThatIsStoppedHandsItsRunsBack(t *testing.T) {
	t.Parallel()
	b, r := jetBroker(t), long(t, 6, 6000)
	_, stop := b.hire(t, "first", "1")
	c := b.connect(t, "1")
	finish := c.begin(t.Context(), Patience{}, nil, r)
	eventually(t, "runs were begun", func() bool { begun, _ := c.held(t); return begun == 2 })
	stop()
	b.hire(t, "second", "1")
	wantLocalReport(t, finish, r)
}

func TestTwoRehearsalsWithTestsAndStandInsShareTheWorkers(t *testing.T) {
	t.Parallel()
	b, plain := jetBroker(t), prepare(t, errand(nil), 1, 0)
	run := sim.New(plain.Program, 77)
	for range 40 {
		run.Step()
	}
	replay, err := rehearsal.Record(run, errand(nil))
	if err != nil {
		t.Fatal(err)
	}
	project := errand(map[string]string{document.TestFolder + "saved" + document.TestEnding: string(replay), document.TestFolder + "torn" + document.TestEnding: "?"})
	tested := prepare(t, project, 9, 0)
	var class []*rehearsal.Rehearsal
	for _, file := range [][2]string{
		{"broken.act", "task main( {"}, {"idle.act", "task main() { wait 1 }"}, {"keen.act", "task main() { world.points = 1; walk_to(gate) }"},
		{"other.jam", "PLAN: { GOAL: PERFORM main; BODY: EXECUTE log \"jam\"; }"},
	} {
		path := filepath.Join(t.TempDir(), file[0])
		if err := os.WriteFile(path, []byte(file[1]), 0o666); err != nil {
			t.Fatal(err)
		}
		class = append(class, rehearsal.PrepareWith(compile.New(), project, rehearsal.Options{First: 5, Seeds: 3, Seconds: 8}, "errand", path))
	}
	if len(tested.Runs) != 11 || class[0].Program != nil || class[3].Program == nil {
		t.Fatal(len(tested.Runs), class[0].Errors, class[3].Errors)
	}
	b.hire(t, "a", "1")
	b.hire(t, "b", "1")
	c := b.connect(t, "1")
	one, other := c.begin(t.Context(), brisk, nil, tested), b.connect(t, "1").begin(t.Context(), brisk, nil, class...)
	wantLocalReport(t, one, tested)
	wantLocalReport(t, other, class...)
	wantLocalReport(t, c.begin(t.Context(), brisk, nil, class[0]), class[0]) // which has nothing to play
	if report, _ := one(); !strings.Contains(report, `"score": 0`) || !strings.Contains(report, `"score": 7`) {
		t.Errorf("the seeds should differ: %s", report)
	}
	c.wantClean(t)
}

func (c *client) wantClean(t *testing.T) {
	t.Helper()
	stream, err := c.js.Stream(t.Context(), queueName)
	if err != nil {
		t.Fatal(err)
	}
	if state := stream.CachedInfo().State; state.Msgs > 0 || state.Consumers > 0 {
		t.Errorf("the queue is left with %+v", state)
	}
	bucket, err := c.js.ObjectStore(t.Context(), bucketName)
	if err != nil {
		t.Fatal(err)
	}
	if left, err := bucket.List(t.Context()); !errors.Is(err, jetstream.ErrNoObjectsFound) {
		t.Errorf("the store is left with %v, %v", left, err)
	}
}

func TestAWorkerOfAnotherVersionIsRefused(t *testing.T) {
	t.Parallel()
	b, r := jetBroker(t), prepare(t, errand(nil), 3, 0)
	old, _ := b.hire(t, "old\x1b[2J", "0.9")
	c := b.connect(t, "1")
	finish := c.begin(t.Context(), brisk, nil, r)
	eventually(t, "both were told", func() bool {
		return c.told("worker old [2J is refused: it is Troupe 0.9 on ") && old.told("the rehearsal is Troupe 1 on ")
	})
	time.Sleep(brisk.Lease / 2)
	if begun, waiting := c.held(t); begun != 0 || waiting != 3 {
		t.Errorf("%d runs were begun, and %d wait", begun, waiting)
	}
	_, stop := b.hire(t, "new", "1")
	wantLocalReport(t, finish, r)
	stop()
	if _, err := c.Rehearse(t.Context(), Patience{Wait: time.Second, Lease: time.Second}, nil, r); err == nil || !strings.Contains(err.Error(), "no worker of Troupe 1") {
		t.Errorf("with only the old one: %v", err)
	}
	c.wantClean(t)
}

func TestABuildThatPlaysDifferentlyIsRefused(t *testing.T) {
	t.Parallel()
	o, err := newOrder(t.Context(), []*rehearsal.Rehearsal{prepare(t, errand(nil), 1, 0)})
	if err != nil {
		t.Fatal(err)
	}
	if _, sent := o.Files["notes.txt"]; sent {
		t.Error("the author's notes are sent")
	}
	o.Files["scenes/main.yaml"] = []byte(strings.Replace(string(o.Files["scenes/main.yaml"]), "0, 3]", "0, 4]", 1))
	if _, err := newRepertory(t.Context(), o); !errors.Is(err, errOtherBuild) {
		t.Error(err)
	}
}

func TestAnInterruptedRehearsalFreesItsWorkers(t *testing.T) {
	t.Parallel()
	b := jetBroker(t)
	w, _ := b.hire(t, "w", "1")
	c := b.connect(t, "1")
	ctx, interrupt := context.WithCancel(t.Context())
	finish := c.begin(ctx, brisk, nil, long(t, 1200, 1e6))
	eventually(t, "runs were begun", func() bool { begun, waiting := c.held(t); return begun == 2 && waiting == 1198 })
	interrupt()
	if _, err := finish(); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	eventually(t, "the worker left", func() bool { return w.told("runs played here: 0") })
	c.wantClean(t)
}

func TestWorkersLeaveARehearsalThatHasVanished(t *testing.T) {
	t.Parallel()
	b := jetBroker(t)
	w, _ := b.hire(t, "w", "1")
	c := b.connect(t, "1")
	c.begin(t.Context(), Patience{Lease: time.Second}, nil, long(t, 3, 1e6))
	eventually(t, "runs were begun", func() bool { begun, _ := c.held(t); return begun == 2 })
	c.conn.Close()
	eventually(t, "the worker left", func() bool { return w.told("runs played here: 0") })
}

func TestARehearsalOutlastsARestartOfTheServer(t *testing.T) {
	t.Parallel()
	disk, r := t.TempDir(), long(t, 8, 4000)
	b := startBroker(t, "-js", "-sd", disk)
	b.hire(t, "w", "1")
	c := b.connect(t, "1")
	finish := c.begin(t.Context(), brisk, nil, r)
	eventually(t, "runs were begun", func() bool { begun, _ := c.held(t); return begun == 2 })
	b.kill()
	b = startBroker(t, "-js", "-sd", disk, "-p", b.port)
	wantLocalReport(t, finish, r)

	finish = c.begin(t.Context(), brisk, nil, long(t, 2, 1e6))
	eventually(t, "runs were begun", func() bool { begun, _ := c.held(t); return begun == 2 })
	b.kill()
	startBroker(t, "-js", "-sd", t.TempDir(), "-p", b.port)
	if _, err := finish(); err == nil || !strings.Contains(err.Error(), "has lost the queue") {
		t.Errorf("with its disk gone: %v", err)
	}
}

func TestEachRunCountsOnceAndMustFit(t *testing.T) {
	r := prepare(t, errand(nil), 2, 0)
	take, err := r.Play(t.Context(), r.Runs[0])
	if err != nil {
		t.Fatal(err)
	}
	g := gathering{all: []*rehearsal.Rehearsal{r}, whole: 2, got: map[job]bool{}, gathered: make([][]rehearsal.Take, 1)}
	for _, c := range []struct {
		sent result
		want string
	}{
		{result{job: job{0, 2}, Take: take}, "not asked for"},
		{result{job: job{-1, 0}, Take: take}, "not asked for"},
		{result{job: job{0, 1}, Take: take}, "seed 2 does not fit"},
		{result{Take: rehearsal.Take{Seed: 1}}, "does not fit"},
		{result{Take: rehearsal.Take{Seed: 1, Verdicts: take.Verdicts, Ran: []int{99}}}, "does not fit"},
		{result{Worker: "w", Failure: "no memory"}, "worker w: seed 1 could not be played: no memory"},
		{result{Take: take}, ""},
		{result{Take: take}, ""},
	} {
		data, err := json.Marshal(c.sent)
		if err != nil {
			t.Fatal(err)
		}
		if err := g.receive(data); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gave %v", c.sent, err)
		}
	}
	if len(g.gathered[0]) != 1 {
		t.Errorf("%d takes were kept", len(g.gathered[0]))
	}
}

func TestLoggingInShowsNoPassword(t *testing.T) {
	t.Parallel()
	locked := "127.0.0.1:" + startBroker(t, "-js", "-sd", t.TempDir(), "--user", "ann", "--pass", "se/cret").port
	token := "127.0.0.1:" + startBroker(t, "-js", "-sd", t.TempDir(), "--auth", "secret").port
	plain, gone := startBroker(t), startBroker(t)
	gone.kill()
	for _, c := range []struct{ url, password, want string }{
		{"nats://ann:se%2Fcret@" + locked, "", ""},
		{"ann@" + locked, "se/cret", ""},
		{"nats://secret@" + token, "", ""},
		{token, "secret", ""},
		{"nats://ann:secret@" + locked, "", "refused the name or password"},
		{"nats://secret2@" + token, "", "refused the name or password"},
		{"nats://ann:se/cret@" + locked, "", "should be like"},
		{"nats://127.0.0.1:" + gone.port + "/secret@" + locked, "", "should be like"},
		{"nats://ann:secret%@" + locked, "", "should be like"},
		{"http://ann:secret@" + locked, "", "should be like"},
		{"nats://ann:secret@127.0.0.1:" + gone.port, "", "cannot reach nats://127.0.0.1:"},
		{"tls://ann:secret@" + locked, "", "cannot reach tls://127.0.0.1:"},
		{plain.url, "", "has no JetStream"},
	} {
		s, err := Connect(t.Context(), Login{URL: c.url, Password: c.password}, func(string) {})
		shown := ""
		if err == nil {
			shown = s.address
			s.Close()
		} else {
			shown = err.Error()
		}
		if (err == nil) != (c.want == "") || !strings.Contains(shown, c.want) || strings.Contains(shown, "cret") {
			t.Errorf("%s gave %s", c.url, shown)
		}
	}
}
