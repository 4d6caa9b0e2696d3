package outside

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"troupe/projects/compile"
	"troupe/projects/document"
	"troupe/runtime/sim"
)

const token = "a token for tests"

var compiler = compile.New()

const yard = `entities:
- {name: ann, character: human, remote: true, scripts: [ann], goals: [perform main()]}
- {name: bob, character: human, position: [0, 0, 3], facing: 180, scripts: [bob]}
- {name: gate, prop: marker, position: [2, 0, 1]}
- {name: lamp, prop: lamp, position: [-2, 0, 1]}
- {name: crate, prop: box, size: [0.3, 0.3, 0.3], position: [4, 0, 4]}
`

// build compiles the yard, in which ann has a script that only her own mind would run.
func build(t testing.TB, ann string) *sim.Program {
	_, program, problems := compiler.Program(document.NewSnapshot(map[string][]byte{
		"troupe.yaml": []byte("format: 1\nstart: main\n"), "scenes/main.yaml": []byte(yard), "scripts/ann.act": []byte(ann),
		"scripts/bob.act": []byte("share raining\nrule polite when hello(?who) { forget hello(?who); start say(?who, well(self, (1, 2, 3)), \"Very well.\") }\n" +
			"rule wet when raining { log(wet) }"),
	}), "")
	if program == nil {
		t.Fatal(problems)
	}
	return program
}

const quiet = "task main() { log(own) }\ntask greet() { say(bob, hello(self), \"Hello.\") }"

// play is a run that listens on loopback, on a goroutine of its own.
type play struct {
	*testing.T
	*Host
	run    *sim.Sim
	events []sim.Event
	news   []string
	stop   func()
	over   sync.WaitGroup
}

func start(t *testing.T, program *sim.Program, o Options, until func(*play) bool) *play {
	p := &play{T: t, run: sim.New(program, 1)}
	o.Address, o.Token, o.Say = "0", token, func(news string) { p.news = append(p.news, news) }
	if o.Patience == 0 {
		o.Patience = time.Minute
	}
	var err error
	if p.Host, err = Listen(o); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	p.stop = stop
	p.over.Go(func() {
		defer p.Close("over")
		for (until == nil || !until(p)) && p.Await(ctx, p.run) {
			events := p.run.Step()
			p.Tell(p.run, events)
			p.events = append(p.events, events...)
		}
	})
	t.Cleanup(p.end)
	return p
}

func (p *play) end() {
	p.stop()
	p.over.Wait()
}

func (p *play) texts(kind string) string {
	var texts []string
	for _, e := range p.events {
		if e.Kind == kind {
			texts = append(texts, e.Who+": "+e.Text)
		}
	}
	return strings.Join(texts, "|")
}

// visitor is a client that writes its lines by hand.
type visitor struct {
	*testing.T
	*Client
	last *Message
}

func (p *play) visit(hello Request) *visitor {
	p.Helper()
	if hello.Token == "" {
		hello.Token = token
	}
	c, err := Dial(p.Context(), p.Address, hello, time.Second)
	if err != nil {
		p.Fatal(err)
	}
	p.Cleanup(func() { _ = c.Close() })
	v := &visitor{T: p.T, Client: c}
	v.next()
	return v
}

func (v *visitor) next() *Message {
	v.Helper()
	_ = v.conn.SetReadDeadline(time.Now().Add(time.Minute))
	var err error
	if v.last, err = v.Receive(); err != nil {
		v.Fatal(err)
	}
	return v.last
}

func (v *visitor) line(format string, args ...any) *Message {
	v.Helper()
	if _, err := fmt.Fprintf(v.conn, format+"\n", args...); err != nil {
		v.Fatal(err)
	}
	return v.next()
}

// order answers the last turn, and returns the next.
func (v *visitor) order(orders string) *Message {
	v.Helper()
	return v.line(`{"type": "orders", "turn": %d, "orders": [%s]}`, v.last.Turn, orders)
}

// until answers turns until one has some words in its JSON, and returns that.
func (v *visitor) until(orders, words string) *Message {
	v.Helper()
	for m, began := v.order(orders), v.last.Tick; m.Tick < began+900 && m.Type != "end"; m = v.order("") {
		if text, _ := json.Marshal(m); strings.Contains(string(text), words) {
			return m
		}
	}
	v.Fatalf("nothing came with %s", words)
	return nil
}

var annsMind = Request{Role: RoleMind, Who: "ann"}
