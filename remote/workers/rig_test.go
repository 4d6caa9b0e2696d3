package workers

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/projects/rehearsal"
)

const workerVariable = "TROUPE_TEST_WORKER"

// TestMain is also a worker, so that one can be killed as a process.
func TestMain(m *testing.M) {
	if url := os.Getenv(workerVariable); url != "" {
		s, err := Connect(context.Background(), Login{URL: url, Version: "1"}, func(string) {})
		if err == nil {
			err = s.Work(context.Background(), "doomed", 2)
		}
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// broker is a real nats-server on loopback.
type broker struct {
	url, port string
	kill      func()
}

func startProcess(t *testing.T, command *exec.Cmd) (kill func()) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	kill = sync.OnceFunc(func() { _, _ = command.Process.Kill(), command.Wait() })
	t.Cleanup(kill)
	return kill
}

func startBroker(t *testing.T, args ...string) *broker {
	t.Helper()
	program, err := exec.LookPath("nats-server")
	if err != nil {
		if program, err = exec.LookPath("/usr/sbin/nats-server"); err != nil { // where Debian puts it
			t.Skip("nats-server is not installed")
		}
	}
	command := exec.Command(program, append([]string{"-a", "127.0.0.1", "-p", "-1"}, args...)...)
	log, err := command.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	b, lines := &broker{kill: startProcess(t, command)}, bufio.NewScanner(log)
	for listening := regexp.MustCompile(`client connections on 127.0.0.1:(\d+)`); lines.Scan(); {
		if found := listening.FindStringSubmatch(lines.Text()); found != nil {
			b.url, b.port = "nats://127.0.0.1:"+found[1], found[1]
		} else if strings.Contains(lines.Text(), "Server is ready") {
			go func() {
				for lines.Scan() { // so that it never waits to write
				}
			}()
			return b
		}
	}
	t.Fatal("nats-server did not start")
	return nil
}

func jetBroker(t *testing.T) *broker { return startBroker(t, "-js", "-sd", t.TempDir()) }

// client is a connection, with all that it has told the user.
type client struct {
	*Server
	sync.Mutex
	news []string
}

func (c *client) told(words string) bool {
	c.Lock()
	defer c.Unlock()
	return strings.Contains(strings.Join(c.news, "\n"), words)
}

func (b *broker) connect(t *testing.T, version string) *client {
	t.Helper()
	c := &client{}
	var err error
	if c.Server, err = Connect(t.Context(), Login{URL: b.url, Version: version}, func(news string) {
		c.Lock()
		defer c.Unlock()
		c.news = append(c.news, news)
	}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func (b *broker) hire(t *testing.T, name, version string) (c *client, stop func()) {
	c = b.connect(t, version)
	ctx, cancel := context.WithCancel(t.Context())
	var working sync.WaitGroup
	working.Go(func() {
		if err := c.Work(ctx, name, 2); err != nil {
			t.Error(err)
		}
	})
	stop = func() { cancel(); working.Wait() }
	t.Cleanup(stop)
	return c, stop
}

var brisk = Patience{Wait: time.Minute, Lease: 2 * time.Second}

// begin starts a rehearsal, and returns what waits for its reports as JSON.
func (c *client) begin(ctx context.Context, p Patience, progress func(float64, int), all ...*rehearsal.Rehearsal) func() (string, error) {
	finish := sync.OnceValues(func() (string, error) { return asJSON(c.Rehearse(ctx, p, progress, all...)) })
	go func() { _, _ = finish() }()
	return finish
}

func asJSON(reports []*rehearsal.Report, err error) (string, error) {
	if err != nil {
		return "", err
	}
	format, _ := rehearsal.FormatOf("json")
	data, err := format.Write(reports...)
	return string(data), err
}

func wantLocalReport(t *testing.T, finish func() (string, error), all ...*rehearsal.Rehearsal) {
	t.Helper()
	want, err := asJSON(rehearsal.Rehearse(t.Context(), nil, all...))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := finish(); err != nil || got != want {
		t.Fatalf("the workers gave %v and\n%s\nand this process\n%s", err, got, want)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatal("it never came about that ", what)
		}
	}
}

// held counts the runs that workers have begun and not finished, and those that nobody has begun.
func (c *client) held(t *testing.T) (begun, waiting int) {
	stream, err := c.js.Stream(t.Context(), queueName)
	if err != nil {
		return 0, 0
	}
	for info := range stream.ListConsumers(t.Context()).Info() {
		if strings.HasPrefix(info.Name, runs) {
			begun, waiting = begun+info.NumAckPending, waiting+int(info.NumPending)
		}
	}
	return begun, waiting
}

// errand goes differently on each seed, and scores 0 on some, which a careless encoding would lose.
func errand(more map[string]string) *document.Snapshot {
	files := map[string][]byte{
		document.ProjectPath: []byte("format: 1\n"),
		"notes.txt":          []byte("the author's own"),
		"scenes/main.yaml": []byte(`attributes: {points: 0}
entities:
- {name: ann, character: human, scripts: [errand], goals: [perform main()]}
- {name: gate, prop: marker, position: [0, 0, 3]}
expect: [{at_end: "world.points > 0"}, {eventually: "near(ann, gate)"}]`),
		"scripts/errand.act": []byte(`task main() {
  ask { "Yes" { world.points = 7 } or "No" { log("no") } }
  walk_to(gate)
  finish("there", world.points)
}`),
	}
	for file, text := range more {
		files[file] = []byte(text)
	}
	return document.NewSnapshot(files)
}

func prepare(t *testing.T, project *document.Snapshot, seeds int, seconds float64) *rehearsal.Rehearsal {
	t.Helper()
	r, problems := rehearsal.Prepare(compile.New(), project, rehearsal.Options{First: 1, Seeds: seeds, Seconds: seconds})
	if r.Program == nil {
		t.Fatal(problems)
	}
	return r
}

// long has runs that never finish early, and so last long enough to be cut short.
func long(t *testing.T, seeds int, seconds float64) *rehearsal.Rehearsal {
	return prepare(t, errand(map[string]string{"scripts/errand.act": "task main() { ask { \"Go\" { walk_to(gate) } or \"Stay\" { log(1) } } }"}), seeds, seconds)
}
